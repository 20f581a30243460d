"""No address, field or cookie is a 500. PostgreSQL is the stricter, so CI repeats these there."""

import re
from urllib.parse import quote

import pytest
from django.contrib import admin
from django.test import Client
from django.urls import get_resolver, reverse
from django.utils import timezone

from accounts.identity import player_with
from game.admin.measures import MEASURES
from tests.config.test_odd_requests import routes
from tests.puzzles.stock import set_days
from tests.support.people import browser_of, new_account
from tests.support.tables import new_guest, new_room, start_level

pytestmark = [
    pytest.mark.django_db,
    pytest.mark.parametrize("odd", ["a\0b", "9" * 4400], ids=["nul", "endless"]),
]
PLACE = re.compile(r"\(\?P<\w+>[^)]*\)|<[^>]+>")
FIELDS = (
    "q p o text from to hand seat step code game name login email next member delete day ending"
)


@pytest.fixture(autouse=True)
def _dailies(db):
    """Or a visit to the daily would search for its puzzles."""
    set_days(timezone.now().date())


def failures(client, addresses, odd):
    client.raise_request_exception = False
    sent = dict.fromkeys(FIELDS.split(), odd)
    answers = ((a, ask(a, sent)) for a in addresses for ask in (client.get, client.post))
    return [address[:80] for address, answer in answers if answer.status_code == 500]


def test_in_any_address_or_field(odd):
    staff = browser_of(new_account(is_staff=True, is_superuser=True))
    room, _ = new_room("Ann")
    pages = (route.replace("^", "").rstrip("$") for route in routes(get_resolver().url_patterns))
    addresses = {PLACE.sub(quote(odd), page) for page in pages}
    addresses |= {f"/admin/moderation/{name}/{quote(odd)}/" for name in MEASURES}
    addresses |= {f"/rooms/{room.code}/{page}" for page in ("", "claim/", "endings/")}
    addresses |= {"/admin/moderation/replace/name/", f"/report/room/{room.code}/"}
    addresses.remove("/accounts/logout/")
    addresses.remove("/admin/logout/")
    assert failures(staff, sorted(addresses), odd) == []


def test_in_any_filter_of_the_admin(admin_client, odd):
    start_level(new_guest())
    tried = 0
    for model, page in admin.site._registry.items():
        address = reverse(f"admin:{model._meta.app_label}_{model._meta.model_name}_changelist")
        offered = [getattr(entry, "parameter_name", entry) for entry in page.list_filter]
        for name in [*offered, *getattr(page, "linked_by", ()), "q"]:
            assert admin_client.get(address, {name: odd}, follow=True).status_code < 500
            tried += 1
    assert tried > 20


def test_in_any_cookie(odd):
    names = "sessionid", "guest", "csrftoken", "messages", "language", "utc_offset"
    (client := Client()).cookies.load(cookies := dict.fromkeys(names, odd))
    assert client.get("/daily/", follow=True).status_code < 500
    assert player_with(cookies) is None
