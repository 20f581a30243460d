"""Rules, views and plays as the kernel's records."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from random import Random

import numpy as np

from game.bots.kernel.table import (
    NAME,
    NO_FIT,
    NOBODY,
    PLAIN,
    REVERSE,
    RULEBOOK,
    SKIP,
    TABLE,
    Record,
)
from game.bots.plain import highest, sharp_keenness
from game.engine import Action, Card, Effect, Move, Rules, SeatView
from game.engine.rules import SEATS

_ACTIONS = {Action.NONE: PLAIN, Action.SKIP: SKIP, Action.REVERSE: REVERSE, Action.NAME: NAME}


@lru_cache(maxsize=64)
def rulebook(rules: Rules) -> np.ndarray:
    books = np.zeros(1, RULEBOOK)
    book = books[0]
    book["landing"], book["effects"] = NO_FIT, len(effect_numbers(rules))
    book["hand_size"], book["reverse_repeats"] = rules.hand_size, rules.reverse_repeats
    keenness, landings, highest_moves = book["keenness"], book["landing"], book["highest"]
    for card in {rules.effect(card): card for card in rules.distinct_cards}.values():
        effect = rules.effect(card)
        number = effect_numbers(rules)[effect]
        book["action"][number] = _ACTIONS[effect.action]
        moves = {value: move_of(rules, card, value) for value in effect.values}
        for row, total in enumerate(rules.totals):
            keenness[row, number] = sharp_keenness(rules, card, total)
            for value in rules.fitting(card, total):
                landings[row, moves[value]] = rules.totals.index(rules.landing(card, value, total))
                highest_moves[row, number] = moves[highest(rules, card, total)]
    books.flags.writeable = False
    return books


@lru_cache(maxsize=64)
def effect_numbers(rules: Rules) -> dict[Effect, int]:
    """The kernel knows a card by the number of its effect."""
    effects = dict.fromkeys(map(rules.effect, rules.distinct_cards))
    return {effect: number for number, effect in enumerate(effects)}


@lru_cache(maxsize=64)
def move_numbers(rules: Rules) -> dict[tuple[Card, int], int]:
    """The kernel's number for each card, played as each of its values."""
    cards = rules.cards(SEATS[-1])
    return {
        (card, value): 2 * number + side
        for card, number in zip(cards, numbers(rules, cards), strict=True)
        for side, value in enumerate(rules.effect(card).values)
    }


def move_of(rules: Rules, card: Card, value: int) -> int:
    return move_numbers(rules)[card, value]


def numbers(rules: Rules, cards: Iterable[Card]) -> list[int]:
    number = effect_numbers(rules)
    return [number[rules.effect(card)] for card in cards]


def tables_of(view: SeatView, rng: Random) -> np.ndarray:
    """The table as the seat on turn sees it, every unseen card in the stock, and two spares."""
    rules = view.rules
    held, pile = numbers(rules, view.cards), numbers(rules, view.pile())
    unseen = list(_pack(rules, len(view.kinds)))
    for card in held + pile:
        unseen.remove(card)
    cards = pile + unseen

    tables = np.zeros(3, TABLE)
    table = tables[0]
    table["dice"] = rng.getrandbits(64)
    table["held"][view.turn, : len(held)] = held
    table["cards"][: len(cards)] = cards
    table["pile"], table["end"] = len(pile), len(cards)
    seat_players(table, view.players)
    table["turn"], table["way"] = view.turn, view.direction < 0
    table["total"] = rules.totals.index(view.total)
    return tables


@lru_cache(maxsize=64)
def _pack(rules: Rules, seats: int) -> tuple[int, ...]:
    return tuple(sorted(numbers(rules, rules.cards(seats))))


def seat_players(table: Record, players: tuple[int, ...]) -> None:
    table["players"], after = len(players), table["after"]
    for right, left in zip(players, players[1:] + players[:1], strict=True):
        after[0, right], after[1, left] = left, right


def play_rows(view: SeatView, plays: Sequence[Move]) -> np.ndarray:
    """A row of slot, move and target for each play."""
    return np.array(
        [
            (
                slot,
                move_of(view.rules, view.cards[slot], value),
                NOBODY if target is None else target,
            )
            for slot, value, target in plays
        ],
        np.int64,
    )


def aligned(count: int, record: np.dtype) -> np.ndarray:
    """Zeroed records that start on a cache line, where vector instructions run fastest."""
    size = count * record.itemsize
    raw = np.zeros(size + 64, np.uint8)
    start = -raw.ctypes.data % 64
    return raw[start : start + size].view(record)
