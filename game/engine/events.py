"""What happens in a hand, as everyone at the table sees it."""

from typing import NamedTuple

from game.engine.cards import Card


class Dealt(NamedTuple):
    seat: int  # who leads


class Played(NamedTuple):
    seat: int
    card: Card
    value: int
    before: int  # the total
    total: int
    skipped: int | None = None
    named: int | None = None
    rebuilt_stock: bool = False  # the draw took the pile, all but this card, as a new stock


class Lost(NamedTuple):
    seat: int
    cards: tuple[Card, ...]  # those that didn't fit; none after a play over the limit


Event = Dealt | Played | Lost
