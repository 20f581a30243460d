from playwright.sync_api import expect

from tests.support.people import cookies_of
from tests.support.playing import SMALL_PHONE
from tests.support.usable import assert_passes_axe, assert_usable


def test_a_name_is_reported_in_two_taps_and_replaced_while_the_room_looks_on(
    visit, party, admin_client, admin_user
):
    room, (ann, _, _) = party
    page = visit(room, ann, size=SMALL_PHONE)
    page.get_by_role("link", name="Report a name or a forfeit").click()
    assert_usable(page)
    page.get_by_role("button", name="Stinker").click()
    expect(page.locator("#notice")).to_contain_text("Thank you.")

    admin_user.cookies = cookies_of(admin_client)
    staff = visit("/admin/", admin_user, size=SMALL_PHONE)
    staff.get_by_role("link", name="1 report is waiting").click()
    assert_passes_axe(staff, "main")
    staff.get_by_role("link", name="Replace it").click()
    staff.get_by_label("New name").fill("Daisy")
    staff.get_by_role("button", name="Yes, do it").click()
    expect(staff.get_by_role("heading", name="No report is waiting")).to_be_visible()
    expect(page.locator("#lobby")).to_contain_text("Daisy")
    expect(page.locator("#lobby")).not_to_contain_text("Stinker")
