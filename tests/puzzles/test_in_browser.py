import re
from datetime import timedelta
from urllib.parse import urljoin

import pytest
from django.utils import timezone
from playwright.sync_api import expect

from game.models import DailyTry, Puzzle
from tests.puzzles.stock import POSITION, puzzle, set_days
from tests.support.playing import SMALL_PHONE
from tests.support.usable import assert_usable


def day_at(hours):
    return (timezone.now() + timedelta(hours=hours)).date()


def test_a_day_from_the_first_card_to_the_shared_line(visit):
    set_days(timezone.now().date())
    page = visit("/daily/", size=SMALL_PHONE, permissions=["clipboard-read", "clipboard-write"])
    assert_usable(page)
    page.click("[data-card=KD]")
    expect(page.locator("[data-verdict]")).to_have_attribute("data-verdict", "costly")
    expect(page.locator("#answer")).to_be_focused()
    expect(page.locator("[data-action=next-puzzle]")).to_be_in_viewport()
    assert_usable(page)
    asked = []
    page.on("request", lambda request: "/static/" in request.url or asked.append(request.method))
    for key in "1321":
        page.keyboard.press("n")
        expect(page.locator("#prompt")).to_be_focused()
        page.keyboard.press(key)
        expect(page.locator("#answer")).to_be_focused()
    assert asked == ["POST"] * 4
    page.keyboard.press("n")
    expect(page.locator("[data-streak]")).to_have_attribute("data-streak", "1")
    page.click("[data-action=share]")
    expect(page.locator("#shared")).to_contain_text("Copied")
    line = f"Ninety-Nine {DailyTry.objects.get().day} 🟥🟩🟨🟩🟩\n{page.url}"
    assert page.evaluate("navigator.clipboard.readText()") == line
    assert_usable(page)


@pytest.mark.parametrize(("zone", "hours"), [("Etc/GMT-14", 14), ("Etc/GMT+12", -12)])
def test_a_first_visit_gets_the_day_of_its_own_time_zone(visit, zone, hours):
    """At any hour, at least one of the two is on another day than UTC."""
    set_days(timezone.now().date())
    page = visit("/daily/", timezone_id=zone)
    expect(page.locator("#choice")).to_have_attribute("action", f"/daily/{day_at(hours)}/1/")


def test_a_card_asks_its_question(visit):
    for difficulty in [1, 2] * 6:  # enough that none are searched for
        puzzle(difficulty=difficulty)
    risks = [[0, 11, None, 0.2, 0, 0, 0], [0, 1, None, 0.4, 0, 0.2, 0]]
    position = POSITION | {"seed": f"{23:064x}", "moves": []}
    Puzzle.objects.update(stored_position=position, stored_risks=risks)
    page = visit("/puzzles/")
    page.click("[data-card=AC]")
    page.locator("[data-value='1']").press("Enter")
    expect(page.locator("[data-verdict]")).to_have_attribute("data-verdict", "costly")
    page.click("[data-action=next-puzzle]")
    expect(page.locator("#table")).to_have_attribute("data-phase", "turn")


@pytest.mark.cut_off
def test_a_failed_answer_a_sign_up_elsewhere_back_and_a_reload_lose_nothing(visit):
    set_days(timezone.now().date())
    page, sockets = visit("/daily/"), []
    page.on("websocket", sockets.append)
    page.route(re.compile("/1/$"), lambda route: route.abort())
    page.keyboard.press("3")
    expect(page.locator("#notice")).to_contain_text("go through")
    page.unroute_all()
    page.evaluate("dispatchEvent(new Event('online'))")
    page.context.add_cookies(
        [{"name": "csrftoken", "value": "a" * 32, "url": urljoin(page.url, "/")}]
    )
    page.keyboard.press("1")
    expect(page.locator("[data-verdict]")).to_have_attribute("data-verdict", "best")
    page.keyboard.press("n")
    expect(page.locator("#prompt")).to_contain_text("2 of 5")
    page.reload()
    expect(page.locator("#prompt")).to_contain_text("2 of 5")
    page.go_back()
    expect(page.locator("[data-verdict]")).to_have_attribute("data-verdict", "best")
    assert sockets == []
