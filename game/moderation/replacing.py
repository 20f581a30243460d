"""Replacing names and forfeits wherever they are stored, and on the tables that are open."""

from collections.abc import Collection, Sequence

from django.db import transaction
from django.db.models import Q

from accounts.models import Player
from game.matches import outbox, starting
from game.matches.locks import locked
from game.models import Match, Member, Report, Room, Seat
from game.moderation import reports, texts
from game.rooms.changes import broadcast_room


@transaction.atomic
def replace(subject: str, old: Collection[str], new: str) -> None:
    if subject == Report.Subject.NAME:
        _replace_names(old, new)
    else:
        _replace_forfeits(old, new)
    reports.mark_handled(Report.objects.filter(subject=subject, text__in=old))


def _replace_names(old: Collection[str], new: str) -> None:
    rows = {kind: found.filter(name__in=old) for kind, found in texts.name_rows().items()}
    givers = Q(pk__in=rows["members"].values("player")) | Q(pk__in=rows["seats"].values("player"))
    locked(Player.objects.filter(givers | Q(name__in=old)))
    rows["players"].update(name=new)
    in_rooms: dict[int | None, str] = {}  # a member's seats get the same new name
    # A room that they have left may still name them in its evening's summary.
    joined, played = rows["members"].values("room"), rows["seats"].values("match__room")
    for room in locked(Room.objects.filter(Q(pk__in=joined) | Q(pk__in=played, closed=False))):
        members = list(room.members.all())
        for member in members:
            if member.name in old and not member.bot:
                in_rooms[member.pk] = _rename(member, new, members)
        broadcast_room(room.pk)
    matches = Match.objects.filter(pk__in=rows["seats"].values("match"))
    for match in locked(matches.prefetch_related("seats")):
        seats = list(match.seats.all())
        for seat in seats:
            if seat.name in old and not seat.bot:
                _rename(seat, in_rooms.get(seat.member_id, new), seats)
        outbox.broadcast_match(match.pk)


def _rename(row: Member | Seat, name: str, together: Sequence[Member | Seat]) -> str:
    row.name = starting.free_name([name], (other.name for other in together if other is not row))
    row.save(update_fields=["name"])
    return row.name


def _replace_forfeits(old: Collection[str], new: str) -> None:
    rows = {kind: found.filter(forfeit__in=old) for kind, found in texts.forfeit_rows().items()}
    last, saved = rows["last rules"].values("player"), rows["saved rules"].values("player")
    locked(Player.objects.filter(Q(pk__in=last) | Q(pk__in=saved)))
    # The match on a room's table may have a forfeit that the room no longer has.
    showing = Q(pk__in=rows["rooms"].values("pk")) | Q(match__in=rows["matches"].values("pk"))
    for room in locked(Room.objects.filter(showing)):
        broadcast_room(room.pk)
    for found in rows.values():
        for row in locked(found):
            row.stored_rules = row.stored_rules | {"forfeit": new}
            row.save(update_fields=["stored_rules"])
            if isinstance(row, Match):
                outbox.broadcast_match(row.pk)
