"""Working out a match's reviews: a chain of small tasks, one at a time, each result stored."""

from collections.abc import Sequence
from datetime import timedelta

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from game.bots.risk import to_rows
from game.coach.hints import weigh
from game.coach.verdicts import choices, finished_hand
from game.matches import outbox
from game.models import Review

PLAYS_A_TASK = 8
LOST_AFTER = timedelta(seconds=30)  # a task that hasn't answered by then is queued again


def ask(match_id: int, hand_ids: Sequence[int]) -> None:
    """Has those finished hands reviewed, starting with the first. Asking again adds no work."""
    known = set(Review.objects.filter(hand__match=match_id).values_list("pk", flat=True))
    new = [Review(hand_id=hand_id) for hand_id in hand_ids if hand_id not in known]
    Review.objects.bulk_create(new, ignore_conflicts=True)
    queue_next(match_id, *hand_ids[:1])


def all_asked(match_id: int, hands: int) -> bool:
    return Review.objects.filter(hand__match=match_id).count() >= hands


def queue_next(match_id: int, first: int | None = None) -> None:
    """Queues the match's next piece of work, unless one is under way."""
    now = timezone.now()
    waiting = Review.objects.filter(hand__match=match_id, done=False).defer("risks").order_by("-pk")
    if not waiting or any(r.queued_at and r.queued_at > now - LOST_AFTER for r in waiting):
        return
    review = next((review for review in waiting if review.pk == first), waiting[0])
    if _unchanged(review).filter(queued_at=review.queued_at).update(queued_at=now):
        outbox.queue("game.tasks.review_hand", review.pk, review.judged)


def resume() -> None:
    """Queues every unfinished review again, since a restart may have lost its task."""
    unfinished = Review.objects.filter(done=False)
    for match_id in set(unfinished.values_list("hand__match", flat=True)):
        unfinished.filter(hand__match=match_id).update(queued_at=None)
        queue_next(match_id)


def judge(hand_id: int, start: int) -> int | None:
    """Weighs the next few of a hand's plays, and after its last returns the match's id.

    A task that is delivered twice does nothing.
    """
    review = Review.objects.select_related("hand").filter(pk=hand_id, done=False).first()
    if not review or review.judged != start:
        return None
    hand = finished_hand(review.hand)
    left = choices(hand.moments)[start:] if hand else []
    batch = left[:PLAYS_A_TASK]
    found = {str(choice.version): to_rows(weigh(choice.view)) for choice in batch}
    with transaction.atomic():
        if _unchanged(review).update(
            risks=review.risks | found,
            judged=start + len(batch),
            done=len(batch) == len(left),
            queued_at=None,
        ):
            queue_next(review.hand.match_id, hand_id)
    return review.hand.match_id if len(batch) == len(left) else None


def _unchanged(review: Review) -> QuerySet[Review]:
    return Review.objects.filter(pk=review.pk, judged=review.judged, done=False)
