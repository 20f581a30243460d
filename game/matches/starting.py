"""Starting a match."""

import logging
from collections.abc import Iterable, Sequence
from itertools import count
from typing import Any

from accounts.names import NAME_LENGTH, lookalike_key
from game.bots.characters import CHARACTERS
from game.engine import Rules
from game.engine.presets import name_of
from game.matches.writer import deal_first_hand
from game.models import Match, Seat

logger = logging.getLogger(__name__)


def start(kind: str, rules: Rules, seats: list[Seat], **columns: Any) -> Match:
    """`columns` are those of `Match` that only this kind of match fills in."""
    return deal_first_hand(create(kind, rules, seats, **columns), seats).match


def create(kind: str, rules: Rules, seats: list[Seat], **columns: Any) -> Match:
    """Stores the match and its seats. Deal its first hand in the same transaction."""
    match = Match.objects.create(
        kind=kind,
        stored_rules=rules.to_json(),
        game=name_of(rules),
        guest=any(seat.player and seat.player.is_guest for seat in seats),
        **columns,
    )
    for number, seat in enumerate(seats):
        seat.match, seat.number = match, number
    Seat.objects.bulk_create(seats)
    logger.info("Match %s begins: %s, %s, %s seats", match.pk, kind, match.game, len(seats))
    return match


def bot_name(kind: str, taken: Iterable[str]) -> str:
    """A character of that kind; once they are all at the table, "Pip 2" and so on."""
    names = [character.name for character in CHARACTERS if character.kind == kind]
    return free_name(names, taken)


def free_name(wanted: Sequence[str], taken: Iterable[str]) -> str:
    used = {lookalike_key(name) for name in taken}
    options = (
        name if number == 1 else f"{name[: NAME_LENGTH - 3]} {number}"
        for number in count(1)
        for name in wanted
    )
    return next(name for name in options if lookalike_key(name) not in used)
