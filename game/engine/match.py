"""A match: hand after hand, until the rules' ending names the winners.

`deal`, `play` and `lose` each make one event. A loss needs nobody's choice, so follow a deal or
a play with `unfold` (every state on the way) or `settled` (only the last).
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple, Self

from game.engine.events import Lost, Played
from game.engine.hand import HandState, IllegalPlay, Move
from game.engine.rules import SEATS, InvalidRules, Lead, Rules
from game.engine.shuffle import Shuffle
from game.engine.wording import gettext_noop as N_

DRAW_AFTER = 1000  # plays without a loss


class MatchState(NamedTuple):
    rules: Rules
    kinds: tuple[str, ...]  # who sits where, as the table sees it: "person", or a kind of bot
    losses: tuple[int, ...]  # by seat
    hand_number: int  # from 1
    hand: HandState

    @classmethod
    def begin(cls, rules: Rules, kinds: Sequence[str], shuffle: Shuffle) -> Self:
        if len(kinds) not in SEATS:
            raise InvalidRules(f"A table has {SEATS[0]} to {SEATS[-1]} seats.")
        return cls.at_deal(rules, tuple(kinds), (0,) * len(kinds), 1, 0, shuffle)

    @classmethod
    def at_deal(
        cls,
        rules: Rules,
        kinds: tuple[str, ...],
        losses: tuple[int, ...],
        hand_number: int,
        leader: int,
        shuffle: Shuffle,
    ) -> Self:
        """The match as one of its hands is dealt, with no need of the hands before."""
        hand = HandState.deal(rules, len(kinds), still_in(rules, losses), leader, shuffle)
        return cls(rules, kinds, losses, hand_number, hand)

    def deal(self, shuffle: Shuffle) -> Self:
        if not self.hand.over or self.over:
            raise IllegalPlay(N_("There is no hand to deal now."))
        rules, players = self.rules, self.players
        loser = next(event.seat for event in self.hand.log if isinstance(event, Lost))
        left = self.hand.log[0].seat + 1
        first = {Lead.LEFT: left, Lead.LOSER: loser, Lead.AFTER_LOSER: loser + 1}[rules.lead]
        leader = next((seat for seat in players if seat >= first), players[0])
        return self.at_deal(rules, self.kinds, self.losses, self.hand_number + 1, leader, shuffle)

    def play(self, play: Move) -> "MatchState":
        hand = self.hand.play(play)
        if _endless(hand) and not hand.loss_due:
            hand = hand._replace(over=True)
        return MatchState(self.rules, self.kinds, self.losses, self.hand_number, hand)

    def lose(self) -> "MatchState":
        loser = self.hand.turn
        losses = tuple(lost + (seat == loser) for seat, lost in enumerate(self.losses))
        return self._replace(losses=losses, hand=self.hand.lose())

    def unfold(self) -> Iterator["MatchState"]:
        """This state, then one for each loss that follows from it."""
        state = self
        yield state
        while state.hand.loss_due:
            state = state.lose()
            yield state

    def settled(self) -> "MatchState":
        state = self
        while state.hand.loss_due:
            state = state.lose()
        return state

    @property
    def players(self) -> tuple[int, ...]:
        return still_in(self.rules, self.losses)

    @property
    def drawn(self) -> bool:
        return self.hand.over and isinstance(self.hand.log[-1], Played)

    @property
    def over(self) -> bool:
        if not self.hand.over:
            return False
        if self.rules.in_rounds:
            return self.drawn or self.hand_number - min(self.losses) == self.rules.rounds
        if self.rules.out_after is None:
            return self.drawn or self.hand_number == (self.rules.fixed_hands or self.rules.hands)
        return self.drawn or len(self.players) == 1

    @property
    def winners(self) -> tuple[int, ...]:
        return fewest(self.losses) if self.over and not self.drawn else ()


def still_in(rules: Rules, losses: Sequence[int]) -> tuple[int, ...]:
    return tuple(seat for seat, lost in enumerate(losses) if lost != rules.out_after)


def fewest(losses: Sequence[int]) -> tuple[int, ...]:
    """The seats that have lost least."""
    least = min(losses)
    return tuple(seat for seat, lost in enumerate(losses) if lost == least)


def _endless(hand: HandState) -> bool:
    return len(hand.log) > DRAW_AFTER and all(
        isinstance(event, Played) for event in hand.log[-DRAW_AFTER:]
    )
