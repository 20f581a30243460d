from random import Random
from statistics import stdev

import pytest

from game.bots.arena.calibration import Calibration, bands
from game.bots.risk import risk_of, risks
from game.engine import Move
from game.engine.presets import PARTY, STANDARD, TAIWANESE
from tests.support.positions import on_turn, position

OTHERS = ["2D 3D 5D", "2H 3H 5H"]


def test_each_distinct_play_gets_a_risk_and_the_best_comes_first():
    view = on_turn(position(["AC 8C 8S", *OTHERS], 80))
    found = risks(view, Random(1))
    assert {each.play for each in found} == {Move(0, 1), Move(0, 11), Move(1, 8)}
    assert [each.risk for each in found] == sorted(each.risk for each in found)
    assert (found[0].excess, found[0].clearly_worse) == (0, False)
    assert risk_of(found, view, Move(2, 8)).play == Move(1, 8)


def test_a_jack_and_a_queen_are_equally_risky():
    jack, queen = risks(on_turn(position(["JC QC JS", *OTHERS], 50)), Random(1))
    assert (jack.risk, queen.excess, queen.clearly_worse) == (queen.risk, 0, False)


def test_throwing_away_a_lifeline_is_clearly_worse():
    view = on_turn(position(["KC JC 8C", *OTHERS], 85))
    assert risk_of(risks(view, Random(1)), view, Move(0, 0)).clearly_worse


def test_a_three_that_hands_the_turn_back_at_99_loses_unless_a_lifeline_is_drawn():
    view = on_turn(position(["3C 7C 8C", "KS 2C 5D"], 96))
    (only,) = risks(view, Random(1))
    assert 33 / 49 - 0.02 < only.risk < 1


def test_a_play_over_the_limit_is_certain_to_lose():
    *safe, over = risks(on_turn(position(["1 same 9", "4 5 6"], 95, rules=PARTY)), Random(1))
    assert (over.play, over.risk, over.error, over.clearly_worse) == (Move(2, 9), 1, 0, True)
    assert all(each.risk < 1 for each in safe)
    hopeless = risks(on_turn(position(["7 8 9", "4 5 6"], 95, rules=PARTY)), Random(1))
    assert [(each.risk, each.clearly_worse) for each in hopeless] == [(1, False)] * 3


def test_naming_each_player_is_a_play_of_its_own():
    hands = ["5C 2H 3H 6H 7H", "2C 3C 6C 7C 8C", "2D 3D 6D 7D 8D"]
    found = risks(on_turn(position(hands, 99, rules=TAIWANESE)), Random(1))
    assert {each.play.target for each in found} == {1, 2}


def test_the_errors_match_the_spread_between_runs():
    view = on_turn(position(["KC JC 8C", *OTHERS], 85))
    runs = [risk_of(risks(view, Random(seed), 400), view, Move(0, 0)) for seed in range(100)]
    assert stdev(run.risk for run in runs) == pytest.approx(runs[0].error, rel=0.25)
    assert stdev(run.excess for run in runs) == pytest.approx(runs[0].excess_error, rel=0.3)


def test_forecasts_are_grouped_by_the_risk_given():
    low, high = bands([[(0.31, True), (0.33, False)], [(0.35, False), (1.0, True)]])
    assert low[:3] == pytest.approx((3, 0.33, 1 / 3))
    assert high[:3] == (1, 1, 1)


@pytest.mark.parametrize("rules", [STANDARD, TAIWANESE])
def test_the_risks_come_true(rules):
    found = Calibration(("easy", "sharp"), rules, advised=False, deals=100).run(50, 1, jobs=1)
    common = [band for band in found if band.plays > 100]
    assert len(common) >= 4
    assert all(abs(band.lost - band.given) < 2 * band.reach + 0.02 for band in common)
