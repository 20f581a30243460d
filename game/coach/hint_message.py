"""A hint as the table shows it."""

from collections.abc import Sequence
from typing import Any

from django.utils.translation import gettext as _

from game.bots.options import essence
from game.bots.risk import Risk, risk_of
from game.coach.why import why
from game.coach.wording import percent, play_name
from game.engine import Ending, SeatView
from game.matches.record import Snapshot
from game.text.cards import value_text
from game.text.names import Names


def hint_message(snapshot: Snapshot, risks: Sequence[Risk]) -> dict[str, Any]:
    view, best = snapshot.view, risks[0]
    names = Names([str(seat) for seat in snapshot.seats], view.seat)
    play = play_name(view, best.play, names)
    reason = why(view, risks, names, calling=snapshot.match.calling)
    each = "; ".join(f"{play_name(view, r.play, names)}, {percent(view, r)}" for r in risks)
    if view.rules.ending is Ending.KNOCKOUT:
        legend = _("On each card: your chance of being out next")
        spoken = _("Hint. Play %(play)s. %(why)s Your chance of being out next: %(risks)s.")
    else:
        legend = _("On each card: your chance of losing this hand")
        spoken = _("Hint. Play %(play)s. %(why)s Your chance of losing this hand: %(risks)s.")
    slots = sorted({play.slot for play in view.plays()})
    return {
        "type": "hint",
        "match": snapshot.match.pk,
        "version": snapshot.version,
        "title": _("Play %(play)s") % {"play": play},
        "why": reason,
        "legend": legend,
        "spoken": spoken % {"play": play, "why": reason, "risks": each},
        "cards": [_card(view, risks, slot) for slot in slots],
    }


def _card(view: SeatView, risks: Sequence[Risk], slot: int) -> dict[str, Any]:
    """The marks on one card, and on the answers to its questions."""
    plays = [play for play in view.plays() if play.slot == slot]
    options = sorted((risk_of(risks, view, play) for play in plays), key=risks.index)
    values = {risk.play.value: risk for risk in reversed(options)}  # the best of each
    top = options[0].play

    def mark(risk: Risk, prefix: str = "") -> dict[str, Any]:
        best = essence(view, risk.play) == essence(view, risks[0].play)
        return {"text": f"{prefix} {percent(view, risk)}".strip(), "best": best}

    def value_of(risk: Risk) -> str:
        return f"{value_text(risk.play.value)}:" if len(values) > 1 else ""

    return {
        "slot": slot,
        "marks": [mark(risk, value_of(risk)) for _value, risk in sorted(values.items())],
        "value": {str(value): mark(risk) for value, risk in values.items() if len(values) > 1},
        "target": {
            str(risk.play.target): mark(risk, value_of(risk))
            for risk in options
            if risk.play.target is not None and risk.play.value == top.value
        },
    }
