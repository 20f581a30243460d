"""What only an organiser may do."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.utils import timezone
from django.utils.translation import gettext as _

from game.matches.locks import locked
from game.matches.refusals import Refused
from game.models import Room, Seat, Tournament
from game.rooms import claims
from game.rooms.changes import changing, close, other_member, remove_member, restart_clock
from game.tournaments import rounds


@contextmanager
def as_organiser(room_id: int, player_id: int | None) -> Iterator[Tournament]:
    with changing(room_id) as room:
        need_organiser(room, player_id)
        yield room.tournament


def need_organiser(room: Room, player_id: int | None) -> None:
    if not _organises(room, player_id):
        raise Refused(_("Only the organiser can do that."))


def start(tournament: Tournament) -> None:
    """The first round, the next without waiting, or one more after the last."""
    if tournament.phase == "round":
        return
    if not tournament.room.members.filter(removed=False, bot="").exists():
        raise Refused(_("Nobody has joined yet."))
    set_paused(tournament, False)
    rounds.deal(tournament)


def end_round(tournament: Tournament) -> None:
    if tournament.phase == "round":
        rounds.end(tournament)


def finish(tournament: Tournament) -> None:
    """Goes to the podium now."""
    if tournament.round:
        tournament.rounds = tournament.round
        rounds.end(tournament)


def set_paused(tournament: Tournament, paused: bool) -> None:
    """Afterwards every turn, or the break, starts again."""
    room = tournament.room
    if room.paused != paused:
        room.paused = paused
        room.save(update_fields=["paused"])
        restart_clock(room)
        if tournament.round_ended_at:
            tournament.round_ended_at = timezone.now()
            tournament.save()


def remove(tournament: Tournament, member_id: int) -> None:
    """Their name goes from the tables too, since it may be why. An organiser only leaves."""
    room = tournament.room
    member = other_member(room, member_id)
    remove_member(room, member, for_good=not _organises(room, member.player_id))
    Seat.objects.filter(member=member_id, bot="").update(name="")


def answer_claim(tournament: Tournament, claim_id: int, *, allow: bool) -> None:
    claim = claims.unanswered(tournament.room, claim_id)
    if not allow:
        claim.declined = True
        claim.save(update_fields=["declined"])
    elif claim.member.present:
        said = _("%(name)s is still here on their own device, so that seat isn’t free.")
        raise Refused(said % {"name": claim.member})
    else:
        claims.grant(tournament.room, claim)


def wind_up(room: Room) -> None:
    """Closes it. Of a class only the code is left, so that its devices are told why it's gone."""
    close(room)
    if room.kind == Room.Kind.CLASS:
        locked(room.matches.only("pk"))
        room.matches.all().delete()
        room.members.all().delete()
        room.organisers.clear()


def _organises(room: Room, player_id: int | None) -> bool:
    return player_id is not None and room.organisers.filter(pk=player_id).exists()
