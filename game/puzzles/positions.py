"""A puzzle's stored position and risks. Both are formats, so they never change."""

import json
from collections.abc import Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from game.bots.risk import Risk, from_rows, to_rows
from game.engine import MatchState, Move, Rules, SeatView, seat_view, seeded
from game.models import Puzzle


class Position(NamedTuple):
    """A hand's deal and its plays so far, as a match stores them. The seat on turn chooses."""

    names: Sequence[str]  # of the bots: a person's is empty
    kinds: Sequence[str]
    losses: Sequence[int]
    hand_number: int
    leader: int
    seed: str
    moves: Sequence[Sequence[Any]] = ()  # slot, value, target

    def state(self, rules: Rules) -> MatchState:
        kinds, losses, shuffle = tuple(self.kinds), tuple(self.losses), seeded(self.seed)
        state = MatchState.at_deal(rules, kinds, losses, self.hand_number, self.leader, shuffle)
        for move in self.moves:
            state = state.settled().play(Move(*move))
        return state.settled()

    def view(self, rules: Rules) -> SeatView:
        state = self.state(rules)
        return seat_view(state, state.hand.turn)


def new_puzzle(rules: Rules, position: Position, risks: Sequence[Risk], **fields: Any) -> Puzzle:
    """Not yet saved."""
    return Puzzle(
        stored_rules=rules.to_json(),
        stored_position=position._asdict(),
        stored_risks=to_rows(risks),
        **fields,
    )


def position_of(puzzle: Puzzle) -> Position:
    return Position(**puzzle.stored_position)


def view_of(puzzle: Puzzle) -> SeatView:
    return _view(puzzle.rules, json.dumps(puzzle.stored_position))


@lru_cache(maxsize=128)
def _view(rules: Rules, position: str) -> SeatView:
    """Kept, since everyone who takes the daily needs the same five."""
    return Position(**json.loads(position)).view(rules)


def risks_of(puzzle: Puzzle) -> list[Risk]:
    """The best first."""
    return from_rows(puzzle.stored_risks)
