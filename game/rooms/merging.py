"""A guest's place in a room becomes the account's, as one member with one score."""

from contextlib import suppress

from accounts.models import Player
from game.matches import results, starting
from game.matches.refusals import Stale
from game.matches.writer import writing
from game.models import Claim, Member, Room
from game.models.base import Bot
from game.rooms.changes import disown, names_in, remove_member, tables_of


def merge(room: Room, guest: Player, account: Player) -> None:
    """The room is locked already."""
    claims = Claim.objects.filter(member__room=room)
    claims.filter(player=guest).delete()
    theirs, own = (room.members.filter(player=player).first() for player in (guest, account))
    if not (own and own.banned):
        Room.objects.filter(pk=room.pk, owner=guest).update(owner=account)
    if not theirs:
        return
    claims.filter(player=account).delete()
    theirs.claims.all().delete()  # nobody else can have an account's seat
    if own and own.banned:
        remove_member(room, theirs)
        _fold(room.members.filter(player=guest).first(), into=own)
    elif own and not own.removed:
        _keep_own(room, theirs, own)
    else:
        _fold(own, into=theirs)
        room.members.filter(pk=theirs.pk).update(player=account)


def _keep_own(room: Room, theirs: Member, own: Member) -> None:
    Room.objects.filter(pk=room.pk, host=theirs).update(host=own)
    bot = None if theirs.removed else _bot_for_second_seat(room, theirs, own)
    _fold(theirs, into=own)
    room.members.filter(pk=(bot or own).pk, chair=None).update(chair=theirs.chair)


def _fold(spare: Member | None, into: Member) -> None:
    """A match at which both sat counts once, by the seat that `into` had."""
    if spare:
        spare.seats.exclude(match__seats__member=into).update(member=into)
        disown(spare)


def _bot_for_second_seat(room: Room, theirs: Member, own: Member) -> Member | None:
    for match_id in tables_of(room, theirs):
        with suppress(Stale), writing(match_id) as writer:
            record = writer.record
            seats = record.seats_of(theirs.player_id)
            if seats and record.seats_of(own.player_id):
                seat, name = seats[0], starting.bot_name(Bot.SHARP, names_in(room))
                seat.member = room.members.create(bot=Bot.SHARP, name=name)
                seat.player, seat.name, seat.bot, seat.stand_in = None, name, Bot.SHARP, False
                seat.save(update_fields=["member", "player", "name", "bot", "stand_in"])
                results.settle(record)
                return seat.member
    return None
