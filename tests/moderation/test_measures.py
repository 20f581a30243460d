import pytest
from django.contrib.admin.models import LogEntry
from django.contrib.auth.models import Permission
from django.test import Client

from accounts.models import User
from game.engine.presets import STANDARD
from game.matches import turns
from game.models import Match, Report, Room
from game.rooms import seating
from game.setup import one_device
from tests.support.people import browser_of, new_account, who
from tests.support.summaries import words
from tests.support.tables import finish, finish_hand, start_room

PERMISSIONS = [name for name, _ in Report._meta.permissions]


def staff_with(*permissions):
    user = User.objects.create_user(f"Staff {User.objects.count()}", is_staff=True)
    user.user_permissions.set(Permission.objects.filter(codename__in=permissions))
    browser = Client()
    browser.force_login(user)
    return browser


def page(measure, row):
    return f"/admin/moderation/{measure}/{row.pk}/"


@pytest.mark.parametrize("permission", PERMISSIONS)
def test_each_measure_asks_first_needs_its_own_permission_and_is_logged_once(party, permission):
    room, (ann, stinker, _) = party
    match = turns.end_early(start_room(room, ann).pk, ann.pk).match
    address = {
        "replace_text": "/admin/moderation/replace/name/?text=Stinker",
        "close_room": page("close-room", room),
        "take_down_replay": page("take-down-replay", match),
        "suspend_account": page("suspend-account", User.objects.create_user("Zoë")),
        "erase_guest": page("erase-guest", stinker),
        "dismiss_report": page("dismiss-report", Report.objects.create(subject="name", text="Cy")),
    }[permission]
    without = staff_with(*(set(PERMISSIONS) - {permission}), "view_report", "change_user")
    assert without.get(address).status_code == without.post(address).status_code == 403
    allowed = staff_with(permission)
    assert "Yes, do it" in words(allowed.get(address))
    assert not LogEntry.objects.exists()
    for _ in range(2):
        assert allowed.post(address, {"new": "Daisy"}, follow=True).status_code == 200
    assert LogEntry.objects.get().user.has_perm(f"game.{permission}")


def test_closing_a_room_ends_its_match_with_no_winner(party, admin_client):
    room, (ann, _, _) = party
    start_room(room, ann)
    admin_client.post(page("close-room", room))
    assert Room.objects.get().closed
    assert Match.objects.values_list("status", "person_won").get() == ("resigned", False)
    assert "Closed the room." in words(admin_client.get(f"/admin/game/room/{room.pk}/history/"))


def test_a_replay_that_is_taken_down_is_gone_and_cannot_be_shared_again(
    party, admin_client, client
):
    room, (ann, _, _) = party
    match = finish(start_room(room, ann)).match
    replay, review = f"/replay/{match.share_key}/", f"/matches/{match.pk}/review/"
    assert f"/report{replay}" in client.get(replay).content.decode()
    assert replay in browser_of(ann).get(review).content.decode()
    admin_client.post(page("take-down-replay", match))
    assert client.get(replay).status_code == 404
    own = browser_of(ann).get(review)
    assert own.status_code == 200
    assert match.share_key not in own.content.decode()


def test_a_suspended_account_is_signed_out_and_leaves_its_rooms(party, admin_client):
    account = new_account()
    seating.join(party[0].pk, account, "Zoë")
    browser = browser_of(account)
    admin_client.post(page("suspend-account", account.user))
    assert who(browser) is None
    assert not account.memberships.exists()


def test_only_a_superuser_suspends_staff_and_nobody_suspends_themselves(admin_client, admin_user):
    moderator, other = staff_with("suspend_account"), User.objects.create_user("X", is_staff=True)
    assert moderator.post(page("suspend-account", other)).status_code == 403
    assert admin_client.post(page("suspend-account", admin_user)).status_code == 403
    admin_client.post(page("suspend-account", other))
    assert User.objects.get(is_active=False) == other


def test_erasing_is_for_guests_and_leaves_no_name_in_the_log(party, admin_client):
    stinker, account = party[1][1], new_account()
    for player in (stinker, account):
        admin_client.post(page("erase-guest", player))
    assert who(browser_of(stinker)) is None
    assert who(browser_of(account)) == account
    assert LogEntry.objects.get().object_repr == f"Erased player {stinker.pk}"


def test_reports_wait_by_text_with_the_measures_that_one_may_take(party, admin_client):
    room, (ann, _, cy) = party
    for player, name in ((ann, "Stinker"), (cy, "Stinker"), (cy, "Ann")):
        browser_of(player).post(f"/report/room/{room.code}/", {"name": name})
    assert "3 reports are waiting" in words(admin_client.get("/admin/"))
    listed = words(admin_client.get("/admin/moderation/"))
    assert listed.index("Stinker A name, reported 2 times") < listed.index("Ann A name")
    assert f"Replace it… Close room {room}… Delete the guest Stinker… Dismiss" in listed
    assert "…" not in words(staff_with("view_report").get("/admin/moderation/"))
    assert "Stinker" not in words(staff_with("close_room").get("/admin/moderation/"))
    assert staff_with("view_match").get("/admin/moderation/").status_code == 403

    admin_client.post(page("dismiss-report", Report.objects.filter(text="Stinker").first()))
    assert Report.objects.get(handled_at=None).text == "Ann"


def test_the_search_leads_to_every_measure(party, admin_client):
    def found(typed):
        return words(admin_client.get("/admin/moderation/", {"q": typed}))

    room, (ann, _, _) = party
    new_account("St1nker")
    match = finish_hand(one_device.start(ann, STANDARD, ["<b>Bo</b>"], ["easy"])).match
    turns.resign(match.pk, ann.pk)
    for label in (f"Close room {room}", "Suspend the account St1nker", "Delete the guest Stinker"):
        assert label in found("stinkker")
    assert "Eat a worm rooms: 1" in found("WORM")
    assert "<b>Bo</b> seats: 1" in found("bo")
    assert f"Close room {room}" in found(f"http://cards.example{room.get_absolute_url()}.")
    link = f"http://cards.example/replay/{match.share_key}/?hand=2"
    assert f"Take down the replay of match {match.pk}" in found(link)
    assert "at most 150" in found("x" * 5000)
    assert "Take down the" in words(admin_client.get(f"/admin/game/match/{match.pk}/change/"))
