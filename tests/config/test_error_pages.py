"""Error pages, compression, and what an error leaves in the log."""

import gzip
import json

import pytest
from django.db import connection
from django.test import Client

from accounts.models import Player
from game.models import Hand
from game.table.visit import TableVisit
from tests.support.tables import start_level

pytestmark = pytest.mark.django_db


def check_look(response, status, words):
    assert (response.status_code, words in response.text) == (status, True)
    assert "site/all.css" in response.text
    assert "default-src 'self'" in response["Content-Security-Policy"]


def test_error_pages_are_in_the_sites_look():
    client = Client(enforce_csrf_checks=True)
    check_look(client.get("/nowhere/"), 404, "No such page")
    check_look(client.post("/play/"), 403, "Nothing changed")
    check_look(client.get("/", HTTP_HOST="elsewhere.example"), 400, "ALLOWED_HOSTS")


def test_the_page_for_our_own_fault_needs_no_database(django_user_model):
    def away(*query):
        raise connection.Database.OperationalError("the database is away")

    client = Client(raise_request_exception=False)
    client.force_login(django_user_model.objects.create_user("ann"))
    with connection.execute_wrapper(away):
        check_look(client.get("/"), 500, "Something went wrong")


def test_pages_are_compressed(client):
    response = client.get("/", HTTP_ACCEPT_ENCODING="gzip")
    assert b'data-action="play"' in gzip.decompress(response.content)


def test_an_error_at_a_table_names_its_match(player):
    match = start_level(player)
    Hand.objects.all().delete()
    with pytest.raises(Exception, match=f"(?m)^Match {match.pk}$"):
        TableVisit(match.pk, player).receive(json.dumps({"action": "resign"}))


@pytest.mark.parametrize(
    "path", ["/play/", "/levels/2/", "/matches/1/again/", "/rooms/ABC234/leave/"]
)
def test_a_bookmark_of_a_button_leads_home_and_starts_nothing(client, path):
    opened = client.get(path, HTTP_ACCEPT="text/html,*/*", follow=True)
    assert opened.redirect_chain == [("/", 302)]
    assert "only from its button" in opened.text
    assert not Player.objects.exists()


def test_any_other_wrong_method_gets_a_page(client):
    check_look(refused := client.post("/rules/"), 405, "nothing changed")
    assert refused["Allow"] == "GET, HEAD"


def test_blocked_cookies_are_told_from_a_stale_page():
    client = Client(enforce_csrf_checks=True)
    check_look(client.post("/play/"), 403, "<h1>This site needs cookies")
    client.get("/")
    check_look(client.post("/play/"), 403, "<h1>That page had gone stale")
