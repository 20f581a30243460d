"""Keeps a player's tries, wins and stars."""

from contextlib import suppress
from typing import Any

from django.db.models import F
from django.dispatch import receiver
from django.template.loader import render_to_string

from accounts.models import Player
from game.ladder.mode import LevelMode
from game.ladder.progress import ladder, win_rates
from game.ladder.stars import is_well_played
from game.matches import signals
from game.matches.finding import open_matches
from game.matches.modes import mode_of
from game.matches.record import Record
from game.matches.refusals import Stale
from game.matches.writer import writing
from game.models import Grade, LevelProgress, Match


@receiver(signals.match_ended)
def count_try(record: Record, **_: Any) -> None:
    if isinstance(mode := record.mode, LevelMode) and record.match.status not in Match.UNCOUNTED:
        won = record.match.person_won
        unaided = won and not record.match.hints
        earned = LevelProgress(level=mode.level.number, tries=1, wins=won, won_unaided=unaided)
        _add(record.seats[0].player_id, earned)


@receiver(signals.graded)
def give_the_third_star(grade: Grade, **_: Any) -> None:
    if isinstance(mode := mode_of(grade.match), LevelMode) and is_well_played(grade):
        _add(grade.seat.player_id, LevelProgress(level=mode.level.number, well_played=True))


@receiver(signals.seats_moved)
def move_progress(guest: Player, account: Player, **_: Any) -> None:
    _keep_one_match_a_level(account)  # first, since a match is locked before its level's progress
    for theirs in guest.progress.order_by("level"):
        _add(account.pk, theirs)
        theirs.delete()


@receiver(signals.exporting)
def export(player: Player | None, **_: Any) -> dict[str, Any]:
    played = [status for status in ladder(player).shown if status.tries]
    return {
        "levels": [{"level": s.level.number, "tries": s.tries, "wins": s.wins} for s in played],
        "stars": [{"level": s.level.number, **s.stars._asdict()} for s in played],
    }


@receiver(signals.showing_profile)
def profile_section(player: Player | None, **_: Any) -> tuple[int, str]:
    standing = ladder(player)
    context = {"ladder": standing, "rates": win_rates(standing.shown)}
    return 10, render_to_string("ladder/profile.html", context)


def _keep_one_match_a_level(player: Player) -> None:
    """Keeps the one played last. No page leads to the others."""
    levels = set()
    for match in open_matches(player).filter(kind=LevelMode.kind):
        if match.level in levels:
            with suppress(Stale), writing(match.pk) as writer:
                writer.stop(Match.Status.REPLACED)
        levels.add(match.level)


def _add(player_id: int | None, more: LevelProgress) -> None:
    own, _ = LevelProgress.objects.get_or_create(player_id=player_id, level=more.level)
    stars = {star: True for star in ("won_unaided", "well_played") if getattr(more, star)}
    LevelProgress.objects.filter(pk=own.pk).update(
        tries=F("tries") + more.tries, wins=F("wins") + int(more.wins), **stars
    )
