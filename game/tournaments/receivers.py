"""What tournaments do at a deal and a hand's end, for a player's data, and at tidying."""

from datetime import datetime
from typing import Any

from django.db import transaction
from django.dispatch import receiver

from accounts.models import Player
from game.matches import signals
from game.matches.housekeeping import still_in
from game.matches.record import Record
from game.models import Room
from game.models.tournament import KEPT
from game.rooms.changes import broadcast_room
from game.tournaments import organising, tables
from game.tournaments.mode import TournamentMode
from game.tournaments.overview import overview


@receiver(signals.dealing)
def seat_latecomers(record: Record, **_: Any) -> None:
    if isinstance(record.mode, TournamentMode):
        tables.seat_those_waiting(record)


@receiver(signals.hand_ended)
def give_points(record: Record, **_: Any) -> None:
    if isinstance(record.mode, TournamentMode):
        tables.give_points(record)


@receiver(signals.seats_moved)
def move_organiser(guest: Player, account: Player, **_: Any) -> None:
    account.organised.add(*guest.organised.all())
    guest.organised.clear()


@receiver(signals.vacating_seats)
def stop_organising(player: Player, **_: Any) -> None:
    """What nobody else organises goes with them."""
    for room in player.organised.order_by("pk"):
        room.organisers.remove(player)
        if not room.organisers.exists():
            organising.wind_up(room)
        broadcast_room(room.pk)


@receiver(signals.exporting)
def export(player: Player | None, **_: Any) -> dict[str, Any]:
    if not player:
        return {"tournaments": [], "organised": []}
    members = player.memberships.filter(removed=False, room__tournament__isnull=False)
    lines = ((m.room, overview(m.room_id).line_of(m)) for m in members.select_related("room"))
    return {
        "tournaments": [{"code": room.code, "points": line.points} for room, line in lines],
        "organised": [{"code": room.code, "kind": room.kind} for room in player.organised.all()],
    }


@receiver(signals.tidying)
def wind_up_old_ones(now: datetime, **_: Any) -> None:
    """An admin may have closed a class, which is still to be deleted."""
    old = Room.objects.filter(tournament__isnull=False, created_at__lte=now - KEPT)
    due = old.filter(closed=False) | old.filter(kind=Room.Kind.CLASS, organisers__isnull=False)
    for room in due.distinct():
        with transaction.atomic():
            if still_in(due, room.pk):
                organising.wind_up(room)
                broadcast_room(room.pk)
