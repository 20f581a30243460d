"""What a browser may do at a tournament, besides playing."""

from collections.abc import Callable
from contextlib import AbstractContextManager
from functools import partial

from django import forms
from django.utils.translation import gettext as _

from game.matches import outbox
from game.matches.refusals import Refused
from game.models import Tournament
from game.models.room import CLOCKS
from game.rooms import reactions
from game.rooms.actions import ClaimForm, LockForm, MemberForm, ReactionForm
from game.rooms.changes import restart_clock
from game.tournaments import organising
from game.tournaments.classes import grid
from game.tournaments.visit import TournamentVisit


class RoundForm(forms.Form):
    value = forms.IntegerField(required=False)  # the last round dealt, as the browser knew it


class ClockForm(forms.Form):
    value = forms.TypedChoiceField(choices=CLOCKS, coerce=int)


class NoteForm(MemberForm):
    note = forms.Field(required=False)  # checked by the handler, which can say what is wrong


def _organising(visit: TournamentVisit) -> AbstractContextManager[Tournament]:
    return organising.as_organiser(visit.room_id, visit.player_id)


def _in_that_round(
    change: Callable[[Tournament], None], visit: TournamentVisit, value: int | None
) -> None:
    """A second tap, or one that crosses the round's own end, does nothing."""
    with _organising(visit) as tournament:
        if value in (None, tournament.round):
            change(tournament)


TournamentVisit.action("start", RoundForm, slow=True)(partial(_in_that_round, organising.start))
TournamentVisit.action("end", RoundForm, slow=True)(partial(_in_that_round, organising.end_round))


@TournamentVisit.action("finish", slow=True)
def finish(visit: TournamentVisit) -> None:
    with _organising(visit) as tournament:
        organising.finish(tournament)


@TournamentVisit.action("pause")
def pause(visit: TournamentVisit) -> None:
    with _organising(visit) as tournament:
        organising.set_paused(tournament, True)


@TournamentVisit.action("resume")
def resume(visit: TournamentVisit) -> None:
    with _organising(visit) as tournament:
        organising.set_paused(tournament, False)


@TournamentVisit.action("lock", LockForm)
def lock(visit: TournamentVisit, value: str) -> None:
    with _organising(visit) as tournament:
        tournament.room.locked = value != "off"
        tournament.room.save(update_fields=["locked"])


@TournamentVisit.action("reactions", LockForm)
def allow_reactions(visit: TournamentVisit, value: str) -> None:
    with _organising(visit) as tournament:
        tournament.reactions = value != "off"
        tournament.save()


@TournamentVisit.action("clock", ClockForm)
def set_clock(visit: TournamentVisit, value: int) -> None:
    with _organising(visit) as tournament:
        tournament.room.clock = value
        tournament.room.save(update_fields=["clock"])
        restart_clock(tournament.room)


@TournamentVisit.action("remove", MemberForm)
def remove(visit: TournamentVisit, member: int) -> None:
    with _organising(visit) as tournament:
        organising.remove(tournament, member)


@TournamentVisit.action("allow", ClaimForm)
def allow(visit: TournamentVisit, value: int) -> None:
    with _organising(visit) as tournament:
        organising.answer_claim(tournament, value, allow=True)


@TournamentVisit.action("decline", ClaimForm)
def decline(visit: TournamentVisit, value: int) -> None:
    with _organising(visit) as tournament:
        organising.answer_claim(tournament, value, allow=False)


@TournamentVisit.action("note", NoteForm)
def note(visit: TournamentVisit, member: int, note: object) -> None:
    organising.need_organiser(visit.known.room, visit.player_id)
    grid.write_note(visit.known.room, member, note)


@TournamentVisit.action("misses", MemberForm)
def show_misses(visit: TournamentVisit, member: int) -> None:
    visit.opened = None if visit.opened == member else member


@TournamentVisit.action("watch")
def watch(visit: TournamentVisit) -> None:
    """The table that has furthest to go."""
    furthest = min(visit.known.playing, key=lambda table: table.hand - table.hands, default=None)
    visit.watched = furthest.match_id if furthest and visit.you else None


@TournamentVisit.action("react", ReactionForm)
def react(visit: TournamentVisit, value: str) -> None:
    """Only that table sees it."""
    if not visit.known.tournament.reactions:
        raise Refused(_("Reactions are switched off here."))
    reactions.react(visit.you, value, to=outbox.group("match", visit.match_in_play))
