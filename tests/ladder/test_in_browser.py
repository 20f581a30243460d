from game.models import LevelProgress
from tests.support.playing import PHONE, SMALL_PHONE, settled
from tests.support.summaries import summary
from tests.support.tables import new_guest
from tests.support.usable import assert_usable


def test_a_phones_first_screen_has_play_the_daily_friends_and_the_code_box(visit):
    page = visit("/", size=PHONE)
    for wanted in ("[data-action=play]", "a[href^='/daily/']", "a[href='/rooms/new/']", "#code"):
        box = page.locator(wanted).first.bounding_box()
        assert box["y"] + box["height"] <= PHONE["height"], wanted
    assert len(page.inner_text("body").split()) < 199
    assert page.get_attribute("[data-puzzle-level]", "data-puzzle-level") == "1"
    assert page.is_visible("a[href='/learn/']")
    assert page.is_visible("a[href='/teachers/']")


def test_the_ending_leads_to_a_challenge(visit):
    LevelProgress.objects.create(player=(guest := new_guest()), level=6, tries=1, wins=1)
    summary(guest, level=6, person_won=True)
    page = visit("/ladder/ending/", guest, size=SMALL_PHONE)
    assert_usable(page)
    page.click("[data-level='10']")
    assert (settled(page), page.locator("[data-card]").count()) == ("turn", 2)
