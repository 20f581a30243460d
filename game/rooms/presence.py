"""Who is there, and so who hosts and whether the clock runs.

Coming and going changes no version and is not broadcast: each process checks its sockets in every
few seconds, and refreshes those to whom it is news.
"""

from collections import defaultdict
from collections.abc import Collection
from datetime import datetime, timedelta
from functools import lru_cache

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from game.matches.record import load
from game.models import Member, Room
from game.rooms.changes import (
    anyone_present,
    broadcast_room,
    locking,
    pass_host,
    restart_clock,
)

LEASE = timedelta(seconds=12)
RENEWED_AFTER = timedelta(seconds=2)
HOST_GRACE = timedelta(seconds=8)  # beyond the lease, for a host who is off sharing the link
HOST_STALLS = timedelta(minutes=3)
SHARED_FOR_SECONDS = 2  # one look at who is away serves all of a process's sockets


def read_room(room_id: int) -> Room:
    """With its host and its match."""
    return Room.objects.select_related("host", "match").get(pk=room_id)


def read_rooms(room_ids: Collection[int]) -> dict[int, Room]:
    """With no more than a check-in looks at."""
    rooms = Room.objects.select_related("host", "match")
    return rooms.defer("stored_rules", "match__stored_rules", "match__thinking").in_bulk(room_ids)


def renew(member_ids: Collection[int]) -> None:
    """The leases that are still running. Someone who was away comes back through `attend`."""
    now = timezone.now()
    running_out = (now, now + LEASE - RENEWED_AFTER)
    members = Member.objects.filter(pk__in=member_ids, present_until__range=running_out)
    _update_unless_locked(members.filter(removed=False), present_until=now + LEASE)


def renew_screens(room_ids: Collection[int]) -> None:
    _update_unless_locked(Room.objects.filter(pk__in=room_ids), screen_until=timezone.now() + LEASE)


@transaction.atomic
def _update_unless_locked(rows: QuerySet, **values: datetime) -> None:
    """Waiting for a row could deadlock with its room's change. The next check-in is soon enough."""
    free = rows.select_for_update(no_key=True, skip_locked=True)
    rows.model.objects.filter(pk__in=free.values("pk")).update(**values)


def attend(room_id: int, player_id: int) -> Room:
    """Renews a member's lease, restarts the clock and replaces a host who has gone.

    Returns the room as it then is.
    """
    arrive(room_id, player_id)
    seen = read_room(room_id)
    hosts = seen.host and seen.host.player_id == player_id
    if not host_is_gone(seen) or hosts or not _own(room_id, player_id).exists():
        return seen
    with locking(room_id) as room:
        if host_is_gone(room):
            pass_host(room)
            broadcast_room(room_id)
    return read_room(room_id)


def arrive(room_id: int, player_id: int) -> bool:
    """Renews a member's lease, and says whether they had been away."""
    now, own = timezone.now(), _own(room_id, player_id)
    if own.filter(present_until__gt=now).update(present_until=now + LEASE) or not own.exists():
        return False
    _come_back(room_id, player_id, own)
    return True


def _own(room_id: int, player_id: int) -> QuerySet[Member]:
    return Member.objects.filter(room=room_id, player=player_id, removed=False)


def attend_as_screen(room_id: int) -> None:
    Room.objects.filter(pk=room_id).update(screen_until=timezone.now() + LEASE)


def has_screen(room: Room) -> bool:
    return bool(room.screen_until and room.screen_until > timezone.now())


def away(room: Room) -> list[int]:
    """The members whose leases have run out."""
    period = timezone.now().timestamp() // SHARED_FOR_SECONDS
    return _away(room.code, room.version, period)


@lru_cache(maxsize=1024)
def _away(code: str, version: int, period: float) -> list[int]:
    people = Member.objects.filter(room__code=code, bot="", removed=False)
    return list(people.filter(present_until__lte=timezone.now()).values_list("pk", flat=True))


def away_by_room(room_ids: Collection[int]) -> dict[int, list[int]]:
    people = Member.objects.filter(room__in=room_ids, bot="", removed=False)
    found = defaultdict[int, list[int]](list)
    for room_id, pk in people.filter(present_until__lte=timezone.now()).values_list("room", "pk"):
        found[room_id].append(pk)
    return found


def _come_back(room_id: int, player_id: int, own: QuerySet[Member]) -> None:
    with locking(room_id) as room:
        was_empty = not anyone_present(room)
        if own.update(present_until=timezone.now() + LEASE) and was_empty:
            _wake_up(room)
        # Whoever made the room was off sending its link: it is theirs until a match begins.
        owner = own.first() if room.owner_id == player_id else None
        if owner and owner.pk != room.host_id and not room.matches.exists():
            room.host = owner
            room.save(update_fields=["host"])
            broadcast_room(room_id)


def _wake_up(room: Room) -> None:
    restart_clock(room)
    # After a restart everyone is late: the host gets time to come back too.
    now = timezone.now()
    if room.host_id:
        room.members.filter(pk=room.host_id, present_until__lt=now).update(present_until=now)


def host_is_gone(room: Room) -> bool:
    """Or sits on their own turn with no clock, when nobody else could call a stand-in."""
    host, match, now = room.host, room.match, timezone.now()
    if not host or host.present_until <= now - HOST_GRACE:
        return True
    if room.clock or room.paused or not match or not match.is_open:
        return False
    on_turn = load(match.pk).on_turn if match.moved_at <= now - HOST_STALLS else None
    return bool(on_turn and on_turn.member_id == host.pk)
