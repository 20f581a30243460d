from celery import shared_task

from game.services import experts


@shared_task
def expert_move(match_id: int, version: int) -> None:
    experts.move(match_id, version)
