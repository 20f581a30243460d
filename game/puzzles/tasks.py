from celery import shared_task

from game.matches.logs import working_on
from game.models import Seat
from game.puzzles import mistakes, supply


@shared_task(name="game.tasks.set_dailies", background=True)
def set_dailies(behind: int) -> None:
    supply.set_next_day(behind)


@shared_task(name="game.tasks.find_puzzles", background=True)
def find_puzzles(difficulty: int, theme: str, count: int) -> None:
    supply.add(difficulty, theme, count)


@shared_task(name="game.tasks.keep_mistakes", background=True)
def keep_mistakes(seat_id: int) -> None:
    with working_on(Seat, seat_id):
        mistakes.keep_from_match(seat_id)
