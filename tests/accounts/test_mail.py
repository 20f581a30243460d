import re
import runpy
import socket

import pytest
from django.core.exceptions import ImproperlyConfigured
from django.test import Client

from config.settings import accounts as account_settings
from tests.support.people import (
    PASSWORD,
    browser_of,
    download,
    errors,
    new_account,
    sign_in,
    sign_up,
    signed_in_as,
    who,
)

NEW = {"password1": "a brand new one", "password2": "a brand new one"}


def settings_with(monkeypatch, url):
    monkeypatch.setenv("EMAIL_URL", url)
    return runpy.run_path(account_settings.__file__)


def ask_for_link(address="zoe@example.org"):
    return Client().post("/accounts/password/reset/", {"email": address}, follow=True)


def link_in(text):
    return re.search(r"http://\S+/reset/key/\S+", text)[0]


def test_a_mailed_link_resets_the_password_once_even_after_many_wrong_ones(client, mailoutbox):
    sign_up(before := Client(), "Zoë O'Hara", email="Zoe@Example.org")
    for _ in range(5):
        sign_in(client, "Zoë O'Hara", "wrong")
    ask_for_link(" ZOE@example.org ")
    (mail,) = mailoutbox
    assert (mail.to, mail.from_email) == (["zoe@example.org"], "Ninety-Nine <noreply@testserver>")
    assert "Zoë O'Hara" in mail.body

    client.post(client.get(link_in(mail.body)).url, NEW)
    assert (signed_in_as(client), signed_in_as(before)) == ("Zoë O'Hara", None)
    assert sign_in(Client(), "Zoë O'Hara", NEW["password1"]).status_code == 302
    assert "has been used" in Client().get(link_in(mail.body)).text


def test_an_unknown_address_gets_the_same_page_and_no_mail(mailoutbox):
    assert "If an account has that address" in ask_for_link().text
    assert not mailoutbox


def test_nobody_can_flood_an_address_with_links(mailoutbox):
    new_account(email="zoe@example.org")
    assert [ask_for_link().status_code for _ in range(4)] == [200, 200, 200, 429]
    assert len(mailoutbox) == 3
    assert "try again in ten minutes" in ask_for_link().text


def test_a_link_outlives_a_sign_in(client, mailoutbox):
    new_account(email="zoe@example.org")
    ask_for_link()
    sign_in(Client())
    saved = client.post(client.get(link_in(mailoutbox[0].body)).url, NEW | {"remember": "on"})
    assert (signed_in_as(client), saved.cookies["sessionid"]["max-age"]) == ("Zoë", 365 * 86400)


def test_a_link_opened_without_cookies_is_not_called_used(mailoutbox):
    new_account(email="zoe@example.org")
    ask_for_link()
    assert "needs cookies" in Client().get(Client().get(link_in(mailoutbox[0].body)).url).text


def test_without_a_mail_server_the_link_goes_to_the_log(settings, monkeypatch, caplog, client):
    settings.EMAIL_BACKEND = settings_with(monkeypatch, "")["EMAIL_BACKEND"]
    new_account(email="zoe@example.org")
    ask_for_link()
    client.post(client.get(link_in(caplog.text)).url, NEW)
    assert signed_in_as(client) == "Zoë"


@pytest.mark.parametrize(
    ("path", "promise"),
    [
        ("signup/", "reset a forgotten password"),
        ("login/", "I forgot my password"),
        ("password/reset/", "we can send"),
        ("password/reset/done/", "on its way"),
    ],
)
@pytest.mark.parametrize("url", ["", "smtp://localhost"])
def test_a_page_promises_mail_only_if_the_site_sends_it(settings, client, path, promise, url):
    settings.EMAIL_URL = url
    assert (promise in client.get(f"/accounts/{path}").text) == bool(url)


def test_a_mail_server_that_is_down_gets_a_plain_message(settings):
    new_account(email="zoe@example.org")
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        settings.EMAIL_BACKEND = "django.core.mail.backends.smtp.EmailBackend"
        settings.EMAIL_HOST, settings.EMAIL_PORT = deaf.getsockname()
        assert "couldn't be sent" in errors(ask_for_link())["__all__"]


def test_email_url_names_the_mail_server(monkeypatch):
    found = settings_with(monkeypatch, "smtp+tls://me%40example.org:secret@mail.example.org:587")
    wanted = {
        "EMAIL_BACKEND": "django.core.mail.backends.smtp.EmailBackend",
        "EMAIL_HOST": "mail.example.org",
        "EMAIL_PORT": 587,
        "EMAIL_HOST_USER": "me@example.org",
        "EMAIL_USE_TLS": True,
    }
    assert {name: found[name] for name in wanted} == wanted


@pytest.mark.parametrize("url", ["mail.example.org", "smtp://mail.example.org:port"])
def test_a_wrong_email_url_stops_the_start_with_its_name(monkeypatch, url):
    with pytest.raises(ImproperlyConfigured, match="EMAIL_URL"):
        settings_with(monkeypatch, url)


@pytest.mark.parametrize("address", ["New@Example.org", ""])
def test_a_changed_or_removed_address_opens_nothing(client, mailoutbox, address):
    sign_up(client, email="zoe@example.org")
    ask_for_link()
    assert client.post("/accounts/email/", {"email": address, "password": PASSWORD}).url
    assert download(client)["account"]["email"] == address.lower()
    ask_for_link()
    assert len(mailoutbox) == 1
    assert "has been used" in Client().get(link_in(mailoutbox[0].body)).text
    assert errors(sign_in(Client(), "zoe@example.org"))


def test_a_new_address_needs_the_password_and_must_be_free():
    new_account("Other", email="taken@example.org")
    client = browser_of(new_account())
    response = client.post("/accounts/email/", {"email": "Taken@example.org", "password": "wrong"})
    assert list(errors(response)) == ["email", "password"]
    assert who(client).user.email == ""
