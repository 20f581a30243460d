"""The coach at a table."""

from typing import Any

from config.http import limits
from game.bots.risk import from_rows
from game.coach import grading, hints
from game.coach.grades import grade_cards
from game.coach.hint_message import hint_message
from game.live.messages import Versioned
from game.live.visit import Message
from game.matches.record import load
from game.table import slots
from game.table.visit import TableVisit

slots.TOOLS.append("coach/hint_button.html")
slots.RESULT.append("coach/grade.jinja")
slots.FUNCTIONS["grade_cards"] = grade_cards
slots.LINKS.append("coach/review_link.jinja")


@TableVisit.action("hint", Versioned)
def ask_for_hint(visit: TableVisit, version: int) -> None:
    if visit.player_id:
        limits.HINTS.spend(visit.player_id)
    hints.ask(visit.match_in_play, version, visit.player_id)


@TableVisit.notice("hint")
def show_hint(visit: TableVisit, match_id: int, version: int, risks: list[Any]) -> list[Message]:
    """A hint is about one version, so it is dropped once the table has moved on."""
    if (visit.match_id, visit.seen) != (match_id, version):
        return []
    record = load(match_id)
    if record.match.version != version:
        return []
    return [hint_message(record.snapshot(record.state.hand.turn), from_rows(risks))]


@TableVisit.action("hint-shown", Versioned)
def count_hint(visit: TableVisit, version: int) -> None:
    hints.count(visit.match_in_play, version, visit.player_id)


@TableVisit.action("grade")
def ask_for_grade(visit: TableVisit) -> None:
    """A result that still has no grade asks, and gets the present table in answer."""
    if load(visit.match_in_play).mode.coached:
        grading.ask(visit.match_in_play)


@TableVisit.action("show-grade")
def show_grade(visit: TableVisit) -> None:
    grading.show(visit.match_in_play, visit.player_id)


@TableVisit.notice("grade")
def draw_grade(visit: TableVisit, match_id: int) -> list[Message]:
    return visit.catch_up(load(match_id)) if visit.match_id == match_id else []
