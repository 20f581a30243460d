import pytest

from accounts.models import Player
from game.models import Member
from tests.accounts.test_once import opened
from tests.support.people import who
from tests.support.tables import new_room

pytestmark = pytest.mark.django_db


def test_opening_a_rooms_link_takes_no_seat(client):
    room, _ = new_room("Ann")
    assert "join-room" in client.get(room.get_absolute_url()).text
    assert (Member.objects.count(), Player.objects.count()) == (1, 1)


@pytest.mark.parametrize(
    "typed",
    [
        "cdf-g34",
        " C D F G 3 4 ",
        "CDF–G34.",
        "ＣＤＦ\u00a0Ｇ３４",
        "https://example.org/rooms/CDFG34/?from=chat",
        "code: CDFG34",
        "Cards tonight at 7pm CDF-G34",
        "CDF-G34 7pm, table 9 (not KKK-KKK)",
        "Join us at 7 (https://www.cdf.example:4433/rooms/CDFG34/). The code is cdf-g34!",
        "http://192.168.1.4:8000/rooms/CDFG34/screen/",
        "https://chat.example/out?u=https%3A%2F%2Fexample.org%2Frooms%2FCDFG34%2F",
        "房間代碼是CDFG34喔",
        "\u200eСDFG34",
    ],
)
def test_a_room_code_is_found_however_it_is_typed(client, typed):
    room, _ = new_room("Ann")
    room.code = "CDFG34"
    room.save()
    assert client.get("/rooms/", {"code": typed}).url == "/rooms/CDFG34/"


@pytest.mark.parametrize("tail", [".", ")", "/)", "/).", "/,%20see%20you", "/。"])
def test_a_link_with_what_a_chat_app_left_on_it_opens_the_room(client, tail):
    room, _ = new_room("Ann")
    page = client.get(f"/rooms/{room.code}{tail}", follow=True)
    assert (page.status_code, page.redirect_chain[-1][0]) == (200, room.get_absolute_url())


def test_two_rooms_are_not_guessed_between(client):
    one, other = new_room("Ann")[0], new_room("Ben")[0]
    page = client.get("/rooms/", {"code": f"not {one} but {other}"})
    assert f"two codes, {one.code} and {other.code}" in page.text


def test_join_twice_from_a_browser_with_no_cookie_seats_one():
    room, _ = new_room("Ann")
    send = opened(room.get_absolute_url())
    assert who(send(name="Dev").client) == who(send(name="Dev").client)
    assert [member.name for member in room.members.all()] == ["Ann", "Dev"]


def test_a_wrong_code_is_explained_and_kept(client):
    response = client.get("/rooms/", {"code": "abc-def"})
    assert response.status_code == 404
    assert 'value="abc-def"' in response.text


@pytest.mark.parametrize("name", ["", " \u200b\u202e ", "x" * 21])
def test_a_name_is_needed_and_has_a_length(client, name):
    room, _ = new_room("Ann")
    assert "errorlist" in client.post(room.get_absolute_url(), {"name": name}).text
    assert Member.objects.count() == 1


def test_a_name_is_tidied_and_stays_text(client):
    room, _ = new_room("Ann")
    page = client.post(room.get_absolute_url(), {"name": " <b>Zoe\u0308\n\u202e x"}, follow=True)
    assert "&lt;b&gt;Zoë x" in page.text
    assert "<b>Zo" not in page.text


def test_whoever_finds_the_seats_taken_is_told(client):
    room, _ = new_room("Ann", bots=["easy"] * 11)
    page = client.post(room.get_absolute_url(), {"name": "Ben"}, follow=True)
    assert "seats are taken" in page.text


def test_the_title_and_the_join_panel_follow_a_change_of_name(enter):
    room, (ann,) = new_room("Stinker")
    visitor = enter(room)
    enter(room, ann).do("rename", name="<Ann>")
    panel = visitor.news()["room"]
    assert (panel["title"], "Stinker" in str(panel)) == ("<Ann>'s table", False)
    assert "&lt;Ann&gt;</bdi> invites" in panel["join"]["lead"]
