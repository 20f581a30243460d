"""Second taps, other keyboards and lost connections."""

import pytest
from playwright.sync_api import expect

from game.engine.presets import PARTY, STANDARD
from game.models import Match
from game.setup import one_device
from tests.support.playing import cards, lift_cover, taps
from tests.support.tables import (
    deal_ranks,
    finish,
    finish_hand,
    new_guest,
    new_room,
    start_level,
    start_room,
)

PRESS = """(key) => document.activeElement.dispatchEvent(
  new KeyboardEvent("keydown", { ...key, bubbles: true, cancelable: true }))"""
WAKE_LOCK = """
window.locks = 0;
WakeLock.prototype.request = async () => (locks++, { release: () => locks-- });
"""


def test_the_tap_or_key_that_ends_a_turn_lifts_no_cover_and_a_cover_goes_back_on(visit):
    player = new_guest()
    deal_ranks(match := one_device.start(player, STANDARD, ["Ann", "Ben"], []), "* 2", "5")
    page = visit(match, player)
    lift_cover(page)
    box = page.locator("#slot-1").bounding_box()
    page.click("#slot-1")
    expect(page.locator("#lift")).to_contain_text("Ben")
    under = (
        "({x, y, height}) => document.elementFromPoint(x + 20, y + height / 2).closest('button')"
    )
    assert page.evaluate(under, box) is None
    expect(page.locator("#cover")).to_be_focused()

    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    expect(page.locator(".held")).to_have_count(3)
    page.click("[data-action=cover]")
    expect(page.locator("#lift")).to_contain_text("Ben")
    assert cards(page) == []


def test_a_second_tap_takes_nothing_that_has_come_under_the_finger_even_on_a_new_page(visit):
    player = new_guest()
    deal_ranks(match := one_device.start(player, STANDARD, ["Ann", "Ben"], []), "* 2")
    page = visit(match, player)
    lift_cover(page)
    first, soon, later = taps(page, "#slot-1", 0, 450, 3500, spots=[-4, 2, 2])
    assert first() == "taken by slot-1"
    expect(page.locator("#lift")).to_contain_text("Ben")
    assert soon() == "ignored by lift"
    with page.expect_navigation():
        page.evaluate("location.search = 'again'")
    assert soon() == "ignored by lift"
    assert later() == "taken by lift"


def test_letter_keys_work_on_any_layout_and_leave_the_pace_alone(visit):
    player = new_guest()
    finish_hand(match := start_level(player))
    page = visit(match, player)
    page.evaluate(PRESS, {"key": "е", "code": "KeyT", "isComposing": True})
    expect(page.locator("#notice")).to_be_empty()
    page.evaluate(PRESS, {"key": "t", "code": "KeyK"})  # Dvorak
    expect(page.locator("#notice")).to_contain_text("The total is")
    page.evaluate(PRESS, {"key": "т", "code": "KeyN"})
    expect(page.locator("#heading")).to_contain_text("hand 2")
    page.press("[name=pace]", "n")
    expect(page.locator("[name=pace]")).to_have_value("instant")


@pytest.mark.cut_off
def test_a_blocked_socket_is_not_called_offline(visit):
    player = new_guest()
    page = visit("about:blank", player)
    page.add_init_script(
        "WebSocket = class extends WebSocket { constructor(url) { super(new URL('no/', url)) } }"
    )
    page.goto(start_level(player).get_absolute_url())
    expect(page.locator("#offline")).to_contain_text("blocking websockets")


@pytest.mark.cut_off
def test_a_finished_match_offers_no_hint_and_stays_on_the_page_while_offline(visit):
    player = new_guest()
    finish(match := one_device.start(player, STANDARD, ["Ann"], ["easy"]))
    page = visit(match, player)
    expect(page.locator("[data-action=hint]")).to_be_hidden()
    page.context.set_offline(True)
    expect(page.locator("#offline")).to_contain_text("offline")
    for control in ("[data-action=rematch]", "[data-action=review]"):
        page.click(control)
    expect(page.locator("#notice")).to_contain_text("didn't go through")
    banner, notice = (page.locator(it).bounding_box() for it in ("#offline", "#notice"))
    assert banner["y"] + banner["height"] <= notice["y"]
    assert page.url.endswith(match.get_absolute_url())


def test_ending_a_game_says_what_follows_shows_the_result_and_lets_the_screen_sleep(visit):
    room, (ann, _) = new_room("Ann", "Ben", rules=PARTY)
    match = start_room(room, ann)
    page = visit("about:blank", ann)
    page.add_init_script(WAKE_LOCK)

    def warning():
        page.goto(room.get_absolute_url())
        page.click("#room-toggle")
        page.click("[data-action=end]")
        return page.inner_text("#confirm-text")

    assert "no winner" in warning()
    finish_hand(match)
    assert "the fewest forfeits wins" in warning()
    assert page.evaluate("locks") == 1
    page.click("[data-action=confirm]")
    expect(page.locator("#outcome-title")).to_be_visible()
    assert (page.evaluate("locks"), Match.objects.get().status) == (0, "finished")
