"""One position on the table, with no match behind it and no socket: see table/position.html."""

from collections.abc import Sequence
from typing import Any

from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import render
from django.template.loader import render_to_string

from game.engine import Move, SeatView
from game.matches.modes import Mode
from game.matches.record import Snapshot
from game.models import Match, Seat
from game.models.base import Bot
from game.table.frame import frame
from game.table.viewer import Viewer

Context = dict[str, Any]


def position_context(
    view: SeatView, names: Sequence[str], *, answered: bool = False
) -> dict[str, Any]:
    """For the page. The view is of the seat that chooses. Its cards are dead once answered."""
    match = Match(pk=0)
    match.rules = view.rules
    seats = [
        Seat(number=number, name=name, bot=kind if kind in Bot.values else "")
        for number, (name, kind) in enumerate(zip(names, view.kinds, strict=True))
    ]
    mode = Mode(match)
    snapshot = Snapshot(
        match=match,
        mode=mode,
        seats=seats,
        version=len(view.log),
        event=view.log[-1],
        view=view,
        seed_hash="",
        paced=False,
        loss_due=answered,  # either way the seat may not play
    )
    drawn = frame(snapshot, Viewer(() if view.seat is None else (view.seat,)))
    return {"frame": drawn, "rules": view.rules, "theme": mode.theme, "answered": answered}


def wants_parts(request: HttpRequest) -> bool:
    """Whether the page's script asks. A plain form is redirected to a whole page."""
    return "HX-Request" in request.headers


def verdict_parts(
    request: HttpRequest, template: str, answered: Context, following: Context | None = None
) -> HttpResponse:
    """What an answer changes on the page, and within that, the next position, to go on to."""
    parts: Context = {"layout": "table/position_parts.html"}
    if following and following["rules"] == answered["rules"]:  # or more would have to change
        parts["following"] = render_to_string(template, following | parts, request)
    return render(request, template, answered | parts)


def chosen_move(view: SeatView, fields: QueryDict) -> Move | None:
    """The move that the page's form sent, if the rules allow it."""
    sent = [fields.get(name, "") for name in Move._fields]
    return next((move for move in view.plays() if _as_fields(move) == sent), None)


def _as_fields(move: Move) -> list[str]:
    return ["" if part is None else str(part) for part in move]
