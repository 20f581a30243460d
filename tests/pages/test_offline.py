import pytest
from playwright.sync_api import expect

from tests.support.usable import assert_usable


@pytest.mark.cut_off
def test_a_reload_with_no_network_gives_our_page_which_comes_back_and_stores_nothing(visit):
    page = visit("/", locale="es", service_workers="allow")
    page.evaluate("navigator.serviceWorker.ready")
    page.goto("/pass/new/")
    page.fill("[name=name1]", "Ann")
    page.context.set_offline(True)
    page.reload()
    expect(page.locator("h1")).to_have_text("Sin conexión")
    assert_usable(page)

    answers = []
    page.on("response", answers.append)
    page.context.set_offline(False)
    expect(page.locator("[name=name1]")).to_have_value("Ann")
    assert {it.from_service_worker for it in answers if "/static/" in it.url} == {False}
    assert page.evaluate("caches.keys()") == []
