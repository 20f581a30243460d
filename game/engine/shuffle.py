"""The shuffle. Stored matches replay through it, so its order must never change."""

from collections.abc import Callable, Sequence
from functools import cache
from hashlib import sha256

from game.engine.cards import Card

# Takes the cards and the shuffle's number in the hand: 0 for the deal, then one a rebuilt stock.
Shuffle = Callable[[Sequence[Card], int], tuple[Card, ...]]


def seed_hash(seed: str) -> str:
    """Shown at the deal: it pins the seed down without giving it away."""
    return sha256(seed.encode()).hexdigest()


def seeded(seed: str) -> Shuffle:
    """Sorts by hashes, so that the order owes nothing to `random`'s internals."""

    def shuffle(cards: Sequence[Card], number: int) -> tuple[Card, ...]:
        prefix = f"{seed}:{number}:".encode()
        return tuple(sorted(cards, key=lambda card: sha256(prefix + _label(card)).digest()))

    return shuffle


@cache
def _label(card: Card) -> bytes:
    return card.label.encode()
