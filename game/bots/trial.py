"""Finds house rules whose hands go on too long, by playing some."""

from functools import lru_cache
from random import Random

from game.bots import choose
from game.engine import MatchState, Rules, seat_view, seeded

HANDS = 25
TOO_MANY_PLAYS = 300


@lru_cache(maxsize=1024)
def goes_on_too_long(rules: Rules, seats: int) -> bool:
    """The same answer every time. It stops at the first hand that is too long."""
    return any(
        _too_long(rules, (kind,) * size, number)
        for number in range(HANDS)
        for size in {2, seats}
        for kind in ("sharp", "easy")
    )


def _too_long(rules: Rules, kinds: tuple[str, ...], number: int) -> bool:
    rng = Random(number)
    state = MatchState.begin(rules, kinds, seeded(f"trial {number}")).settled()
    plays = 0
    while not state.hand.over and plays < TOO_MANY_PLAYS:
        losses = state.losses
        state = state.play(choose(kinds[0], seat_view(state, state.hand.turn), rng)).settled()
        plays = plays + 1 if state.losses == losses else 0  # a knockout goes on after a loss
    return plays == TOO_MANY_PLAYS
