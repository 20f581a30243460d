import unicodedata

import pytest
from django.core.management import CommandError, call_command
from django.db import IntegrityError
from django.test import Client

from accounts.forms import SignupForm
from accounts.models import NAME_TAKEN, Player, User
from tests.support.people import (
    PASSWORD,
    browser_of,
    cookies_of,
    errors,
    new_account,
    sign_in,
    sign_up,
    signed_in_as,
    who,
)
from tests.support.tables import new_guest, start_level, step

SPELLINGS = [
    ("Zoë", unicodedata.normalize("NFD", " ZOË ")),
    ("Mary Ann", "mary\u00a0 ann"),
    ("Дмитрий", "дМИТРИЙ"),
    ("Οδυσσεύς", "ΟΔΥΣΣΕΎΣ"),
    ("Straße", "STRASSE"),
    ("İpek Işık", "ipek IŞIK"),
    ("O'Brien", "o’brien"),
    ("Ken 99", "Ｋｅｎ\u3000９９"),
    ("प्रिया शर्मा", " प्रिया  शर्मा"),
    ("น้ำผึ้ง", "น้ำผึ้ง\u200b"),
    ("علی\u200cرضا", "\u200fعلیرضا"),
    ("李", "李 "),
]


@pytest.mark.parametrize(("name", "typed"), SPELLINGS)
def test_a_name_in_any_script_is_kept_as_given_and_is_one_name_however_typed(name, typed):
    sign_up(Client(), name)
    assert errors(sign_up(Client(), typed)) == {"username": NAME_TAKEN}
    sign_in(elsewhere := Client(), typed)
    assert signed_in_as(elsewhere) == name


def test_names_that_differ_by_a_mark_are_different_names():
    for name in ("Zoe", "Zoë", "राम", "रमा"):
        sign_up(Client(), name)
    assert User.objects.count() == 4


@pytest.mark.parametrize("twin", [{"username": "ÉMILE"}, {"username": "x", "email": "E@x.org"}])
def test_the_database_itself_refuses_a_second_spelling(twin):
    new_account("émile", email="e@x.org")
    with pytest.raises(IntegrityError):
        User.objects.bulk_create([User(**twin)])


@pytest.mark.parametrize(
    ("field", "form"),
    [
        ("username", {"name": " \u200b "}),
        ("username", {"name": "..."}),
        ("username", {"name": "\u3164\u2800"}),
        ("username", {"name": "\u041ether\u3164"}),
        ("username", {"name": "x" * 41}),
        ("username", {"name": "e" + "\u0301\u0316" * 100_000}),
        ("username", {"name": "me@example.org"}),
        ("password1", {"password": "short"}),
        ("password1", {"password": "password123"}),
        ("password2", {"password2": "something else"}),
        ("email", {"email": "not an address"}),
        ("email", {"email": " TAKEN@example.org"}),
    ],
)
def test_a_refused_sign_up_names_the_field_and_leaves_the_guest_as_they_were(field, form):
    new_account("Other", email="taken@example.org")
    client = browser_of(guest := new_guest())
    assert list(errors(sign_up(client, **form))) == [field]
    assert (User.objects.count(), who(client)) == (1, guest)


@pytest.mark.django_db(transaction=True)
def test_a_name_taken_between_the_check_and_the_save_is_refused_plainly(client, monkeypatch):
    save = SignupForm.save

    def save_second(form, request):
        new_account("ZOË")
        return save(form, request)

    monkeypatch.setattr(SignupForm, "save", save_second)
    assert errors(sign_up(client)) == {"username": NAME_TAKEN}


def test_signing_up_keeps_the_levels_and_the_match_in_mid_hand():
    step(match := start_level(guest := new_guest(), 2))
    client = browser_of(guest)
    assert sign_up(client).url == "/"
    assert User.objects.get().player == guest == who(client)
    assert guest.progress.get(level=1).wins == 1
    assert client.post("/play/").url == match.get_absolute_url()


def test_after_signing_up_the_guests_cookie_is_gone_and_opens_nothing():
    sign_up(client := browser_of(guest := new_guest()))
    assert who(browser_of(guest)) is None
    client.get("/")
    assert "guest" not in cookies_of(client)


def test_someone_who_has_never_played_can_sign_up_and_then_play(client):
    sign_up(client)
    assert client.post("/play/", follow=True).status_code == 200
    assert Player.objects.get().user.username == "Zoë"


@pytest.mark.parametrize(
    ("wanted", "lands"), [("/rooms/new/", "/rooms/new/"), ("https://example.org/", "/")]
)
def test_signing_up_or_in_goes_on_to_the_next_page_if_it_is_ours(wanted, lands):
    assert sign_up(Client(), next=wanted).url == lands
    assert sign_in(Client(), next=wanted).url == lands


def test_a_name_stays_text_on_a_page(client):
    sign_up(client, "<b>Al & Bo")
    page = client.get("/profile/").text
    assert page.count("&lt;b&gt;Al &amp; Bo") == 2  # the greeting and the heading
    assert "<b>Al" not in page


def test_a_classroom_on_one_address_can_sign_up_and_in_with_a_slip_each():
    for number in range(40):
        name = f"Pupil {number}"
        assert sign_up(Client(), name, "short").status_code == 200
        assert sign_up(Client(), name).status_code == 302
        assert sign_in(Client(), name, "a slip").status_code == 200
        assert sign_in(Client(), name).status_code == 302


def test_createsuperuser_makes_an_admin_and_refuses_a_twin(monkeypatch, client):
    monkeypatch.setenv("DJANGO_SUPERUSER_PASSWORD", PASSWORD)

    def create(name, email):
        call_command("createsuperuser", "--noinput", username=name, email=email, verbosity=0)

    create("Åsa Boss", "Boss@Example.org")
    client.post("/admin/login/", {"username": "åsa boss", "password": PASSWORD})
    assert client.get("/admin/").status_code == 200
    with pytest.raises(CommandError, match="taken"):
        create("ÅSA BOSS", "other@example.org")
    with pytest.raises(CommandError, match="address"):
        create("Other", "boss@example.org")
