"""Puzzles follow a player into an account, its profile, its download and its deletion."""

from collections.abc import Iterator
from typing import Any

from django.dispatch import receiver
from django.template.loader import render_to_string

from accounts.models import Player
from accounts.signals import erasing, merging
from game.matches import signals
from game.matches.modes import mode_of
from game.models import Answer, DailyTry, Grade
from game.puzzles import answering, mistakes, results, supply
from game.puzzles.positions import view_of

BATCH = 50  # answers, in a download


@receiver(signals.tidying)
def keep_days_ready(**_: Any) -> None:
    supply.ask_for_days(supply.DAYS_BEHIND)


@receiver(signals.graded)
def keep_mistakes(grade: Grade, **_: Any) -> None:
    if mode_of(grade.match).coached:
        mistakes.ask_to_keep(grade)


@receiver(merging)
def merge(guest: Player, account: Player, **_: Any) -> None:
    """The first answer to each puzzle stands, whichever of the two gave it."""
    both = Answer.objects.filter(player__in=[guest, account])
    twice = guest.answers.filter(puzzle__in=account.answers.values("puzzle")).values("puzzle")
    in_pairs = both.filter(puzzle__in=twice).order_by("puzzle", "answered_at", "pk")
    for later in list(in_pairs)[1::2]:
        if later.daily_try_id:
            answering.count(later, -1)
        later.delete()
    own = {each.day: each for each in account.daily_tries.all()}
    for theirs in guest.daily_tries.filter(day__in=account.daily_tries.values("day")):
        _join_tries(own[theirs.day], theirs)
    guest.answers.update(player=account)
    guest.daily_tries.update(player=account)
    guest.mistakes.update(owner=account)


@receiver(erasing)
def erase(player: Player, **_: Any) -> None:
    """Their dailies stay for the statistics, as their matches do, but not their time zone."""
    player.mistakes.all().delete()
    player.answers.filter(daily_try=None).delete()
    player.daily_tries.update(utc_offset=0)


@receiver(signals.exporting)
def export(player: Player | None, **_: Any) -> dict[str, Any]:
    if not player:
        return {"dailies": [], "puzzles": [], "puzzles_from_mistakes": []}
    columns = ("day", "begun_at", "finished_at", "utc_offset", "on_time", "solved")
    return {
        "dailies": list(player.daily_tries.order_by("day").values(*columns)),
        "puzzles": map(_exported, _answers_of(player)),
        "puzzles_from_mistakes": list(
            player.mistakes.order_by("pk").values("id", "theme", "due_at")
        ),
    }


@receiver(signals.showing_profile)
def show(player: Player | None, **_: Any) -> tuple[int, str] | None:
    if not player or not player.answers.exists():
        return None
    return 20, render_to_string("puzzles/profile.html", results.totals(player))


def _answers_of(player: Player) -> Iterator[Answer]:
    """A batch at a time, with no cursor left open in between."""
    order = list(player.answers.order_by("answered_at", "pk").values_list("pk", flat=True))
    for start in range(0, len(order), BATCH):
        batch = Answer.objects.filter(pk__in=order[start : start + BATCH])
        yield from batch.select_related("puzzle").order_by("answered_at", "pk")


def _exported(answer: Answer) -> dict[str, Any]:
    return {
        "puzzle": answer.puzzle_id,
        "daily": answer.puzzle.day,
        "theme": answer.puzzle.theme,
        "card": view_of(answer.puzzle).cards[answer.slot].code,
        "value": answer.value,
        "target": answer.target,
        "verdict": answer.verdict,
        "answered_at": answer.answered_at,
    }


def _join_tries(*both: DailyTry) -> None:
    """Of two tries at one day, it keeps a finished one, one that counts, or else the first."""
    kept, spare = sorted(both, key=lambda t: (not t.finished_at, not t.on_time, t.begun_at))
    spare.answers.update(daily_try=kept)
    spare.delete()
    kept.solved = kept.answers.filter(results.IS_BEST).count()
    kept.save(update_fields=["solved"])
