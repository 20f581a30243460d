from celery import shared_task

from game.coach import grading, hints, reviews
from game.matches.logs import working_on
from game.models import Hand, Match


@shared_task(name="game.tasks.hint")
def hint(match_id: int, version: int) -> None:
    with working_on(Match, match_id):
        hints.give(match_id, version)


@shared_task(name="game.tasks.review_hand", background=True)
def review_hand(hand_id: int, start: int) -> None:
    with working_on(Hand, hand_id):
        if match_id := reviews.judge(hand_id, start):
            grading.adopt_review(match_id)


@shared_task(name="game.tasks.grade", background=True)
def grade(match_id: int) -> None:
    with working_on(Match, match_id):
        if grading.advance(match_id):
            grading.queue(match_id)
        else:
            grading.adopt_review(match_id)
