"""Making a room, coming, sitting down and going."""

from typing import Any

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts import players
from accounts.models import Player
from config.http import limits
from game.engine import Rules
from game.engine.rules import SEATS
from game.matches import starting
from game.matches.refusals import Refused
from game.models import Member, Room
from game.models.room import CODE_LENGTH, new_code
from game.rooms import appearance
from game.rooms.changes import (
    anyone_present,
    changing,
    names_in,
    need_not_removed,
    own_member,
    pass_host,
    remove_member,
    restart_clock,
)
from game.rooms.presence import LEASE

MOST_MEMBERS = 60


@transaction.atomic
def create(player: Player, name: str, rules: Rules, *, calling: bool = False) -> Room:
    player = players.hold(player)
    room = new_room(rules, calling=calling, owner=player)
    join(room.pk, player, name)
    room.refresh_from_db()
    return room


def new_room(rules: Rules, **columns: Any) -> Room:
    code = new_code()
    while Room.objects.filter(code=code).exists():
        code = new_code()
    return Room.objects.create(code=code, stored_rules=rules.to_json(), **columns)


def look_up(code: str, player: Player | None, address: str) -> Room | None:
    """After too many wrong codes an address learns of no room, but people stay in their own."""
    room = Room.objects.filter(code=code).first() if len(code) == CODE_LENGTH else None
    if not room:
        limits.WRONG_CODES.spend(address)
    elif not (player and _belongs_in(room, player)):
        limits.WRONG_CODES.check(address)
    return room


def _belongs_in(room: Room, player: Player) -> bool:
    joined, organisers = room.members.filter(player=player), room.organisers.filter(pk=player.pk)
    return joined.exists() or organisers.exists()


@transaction.atomic
def join(room_id: int, player: Player, name: str) -> Member:
    """Takes a chair for the next match if one is free, and otherwise watches."""
    player = players.hold(player)
    Player.objects.filter(pk=player.pk).update(name=name)
    with changing(room_id) as room:
        if member := room.members.filter(player=player, removed=False).first():
            return member
        member = admit(room, player, MOST_MEMBERS)
        member.name = starting.free_name([name], names_in(room))
        member.chair, member.colour = _free_chair(room), appearance.rarest_colour(room)
        member.save()
        if not room.host_id:
            pass_host(room)
        return member


def admit(room: Room, player: Player, most: int) -> Member:
    """The member of someone who isn't in the room, still to be named and saved."""
    member = room.members.filter(player=player).first()
    need_not_removed(member)
    if room.locked:
        raise Refused(_("This room is locked. Ask its host to unlock it."))
    if room.members.filter(removed=False).count() >= most:
        raise Refused(_("This room is full: it holds %(most)s people.") % {"most": most})
    if not anyone_present(room):
        restart_clock(room)  # their lease would hide the empty room from `attend`
    player.claims.filter(member__room=room).delete()
    # Someone who left and is back keeps their face and their score.
    member = member or Member(room=room, player=player, face=appearance.rarest_face(room))
    member.removed, member.present_until = False, timezone.now() + LEASE
    return member


def sit(room_id: int, player_id: int | None) -> None:
    with changing(room_id) as room:
        member = own_member(room, player_id)
        if member.chair is None:
            member.chair = chair_or_refuse(room)
            if room.members.filter(bot="", colour=member.colour).exclude(chair=None).exists():
                member.colour = appearance.rarest_colour(room)
            member.save(update_fields=["chair", "colour"])


def stand(room_id: int, player_id: int | None) -> None:
    with changing(room_id) as room:
        room.members.filter(pk=own_member(room, player_id).pk).update(chair=None)


def leave(room_id: int, player_id: int) -> None:
    with changing(room_id) as room:
        if member := room.members.filter(player=player_id, removed=False).first():
            remove_member(room, member)


def chair_or_refuse(room: Room) -> int:
    chair = _free_chair(room)
    if chair is None:
        raise Refused(_("All %(seats)s seats are taken.") % {"seats": SEATS[-1]})
    return chair


def _free_chair(room: Room) -> int | None:
    taken = set(room.members.values_list("chair", flat=True))
    return next((chair for chair in range(SEATS[-1]) if chair not in taken), None)
