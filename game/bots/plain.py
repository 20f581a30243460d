"""The two bots that don't search."""

from random import Random

from game.engine import Card, Move, Rules, SeatView
from game.engine.hand import targets
from game.engine.rules import AMOUNTS


def easy(view: SeatView, rng: Random) -> Move:
    """Any card that fits, as any value that fits."""
    fitting = [view.rules.fitting(card, view.total) for card in view.cards]
    slots = [slot for slot, values in enumerate(fitting) if values]
    if not slots:
        return rng.choice(view.plays())  # only in a tally, where the loser still picks a card
    slot = rng.choice(slots)
    return aimed(view, slot, rng.choice(fitting[slot]), rng)


def sharp(view: SeatView, rng: Random) -> Move:
    """The biggest ordinary card that fits, or else a lifeline, for the highest total.

    Links of five hands that are already sent rely on these very plays.
    """
    rules, total = view.rules, view.total
    keenness = [sharp_keenness(rules, card, total) for card in view.cards]
    most = max(keenness)
    if not most:
        return rng.choice(view.plays())
    slot = rng.choice([slot for slot, keen in enumerate(keenness) if keen == most])
    return aimed(view, slot, highest(rules, view.cards[slot], total), rng)


def highest(rules: Rules, card: Card, total: int) -> int:
    """Of the card's values that fit, the one that leaves the highest total."""
    values = rules.fitting(card, total)
    if len(values) == 1:
        return values[0]
    return max(values, key=lambda value: (rules.landing(card, value, total), value))


def sharp_keenness(rules: Rules, card: Card, total: int) -> int:
    """0 for a card that doesn't fit, 1 for a lifeline, and more the bigger an ordinary card is."""
    if not rules.fitting(card, total):
        return 0
    if rules.is_lifeline(card):
        return 1
    return 2 + min(rules.effect(card).values) - AMOUNTS.start


def aimed(view: SeatView, slot: int, value: int, rng: Random) -> Move:
    """That play, naming a player at random if the card names one."""
    named = targets(view.rules, view.players, view.turn, view.cards[slot])
    return Move(slot, value, rng.choice(named) if len(named) > 1 else None)
