"""What one seat may know. Bots, hints and the live table get nothing else."""

from typing import NamedTuple

from game.engine.cards import Card
from game.engine.events import Event, Lost, Played
from game.engine.hand import Move, targets
from game.engine.match import MatchState
from game.engine.rules import Ending, Rules


class SeatView(NamedTuple):
    rules: Rules
    kinds: tuple[str, ...]
    seat: int | None  # None for a watcher
    cards: tuple[Card, ...]
    players: tuple[int, ...]  # the seats that are in this hand, clockwise
    losses: tuple[int, ...]
    hand_number: int
    log: tuple[Event, ...]  # this hand's, from the deal on
    total: int
    direction: int
    turn: int
    stock_size: int
    hand_over: bool

    def plays(self) -> list[Move]:
        """Every play that the rules allow this seat now, losing ones included."""
        rules, total = self.rules, self.total
        if self.seat != self.turn or self.hand_over or total > rules.limit:
            return []
        return [
            Move(slot, value, target)
            for slot, card in enumerate(self.cards)
            for value in rules.playable(card, total)
            for target in targets(rules, self.players, self.turn, card)
        ]

    def pile(self) -> list[Card]:
        """The cards seen to go onto or under the pile since the stock was last made."""
        pile: list[Card] = []
        for event in self.log:
            if isinstance(event, Played):
                if event.rebuilt_stock:
                    pile.clear()
                pile.append(event.card)
            elif isinstance(event, Lost) and self.rules.ending is Ending.KNOCKOUT:
                pile[:0] = event.cards
        return pile

    def unseen(self) -> list[Card]:
        """The cards that are in the stock or in other hands."""
        seen = {*self.cards, *self.pile()}
        return [card for card in self.rules.cards(len(self.kinds)) if card not in seen]

    def is_out(self, seat: int) -> bool:
        """Of the match, or of this round."""
        return seat not in self.players or self.losses[seat] == self.rules.out_after

    def rounds_won(self, seat: int) -> int:
        """In a match of rounds, where a player loses once in each round but those that they win."""
        undecided = seat in self.players and len(self.players) > 1
        return self.hand_number - self.losses[seat] - undecided


def seat_view(state: MatchState, seat: int | None) -> SeatView:
    hand = state.hand
    return SeatView(
        state.rules,
        state.kinds,
        seat,
        () if seat is None else hand.held[seat],
        hand.players,
        state.losses,
        state.hand_number,
        hand.log,
        hand.total,
        hand.direction,
        hand.turn,
        len(hand.stock),
        hand.over,
    )
