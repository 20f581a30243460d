import json
from dataclasses import replace
from datetime import timedelta
from importlib.metadata import version

from django.core.management import call_command
from django.db import connection
from django.utils import timezone

from accounts.models import Player, User
from game.coach import grading, hints, reviews
from game.engine.presets import PARTY, STANDARD, TAIWANESE
from game.matches import turns
from game.models import Grade, Match, Puzzle, Review
from game.puzzles import answering, mistakes, supply
from game.puzzles.days import Calendar
from game.puzzles.positions import risks_of
from game.rooms import hosting, mode, seating
from game.setup import one_device, saved
from tests.releases import FOLDER
from tests.releases.story import progress, story
from tests.support.bounds import bounded
from tests.support.tables import (
    finish,
    finish_hand,
    new_guest,
    new_room,
    start_level,
    step,
    win_level,
)

NAME, PASSWORD = "Zoë", "ninety and nine"


def make():
    call_command("migrate", verbosity=0)
    mode.LOOK_AT_RESULT = -timedelta(days=1)  # to deal at once in a room
    account = Player.objects.create(user=User.objects.create_user(NAME, password=PASSWORD))
    guest = new_guest()
    _play_levels(account, guest)
    _play_with_friends(account, guest)
    _make_progress(account, guest)

    path = FOLDER / f"{version('ninety-nine')}.sqlite3"
    path.unlink(missing_ok=True)
    with connection.cursor() as cursor:
        cursor.execute("VACUUM INTO %s", [str(path)])
    facts = {"login": NAME, "password": PASSWORD, "guest": guest.cookies, "story": story()}
    facts["progress"] = progress()
    path.with_suffix(".json").write_text(json.dumps(facts, indent=1) + "\n")
    return path


def _play_levels(account, guest):
    won = win_level(account)
    hand = won.hands.first()
    reviews.ask(won.pk, [hand.pk])
    for _ in bounded():
        if (review := Review.objects.get(hand=hand)).done:
            break
        reviews.judge(hand.pk, review.judged)
    step(start_level(account, 2))

    finish(start_level(guest, 6))
    turns.resign(start_level(guest).pk, guest.pk)
    hinted = start_level(guest)
    hints.give(hinted.pk, hinted.version)
    finish_hand(hinted)


def _play_with_friends(account, guest):
    short = replace(TAIWANESE, tokens=1)
    finish(one_device.start(guest, short, ["Ann", "Bo"], ["easy"]))
    step(one_device.start(guest, STANDARD, ["Ann", "Bo", "Cy"], []))
    for rules in (STANDARD, PARTY):
        room, (host,) = new_room("Dee", rules=rules, bots=["sharp"])
        seating.join(room.pk, account, NAME)
        hosting.start(room.pk, host.pk)
        finish(Match.objects.get(room=room))
        hosting.start(room.pk, host.pk)
        step(Match.objects.get(room=room, status=Match.Status.OPEN))


def _make_progress(account, guest):
    for match in Match.objects.exclude(status=Match.Status.OPEN):
        grading.grade_now(match.pk)
    for grade in Grade.objects.all():
        mistakes.keep_from_match(grade.pk)
    saved.save(account, "Sunday", replace(PARTY, forfeit="Sing a song"), calling=True)
    supply.prepare()
    calendar = Calendar(timezone.now(), 0)
    daily = Puzzle.objects.filter(day=calendar.today).order_by("number")
    for player, answered in ((account, daily), (guest, daily[:2])):
        for puzzle in answered:
            move = risks_of(puzzle)[-(puzzle.number % 2)].play
            answering.answer_daily(player, puzzle, move, calendar, shown_as_today=True)
        puzzle = Puzzle.objects.filter(day=None, owner=None).first()
        answering.answer_puzzle(player, puzzle, risks_of(puzzle)[-1].play)
