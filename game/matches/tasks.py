from celery import shared_task

from game.matches import experts, housekeeping
from game.matches.logs import working_on
from game.models import Match


@shared_task(name="game.tasks.expert_move")
def expert_move(match_id: int, version: int) -> None:
    with working_on(Match, match_id):
        experts.move(match_id, version)


@shared_task(name="game.tasks.tidy_up", background=True)
def tidy_up() -> None:
    housekeeping.tidy_up()
