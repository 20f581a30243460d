from datetime import timedelta

import pytest

from accounts.models import Player
from game.models import Answer, Puzzle
from game.puzzles.practice import level_of
from tests.puzzles.stock import (
    FOUR,
    KING,
    NARROW,
    OTHER_FOUR,
    POSITION,
    TODAY,
    answer,
    attribute,
    form_of,
    puzzle,
)
from tests.support.people import browser_of, who
from tests.support.sockets import cards_named
from tests.support.summaries import words

pytestmark = pytest.mark.usefixtures("broker")


def shown(client, path="/puzzles/"):
    action, _ = form_of(client.get(path))
    return Puzzle.objects.get(pk=action.split("/")[2])


@pytest.mark.parametrize("path", ["/puzzles/", "/daily/"])
def test_nothing_of_the_answer_comes_before_the_choice(client, days, path):
    puzzle()
    page = client.get(path)
    html = page.content.decode()
    assert cards_named(html) <= {"4D", "4H", "KD", "7H", "8D", "2H", "6S"}
    for secret in ("39%", "55%", "0.39", "data-verdict", POSITION["seed"]):
        assert secret not in html
    assert all(risk in words(answer(client, page)) for risk in ("39%", "55%"))


def test_looking_makes_no_player(client, days):
    first = puzzle()
    yesterday = TODAY - timedelta(1)
    for path in ("puzzles", f"puzzles/{first.pk}", "daily", "daily/earlier", f"daily/{yesterday}"):
        assert client.get(f"/{path}/").status_code == 200
    assert not Player.objects.exists()


@pytest.mark.parametrize(
    ("fields", "move", "verdict"),
    [
        ({}, FOUR, "best"),
        ({}, OTHER_FOUR, "best"),
        ({}, KING, "costly"),
        ({"stored_risks": NARROW}, KING, "close"),
    ],
)
def test_the_verdict(client, fields, move, verdict):
    puzzle(**fields)
    assert attribute(answer(client, move=move), "data-verdict") == verdict
    assert Answer.objects.get().verdict == verdict


def test_the_reason_is_given(client):
    puzzle()
    assert "another turn" in words(answer(client, move=KING))


def test_the_first_answer_stands(client):
    puzzle()
    page = client.get("/puzzles/")
    answer(client, page, KING)
    assert attribute(answer(client, page, FOUR), "data-verdict") == "costly"


def test_an_impossible_play_is_refused_and_loses_nothing(client):
    puzzle()
    page = answer(client, move={"slot": 7, "value": "x"})
    assert "That play isn't possible here" in words(page)
    assert not Player.objects.exists()
    assert attribute(answer(client, page), "data-verdict") == "best"


def test_they_get_harder_as_they_are_solved_and_easier_after_a_miss(client):
    for difficulty in [1, 2, 3, 4, 5] * 5:
        puzzle(difficulty=difficulty)
    met = []
    for move in [FOUR] * 6 + [KING, FOUR]:
        met.append(shown(client).difficulty)
        answer(client, move=move)
    assert met == [1, 1, 1, 2, 2, 2, 3, 2]
    assert level_of(who(client).pk) == 3


@pytest.mark.parametrize("typed", ["shed", "Shed", "shed.", " shed)"])
def test_a_theme_is_kept_from_one_puzzle_to_the_next(client, typed):
    puzzle()
    wanted = puzzle(theme="shed", difficulty=4)
    assert shown(client, f"/puzzles/?theme={typed}") == wanted
    assert b'href="/puzzles/?theme=shed">Next' in answer(client, "/puzzles/?theme=shed").content


def test_an_unknown_theme_says_so(client):
    puzzle()
    assert "There is no such theme" in words(client.get("/puzzles/?theme=poker"))


def test_a_daily_or_anothers_mistake_is_not_open_by_its_number(client, days, clock):
    puzzle()
    answer(browser_of(), move=KING)
    clock(3)
    for hidden in (Puzzle.objects.exclude(owner=None).get(), Puzzle.objects.exclude(day=None)[0]):
        for send in (client.get, client.post):
            assert send(f"/puzzles/{hidden.pk}/", FOUR).url == "/puzzles/"
    assert Answer.objects.count() == 1


def test_a_newcomer_is_told_the_rule_and_later_gets_a_clue(client):
    for _ in range(3):
        puzzle()

    def prompt():
        return client.get("/puzzles/").content.decode().split('id="prompt"')[1].split("</div>")[0]

    assert "Keep the total at 99 or under" in prompt()
    answer(client)
    answer(client)
    assert "Vera played the six of spades at 17, so probably had no bigger" in prompt()
