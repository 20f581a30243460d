from datetime import timedelta

import pytest

from game.ladder import climbing
from game.ladder.levels import CHALLENGES
from game.ladder.progress import ladder
from game.ladder.story import story
from game.matches.refusals import Refused
from game.models import LevelProgress
from game.table.visit import TableVisit
from tests.support.people import browser_of
from tests.support.summaries import summary
from tests.support.tables import finish_hand, new_guest, start_level

pytestmark = pytest.mark.django_db


@pytest.fixture
def champion():
    LevelProgress.objects.create(player=(guest := new_guest()), level=6, tries=1, wins=1)
    return guest


def test_the_challenges_are_shown_locked_until_level_six_is_won():
    start_level(guest := new_guest(), 6)
    with pytest.raises(Refused, match="win level 6 first"):
        climbing.start_level(guest, 9)
    home = browser_of(guest).get("/").text
    assert all(level.name in home for level in CHALLENGES.values())
    assert 'data-level="7"' not in home
    assert browser_of(guest).get("/ladder/ending/").status_code == 403


@pytest.mark.parametrize("number", CHALLENGES)
def test_each_challenge_opens_at_once_and_plays_by_its_own_rules(champion, number):
    match = climbing.start_level(champion, number)
    level = CHALLENGES[number]
    assert (match.rules, match.seats.count()) == (level.rules, 1 + len(level.opponents))
    assert level.name in TableVisit(match.pk, champion).catch_up()[-1]["heading"]


def test_a_hand_is_played_with_two_cards(champion):
    record = finish_hand(climbing.start_level(champion, 10))
    assert {len(cards) for cards in record.state.hand.held} == {2}


def test_play_leads_through_the_challenges_not_yet_won_and_then_back_to_level_six(champion):
    offered = []
    for number in (8, 7, 9, 10, 11, 12):
        LevelProgress.objects.create(player=champion, level=number, tries=1, wins=1)
        offered.append(ladder(champion).next_level.number)
    assert offered == [7, 9, 10, 11, 12, 6]


def test_the_story_counts_up_to_the_first_win_of_level_six(champion):
    for level, days_ago, won, hands, hints in [
        (1, 9, True, 7, 2),
        (6, 8, False, 5, 0),
        (6, 7, True, 10, 1),
        (6, 1, True, 9, 9),
        (7, 0, True, 4, 0),
    ]:
        played = {"person_won": won, "hand_count": hands, "hints": hints}
        summary(champion, level=level, days_ago=days_ago, **played)
    summary(level=6, days_ago=20, person_won=True, idle=timedelta(20))
    told = story(champion)
    assert (told.days, told.matches, told.hands, told.hints) == (3, 3, 22, 3)
    assert [tries for _, tries in told.tries] == [1, 0, 0, 0, 0, 2]
    page = browser_of(champion).get("/ladder/ending/").text
    assert "within 3 days" in page
    assert page.count("data-level=") == 6
