"""A player's sums: those that they called, and those that they missed."""

from django.utils.translation import gettext as _

from game.models import Call
from game.text.cards import total_text


def sum_text(before: int, added: int) -> str:
    return f"{total_text(before)} {'−' if added < 0 else '+'} {abs(added)}"


def miss_text(call: Call) -> str:
    """Such as "47 + 8: said 54"."""
    places = {"said": total_text(call.said), "total": total_text(call.total)}
    if call.added is None:
        return _("A jump to %(total)s: said %(said)s") % places
    places["sum"] = sum_text(call.before, call.added)
    if call.before + call.added != call.total:
        return _("%(sum)s stops at %(total)s: said %(said)s") % places
    return _("%(sum)s: said %(said)s") % places
