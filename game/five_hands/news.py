"""For the home page: who has played a player's cards, and how they stand against their rivals."""

from typing import Any, NamedTuple

from django.db.models import Count, F, FilteredRelation, Max, Q, QuerySet

from accounts.models import Player
from game.five_hands.wording import name
from game.models import Attempt

MOST_LINKS = 3
MOST_RIVALS = 5
REGULAR = 2  # links that both have played


class Played(NamedTuple):
    """Results on one of the player's links that they haven't seen."""

    url: str
    name: str  # of the latest
    people: int


class Rival(NamedTuple):
    url: str  # of their latest comparison
    name: str
    won: int  # by the player
    lost: int


class News(NamedTuple):
    played: list[Played]
    rivals: list[Rival]


def news(player: Player | None) -> News:
    if not player or not player.attempts.exists():
        return News([], [])
    others = _others(player)
    unseen = others.filter(own__is_sender=True, ended_at__gt=F("own__seen_until"))
    links = unseen.values("deals").annotate(people=Count("pk"), latest=Max("pk"))
    not_deleted = Q(player__user__isnull=False) | Q(player__guest_key__isnull=False)
    rivals = (
        others.filter(not_deleted)
        .values("player")
        .annotate(
            links=Count("pk"),
            won=Count("pk", filter=Q(merit__lt=F("own__merit"))),
            lost=Count("pk", filter=Q(merit__gt=F("own__merit"))),
            latest=Max("pk"),
            known_as=Max("seat__name"),  # only a name on a board that the player is on
        )
        .filter(links__gte=REGULAR)
    )
    new = list(links.order_by("-latest")[:MOST_LINKS])
    regulars = list(rivals.order_by("-latest")[:MOST_RIVALS])
    wanted = [row["latest"] for row in new] + [row["latest"] for row in regulars]
    latest = Attempt.objects.select_related("seat", "deals").in_bulk(wanted)
    return News(
        [Played(_url(them := latest[row["latest"]]), name(them), row["people"]) for row in new],
        [
            Rival(
                _url(them := latest[row["latest"]]),
                them.seat.name or row["known_as"] or name(them),
                row["won"],
                row["lost"],
            )
            for row in regulars
        ],
    )


def mark_seen(sender: Attempt, latest: Attempt) -> None:
    if latest.ended_at and latest.ended_at > sender.seen_until:
        Attempt.objects.filter(pk=sender.pk).update(seen_until=latest.ended_at)


def _others(player: Player) -> QuerySet[Any]:
    """Other people's results on the deals that the player has finished, each with `own`."""
    theirs = Q(deals__attempts__player=player, deals__attempts__counts=True)
    return (
        Attempt.objects.filter(deals__in=player.attempts.values("deals"))
        .annotate(own=FilteredRelation("deals__attempts", condition=theirs))
        .filter(counts=True, ended_at__isnull=False, own__ended_at__isnull=False)
        .exclude(player=player)
    )


def _url(other: Attempt) -> str:
    return f"{other.deals.get_absolute_url()}?with={other.pk}"
