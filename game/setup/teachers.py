"""The page for parents and teachers."""

from typing import NamedTuple

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.functional import Promise
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_safe

from game.engine import Rules, links


class ReadyGame(NamedTuple):
    name: Promise
    practises: Promise
    cards: Promise
    query: str


READY_GAMES = (
    ReadyGame(
        _("Up to 20"),
        _("Practises adding 1 to 10, counting on past 10, and seeing how far it is to 20."),
        _("Every card adds its number, an Ace adds 1, and picture cards add nothing."),
        "limit=20&A=1&3=3&4=4&9=9&T=10&J=0&Q=0&call=on",
    ),
    ReadyGame(
        _("Up to 50, and back"),
        _("Practises adding and taking away across the tens, with totals of two digits."),
        _("As before, but a Jack takes away 5 and a Queen takes away 10."),
        "limit=50&below=stops&A=1&3=3&4=4&9=9&T=10&J=-5&Q=-10&call=on",
    ),
    ReadyGame(
        _("The full game"),
        _("Practises sums up to 99, comparing two answers before choosing, and planning ahead."),
        _("The Standard rules: an Ace and a 10 go two ways, and a 9 jumps to 99."),
        "game=standard&call=on",
    ),
)


def ready_game_name(rules: Rules) -> str:
    """The name of the ready game that has these rules, if one has."""
    return next((str(one.name) for one in READY_GAMES if links.read(one.query).rules == rules), "")


@require_safe
def teachers_page(request: HttpRequest) -> HttpResponse:
    return render(request, "setup/teachers.html", {"games": READY_GAMES})
