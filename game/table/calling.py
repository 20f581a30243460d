"""Calling the total: a card goes down only once its player has said where the total lands."""

import re
import unicodedata
from typing import NamedTuple

from django.db import transaction
from django.db.models import Q, Sum
from django.utils.translation import gettext as _

from accounts import players
from accounts.models import Player
from game.engine import IllegalPlay, MatchState, Move, Played, Rules
from game.engine.effects import set_by
from game.matches import outbox, turns
from game.matches.record import Record, load
from game.matches.refusals import Refused
from game.matches.writer import writing
from game.models import Match, Play, Seat
from game.text.cards import total_text

BLANK = "?"
_MINUS = "-‐‑‒–—−ー"  # the last is what a Japanese keyboard's minus key types


class Calls(NamedTuple):
    made: int
    right: int  # the first time


def call(
    match_id: int, version: int, player_id: int | None, card: str, move: Move, typed: str
) -> Record:
    """Plays the card if the call is right. A wrong one is noted, and refused with the sum."""
    called = read_total(typed)
    with writing(match_id, version) as writer:
        seat = turns.seat_to_play(writer, player_id, card, move.slot)
        played = _as_played(writer.record.state, move)
        missed_before = seat.miscalled_version == version
        if called == played.total:
            seat.calls += 1
            seat.right_calls += not missed_before
            seat.save(update_fields=["calls", "right_calls"])
            writer.play(move, Play.ChosenBy.PERSON)
            return writer.record
        seat.miscalled_version = version
        seat.save(update_fields=["miscalled_version"])
    raise Refused(correction(writer.match.rules, played, with_answer=missed_before))


def read_total(typed: str) -> int:
    """A whole number in any script's digits, with any kind of minus."""
    letters = unicodedata.normalize("NFKC", typed)
    plain = "".join(c for c in letters if not c.isspace() and unicodedata.category(c) != "Cf")
    number = re.fullmatch(rf"(?:\+|([{_MINUS}]))?(\d+)[.。]?", plain)
    if not number:
        raise Refused(_("Call the new total as a whole number."))
    return -int(number[2]) if number[1] else int(number[2])


def correction(rules: Rules, played: Played, *, with_answer: bool) -> str:
    sign = "−" if played.value < 0 else "+"
    places = {
        "sum": f"{total_text(played.before)} {sign} {abs(played.value)}",
        "total": total_text(played.total) if with_answer else BLANK,
    }
    if rules.effect(played.card).to_limit or set_by(played.value) is not None:
        working = _("This card sets the total to %(total)s") % places
    elif played.total != played.before + played.value:
        working = _("%(sum)s is too low, so the total stops at %(total)s") % places
    else:
        working = "{sum} = {total}".format_map(places)
    # Translators: after a second wrong call, and after a first. The working is a sum.
    advice = _("%(working)s. Call that to play.") if with_answer else _("Try again: %(working)s")
    return advice % {"working": working}


@transaction.atomic
def switch(match_id: int, player_id: int | None, on: bool) -> None:
    """For this match, and for the player's other open and later ones of its kind."""
    players.lock([player_id])
    record = load(match_id)
    if not record.mode.calling_switch or not record.seats_of(player_id):
        raise Refused(_("Calling the total is chosen when this match is set up."))
    theirs = Match.objects.filter(kind=record.match.kind, seats__player=player_id)
    theirs.filter(Q(status=Match.Status.OPEN) | Q(pk__gte=match_id)).update(calling=on)
    outbox.broadcast_match(match_id)


def is_switched_on(player: Player, kind: str) -> bool:
    """As the player left it in their latest match of that kind."""
    latest = player.seats.filter(match__kind=kind).order_by("-match_id")
    return bool(latest.values_list("match__calling", flat=True).first())


def calls_of(player: Player | None) -> Calls:
    seats = player.seats.all() if player else Seat.objects.none()
    return Calls(
        **seats.aggregate(made=Sum("calls", default=0), right=Sum("right_calls", default=0))
    )


def _as_played(state: MatchState, move: Move) -> Played:
    try:
        played = state.play(move).hand.log[-1]
    except IllegalPlay as error:
        raise Refused(_(error.message) % error.places) from error
    assert isinstance(played, Played)
    return played
