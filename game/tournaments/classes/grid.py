"""The teacher's grid: a row a child, with their sums by kind."""

from collections import defaultdict
from datetime import timedelta
from typing import NamedTuple

from django.core.exceptions import ValidationError
from django.db.models import Count, F, Q
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.names import TidyField
from game.matches.refusals import Refused
from game.models import Call, Member, Room
from game.models.room import NOTE_LENGTH
from game.table.sums import miss_text
from game.tournaments.overview import Overview

KINDS = list(Call.Kind)
STUCK_AFTER = 2  # wrong calls within LATELY
LATELY = timedelta(seconds=45)
WEAK_BELOW = 0.7  # of a kind's sums right the first time, once there are enough to tell
ENOUGH = 3
_WRONG = ~Q(said=F("total"))


class Tally(NamedTuple):
    right: int = 0  # the first time
    called: int = 0

    @property
    def is_weak(self) -> bool:
        return self.called >= ENOUGH and self.right < WEAK_BELOW * self.called


class Pupil(NamedTuple):
    member: Member
    note: str
    points: int
    sums: Tally
    by_kind: list[Tally]  # in the order of KINDS
    trouble: str  # "away", "stuck", "slow" or nothing


def pupils(now: Overview) -> list[Pupil]:
    """In the order in which they came, so that no row moves under the teacher's finger."""
    counts = (
        Call.objects.filter(seat__member__room=now.room)
        .values_list("seat__member", "kind")
        .annotate(
            at_once=Count("pk", filter=Q(first=True) & ~_WRONG),
            called=Count("pk", filter=Q(first=True)),
            lately=Count("pk", filter=_WRONG & Q(created_at__gt=timezone.now() - LATELY)),
        )
        .order_by()
    )
    tallies, wrong_lately = defaultdict[int, dict[str, Tally]](dict), defaultdict[int, int](int)
    for member_id, kind, right, called, lately in counts:
        tallies[member_id][kind] = Tally(right, called)
        wrong_lately[member_id] += lately
    notes = dict(now.room.members.values_list("pk", "note"))
    points = {line.member: line.points for line in now.lines}
    return [
        Pupil(
            member,
            notes.get(member.pk, ""),
            points[member.pk],
            Tally(*map(sum, zip(*tallies[member.pk].values(), strict=True))),
            [tallies[member.pk].get(kind, Tally()) for kind in KINDS],
            _trouble(now, member, wrong_lately[member.pk]),
        )
        for member in now.people
    ]


def misses(room: Room, member_id: int | None = None) -> defaultdict[int, list[str]]:
    """Every wrong call in words, as they happened, by member."""
    calls = Call.objects.filter(_WRONG, seat__member__room=room)
    if member_id:
        calls = calls.filter(seat__member=member_id)
    found = defaultdict[int, list[str]](list)
    for call in calls.annotate(pupil=F("seat__member")).order_by("pk"):
        found[call.pupil].append(miss_text(call))
    return found


def write_note(room: Room, member_id: int, typed: object) -> None:
    try:
        note = TidyField(max_length=NOTE_LENGTH, required=False).clean(typed)
    except ValidationError as error:
        raise Refused(error.messages[0]) from error
    if not room.members.filter(pk=member_id, removed=False).update(note=note):
        raise Refused(_("They are no longer in this room."))


def _trouble(now: Overview, member: Member, wrong_lately: int) -> str:
    chair = now.chairs.get(member.pk)
    if member in now.away:
        return "away"
    if not (chair and chair.table.is_open):
        return ""
    return "stuck" if wrong_lately >= STUCK_AFTER else "slow" if chair.stood_in else ""
