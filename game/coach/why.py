"""One sentence on why a play beats another, made only of facts that the seat can check."""

from collections.abc import Sequence

from django.utils.translation import gettext as _

from game.bots.options import essence, is_safe
from game.bots.risk import Risk
from game.coach.comparison import Comparison
from game.coach.reasons import REASONS
from game.engine import SeatView
from game.text.cards import total_text
from game.text.names import Names


def why(
    view: SeatView,
    risks: Sequence[Risk],
    names: Names,
    instead: Risk | None = None,
    *,
    calling: bool = False,
) -> str:
    """Why the first play beats `instead`, or else the nearest one that is clearly worse.

    For a player who is calling the total, it doesn't say where a play lands.
    """
    safe = [each for each in risks if is_safe(view, each.play)]
    places = {"limit": view.rules.limit, "total": total_text(view.total)}
    if not safe:
        return (
            _("Every card you hold goes over %(limit)s, so any of them loses this hand.") % places
        )
    if instead and instead not in safe:
        return _("It stays within %(limit)s, and going over loses the hand at once.") % places
    if len({essence(view, each.play) for each in safe}) == 1:
        if sum(bool(view.rules.fitting(card, view.total)) for card in view.cards) == 1:
            return _("With the total at %(total)s, it is your only safe card.") % places
        return _("With the total at %(total)s, your safe cards all do the same thing.") % places
    rival = instead or next((each for each in safe if each.clearly_worse), None)
    if not rival:
        return _("It is too close to call: no other safe play is clearly riskier.")
    said = _reason(Comparison(view, names, risks[0].play, rival.play, calling=calling))
    return said or _(
        "There is no simple reason. The coach tried each play many times, and this lost least."
    )


def can_explain(view: SeatView, risks: Sequence[Risk]) -> bool:
    """Whether there is a reason for the first play against each one that is clearly worse."""
    names = Names([""] * len(view.kinds), view.seat)
    return all(
        _reason(Comparison(view, names, risks[0].play, each.play, calling=False))
        for each in risks
        if each.clearly_worse and is_safe(view, each.play)
    )


def _reason(plays: Comparison) -> str | None:
    return next(filter(None, (reason(plays) for reason in REASONS)), None)
