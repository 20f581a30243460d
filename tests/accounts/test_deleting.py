import pytest
from django.contrib.admin.models import CHANGE, LogEntry
from django.core.management import call_command

from accounts.models import Player, User
from accounts.players import erase
from game.engine.presets import STANDARD
from game.matches import turns
from game.matches.reveal import finished_hands
from game.models import LevelProgress, Match, Seat
from game.rooms import hosting, seating
from game.setup import one_device
from tests.support.people import (
    ONE_TOKEN,
    PASSWORD,
    browser_of,
    cookies_of,
    download,
    errors,
    new_account,
    sign_in,
    sign_up,
    who,
)
from tests.support.tables import finish, new_guest, new_room, start_level


def delete(client, password=PASSWORD):
    return client.post("/accounts/delete/", {"password": password}, follow=True)


def whole_database(capsys):
    call_command("dumpdata")
    return capsys.readouterr().out


def test_deleting_needs_the_password():
    client = browser_of(account := new_account())
    assert list(errors(delete(client, "wrong"))) == ["password"]
    assert who(client) == account


def test_a_guest_is_asked_to_sign_in():
    assert delete(browser_of(new_guest())).redirect_chain[0][0].startswith("/accounts/login/")


def test_a_deleted_accounts_name_is_nowhere_and_its_matches_still_replay(capsys):
    room, (player, friend) = new_room("Wilhelmina", "Friend", rules=ONE_TOKEN)
    hosting.start(room.pk, player.pk)
    shared = finish(room.matches.get()).match
    one_device.start(player, STANDARD, ["Wilhelmina", "Wilhelmina's aunt"], [])
    sign_up(client := browser_of(player), "Wilhelmina", email="wilhelmina@example.org")
    admin = new_account("Admin").user
    LogEntry.objects.log_actions(admin.pk, User.objects.exclude(pk=admin.pk), CHANGE)
    LogEntry.objects.log_actions(admin.pk, Player.objects.filter(pk=player.pk), CHANGE)
    assert "wilhelmina" in whole_database(capsys).lower()

    assert "Your account is deleted." in delete(client).text
    assert "wilhelmina" not in whole_database(capsys).lower()
    assert set(cookies_of(client)) <= {"csrftoken"}
    assert errors(sign_in(client, "Wilhelmina"))
    assert Match.objects.count() == 2
    assert len(finished_hands(shared)) == shared.hand_count
    assert "Player 1" in browser_of(friend).get("/profile/").text


def test_the_name_is_free_again_and_inherits_nothing():
    start_level(account := new_account())
    delete(client := browser_of(account))
    sign_up(client)
    assert download(client)["matches"] == []


@pytest.mark.parametrize("by_admin", [False, True])
def test_deleting_ends_the_players_own_matches_and_lets_a_room_play_on(by_admin):
    own, elsewhere = start_level(account := new_account()), browser_of(account)
    room = seating.create(account, "Zoë", ONE_TOKEN)
    for name in ("Al", "Bo"):
        seating.join(room.pk, new_guest(), name)
    hosting.start(room.pk, account.pk)
    if by_admin:
        User.objects.all().delete()
    else:
        delete(browser_of(account))

    own.refresh_from_db()
    room.refresh_from_db()
    assert (own.status, room.host.name, who(elsewhere)) == ("resigned", "Al", None)
    assert room.match.seats.get(number=0).resigned
    assert finish(room.match).match.status == "finished"


def test_erasing_a_guest_changes_no_match_and_no_statistic():
    room, (guest, _) = new_room("Al", "Bo", rules=ONE_TOKEN)
    hosting.start(room.pk, guest.pk)
    finish(room.matches.get())
    turns.resign(start_level(guest).pk, guest.pk)

    def counted():
        seats = Seat.objects.order_by("pk").values("player", "place", "resigned_version")
        rows = (Match.objects.order_by("pk").values(), LevelProgress.objects.values(), seats)
        return [list(some) for some in rows]

    before = counted()
    erase(guest)
    assert counted() == before
    assert who(browser_of(guest)) is None
    assert set(guest.seats.values_list("name", flat=True)) == {""}


@pytest.mark.parametrize(("days", "status"), [(1, "resigned"), (8, "abandoned")])
def test_erasing_a_player_does_not_turn_an_abandoned_match_into_a_loss(wait, days, status):
    start_level(guest := new_guest())
    wait(days * 24 * 3600)
    erase(guest)
    assert Match.objects.get().status == status


def test_a_guest_erases_their_own_data_after_being_asked():
    match = one_device.start(guest := new_guest(), STANDARD, ["Al", "Bo"], [])
    client = browser_of(guest)
    assert "Delete my data" in client.get("/accounts/erase/").text
    assert who(client) == guest
    assert "is deleted" in client.post("/accounts/erase/", follow=True).text
    match.refresh_from_db()
    assert (match.is_open, {seat.name for seat in match.seats.all()}) == (False, {""})
    assert (who(browser_of(guest)), "guest" in cookies_of(client)) == (None, False)
    assert "We hold nothing" in client.post("/accounts/erase/").text


def test_an_account_is_not_erased_without_its_password():
    client = browser_of(account := new_account())
    assert client.post("/accounts/erase/").url == "/accounts/delete/"
    assert who(client) == account
