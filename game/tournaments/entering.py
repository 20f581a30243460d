"""Making a tournament, and coming to one: to play, or to organise it from another device."""

from django.db import transaction
from django.utils.crypto import constant_time_compare
from django.utils.translation import gettext as _

from accounts import players
from accounts.models import Player
from game.engine import Rules
from game.matches import outbox, starting
from game.matches.refusals import Refused
from game.models import Member, Pace, Room, Tournament
from game.rooms import appearance, seating
from game.rooms.changes import broadcast_room, changing, locking, names_in
from game.tournaments import tables
from game.tournaments.classes.names import give_friendly_name

MOST_PEOPLE = 100
TURN_SECONDS = 15  # where people call the total, they get as long again


def arrivals(room_id: int) -> str:
    """The sockets that list who has come. To tell every phone of every arrival is too much."""
    return outbox.group("arrivals", room_id)


@transaction.atomic
def create(
    organiser: Player, kind: str, rules: Rules, *, calling: bool, rounds: int, hands: int
) -> Room:
    organiser, is_class = players.hold(organiser), kind == Room.Kind.CLASS
    pace = Pace.FAST if is_class else Pace.NORMAL
    room = seating.new_room(rules, kind=kind, calling=calling, pace=pace, clock=TURN_SECONDS)
    room.organisers.add(organiser)
    Tournament.objects.create(room=room, rounds=rounds, hands=hands, reactions=not is_class)
    return room


@transaction.atomic
def join(room_id: int, player: Player, name: str = "") -> Member:
    """In a class the site gives the name."""
    player = players.hold(player)
    with locking(room_id) as room:
        if member := room.members.filter(player=player, removed=False).first():
            return member
        member, tournament = seating.admit(room, player, MOST_PEOPLE), room.tournament
        if not tournament.is_class:
            Player.objects.filter(pk=player.pk).update(name=name)
            member.name = starting.free_name([name], names_in(room))
            member.colour = appearance.rarest_colour(room)
        elif not member.pk:
            give_friendly_name(member)
        member.save()
        tables.seat_latecomer(tournament, member)
        broadcast_room(room_id, to=arrivals(room_id))
        return member


@transaction.atomic
def become_organiser(room_id: int, player: Player, key: str) -> None:
    """The devices that organise it already go on doing so."""
    player = players.hold(player)
    with changing(room_id) as room:
        if not constant_time_compare(key, room.tournament.key):
            raise Refused(_("That isn’t the whole private link. Copy it again."))
        room.organisers.add(player)
