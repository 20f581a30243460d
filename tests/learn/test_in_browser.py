from playwright.sync_api import expect

from game.learn.lessons import LESSONS
from tests.learn.taking import move_for
from tests.support.playing import SMALL_PHONE
from tests.support.usable import assert_usable

KEY = "big-cards-first"


def test_a_lesson_with_a_wrong_play_loads_no_page(visit):
    page, asked = visit(f"/learn/{KEY}/", size=SMALL_PHONE), []
    page.on("request", lambda request: "/static/" in request.url or asked.append(request.method))
    steps = [(1, False), *((n + 1, True) for n in range(len(LESSONS[KEY].exercises)))]
    for number, right in steps:
        page.locator("[data-card]").nth(move_for(KEY, number, right=right).slot).click()
        verdict = page.locator("[data-verdict]")
        expect(verdict).to_have_attribute("data-verdict", "best" if right else "costly")
        expect(page.locator("#answer")).to_be_focused()
        expect(page.locator("[data-action=next-puzzle]")).to_be_in_viewport()
        if not right:
            assert_usable(page)
        if (number, right) != steps[-1]:
            page.keyboard.press("n")
            expect(page.locator("#prompt")).to_be_focused()
    assert asked == ["POST"] * len(steps)
    page.goto("/learn/")
    expect(page.locator("[data-finished]")).to_have_attribute("data-lesson", KEY)
    assert_usable(page)
