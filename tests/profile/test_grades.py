import re
from dataclasses import replace

import pytest

from accounts import players
from game.coach.grading import grade_now
from game.engine.presets import STANDARD
from game.matches import turns
from game.models import Grade, Match
from game.setup import one_device
from game.table.visit import TableVisit
from tests.support.people import browser_of, download, new_account
from tests.support.tables import finish, new_guest, new_room, start_room

pytestmark = pytest.mark.usefixtures("db", "deal_at_once")
SHORT = replace(STANDARD, tokens=2)


def graded(player, score, mistakes=(), names=("",)):
    match = one_device.start(player, STANDARD, names, ["easy"])
    turns.end_early(match.pk, player.pk)
    made = [{"hand": 1, "version": 2, "points": points, "theme": t} for t, points in mistakes]
    fields = {"score": score, "choices": 9, "points": 9, "lost": 0, "mistakes": made}
    Grade.objects.create(seat=match.seats.first(), match=match, **fields)


def test_the_profile_draws_the_grades_in_order_with_their_average():
    guest = new_guest()
    for score in (10, 60, None, 70, 80, 90, 100):
        graded(guest, score)
    graded(guest, 5, names=["Al", "Bo"])  # nobody knows which seat was theirs
    graded(guest, 7)
    Match.objects.filter(grades__score=7).update(status=Match.Status.REPLACED)
    grades = browser_of(guest).get("/profile/").context["grades"]
    assert [point.score for point in grades.points] == [10, 60, 70, 80, 90, 100]
    assert [point.y for point in grades.points] == [90, 40, 30, 20, 10, 0]
    assert (grades.average, grades.averaged, grades.habit) == (80, 5, None)


def test_the_costliest_habit_is_by_points_and_links_to_its_puzzles():
    graded(guest := new_guest(), 70, [("shed", 3), ("shed", 3), ("extra-turn", 5)])
    graded(guest, 70, [("shed", 4), ("extra-turn", 25)])
    page = browser_of(guest).get("/profile/").text
    assert 'href="/puzzles/?theme=extra-turn"' in page
    assert "Misjudging when to take an extra turn" in page
    assert "That was 2 of 5 mistakes in these matches." in page


def test_one_grade_is_everywhere_and_follows_a_guest_into_an_account_and_out_of_it():
    match = finish(one_device.start(guest := new_guest(), SHORT, [""], ["easy"]), "easy").match
    grade_now(match.pk)
    score = Grade.objects.get().score
    players.adopt(guest, (account := new_account()).user)
    client = browser_of(account)
    for html in (
        TableVisit(match.pk, account).catch_up()[0]["html"],
        client.get(f"/matches/{match.pk}/review/").text,
        client.get("/profile/").text,
    ):
        assert re.findall(r'data-grade="(\d+)"', html) == [str(score)]
    (exported,) = download(client)["matches"]
    assert exported["seats"][0]["grade"]["score"] == score
    players.erase(account)
    assert "data-grade" not in client.get("/profile/").text


def test_the_download_has_nobody_else_s_grade():
    room, (ann, _) = new_room("Ann", "Bo", rules=SHORT)
    grade_now(finish(start_room(room, ann)).match.pk, deals=8)
    (match,) = download(browser_of(ann))["matches"]
    assert [bool(seat["grade"]) for seat in match["seats"]] == [s["yours"] for s in match["seats"]]
