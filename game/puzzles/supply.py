"""Keeps puzzles ready ahead of the players. Any number of processes may do so at once."""

import time
from contextlib import suppress
from datetime import date, timedelta

from django.core.cache import cache
from django.db import IntegrityError, transaction
from django.utils import timezone

from game.bots.themes import Theme
from game.matches import outbox
from game.models import Puzzle
from game.puzzles.days import A_DAY, WEEK
from game.puzzles.practice import unanswered
from game.puzzles.search import DIFFICULTIES, Wanted, find, find_five

# Somewhere it is UTC's yesterday or tomorrow, and everyone is to have an earlier day to play.
DAYS_BEHIND = 2
FIRST_STOCK = (1, 1, 1, 2, 2, 2, 3, 3, 3, 4, 5)  # difficulties
LOW = 5  # a player's unanswered puzzles of one kind, under which more are found
AT_A_TIME = 3
ASK_AGAIN_SECONDS = 2
LONGEST_SEARCH = 30  # seconds, after which its process is taken for dead


def prepare() -> None:
    """Before the site opens: a few seconds on a new one, and two queries on any other."""
    for day in _missing_days(DAYS_BEHIND):
        set_day(day)
    if not unanswered(None).exists():
        first = [find(Wanted([difficulty])) for difficulty in FIRST_STOCK]
        covered = {puzzle.theme for puzzle in first}
        first += [find(Wanted(themes=[theme])) for theme in Theme if theme not in covered]
        Puzzle.objects.bulk_create(first)


def day_set(day: date) -> list[Puzzle]:
    """The day's five puzzles. If no worker has set them, one visitor searches and the rest wait."""
    claim = f"setting-daily:{day}"
    while not (stored := list(Puzzle.objects.filter(day=day).order_by("number"))):
        if not cache.add(claim, True, LONGEST_SEARCH):
            time.sleep(0.1)
            continue
        try:
            if not Puzzle.objects.filter(day=day).exists():
                set_day(day)
        finally:
            cache.delete(claim)
    return stored


def set_day(day: date) -> None:
    """Of two processes that set a day, the first to store it wins."""
    puzzles = find_five()
    for number, puzzle in enumerate(puzzles, 1):
        puzzle.day, puzzle.number = day, number
    with suppress(IntegrityError), transaction.atomic():
        Puzzle.objects.bulk_create(puzzles)


def ask_for_days(behind: int = WEEK + 1) -> None:
    if _missing_days(behind):
        _ask("game.tasks.set_dailies", behind)


def set_next_day(behind: int) -> None:
    """One day a task, so that other work gets its turn in between."""
    if missing := _missing_days(behind):
        set_day(missing[0])
    if missing[1:]:
        outbox.queue("game.tasks.set_dailies", behind)


def ask_for_more(player_id: int, level: int, theme: str) -> None:
    """Before the player runs out: of their theme, or else of their level and the next."""
    left = unanswered(player_id)
    if theme:
        if left.filter(theme=theme).count() < LOW:
            _ask("game.tasks.find_puzzles", level, theme, AT_A_TIME)
        return
    for difficulty in DIFFICULTIES[level - 1 : level + 1]:
        if left.filter(difficulty=difficulty).count() < LOW:
            _ask("game.tasks.find_puzzles", difficulty, "", AT_A_TIME)


def add(difficulty: int, theme: str, count: int = 1) -> None:
    """Finds a puzzle for anyone, of a theme or else of a difficulty, and queues the rest."""
    find(Wanted(themes=[theme]) if theme else Wanted([difficulty])).save()
    if count > 1:
        outbox.queue("game.tasks.find_puzzles", difficulty, theme, count - 1)


def _missing_days(behind: int) -> list[date]:
    """The days that have no set yet, from tomorrow backwards."""
    tomorrow = timezone.now().date() + A_DAY
    days = [tomorrow - timedelta(back) for back in range(behind + 2)]
    stored = set(Puzzle.objects.filter(day__in=days, number=1).values_list("day", flat=True))
    return [day for day in days if day not in stored]


def _ask(task: str, *args: int | str) -> None:
    """Many players asking at once make one task."""
    if cache.add(":".join(map(str, (task, *args))), True, ASK_AGAIN_SECONDS):
        outbox.queue(task, *args)
