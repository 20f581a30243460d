"""Which lessons a player has finished."""

from typing import NamedTuple

from django.db import transaction

from accounts import players
from accounts.models import Player
from game.learn.exercises import Lesson
from game.learn.lessons import LESSONS


class Progress(NamedTuple):
    lessons: list[tuple[Lesson, bool]]  # each, and whether it is finished

    @property
    def finished(self) -> int:
        return sum(finished for _, finished in self.lessons)

    @property
    def next_lesson(self) -> Lesson | None:
        return next((lesson for lesson, finished in self.lessons if not finished), None)


def progress_of(player: Player | None) -> Progress:
    keys = set(player.finished_lessons.values_list("lesson", flat=True)) if player else set()
    return Progress([(lesson, key in keys) for key, lesson in LESSONS.items()])


@transaction.atomic
def finish(player: Player, lesson: Lesson) -> None:
    players.hold(player).finished_lessons.get_or_create(lesson=lesson.key)
