"""The page for parents and teachers, and its ready games."""

from typing import NamedTuple

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.functional import Promise
from django.utils.translation import gettext_lazy as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from accounts.identity import ensure_player
from config.http.errors import refusal
from game.engine import Rules
from game.engine.presets import TEACHERS_GAMES
from game.matches.refusals import Refused
from game.models.base import Bot
from game.setup import one_device
from game.text.rules import game_name, rules_query

OPPONENTS = [Bot.EASY.value]  # only one, so that every other turn is the child's


class ReadyGame(NamedTuple):
    key: str
    practises: Promise
    cards: Promise

    @property
    def rules(self) -> Rules:
        return TEACHERS_GAMES[self.key].rules

    @property
    def name(self) -> str:
        return game_name(self.rules)

    @property
    def query(self) -> str:
        """Opens a set-up page with this game."""
        return rules_query(self.rules, calling=True)


READY_GAMES = (
    ReadyGame(
        "up-to-20",
        _("Practises adding and taking away within 20, and counting on past 10."),
        _("Ace to 9 add their number. A 10 takes away 10, and picture cards take away 4, 5 and 6."),
    ),
    ReadyGame(
        "up-to-50",
        _("Practises adding and taking away across the tens, with totals of two digits."),
        _("Ace to 10 add their number, and picture cards take away 7, 8 and 9."),
    ),
    ReadyGame(
        "up-to-99",
        _("Practises sums up to 99, comparing two answers before choosing, and planning ahead."),
        _("An Ace and a 10 go two ways. A Jack adds 11, a Queen adds 12 and a King takes away 13."),
    ),
)


@require_safe
@never_cache
def teachers_page(request: HttpRequest) -> HttpResponse:
    return render(request, "setup/teachers.html", {"games": READY_GAMES})


@require_POST
def play(request: HttpRequest, key: str) -> HttpResponse:
    """Deals a ready game at once, against a bot."""
    if key not in TEACHERS_GAMES:
        raise Http404
    rules = TEACHERS_GAMES[key].rules
    try:
        match = one_device.start(ensure_player(request), rules, [""], OPPONENTS, calling=True)
    except Refused as reason:
        return refusal(request, reason)
    return redirect(match)
