"""SITE_OWNER and SIGN_UP."""

import re

import pytest

from accounts.models import User
from config.settings import environment
from game.table.visit import TableVisit
from tests.support.people import browser_of, new_account, sign_in, sign_up, signed_in_as
from tests.support.tables import new_guest, start_level, win_level

pytestmark = pytest.mark.django_db
PAGES = [
    "/",
    "/rules/",
    "/profile/",
    "/privacy/",
    "/learn/",
    "/teachers/",
    "/accounts/login/",
    "/sitemap.xml",
]
INVITATION = re.compile("/accounts/signup/|make an account|an account carries|you make one", re.I)


@pytest.mark.parametrize(
    ("typed", "is_open"),
    [
        *((typed, False) for typed in ("off", "OFF", " Off ", '"off"', "false", "0", "no")),
        *((typed, True) for typed in ("", "on", "True", "1", "YES")),
    ],
)
def test_sign_up_is_read_as_people_type_it(monkeypatch, typed, is_open):
    monkeypatch.setenv("SIGN_UP", typed)
    assert environment.sign_up() is is_open


def test_with_sign_up_off_nothing_invites_to_an_account(settings):
    match = win_level(guest := new_guest())
    browser = browser_of(guest)

    def inviting():
        pages = {path: browser.get(path).text for path in PAGES}
        pages["result"] = TableVisit(match.pk, guest).catch_up()[-1]["html"]
        return {path for path, html in pages.items() if INVITATION.search(html)}

    assert inviting() == {"/rules/", "/profile/", "/accounts/login/", "result"}
    settings.SIGN_UP = False
    assert inviting() == set()


def test_with_sign_up_off_no_account_is_made_but_guests_play_and_accounts_sign_in(settings, client):
    new_account("Ann")
    settings.SIGN_UP = False
    for reply in client.get("/accounts/signup/"), sign_up(client, "Ben"):
        assert (reply.status_code, "No new accounts" in reply.text) == (403, True)
    assert User.objects.count() == 1
    assert "data-card" in client.post("/play/", follow=True).text
    sign_in(client, "Ann")
    assert signed_in_as(client) == "Ann"


def test_the_owner_is_named_as_text_at_the_foot_and_on_the_privacy_page(settings):
    table = start_level(guest := new_guest()).get_absolute_url()
    browser = browser_of(guest)
    assert "Run by" not in browser.get("/").text
    settings.SITE_OWNER = "<b>Oak & Ash</b> 100%"
    shown = "<bdi>&lt;b&gt;Oak &amp; Ash&lt;/b&gt; 100%</bdi>"
    for path in "/", table, "/nowhere/":
        assert f"Run by {shown}" in browser.get(path).text
    assert f"This site is run by {shown}." in browser.get("/privacy/").text
