"""The one lesson that is offered after a mistake."""

import re
from dataclasses import replace

import pytest

from game.bots.themes import Theme
from game.engine.presets import KING_IS_99, PARTY, STANDARD
from game.learn.offers import lesson_for
from game.matches import turns
from game.models import Grade
from tests.puzzles.stock import FOUR, KING, answer, puzzle
from tests.support.people import browser_of
from tests.support.tables import new_guest, start_level


def offered(response):
    return re.findall(r'data-lesson="([^"]+)"', response.text)


@pytest.mark.parametrize("theme", Theme)
def test_each_theme_has_a_lesson_where_the_cards_are_standards(theme):
    assert lesson_for(theme, replace(STANDARD, tokens=1))
    assert not lesson_for(theme, KING_IS_99)
    assert not lesson_for(theme, PARTY)


@pytest.mark.parametrize(
    ("mistakes", "lessons"),
    [({}, []), ({Theme.SAVE_LIFELINE: 20.0, Theme.SHED: 5.0}, ["save-a-lifeline"])],
)
def test_a_result_offers_the_lesson_for_the_worst_choice(broker, mistakes, lessons):
    match = start_level(player := new_guest())
    turns.resign(match.pk, player.pk)
    rows = [{"hand": 1, "version": 2, "points": p, "theme": t} for t, p in mistakes.items()]
    grade = {"match": match, "score": 50, "choices": 9, "points": 25, "lost": 1, "mistakes": rows}
    Grade.objects.update_or_create(seat=match.seats.get(player=player), defaults=grade)
    assert offered(browser_of(player).get(match.get_absolute_url())) == lessons


@pytest.mark.usefixtures("broker")
@pytest.mark.parametrize(("move", "lessons"), [(FOUR, []), (KING, ["go-again"])])
def test_only_a_missed_puzzle_offers_one(client, move, lessons):
    assert offered(answer(client, f"/puzzles/{puzzle().pk}/", move)) == lessons
