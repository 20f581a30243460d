from datetime import timedelta

import pytest
from django.utils import timezone

from accounts.models import Player
from game.engine.presets import PARTY, STANDARD, TAIWANESE
from game.models import Match, Room
from game.rooms import presence
from tests.support.tables import new_room

WAYS = ["/rooms/new/", "/solo/new/", "/pass/new/"]


def seats():
    return [(seat.name, seat.bot) for seat in Match.objects.get().seats.order_by("number")]


def rules_of(room):
    return f"{room.get_absolute_url()}rules/"


@pytest.mark.parametrize("path", WAYS)
def test_each_way_to_play_links_the_others_with_its_game_and_writes_no_row(client, db, path):
    page = client.get(f"{path}?game=party").text
    assert all(f'href="{way}?game=party&amp;hands=10"' in page for way in WAYS)
    assert not Player.objects.exists()


def test_a_name_is_enough_to_create_a_room(client, db):
    response = client.post("/rooms/new/", {"name": " Zoe\u0308 "})
    room = Room.objects.get()
    assert (response.url, room.host.name, room.rules) == (room.get_absolute_url(), "Zoë", STANDARD)


@pytest.mark.parametrize("name", ["", "\u200b ", "x" * 21])
def test_a_room_needs_a_name_of_a_stated_length(send, name):
    form = send("/rooms/new/?game=party", {"name": name, "hands": "7"}).form
    assert (form.focused, form.values["game"], form.values["hands"]) == ("name", "party", "7")
    assert not Player.objects.exists()


def test_alone_against_bots_goes_straight_to_the_table(send):
    response = send("/solo/new/", {"easy": 5, "sharp": 5, "expert": 1})
    assert response.url == Match.objects.get(kind="solo").get_absolute_url()
    assert [bot for _, bot in seats()] == ["", *["easy"] * 5, *["sharp"] * 5, "expert"]


def test_pass_and_play_seats_the_named_people_and_then_the_bots(send):
    send("/pass/new/", {"name1": "Ann", "name3": "pip", "name12": "明", "easy": 1})
    assert Match.objects.get().kind == "pass"
    assert seats() == [("Ann", ""), ("pip", ""), ("明", ""), ("Bea", "easy")]


@pytest.mark.parametrize(
    ("path", "changes", "field", "words"),
    [
        ("/solo/new/", {"easy": 0, "sharp": 0}, "easy", "at least one bot"),
        ("/solo/new/", {"easy": 0, "sharp": 11, "expert": 2}, "sharp", "2 too many"),
        ("/pass/new/", {"name1": "Ann", "easy": 2}, "name2", "at least two people"),
        ("/pass/new/", {"name1": "Ann", "name4": " ＡＮＮ"}, "name4", "has that name"),
        ("/pass/new/", {"name1": "Ann", "name2": "x" * 21}, "name2", "at most 20"),
        ("/pass/new/", {"name1": "Ann", "name2": "A\u200dnn"}, "name2", "has that name"),
        ("/pass/new/", {"name1": "Ann", "name2": "\u2800"}, "name2", "shows as nothing"),
        ("/pass/new/", {"name1": "you", "name2": "Bo"}, "name1", "another name"),
        ("/pass/new/", {"name1": "Ann", "name2": "Bo", "expert": 11}, "expert", "1 too many"),
    ],
)
def test_a_table_that_cannot_be_seated_says_why(send, path, changes, field, words):
    response = send(f"{path}?game=party", changes)
    assert (response.form.invalid, response.form.focused) == ([field], field)
    assert words in response.text
    assert not Match.objects.exists()


def test_the_host_changes_the_rules_starting_from_the_rooms_own(client, send, form_at):
    room, (host,) = new_room("Ann", rules=TAIWANESE)
    client.cookies.load(host.cookies)
    assert form_at(rules_of(room)).values["game"] == "taiwanese"
    assert send(rules_of(room), {"game": "party"}).url == room.get_absolute_url()
    assert Room.objects.get().rules == PARTY


def test_nobody_else_changes_a_rooms_rules(client, db):
    room, (_, friend) = new_room("Ann", "Bo")
    assert client.post(rules_of(room), {"game": "party"}).status_code == 403
    assert client.post(f"{rules_of(room)}still-here/").status_code == 403
    client.cookies.load(friend.cookies)
    assert client.get(rules_of(room)).status_code == 403
    assert "Only the host can do that." in client.post(rules_of(room), {"game": "party"}).text
    assert Room.objects.get().rules == STANDARD


def test_a_host_who_is_slow_over_the_rules_stays_the_host(client, db):
    room, (host, friend) = new_room("Ann", "Bo")
    room.members.filter(player=host).update(present_until=timezone.now() - timedelta(minutes=1))
    client.cookies.load(host.cookies)
    client.post(f"{rules_of(room)}still-here/")
    presence.attend(room.pk, friend.pk)
    assert Room.objects.get().host.player == host


def test_a_form_that_is_sent_twice_deals_once(client, form_at):
    values = form_at("/solo/new/").values
    assert client.post("/solo/new/", values).url == client.post("/solo/new/", values).url
    assert Match.objects.count() == 1


def test_the_host_turns_calling_on_and_off(client, send, form_at):
    room, (host,) = new_room("Ann")
    client.cookies.load(host.cookies)
    send(rules_of(room), {"call": "on"})
    assert (Room.objects.get().calling, form_at(rules_of(room)).values["call"]) == (True, "on")
    assert "call=on" in client.get(room.get_absolute_url()).text
    send(rules_of(room), {"call": ""})
    assert not Room.objects.get().calling
