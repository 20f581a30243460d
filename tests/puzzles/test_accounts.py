import pytest

from accounts import players
from accounts.models import Player, User
from game.engine import Move
from game.models import Answer, DailyTry, Puzzle
from game.puzzles.answering import answer_puzzle
from tests.puzzles.stock import FOUR, KING, TODAY, answer, attribute, play_day, puzzle, streak
from tests.support.people import browser_of, download, who
from tests.support.summaries import words

pytestmark = pytest.mark.usefixtures("days")


@pytest.fixture
def user(db):
    return User.objects.create_user("Zoë")


@pytest.fixture
def account(user):
    return Player.objects.create(user=user)


def sign_in(client, user):
    players.adopt(who(client), user)
    client.force_login(user)


def test_a_guests_streak_goes_into_their_new_account(client, user):
    play_day(client)
    sign_in(client, user)
    assert streak(browser_of(who(client)).get("/daily/")) == 1


def test_a_merge_joins_two_streaks_and_keeps_the_first_try_of_a_shared_day(client, account, clock):
    play_day(browser_of(account))
    clock(1, "09:00")
    play_day(client, moves=[KING] * 5)
    clock(1, "10:00")
    play_day(browser_of(account))
    clock(2)
    play_day(client)
    sign_in(client, account.user)
    assert streak(client.get("/daily/")) == 3
    assert list(account.daily_tries.order_by("day").values_list("solved", flat=True)) == [5, 0, 5]
    assert account.answers.count() == Answer.objects.count() == 15
    assert account.mistakes.count() == 4


@pytest.mark.parametrize("finisher", ["guest", "account"])
def test_a_merge_keeps_the_first_answer_to_each_position(client, account, clock, finisher):
    browsers = {"guest": client, "account": browser_of(account)}
    finishing = browsers.pop(finisher)
    play_day(*browsers.values(), moves=[KING] * 2)
    clock(0, "13:00")
    play_day(finishing)
    sign_in(client, account.user)
    result = client.get("/daily/")
    assert (streak(result), DailyTry.objects.get().solved) == (1, 3)
    assert "🟥🟥🟩🟩🟩" in attribute(result, "data-share")
    counts = Puzzle.objects.filter(day=TODAY).order_by("number")
    assert list(counts.values_list("answer_count", "best_count")) == [(1, 0)] * 2 + [(1, 1)] * 3


def test_a_merge_keeps_one_answer_to_a_puzzle_and_takes_a_late_one(client, account):
    *_, third = [puzzle() for _ in range(3)]
    answer(client, move=KING)
    answer(browser_of(account))
    answer(client)
    guest = who(client)
    sign_in(client, account.user)
    answer_puzzle(guest, third, Move(0, 0))
    assert account.answers.count() == Answer.objects.count() == 3
    assert account.answers.earliest("puzzle").verdict == "costly"


def test_the_profile_and_the_download_have_them(client):
    puzzle()
    answer(client)
    play_day(client, moves=[KING, *[FOUR] * 4])
    assert "Dailies played 1 Days in a row 1 Puzzles solved 1" in words(client.get("/profile/"))
    data = download(client)
    assert [(each["day"], each["solved"]) for each in data["dailies"]] == [(str(TODAY), 4)]
    answers = [(each["daily"], each["card"], each["verdict"]) for each in data["puzzles"]]
    assert answers[:2] == [(None, "4D", "best"), (str(TODAY), "KD", "costly")]
    assert len(data["puzzles_from_mistakes"]) == 1


def test_erasure_leaves_only_a_nameless_daily(client):
    puzzle()
    client.cookies["utc_offset"] = "60"
    answer(client, move=KING)
    play_day(client, moves=[KING] * 5)
    players.erase(who(client))
    assert not Puzzle.objects.exclude(owner=None).exists()
    assert not Answer.objects.filter(daily_try=None).exists()
    assert DailyTry.objects.get().utc_offset == 0
    assert attribute(client.get("/daily/"), "data-share") is None
