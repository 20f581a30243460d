"""What every change to a room shares. Locks are taken in one order: player, room, match."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, suppress

from django.db import transaction
from django.db.models import F, Q, QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from game.matches import outbox
from game.matches.refusals import Refused, Stale
from game.matches.writer import Writer, writing
from game.models import Match, Member, Room


def group(room_id: int) -> str:
    return outbox.group("room", room_id)


def broadcast_room(room_id: int, to: str = "") -> None:
    """What a room shows is cached by its version, so every change to it must end with this.

    If only one group of its sockets is told, the others find out at their next check-in.
    """
    Room.objects.filter(pk=room_id).update(version=F("version") + 1)
    outbox.broadcast_change(to or group(room_id))


@contextmanager
def locking(room_id: int) -> Iterator[Room]:
    with transaction.atomic():
        room = Room.objects.select_for_update(no_key=True).get(pk=room_id)
        need_open(room)
        yield room


@contextmanager
def changing(room_id: int) -> Iterator[Room]:
    with locking(room_id) as room:
        yield room
        broadcast_room(room_id)


@contextmanager
def as_host(room_id: int, player_id: int | None) -> Iterator[Room]:
    with changing(room_id) as room:
        if not room.host or room.host.player_id != player_id:
            raise Refused(_("Only the host can do that."))
        yield room


def writing_match(room: Room) -> AbstractContextManager[Writer]:
    """Opens the match on the room's table. Raises `Stale` if none is on."""
    if not room.match_id:
        raise Stale
    return writing(room.match_id)


def open_tables(room: Room) -> QuerySet[Match, int]:
    """The ids of the room's open matches, in the order in which they may be locked."""
    return room.matches.filter(status=Match.Status.OPEN).order_by("pk").values_list("pk", flat=True)


def tables_of(room: Room, member: Member) -> QuerySet[Match, int]:
    """The open matches in which that person has a seat, or is promised one."""
    if member.bot:
        return open_tables(room).none()
    theirs = Q(seats__member=member) | Q(seats__player=member.player_id)
    return open_tables(room).filter(theirs).distinct()


def need_open(room: Room) -> None:
    if room.closed:
        raise Refused(_("This room has closed."))


def need_not_removed(member: Member | None) -> None:
    if member and member.banned:
        raise Refused(_("You have been removed from this room."))


def own_member(room: Room, player_id: int | None) -> Member:
    if player_id and (member := room.members.filter(player=player_id, removed=False).first()):
        return member
    raise Refused(_("Give your name first."))


def other_member(room: Room, member_id: int) -> Member:
    if member := room.members.filter(pk=member_id, removed=False).first():
        return member
    raise Refused(_("They are no longer in this room."))


def names_in(room: Room) -> list[str]:
    return list(room.members.filter(removed=False).values_list("name", flat=True))


def anyone_present(room: Room) -> bool:
    return room.members.filter(removed=False, present_until__gt=timezone.now()).exists()


def restart_clock(room: Room) -> None:
    for match_id in open_tables(room):
        with suppress(Stale), writing(match_id) as writer:
            writer.restart_clock()


def stop_tables(room: Room) -> None:
    """They end with no result."""
    for match_id in open_tables(room):
        with suppress(Stale), writing(match_id) as writer:
            writer.stop(Match.Status.RESIGNED)


def close(room: Room) -> None:
    stop_tables(room)
    room.closed = True
    room.save(update_fields=["closed"])


def remove_member(room: Room, member: Member, *, for_good: bool = False) -> None:
    """Resigns their seat, and passes the hosting on. With `for_good`, they can't come back."""
    for match_id in tables_of(room, member):
        with suppress(Stale), writing(match_id) as writer:
            member.seats.filter(match=match_id).exclude(bot="").update(member=None)  # promised
            for seat in writer.record.seats_of(member.player_id):
                if not seat.place:
                    writer.resign(seat)
    was_host = room.host_id == member.pk
    Room.objects.filter(pk=room.pk, owner=member.player_id).update(owner=None)
    member.claims.all().delete()
    if for_good or member.seats.exists():  # the score and the summary still know them
        room.members.filter(pk=member.pk).update(removed=True, banned=for_good, chair=None)
    else:
        member.delete()
    if was_host:
        pass_host(room)


def disown(member: Member) -> None:
    """Parts a member who is out of the room from their player and their name."""
    row = Member.objects.filter(pk=member.pk)
    row.filter(seats=None).delete()
    row.update(
        player=None, name="", note="", removed=True, banned=False, chair=None, claimed_from=None
    )


def pass_host(room: Room) -> None:
    """To whoever came first among those present, a player before a watcher."""
    others = room.members.filter(bot="")
    present = [member for member in others if member.present and member.pk != room.host_id]
    room.host = min(present, key=lambda member: member.chair is None, default=None)
    room.save(update_fields=["host"])
