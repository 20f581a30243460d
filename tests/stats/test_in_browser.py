from random import Random

from django.conf import settings
from django.test import Client
from playwright.sync_api import expect

from accounts.models import User
from game.demo import filling
from tests.support.playing import SMALL_PHONE
from tests.support.summaries import summary
from tests.support.usable import assert_passes_axe


def test_staff_read_the_statistics_on_a_phone(visit):
    list(filling.fill(3, Random(1)))
    summary(person_won=True, hand_count=8, card_count=120, thinking={"4": 30, "12": 1})
    staff, client = User.objects.create_user("Staff", is_staff=True), Client()
    client.force_login(staff)
    staff.cookies = {settings.SESSION_COOKIE_NAME: client.session.session_key}

    page = visit("/admin/", staff, size=SMALL_PHONE, color_scheme="dark")
    page.locator("main").get_by_role("link", name="Statistics").click()
    page.get_by_role("link", name="All time").click()
    matches = page.locator(".tiles .value").nth(1)
    expect(matches).to_have_text("4")
    page.get_by_label("Demo matches").select_option("Leave out")
    page.get_by_role("button", name="Show").click()
    expect(matches).to_have_text("1")

    column = page.locator("#outcomes .column rect")
    expect(column).to_have_css("fill", "rgb(70, 185, 149)")
    assert round(column.bounding_box()["height"]) == 180
    expect(page.locator("#win-rates")).to_contain_text("100% (21% to 100%): 1 of 1")
    page.locator("#outcomes summary").click()
    expect(page.locator("#outcomes tbody tr").last).to_be_visible()
    assert page.evaluate("document.documentElement.scrollWidth") == SMALL_PHONE["width"]
    assert_passes_axe(page, "main")
