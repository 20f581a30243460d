"""What every page that sets a game up shares: the choice of rules."""

from collections.abc import Callable
from typing import Any

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods

from accounts.identity import ensure_player, find_player
from accounts.names import NAME_LENGTH
from game.engine import Rules, links
from game.engine.rules import SEATS
from game.matches.refusals import Refused
from game.models import Match, Room
from game.setup import saved
from game.setup.game_form import GameForm
from game.setup.games import games_for
from game.text.rules import rules_query

form_page = require_http_methods(["GET", "HEAD", "POST"])


def set_up(
    request: HttpRequest,
    template: str,
    form: forms.Form,
    seats: Callable[[], int],
    use: Callable[[Rules, bool], Room | Match],
    room: Room | None = None,
    **context: Any,
) -> HttpResponse:
    """Shows the page's form with the game's. Once both are right, `use` gets rules and calling."""
    games = games_for(find_player(request), room)
    link_page = "new-room" if room else request.resolver_match.url_name  # type: ignore[union-attr]
    context |= {"form": form, "room": room, "link_page": link_page}
    if request.method != "POST" and "details_of" in request.GET:  # as the details are typed
        context["game"] = GameForm(request.GET, games, "")
        return render(request, "setup/preview.html", context)

    game = context["game"] = GameForm(sent(request), games, request.GET.urlencode())
    try:
        if "delete" in request.POST:
            return _delete(request, game)
        if "save" in request.POST:
            form.errors.clear()  # who plays can wait
            if game.is_valid() and (rules := game.rules_for(SEATS[0])):
                return _save(request, game, rules)
        elif form.is_valid() and game.is_valid() and (rules := game.rules_for(seats())):
            if name := game.cleaned_data["save_as"]:
                saved.save(ensure_player(request), name, rules, game.calling)
            made = use(rules, game.calling)
            saved.remember_rules(ensure_player(request), rules, game.calling)
            return redirect(made)
    except Refused as reason:
        context["refused"] = reason
    _focus_first_error(form, *game.details.parts, game)
    return render(request, template, context)


def _save(request: HttpRequest, game: GameForm, rules: Rules) -> HttpResponse:
    kept = saved.save(ensure_player(request), game.cleaned_data["save_as"], rules, game.calling)
    messages.success(request, _("“%(name)s” is saved.") % {"name": kept.name})
    # With `call` in it, a preset's own rules too are read as a link, which finds the saved set.
    query = links.write(rules, kept.calling) + ("" if kept.calling else "&call=off")
    return redirect(f"{request.path}?{query}")


def _delete(request: HttpRequest, game: GameForm) -> HttpResponse:
    """The rules stay in the form, so a slip is undone by saving them again."""
    doomed = game.games.get(request.POST["delete"])
    if not doomed or not doomed.saved:
        return redirect(request.path)
    saved.delete(doomed.saved)
    gone = _("“%(name)s” is deleted. Its rules are still below, if you want to save them again.")
    messages.success(request, gone % {"name": doomed.name})
    return redirect(f"{request.path}?{rules_query(doomed.rules, doomed.calling)}")


def _focus_first_error(*parts: forms.Form) -> None:
    if wrong := next((field for form in parts for field in form if field.errors), None):
        wrong.field.widget.attrs["autofocus"] = True


def sent(request: HttpRequest) -> QueryDict | None:
    return request.POST if request.method == "POST" else None


def suggested_name(request: HttpRequest) -> str:
    player = find_player(request)
    return (player and player.name) or request.user.get_username()[:NAME_LENGTH]
