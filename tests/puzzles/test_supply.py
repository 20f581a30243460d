import sqlite3
from contextlib import closing
from datetime import timedelta
from random import Random

import pytest

from game.bots.options import essence
from game.bots.risk import risks
from game.bots.themes import Theme
from game.coach.why import can_explain
from game.engine import Played
from game.matches import housekeeping
from game.models import Puzzle
from game.puzzles import search, supply
from game.puzzles.positions import position_of, risks_of, view_of
from ops.servers import Web
from tests.puzzles.stock import TODAY, answer, puzzle, set_days
from tests.support.races import race
from tests.support.visitor import Visitor


def seeds(day):
    return [position_of(each).seed for each in supply.day_set(day)]


def test_a_stored_position_replays_as_it_always_has(db):
    view = view_of(puzzle())
    plays = [(e.seat, e.card.code, e.total) for e in view.log if isinstance(e, Played)]
    assert plays == [(0, "7H", 7), (1, "8D", 15), (0, "2H", 17), (1, "6S", 23)]
    assert (view.seat, [card.code for card in view.cards]) == (0, ["4D", "4H", "KD"])


def test_a_day_is_five_clear_puzzles_from_easy_to_hard_and_never_changes(db):
    five = supply.day_set(TODAY)
    assert [each.difficulty for each in five[:3]] in ([1, 1, 3], [1, 2, 3])
    assert [each.theme for each in five[:2]] == [Theme.SAVE_LIFELINE, Theme.SHED]
    assert 4 <= five[3].difficulty <= five[4].difficulty
    assert len({each.theme for each in five}) == len(set(seeds(TODAY))) == 5
    for each in five:
        view = view_of(each)
        assert can_explain(view, risks_of(each))
        best, again = essence(view, risks_of(each)[0].play), risks(view, Random(1))
        others = [risk for risk in again if essence(view, risk.play) != best]
        assert min(risk.excess for risk in others) >= 0.03  # four points, less this run's noise
    supply.set_day(TODAY)
    assert supply.day_set(TODAY) == five


def test_visitors_who_find_no_day_share_one_search(transactional_db, monkeypatch):
    searches = []

    def five_with_a_seed_of_their_own():
        searches.append(1)
        position = {"seed": search.chance.new_seed()}
        fields = {"stored_rules": {}, "stored_risks": [], "difficulty": 1}
        return [Puzzle(stored_position=position, **fields) for _ in range(5)]

    monkeypatch.setattr(supply, "find_five", five_with_a_seed_of_their_own)
    sets = race(lambda: [each.stored_position["seed"] for each in supply.day_set(TODAY)])
    assert len({seed for found in sets for seed in found}) == len(searches) == 1
    assert Puzzle.objects.count() == 5


@pytest.mark.slow
def test_a_new_site_has_every_theme_and_level_and_each_time_zone_an_earlier_day(
    db, clock, django_assert_num_queries
):
    supply.prepare()
    days = set(Puzzle.objects.exclude(day=None).values_list("day", flat=True))
    assert days == {TODAY + timedelta(step) for step in (-2, -1, 0, 1)}
    stock = Puzzle.objects.filter(day=None)
    assert {each.theme for each in stock} == set(Theme)
    assert {each.difficulty for each in stock} == {1, 2, 3, 4, 5}
    with django_assert_num_queries(2):
        supply.prepare()
    first = seeds(TODAY)
    Puzzle.objects.all().delete()
    assert not set(first) & set(seeds(TODAY))  # so the date alone doesn't give the set


@pytest.mark.slow
@pytest.mark.process
def test_serve_has_found_puzzles_by_the_time_it_is_ready():
    with Web({"DATABASE_URL": "", "REDIS_URL": ""}) as site:
        [file] = site.folder.glob("*.sqlite3")
        with closing(sqlite3.connect(file)) as database:
            [(days, stock)] = database.execute(
                "SELECT COUNT(DISTINCT day), SUM(day IS NULL) FROM game_puzzle"
            )
        assert days >= 4
        assert stock >= len(supply.FIRST_STOCK)
        assert 'data-phase="turn"' in Visitor(site).get("/daily/").text


def test_an_idle_site_only_sets_tomorrow(broker, clock):
    set_days(behind=2, ahead=1)
    housekeeping.tidy_up()
    assert broker.queued == []
    clock(1, "00:30")
    housekeeping.tidy_up()
    broker.run_all()
    assert Puzzle.objects.count() == 25
    assert Puzzle.objects.filter(day=TODAY + timedelta(2)).count() == 5


@pytest.mark.slow
def test_the_week_before_is_filled_in_once_somebody_looks_for_it(client, broker, clock):
    set_days(behind=7, ahead=1)
    client.get("/daily/")
    assert broker.queued == []
    client.get("/daily/earlier/")
    broker.run_all()
    assert client.get(f"/daily/{TODAY - timedelta(8)}/").status_code == 200


def test_more_are_found_before_a_player_runs_out(client, broker):
    for difficulty in [1] * 6 + [2] * 5:
        puzzle(difficulty=difficulty)
    answer(client)
    assert broker.queued == []
    answer(client)
    broker.run_all()
    assert Puzzle.objects.filter(difficulty=1).count() == 6 + supply.AT_A_TIME


def test_more_of_a_theme_are_found_for_a_player_who_chose_it(client, broker):
    puzzle(theme="which-lifeline")
    answer(client, "/puzzles/?theme=which-lifeline")
    broker.run_all()
    assert [each.theme for each in Puzzle.objects.all()] == ["which-lifeline"] * 4


def test_there_is_a_puzzle_even_with_no_worker(client, broker):
    assert b'data-phase="turn"' in client.get("/puzzles/").content


def test_a_puzzle_without_a_reason_is_not_set(monkeypatch):
    monkeypatch.setattr("game.coach.why.REASONS", ())
    with pytest.raises(LookupError):
        search.find(search.Wanted(), most_hands=8)
