from datetime import timedelta

import pytest
from django.contrib.sessions.backends.db import SessionStore
from django.contrib.sessions.models import Session
from django.core.management import call_command
from django.utils import timezone

from accounts.identity import player_with
from accounts.models import Player
from game.matches.housekeeping import tidy_up
from game.matches.record import load
from game.models import Hand, Match, Room, Seat
from game.models.events import Stopped
from game.profile.results import results
from game.rooms import hosting, presence
from game.stats.figures import Period, stats
from tests.support.tables import (
    finish,
    finish_hand,
    new_guest,
    new_room,
    start_level,
    step,
    win_level,
)

pytestmark = pytest.mark.django_db
DAY = 24 * 60 * 60


def test_a_match_is_abandoned_after_seven_idle_days_and_no_sooner(wait):
    idle, played = start_level(new_guest()), start_level(new_guest())
    wait(7 * DAY - 1)
    step(played)
    tidy_up()
    assert Match.objects.get(pk=idle.pk).is_open
    wait(2)
    call_command("housekeeping")
    assert (load(idle.pk).match.status, load(idle.pk).moments[-1].event) == ("abandoned", Stopped())
    assert Match.objects.get(pk=played.pk).is_open


def test_a_match_that_nobody_came_back_to_is_no_try_and_no_loss(wait):
    win_level(guest := new_guest())
    before = results(guest), list(guest.progress.values())
    step(start_level(guest))
    wait(8 * DAY)
    tidy_up()
    assert Match.objects.latest("pk").status == "abandoned"
    assert (results(guest), list(guest.progress.values())) == before


def test_a_room_closes_once_nobody_has_come_for_seven_days(wait):
    paused, (host,) = new_room("Ann", bots=["easy"])
    hosting.start(paused.pk, host.pk)
    visited, (_, cy) = new_room("Bo", "Cy")
    wait(6 * DAY)
    presence.attend(visited.pk, cy.pk)
    wait(2 * DAY)
    tidy_up()
    assert dict(Room.objects.values_list("pk", "closed")) == {paused.pk: True, visited.pk: False}


def test_a_guest_is_erased_after_a_year_and_an_account_never(wait, django_user_model):
    _, (gone,) = new_room("Ann")
    member = Player.objects.create(user=django_user_model.objects.create_user("bo"), name="Bo")
    session = SessionStore()
    session.create()
    wait(2 * DAY)
    recent = new_guest()
    Player.objects.filter(pk=recent.pk).update(seen_at=timezone.now())
    wait(364 * DAY)
    tidy_up()
    assert (player_with(gone.cookies), player_with(recent.cookies)) == (None, recent)
    assert [Player.objects.get(pk=player.pk).name for player in (gone, member)] == ["", "Bo"]
    assert not Session.objects.exists()


def test_housekeeping_changes_no_statistic(wait):
    guest = new_guest()
    finish(start_level(guest))
    finish_hand(start_level(guest))
    step(start_level(new_guest(), 3))
    room, (host, _) = new_room("Ann", "Bo", bots=["sharp"])
    hosting.start(room.pk, host.pk)
    today = timezone.now().date()
    wait(400 * DAY)
    period = Period(today - timedelta(1), timezone.now().date())
    before = stats(period)
    tidy_up()
    assert stats(period) == before
    assert before.total.outcomes == {"finished": 1, "abandoned": 3}
    assert not Match.objects.filter(status="open").exists()
    assert not Player.objects.exclude(guest_key=None).exists()
    assert not Seat.objects.filter(name="Ann").exists()


def test_a_broken_match_is_named_and_the_rest_are_closed(wait, caplog):
    broken, sound = start_level(new_guest()), start_level(new_guest())
    Hand.objects.filter(match=broken).delete()
    wait(8 * DAY)
    tidy_up()
    assert f"Match {broken.pk} could not be closed" in caplog.text
    assert not Match.objects.get(pk=sound.pk).is_open
