"""The puzzles without end."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.text import slugify
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from accounts.identity import ensure_player, find_player
from config.http import limits
from game.bots.themes import Theme
from game.engine import Move
from game.models import Answer, Puzzle
from game.puzzles import answering, practice, supply
from game.puzzles.page import puzzle_context
from game.puzzles.positions import view_of
from game.puzzles.search import DIFFICULTIES
from game.table.position import Context, chosen_move, verdict_parts, wants_parts
from game.text.themes import theme_name

TEMPLATE = "puzzles/puzzle.html"


@require_safe
@never_cache
def next_puzzle(request: HttpRequest) -> HttpResponse:
    player_id, theme = player_id_of(request), _theme(request)
    if request.GET.get("theme") and not theme:
        messages.info(request, _("There is no such theme, so here is a puzzle on any."))
    while not (puzzle := practice.next_puzzle(player_id, theme)):
        supply.add(practice.level_of(player_id), theme)  # only while no worker keeps up
    return render(request, TEMPLATE, _context(puzzle, player_id, theme))


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def one_puzzle(request: HttpRequest, puzzle_id: int) -> HttpResponse:
    player_id, theme = player_id_of(request), _theme(request)
    puzzle = practice.open_to(player_id).filter(pk=puzzle_id).first()
    if not puzzle:
        messages.info(request, _("That puzzle isn't here, so here is another."))
        return redirect("puzzles")
    if request.method != "POST":
        answer = puzzle.answers.filter(player=player_id).first()
        return render(request, TEMPLATE, _context(puzzle, player_id, theme, answer))
    if not (move := posted_move(request, puzzle)):
        return redirect(request.get_full_path())
    player = ensure_player(request)
    limits.PUZZLES.spend(player.pk)
    answer = answering.answer_puzzle(player, puzzle, move)
    answered = _context(puzzle, player.pk, theme, answer)
    supply.ask_for_more(player.pk, answered["level"], theme)
    if not wants_parts(request):
        return redirect(request.get_full_path())
    following = practice.next_puzzle(player.pk, theme)
    return verdict_parts(
        request, TEMPLATE, answered, _context(following, player.pk, theme) if following else None
    )


def player_id_of(request: HttpRequest) -> int | None:
    player = find_player(request)
    return player.pk if player else None


def posted_move(request: HttpRequest, puzzle: Puzzle) -> Move | None:
    move = chosen_move(view_of(puzzle), request.POST)
    if not move:
        messages.error(request, _("That play isn't possible here. Pick one of your cards."))
    return move


def _theme(request: HttpRequest) -> str:
    """Whatever its letter case, and whatever a chat app has left on the end of the link."""
    asked = slugify(request.GET.get("theme", "")[:100])
    return asked if asked in set(Theme) else ""


def _context(
    puzzle: Puzzle, player_id: int | None, theme: str, answer: Answer | None = None
) -> Context:
    query = {"theme": theme} if theme else {}
    address = reverse("puzzle", args=[puzzle.pk], query=query)
    return puzzle_context(puzzle, player_id, answer) | {
        "own": bool(puzzle.owner_id),
        "level": practice.level_of(player_id),
        "levels": len(DIFFICULTIES),
        "chosen_theme": theme and theme_name(theme),
        "themes": [(key, theme_name(key), key == theme) for key in Theme],
        "action": address,
        "address": address,
        "next_url": reverse("puzzles", query=query),
    }
