"""A result's sums, and trying the missed ones again."""

from dataclasses import replace

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from playwright.sync_api import expect

from game.engine.presets import UP_TO_50
from game.matches import turns
from game.models import Call, Grade, Room, Seat
from game.rooms import seating
from game.setup import one_device
from game.table.sums import summary
from game.table.visit import TableVisit
from tests.support.playing import SMALL_PHONE
from tests.support.tables import call_total, finish, finish_hand, new_guest, new_room, start_room

pytestmark = pytest.mark.django_db


def drawn(match, player):
    return TableVisit(match.pk, player).catch_up()[0]["html"]


def miss(seat, before, added, total, *said):
    """One turn's calls, as stored."""
    for number, one in enumerate(said):
        seat.called.create(
            version=1, before=before, added=added, total=total, said=one, first=not number
        )
    seat.calls += 1
    seat.right_calls += said[0] == total
    seat.save()


def test_a_result_leads_with_the_sums_and_says_what_the_grade_is_for(player):
    match = one_device.start(player, UP_TO_50, [""], ["easy"], calling=True)
    call_total(match, misses=2)
    call_total(match)
    finish_hand(match)
    with CaptureQueriesContext(connection) as queries:
        assert "1 of 2 sums right the first time" in drawn(match, player)
    assert not [query for query in queries if Call._meta.db_table in query["sql"]]
    finish(match)
    Grade.objects.create(
        match=match, seat=match.seats.first(), score=100, choices=9, points=0, lost=0
    )
    html = drawn(match, player)
    parts = ("1 of 2 sums right", "Try the missed sum again", '<h2 id="outcome', "of cards: <b>100")
    assert sorted(parts, key=html.index) == list(parts)
    assert 'data-grade="100"' in html
    assert "Superb" not in html


def test_each_person_at_one_device_has_their_own_sums(player):
    match = one_device.start(player, UP_TO_50, ["Ann", "<Ben>"], [], calling=True)
    call_total(match)
    call_total(match, misses=1)
    finish(match)
    html = drawn(match, player)
    assert "<bdi>Ann</bdi> · <strong>1 of 1 sum " in html
    assert "<bdi>&lt;Ben&gt;</bdi> · <strong>0 of 1 sum " in html
    assert html.count("data-missed=") == 1


def test_a_summary_joins_seats_and_asks_each_missed_sum_once(player):
    first, second = one_device.start(player, UP_TO_50, ["Ann", "Ben"], []).seats.all()
    miss(first, 47, 8, 55, 54, 56, 55)
    miss(first, 20, 1, 21, 21)
    miss(first, 40, None, 99, 49)
    miss(second, 3, -10, 0, -7)
    miss(second, 47, 8, 55, 45)
    miss(second, 12, -5, 7, 8)
    sums = summary([first, second])
    assert (sums.made, sums.right) == (6, 1)
    assert [missed[:2] for missed in sums.missed] == [("47 + 8", 55), ("12 − 5", 7)]


def test_a_released_match_has_its_counts_and_nothing_to_try_again(player):
    match = one_device.start(player, UP_TO_50, [""], ["easy"], calling=True)
    finish(match)
    Seat.objects.filter(player=player).update(calls=14, right_calls=10)
    assert "10 of 14 sums right the first time" in (html := drawn(match, player))
    assert "data-missed" not in html


def test_missed_sums_are_asked_again_until_the_next_match_is_dealt(visit):
    room, (ann, _) = new_room("Ann", "Ben", rules=replace(UP_TO_50, tokens=1))
    Room.objects.update(calling=True)
    match = start_room(room, ann)
    for sum_ in (47, 8, 55), (3, -10, -7), (9, 2, 11):
        miss(match.seats.get(player=ann), *sum_, 1)
    turns.end_early(match.pk, ann.pk)
    page = visit(room, ann, size=SMALL_PHONE)
    said, asked = page.locator(".said"), page.locator("#missed-sums label")
    page.click("[data-missed]")
    for typed, reply in [
        ("5x", "whole number"),
        ("54", "Not quite"),
        ("56", "47 + 8 = 55. Type that"),
        (" ５٥.", "Yes! 47 + 8 = 55"),
    ]:
        page.keyboard.type(f"{typed}\n")
        expect(said).to_contain_text(reply)

    page.reload()
    page.press("[data-missed]", "Enter")
    expect(asked).to_have_text("3 − 10 =")
    for key in "-", "7":
        page.click(f"[data-key='{key}']")
    page.get_by_role("button", name="Check").click()
    page.keyboard.type("1")
    seating.join(room.pk, new_guest(), "Cy")
    expect(page.locator("#room")).to_contain_text("Cy")
    page.keyboard.type("1\n")
    expect(page.locator(".progress")).to_have_text("All put right. Well done!")

    page.keyboard.press("Escape")
    expect(page.locator("#missed-sums")).to_have_count(0)
    page.keyboard.press("Enter")
    expect(asked).to_have_text("47 + 8 =")
    start_room(room, ann)
    expect(page.locator("#missed-sums")).to_have_count(0)
    expect(page.locator("[data-card]:focus")).to_have_count(1)
