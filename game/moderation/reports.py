"""Filing reports, and taking them off the waiting list."""

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from accounts import players
from accounts.models import Player
from config.http import limits
from game.models import Report
from game.moderation import texts
from game.moderation.places import Place


@transaction.atomic
def file(place: Place, subject: str, text: str, reporter: Player | None, address: str) -> None:
    """The same report again, as from a double tap, adds nothing."""
    limits.REPORTS.spend(reporter.pk if reporter else address)
    limits.ADDRESS_REPORTS.spend(address)
    author_id = place.names[text] if subject == Report.Subject.NAME else None
    people = players.lock([author_id, reporter.pk if reporter else None])
    author = _now(people[author_id]) if author_id else None
    reporter = _now(people[reporter.pk]) if reporter else None
    if author_id and not author:  # the name has just been erased, and mustn't be stored again
        return
    if row := place.room or place.match:
        type(row).objects.select_for_update(no_key=True).get(pk=row.pk)
    same = {"subject": subject, "text": text, "room": place.room, "match": place.match}
    if not waiting().filter(**same, reporter=reporter).exists():
        Report.objects.create(**same, reporter=reporter, author=author)


def waiting() -> QuerySet[Report]:
    return Report.objects.filter(handled_at=None)


def waiting_like(report: Report) -> QuerySet[Report]:
    return waiting().filter(subject=report.subject, text=report.text)


def mark_handled(reports: QuerySet[Report]) -> None:
    reports.filter(handled_at=None).update(handled_at=timezone.now())


def close_outdated() -> None:
    """Those of a name or a forfeit that is no longer stored anywhere."""
    for subject, text in waiting().values_list("subject", "text").distinct():
        if not texts.is_used(subject, text):
            mark_handled(waiting().filter(subject=subject, text=text))


def _now(player: Player) -> Player | None:
    return player if player.exists else player.merged_into
