"""A finished hand with every card face up, a step for each event."""

from collections.abc import Sequence
from typing import Any

from game.engine import Lost, Played, seat_view
from game.models import Seat
from game.presenters.story import sentence
from game.presenters.table import face
from game.presenters.words import Names, card_name
from game.selectors.record import Moment
from game.selectors.reveal import FinishedHand


def players(hand: FinishedHand, seats: Sequence[Seat], names: Names) -> list[dict[str, Any]]:
    """Those who were dealt in, with their cards."""
    dealt = hand.moments[0].state.hand
    return [
        {
            "number": seat.number,
            "name": names.subject(seat.number),
            "face": face(seat.name, seat.bot),
            "role": seat.bot,
            "cards": [(card.code, card_name(card)) for card in dealt.held[seat.number]],
        }
        for seat in seats
        if seat.number in dealt.players
    ]


def script(hand: FinishedHand, names: Names) -> dict[str, Any]:
    """What the page needs to step through the hand."""
    befores = [hand.moments[0], *hand.moments]
    return {
        "limit": hand.moments[0].state.rules.limit,
        "names": {card.code: card_name(card) for card in hand.pack},
        "steps": [_step(*pair, names) for pair in zip(befores, hand.moments, strict=False)],
    }


def _step(before: Moment, moment: Moment, names: Names) -> dict[str, Any]:
    """The cards are those held just before the event, so that a play shows what it was among."""
    event, rules, was = moment.event, moment.state.rules, before.state.hand
    said = sentence(event, seat_view(moment.state, None), names)
    seat = getattr(event, "seat", None)
    cards = () if seat is None else was.held[seat]
    acts = isinstance(event, Played | Lost) and was.total <= rules.limit
    return {
        "said": said + " A stand-in chose it." * (moment.chosen_by == "stand-in"),
        "held": [" ".join(card.code for card in held) for held in was.held],
        "seat": seat,
        "slot": cards.index(event.card) if isinstance(event, Played) else None,
        "unfit": [n for n, c in enumerate(cards) if acts and not rules.fitting(c.rank, was.total)],
        "lost": isinstance(event, Lost),
        "before": was.total,
        "total": moment.state.hand.total,
    }
