"""A room's lobby: who is in it, who hosts, and starting its matches.

Locks are taken in one order: the player, the room, its match.
"""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import timedelta

from django.db import transaction
from django.utils import timezone

from accounts.models import Player
from config import limits
from game.bots.trial import goes_on_too_long
from game.engine import Rules
from game.engine.rules import SEATS
from game.models import Match, Member, Room, Seat
from game.models.base import Bot
from game.models.room import CODE_LENGTH, new_code
from game.services import Refused, Stale, matches, outbox, results
from game.services.writer import writing

LEASE = timedelta(seconds=12)  # a little over two heartbeats
HOST_GRACE = timedelta(seconds=8)  # beyond the lease, for a host who is off sharing the link
MOST_MEMBERS = 60


@transaction.atomic
def create(player: Player, name: str, rules: Rules) -> Room:
    code = new_code()
    while Room.objects.filter(code=code).exists():
        code = new_code()
    room = Room.objects.create(code=code, stored_rules=rules.to_json())
    room.host = join(room.pk, player, name)
    matches.remember_rules(player, rules)
    return room


def look_up(code: str, player: Player | None, address: str) -> Room | None:
    """After too many wrong codes an address learns of no room, but its members stay in theirs."""
    room = Room.objects.filter(code=code).first() if len(code) == CODE_LENGTH else None
    if not room:
        limits.WRONG_CODES.spend(address)
    elif not (player and room.members.filter(player=player).exists()):
        limits.WRONG_CODES.check(address)
    return room


@transaction.atomic
def join(room_id: int, player: Player, name: str) -> Member:
    """Takes a chair for the next match if one is free, and otherwise watches."""
    Player.objects.filter(pk=player.pk).update(name=name)
    with _changing(room_id) as room:
        if member := room.members.filter(player=player).first():
            if member.removed:
                raise Refused("The host has removed you from this room.")
            return member
        if room.members.filter(removed=False).count() >= MOST_MEMBERS:
            raise Refused(f"This room is full: it holds {MOST_MEMBERS} people.")
        if not any(member.present for member in room.members.all()):
            _restart_clock(room)  # their lease would hide the pause from `attend`
        member = room.members.create(
            player=player,
            name=matches.free_name([name], _names(room)),
            chair=_free_chair(room),
            present_until=timezone.now() + LEASE,
        )
        if not room.host_id:
            _pass_host(room)
        return member


def sit(room_id: int, player_id: int) -> None:
    with _changing(room_id) as room:
        member = _member(room, player_id)
        if member.chair is None:
            member.chair = _chair_or_refuse(room)
            member.save(update_fields=["chair"])


def stand(room_id: int, player_id: int) -> None:
    with _changing(room_id) as room:
        room.members.filter(pk=_member(room, player_id).pk).update(chair=None)


def leave(room_id: int, player_id: int) -> None:
    with _changing(room_id) as room:
        _show_out(room, _member(room, player_id))


def add_bot(room_id: int, host_id: int, kind: str) -> None:
    with _hosting(room_id, host_id) as room:
        name = matches.bot_name(kind, _names(room))
        room.members.create(bot=kind, name=name, chair=_chair_or_refuse(room))


def remove(room_id: int, host_id: int, member_id: int) -> None:
    with _hosting(room_id, host_id) as room:
        member = room.members.filter(pk=member_id, removed=False).exclude(player=host_id).first()
        if not member:
            raise Refused("They are no longer in this room.")
        _show_out(room, member, for_good=not member.bot)


def hand_to_stand_in(room_id: int, host_id: int, member_id: int) -> None:
    with _hosting(room_id, host_id) as room, writing(room.match_id or 0) as writer:
        seat = next((s for s in writer.record.seats if s.member_id == member_id), None)
        if not seat or seat.bot:
            raise Refused("They have no seat in this match.")
        seat.stand_in = True
        seat.save(update_fields=["stand_in"])


def set_timing(room_id: int, host_id: int, pace: str, clock: int | None) -> None:
    with _hosting(room_id, host_id) as room:
        room.pace, room.clock = pace, clock
        room.save(update_fields=["pace", "clock"])
        _restart_clock(room)


def set_rules(room_id: int, host: Player, rules: Rules) -> None:
    """For the next match."""
    with _hosting(room_id, host.pk) as room:
        room.rules = rules
        room.save(update_fields=["stored_rules"])
        matches.remember_rules(host, rules)


def start(room_id: int, host_id: int) -> None:
    """The first match or a rematch, with whoever has a chair."""
    _try_rules_out(room_id, host_id)
    with _hosting(room_id, host_id) as room:
        _need_no_match(room)
        members = list(room.members.exclude(chair=None).select_related("player").order_by("chair"))
        if len(members) < SEATS[0]:
            raise Refused("A match needs two players: invite a friend or add a bot.")
        if all(member.bot for member in members):
            raise Refused("A match needs at least one person.")
        if goes_on_too_long(room.rules, len(members)):
            raise Refused(
                f"With {len(members)} players, hands would go on too long by these rules."
            )
        seats = [Seat(name=m.name, player=m.player, bot=m.bot, member=m) for m in members]
        room.match = matches.start(Match.Kind.ROOM, room.rules, seats, room=room)
        room.save(update_fields=["match"])


def back_to_lobby(room_id: int, host_id: int) -> None:
    with _hosting(room_id, host_id) as room:
        _need_no_match(room)
        room.match = None
        room.save(update_fields=["match"])


def attend(room_id: int, player_id: int) -> None:
    """A socket's heartbeat: renews the lease, replaces a host who has gone, and ends a pause."""
    now = timezone.now()
    members = Member.objects.filter(room=room_id, player=player_id, removed=False)
    if not members.filter(present_until__gt=now).update(present_until=now + LEASE):
        with _changing(room_id) as room:
            paused = not any(member.present for member in room.members.all())
            if members.update(present_until=now + LEASE) and paused:
                _restart_clock(room)
                # After a restart everyone is late: the host gets time to come back too.
                room.members.filter(pk=room.host_id or 0, present_until__lt=now).update(
                    present_until=now
                )
    if not Room.objects.filter(pk=room_id, host__present_until__gt=now - HOST_GRACE).exists():
        with _changing(room_id) as room:
            if not room.host or room.host.present_until <= now - HOST_GRACE:
                _pass_host(room)


def merge_members(guest: Player, account: Player) -> None:
    """Gives the guest's places in rooms to the account. A bot takes a seat that would be twice."""
    for room_id in guest.memberships.order_by("room_id").values_list("room", flat=True):
        room = Room.objects.select_for_update(no_key=True).get(pk=room_id)
        outbox.tell_room(room_id)
        theirs, own = room.members.get(player=guest), room.members.filter(player=account).first()
        if not own:
            room.members.filter(pk=theirs.pk).update(player=account)
            continue
        if own.removed:
            _show_out(room, theirs)
            continue
        if room.host_id == theirs.pk:
            Room.objects.filter(pk=room_id).update(host=own)
        chair = theirs.chair
        if _bot_takes_second_seat(room, guest, account) and not theirs.removed:
            name = matches.bot_name(Bot.SHARP, _names(room))
            room.members.filter(pk=theirs.pk).update(player=None, bot=Bot.SHARP, name=name)
            Seat.objects.filter(match=room.match_id, member=theirs).update(name=name)
            continue
        theirs.seats.exclude(match__seats__member=own).update(member=own)
        theirs.delete()
        if own.chair is None:
            room.members.filter(pk=own.pk).update(chair=chair)


def leave_all(player: Player) -> None:
    for member in player.memberships.order_by("room_id"):
        room = Room.objects.select_for_update(no_key=True).get(pk=member.room_id)
        _show_out(room, member)
        outbox.tell_room(room.pk)


@contextmanager
def _changing(room_id: int) -> Iterator[Room]:
    with transaction.atomic():
        room = Room.objects.select_for_update(no_key=True).get(pk=room_id)
        if room.closed:
            raise Refused("This room has closed.")
        yield room
        outbox.tell_room(room_id)


@contextmanager
def _hosting(room_id: int, player_id: int) -> Iterator[Room]:
    with _changing(room_id) as room:
        if not room.host or room.host.player_id != player_id:
            raise Refused("Only the host can do that.")
        yield room


def _member(room: Room, player_id: int) -> Member:
    if member := room.members.filter(player=player_id, removed=False).first():
        return member
    raise Refused("Give your name first.")


def _names(room: Room) -> list[str]:
    return [member.name for member in room.members.filter(removed=False)]


def _free_chair(room: Room) -> int | None:
    taken = set(room.members.values_list("chair", flat=True))
    return next((chair for chair in range(SEATS[-1]) if chair not in taken), None)


def _chair_or_refuse(room: Room) -> int:
    chair = _free_chair(room)
    if chair is None:
        raise Refused(f"All {SEATS[-1]} seats are taken.")
    return chair


def _try_rules_out(room_id: int, host_id: int) -> None:
    """It can take most of a second, so it is done before any lock is held. The answer is kept."""
    if room := Room.objects.filter(pk=room_id, host__player=host_id).first():
        seated = room.members.exclude(chair=None).count()
        if seated in SEATS:
            goes_on_too_long(room.rules, seated)


def _need_no_match(room: Room) -> None:
    if room.match and room.match.is_open:
        raise Refused("A match is already on.")


def _restart_clock(room: Room) -> None:
    with suppress(Stale), writing(room.match_id or 0) as writer:
        writer.restart_clock()


def _show_out(room: Room, member: Member, *, for_good: bool = False) -> None:
    with suppress(Stale), writing(room.match_id or 0) as writer:
        for seat in writer.record.seats_of(member.player_id):
            if not seat.place:
                writer.resign(seat)
    was_host = room.host_id == member.pk
    if for_good:
        room.members.filter(pk=member.pk).update(removed=True, chair=None)
    else:
        member.delete()
    if was_host:
        _pass_host(room)


def _pass_host(room: Room) -> None:
    """To whoever came first among those present, a player before a watcher."""
    present = [member for member in room.members.filter(bot="") if member.present]
    room.host = min(present, key=lambda member: member.chair is None, default=None)
    room.save(update_fields=["host"])


def _bot_takes_second_seat(room: Room, guest: Player, account: Player) -> bool:
    with suppress(Stale), writing(room.match_id or 0) as writer:
        record = writer.record
        if record.seats_of(account.pk):
            for seat in record.seats_of(guest.pk):
                seat.player, seat.bot, seat.stand_in = None, Bot.SHARP, False
                seat.save(update_fields=["player", "bot", "stand_in"])
                results.settle(record)
                return True
    return False
