"""Getting a guest's seat back in another browser: someone says that it is theirs, and is let in.

The member changes hands, with its score and its seat in the match that is on. Finished matches
stay with the player who played them, so neither side gains the other's history.
"""

from contextlib import suppress
from datetime import timedelta

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts import players
from accounts.models import Player
from game.matches.refusals import Refused, Stale
from game.matches.writer import writing
from game.models import Claim, Member, Room
from game.rooms.changes import (
    anyone_present,
    changing,
    disown,
    need_not_removed,
    open_tables,
    other_member,
    own_member,
    restart_clock,
    tables_of,
)
from game.rooms.presence import LEASE

MOST_WAITING = 12  # in a room: one more pushes the oldest out
KEPT = timedelta(minutes=15)  # at least


class AccountsSeat(Refused):
    def __init__(self, member: Member) -> None:
        words = _("%(name)s has an account. Sign in to it to get that seat back.")
        super().__init__(words % {"name": member})


@transaction.atomic
def ask(room_id: int, player: Player, member_id: int) -> None:
    player = players.hold(player)
    with changing(room_id) as room:
        own = room.members.filter(player=player).first()
        need_not_removed(own)
        if own and not own.removed:
            return
        member = other_member(room, member_id)
        if member.bot:
            raise Refused(_("That seat is a bot's."))
        _need_guest(member)
        _need_no_seat(room, player.pk)
        claims = Claim.objects.filter(member__room=room)
        claims.filter(player=player).exclude(member=member, declined=False).delete()
        member.claims.get_or_create(player=player)
        pushed_out = list(claims.order_by("-pk").values_list("pk", flat=True))[MOST_WAITING:]
        claims.filter(pk__in=pushed_out).delete()


def withdraw(room_id: int, player_id: int) -> None:
    with changing(room_id) as room:
        Claim.objects.filter(member__room=room, player=player_id).delete()


def may_answer(room: Room, who: Member, claimed_id: int, *, away: bool) -> bool:
    """Someone who is connected answers for themselves.

    For someone who is away the host does, and for the host anyone seated.
    """
    if who.pk == claimed_id or not away:
        return who.pk == claimed_id
    return who.pk == room.host_id or (claimed_id == room.host_id and who.chair is not None)


def decline(room_id: int, player_id: int | None, claim_id: int) -> None:
    with changing(room_id) as room:
        Claim.objects.filter(pk=_to_answer(room, player_id, claim_id).pk).update(declined=True)


def allow(room_id: int, player_id: int | None, claim_id: int) -> None:
    with changing(room_id) as room:
        grant(room, _to_answer(room, player_id, claim_id))


def grant(room: Room, claim: Claim) -> None:
    """The room is locked already."""
    member, before = claim.member, claim.member.player
    _need_guest(member)
    _need_no_seat(room, claim.player_id)
    if not anyone_present(room):
        restart_clock(room)
    if earlier := room.members.filter(player=claim.player).first():  # they were here, and left
        disown(earlier)
    _hand_seat_over(room, member, claim.player)
    member.player, member.claimed_from = claim.player, before
    member.present_until = timezone.now() + LEASE
    member.save(update_fields=["player", "claimed_from", "present_until"])
    member.claims.update(declined=True)
    claim.delete()
    Room.objects.filter(pk=room.pk, owner=before).update(owner=claim.player)


def unanswered(room: Room, claim_id: int) -> Claim:
    if claim := Claim.objects.filter(pk=claim_id, member__room=room, declined=False).first():
        return claim
    raise Refused(_("That request has been answered or withdrawn."))


def _hand_seat_over(room: Room, member: Member, player: Player) -> None:
    for match_id in tables_of(room, member):
        with suppress(Stale), writing(match_id) as writer:
            for seat in writer.record.seats:
                if seat.member_id == member.pk and not seat.bot:
                    seat.player = player
                    seat.save(update_fields=["player"])
                    if not seat.resigned:
                        writer.dismiss_stand_in(seat)


def _to_answer(room: Room, player_id: int | None, claim_id: int) -> Claim:
    who, claim = own_member(room, player_id), unanswered(room, claim_id)
    claimed = claim.member
    if may_answer(room, who, claimed.pk, away=not claimed.present):
        return claim
    if claimed.present:
        raise Refused(_("%(name)s is here, so only they can answer that.") % {"name": claimed})
    raise Refused(_("Only the host can do that."))


def _need_guest(member: Member) -> None:
    if member.player and not member.player.is_guest:
        raise AccountsSeat(member)


def _need_no_seat(room: Room, player_id: int) -> None:
    """Someone who has left still has their seat in the match, and nobody may hold two."""
    if open_tables(room).filter(seats__player=player_id).exists():
        raise Refused(_("That browser has had another seat in this match. Wait until it is over."))
