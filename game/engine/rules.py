"""A game's rules as a value. Every variant is one of these."""

from dataclasses import asdict, dataclass
from enum import StrEnum
from functools import cached_property, lru_cache
from math import ceil
from typing import Any, NamedTuple

from game.engine.cards import Card, Pack, unshuffled

SEATS = range(2, 13)
LIMITS = range(20, 200)
AMOUNTS = range(-99, 100)
HAND_SIZES = range(3, 6)
TOKENS = range(1, 10)
TALLY_HANDS = range(1, 51)
FORFEIT_LENGTH = 40
LEAST_STOCK = 20


class InvalidRules(ValueError):
    """Says which setting is wrong."""


class Action(StrEnum):
    NONE = "none"
    SKIP = "skip"
    REVERSE = "reverse"
    NAME = "name"  # the player names who is next


class Ending(StrEnum):
    TOKENS = "tokens"
    KNOCKOUT = "knockout"
    TALLY = "tally"


class Effect(NamedTuple):
    """What a rank does. `Effect()` leaves the total alone."""

    values: tuple[int, ...] = (0,)  # the amount that it adds, or two to choose from
    action: Action = Action.NONE
    to_limit: bool = False


@dataclass(frozen=True)
class Rules:
    effects: tuple[Effect, ...]  # in the order of the pack's ranks
    pack: Pack = Pack.STANDARD
    limit: int = 99
    hand_size: int = 3
    stops_at_zero: bool = False  # otherwise a play can't go below 0
    reverse_repeats: bool = True  # with two players, a reverse gives another turn
    loser_leads: bool = False  # otherwise the lead moves left
    ending: Ending = Ending.TOKENS
    tokens: int = 3
    hands: int = 10  # of a tally
    forfeit: str = ""  # what losing a tally's hand costs, in the table's own words

    def __post_init__(self) -> None:
        _within("The limit", self.limit, LIMITS)
        _within("Cards in hand", self.hand_size, HAND_SIZES)
        _within("Tokens", self.tokens, TOKENS)
        _within("Hands", self.hands, TALLY_HANDS)
        if len(self.forfeit) > FORFEIT_LENGTH:
            raise InvalidRules(f"A forfeit has at most {FORFEIT_LENGTH} characters.")
        if len(self.effects) != len(self.pack.ranks):
            raise InvalidRules("Every rank needs an effect.")
        for values, _, to_limit in self.effects:
            if len(values) not in (1, 2) or len(set(values)) < len(values):
                raise InvalidRules("A card has one amount, or two different ones.")
            if to_limit and values != (0,):
                raise InvalidRules("A card that sets the total adds nothing.")
            for value in values:
                _within("An amount", value, AMOUNTS)

    @cached_property
    def effect(self) -> dict[str, Effect]:
        """Each rank's effect."""
        return dict(zip(self.pack.ranks, self.effects, strict=True))

    @cached_property
    def may_go_over(self) -> bool:
        """Whether a play over the limit can be made, and loses."""
        return self.ending is Ending.TALLY

    @cached_property
    def lives(self) -> int | None:
        """How many losses put a player out. In a tally nobody goes out."""
        return {Ending.TOKENS: self.tokens, Ending.KNOCKOUT: 1}.get(self.ending)

    @cached_property
    def lifelines(self) -> frozenset[str]:
        """The ranks that fit at the limit."""
        return frozenset(rank for rank in self.pack.ranks if self.fitting(rank, self.limit))

    def landing(self, rank: str, value: int, total: int) -> int:
        """Where the total would land, in range or not."""
        if self.effect[rank].to_limit:
            return self.limit
        total += value
        return 0 if total < 0 and (self.stops_at_zero or self.may_go_over) else total

    def fitting(self, rank: str, total: int) -> tuple[int, ...]:
        """The values of a rank that keep the total in range."""
        return self._fitting[rank][total] if total <= self.limit else ()

    def playable(self, rank: str, total: int) -> tuple[int, ...]:
        """The values that a rank may be played as, losing ones included."""
        return self.effect[rank].values if self.may_go_over else self.fitting(rank, total)

    def packs(self, seats: int) -> int:
        return ceil((seats * self.hand_size + LEAST_STOCK) / self.pack.size)

    def cards(self, seats: int) -> tuple[Card, ...]:
        """Every card of a match that began with that many seats."""
        return unshuffled(self.pack, self.packs(seats))

    @cached_property
    def _fitting(self) -> dict[str, list[tuple[int, ...]]]:
        in_range = range(self.limit + 1)
        return {
            rank: [
                tuple(v for v in effect.values if self.landing(rank, v, total) in in_range)
                for total in in_range
            ]
            for rank, effect in self.effect.items()
        }

    def to_json(self) -> dict[str, Any]:
        """The stored form: each effect is `[values, action, to_limit]`."""
        return asdict(self) | {"effects": [[list(e.values), *e[1:]] for e in self.effects]}

    @classmethod
    def from_json(cls, stored: dict[str, Any]) -> "Rules":
        typed: dict[str, Any] = {
            "effects": tuple(Effect(tuple(v), Action(a), top) for v, a, top in stored["effects"]),
            "pack": Pack(stored["pack"]),
            "ending": Ending(stored["ending"]),
        }
        return _shared(cls(**stored | typed))


@lru_cache(maxsize=256)
def _shared(rules: Rules) -> Rules:
    """Equal rules become one object, so that their tables are built once."""
    return rules


def _within(setting: str, value: int, allowed: range) -> None:
    if value not in allowed:
        raise InvalidRules(f"{setting} must be from {allowed[0]} to {allowed[-1]}.")
