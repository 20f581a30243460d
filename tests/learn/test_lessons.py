import re

import pytest

from accounts.models import Player
from game.learn.lessons import LESSONS
from game.models import FinishedLesson
from tests.learn.taking import play, take
from tests.support.people import PASSWORD, browser_of, download, new_account, sign_in

pytestmark = pytest.mark.django_db
BIG, SAVE = "big-cards-first", "save-a-lifeline"
SCRIPT = {"HX-Request": "true"}


def finished(client):
    return re.findall(r'data-lesson="([^"]+)" data-finished', client.get("/learn/").text)


def test_every_lesson_is_listed_and_can_be_finished(client):
    assert re.findall(r'data-lesson="([^"]+)"', client.get("/learn/").text) == list(LESSONS)
    for key in LESSONS:
        assert 'data-phase="turn"' in client.get(f"/learn/{key}/").text
        assert "Lesson finished" in take(client, key).text
    assert finished(client) == list(LESSONS)
    assert f'data-lessons-finished="{len(LESSONS)}"' in client.get("/").text


@pytest.mark.parametrize(("right", "verdict", "number"), [(True, "best", 2), (False, "costly", 1)])
def test_a_right_play_goes_on_and_a_wrong_one_is_tried_again(client, right, verdict, number):
    parts = play(client, BIG, 1, right=right, headers=SCRIPT).text
    answer, _, following = parts.partition('<template id="following">')
    assert "<html" not in parts
    assert f'data-verdict="{verdict}"' in answer
    assert ("You lose a token." in answer) != right
    assert f'action="/learn/{BIG}/{number}/"' in following


def test_nothing_is_stored_before_the_last_right_play(client):
    play(client, BIG, 1)
    play(client, BIG, len(LESSONS[BIG].exercises), right=False)
    assert not Player.objects.exists()


def test_a_lesson_taken_twice_counts_once(client):
    take(client, BIG)
    take(client, BIG)
    assert FinishedLesson.objects.count() == 1


@pytest.mark.parametrize("fields", [{}, {"slot": 7, "value": 0}, {"slot": "x", "value": "é"}])
def test_an_impossible_play_is_asked_again(client, fields):
    page = client.post(f"/learn/{BIG}/2/", fields, follow=True).text
    assert "Pick one of your cards" in page
    assert f'action="/learn/{BIG}/2/"' in page


@pytest.mark.parametrize("path", ["nothing/", f"{BIG}/0/", f"{BIG}/9/"])
def test_what_is_no_lesson_is_not_found(client, path):
    assert client.get(f"/learn/{path}").status_code == 404


def test_a_guests_lessons_join_the_accounts_and_show_in_its_profile_and_download(client):
    take(browser_of(new_account()), BIG)
    take(client, BIG)
    take(client, SAVE)
    sign_in(client)
    assert finished(client) == [BIG, SAVE]
    assert FinishedLesson.objects.count() == 2
    assert 'data-lessons-finished="2"' in client.get("/profile/").text
    assert [row["lesson"] for row in download(client)["lessons"]] == [BIG, SAVE]


@pytest.mark.parametrize("path", ["/accounts/erase/", "/accounts/delete/"])
def test_deleting_a_players_data_deletes_their_lessons(path):
    client = browser_of(new_account() if "delete" in path else None)
    take(client, BIG)
    assert finished(client) == [BIG]
    client.post(path, {"password": PASSWORD})
    assert not FinishedLesson.objects.exists()
