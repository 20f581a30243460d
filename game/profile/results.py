"""What a player has played, and how it went."""

from itertools import groupby
from typing import NamedTuple

from django.db.models import Q, QuerySet

from accounts.models import Player
from game.matches.modes import kinds_where
from game.models import Match


class Results(NamedTuple):
    played: int
    won: int
    streak: int  # of wins, up to the latest match
    best_streak: int


def history(player: Player | None) -> QuerySet[Match]:
    """Every match that the player sat at, once each, the last played first."""
    if not player:
        return Match.objects.none()
    sat_at = Match.objects.filter(pk__in=player.seats.values("match"))
    return sat_at.order_by("-moved_at", "-pk").prefetch_related("seats", "grades")


def results(player: Player | None) -> Results:
    """Over the player's tries at a level, and other ended matches that gave them a place."""
    if not player:
        return Results(0, 0, 0, 0)
    ranked, covered = kinds_where(lambda mode: mode.ranked), kinds_where(lambda mode: mode.covers)
    tried = Q(match__kind__in=ranked) & ~Q(match__status__in=Match.UNCOUNTED)
    seats = (
        player.seats.filter(Q(place__isnull=False) | tried)
        .exclude(match__status__in=[Match.Status.OPEN, Match.Status.REPLACED])
        .exclude(match__kind__in=covered)  # nobody knows which seat was theirs
        .order_by("match__moved_at", "match_id")
    )
    wins = [place == 1 for place in seats.values_list("place", flat=True)]
    streaks = [sum(run) for _, run in groupby(wins)] or [0]
    return Results(len(wins), sum(wins), streaks[-1], max(streaks))
