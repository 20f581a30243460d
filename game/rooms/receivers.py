"""What rooms do when a hand ends, a player is merged, erased or exported, and at tidying."""

from datetime import datetime, timedelta
from typing import Any

from django.db import transaction
from django.db.models import Q
from django.dispatch import receiver

from accounts.models import Player
from game.matches import outbox, signals
from game.matches.housekeeping import still_in
from game.matches.locks import rooms_of
from game.matches.record import Record
from game.models import Claim, Match, Room
from game.models.match import ABANDONED_AFTER
from game.rooms import claims, merging, recaps
from game.rooms.changes import broadcast_room, disown, remove_member
from game.rooms.mode import RoomMode

KEPT_FOR_AN_ACCOUNT = timedelta(days=90)


@receiver(signals.hand_ended)
def note_hand(record: Record, **_: Any) -> None:
    if record.match.kind == RoomMode.kind:
        recaps.note_hand(record)


@receiver(signals.grade_shown)
def redraw_result(match_id: int, **_: Any) -> None:
    for room_id in Room.objects.filter(match=match_id).values_list("pk", flat=True):
        broadcast_room(room_id)


@receiver(signals.moving_seats)
def merge_members(guest: Player, account: Player, **_: Any) -> None:
    for room in rooms_of([guest.pk]):
        merging.merge(room, guest, account)
        broadcast_room(room.pk)


@receiver(signals.vacating_seats)
def leave_all(player: Player, **_: Any) -> None:
    for room in rooms_of([player.pk]):
        if member := room.members.filter(player=player).first():
            remove_member(room, member)
            disown(member)
        if room.match_id:  # it may still show their name
            outbox.broadcast_match(room.match_id)
        broadcast_room(room.pk)
    player.claims.all().delete()
    Room.objects.filter(owner=player).update(owner=None)


@receiver(signals.exporting)
def export(player: Player | None, **_: Any) -> dict[str, Any]:
    members = player.memberships.select_related("room") if player else []
    return {
        "rooms": [{"code": m.room.code, "name": m.name, "face": m.face} for m in members],
    }


@receiver(signals.tidying)
def drop_old_claims(now: datetime, **_: Any) -> None:
    for claim in Claim.objects.filter(created_at__lte=now - claims.KEPT).select_related("member"):
        with transaction.atomic():
            broadcast_room(claim.member.room_id)
            claim.delete()


@receiver(signals.tidying)
def close_idle_rooms(now: datetime, **_: Any) -> None:
    since, long_since = now - ABANDONED_AFTER, now - KEPT_FOR_AN_ACCOUNT
    has_account = Q(owner__user__isnull=False) | Q(host__player__user__isnull=False)
    kept = Room.objects.filter(has_account, members__present_until__gt=long_since)
    idle = (
        Room.objects.filter(kind=Room.Kind.ROOM, closed=False, created_at__lte=since)
        .exclude(members__present_until__gt=since)
        .exclude(pk__in=kept)
        .exclude(match__status=Match.Status.OPEN)
    )
    for room_id in idle.values_list("pk", flat=True):
        with transaction.atomic():
            if still_in(idle, room_id):
                Room.objects.filter(pk=room_id).update(closed=True)
                broadcast_room(room_id)
