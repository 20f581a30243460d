"""A game's rules as a value. Every variant is one of these."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass, replace
from enum import StrEnum
from functools import cached_property, lru_cache
from math import ceil
from typing import Any

from game.engine.cards import COLOURS, JOKER, Card, Pack, unshuffled
from game.engine.effects import KEYS, Action, Effect, set_by, to

SEATS = range(2, 13)
LIMITS = range(20, 200)
AMOUNTS = range(-99, 100)
VALUES = range(AMOUNTS.start, to(LIMITS.stop))  # any card's value lies within these
HAND_SIZES = range(2, 6)
JOKERS = range(5)
TOKENS = range(1, 10)
ROUNDS = range(1, 10)
TALLY_HANDS = range(1, 51)
FORFEIT_LENGTH = 40
LEAST_STOCK = 20


class InvalidRules(ValueError):
    """Says which setting is wrong."""


class Ending(StrEnum):
    TOKENS = "tokens"
    KNOCKOUT = "knockout"
    TALLY = "tally"


class Below(StrEnum):
    """What becomes of a play that would take the total below 0."""

    REFUSED = "refused"
    STOPS = "stops"
    ALLOWED = "allowed"  # down to minus the limit, where it stops


class Lead(StrEnum):
    """Who leads the next hand. A knockout's loser is its first player out."""

    LEFT = "left"  # of the last leader
    LOSER = "loser"
    AFTER_LOSER = "after-loser"


@dataclass(frozen=True)
class Rules:
    effects: tuple[Effect, ...]  # in the order of the pack's ranks
    pack: Pack = Pack.STANDARD
    limit: int = 99
    hand_size: int = 3
    below: Below = Below.REFUSED
    reverse_repeats: bool = True  # with two players, a reverse gives another turn
    lead: Lead = Lead.LEFT
    ending: Ending = Ending.TOKENS
    tokens: int = 3
    hands: int = 10  # of a tally
    forfeit: str = ""  # what losing a tally's hand costs, in the table's own words
    jokers: int = 0  # in each pack
    rounds: int = 1  # that win a knockout
    extra_effects: tuple[tuple[str, Effect], ...] = ()  # of jokers, colours and suits, by key
    fixed_hands: int = 0  # if set, a match of tokens has so many hands, and a token for each

    def __post_init__(self) -> None:
        _within("The limit", self.limit, LIMITS)
        _within("Cards in hand", self.hand_size, HAND_SIZES)
        _within("Tokens", self.tokens, TOKENS)
        _within("Hands", self.hands, TALLY_HANDS)
        _within("Jokers", self.jokers, JOKERS)
        _within("Rounds", self.rounds, ROUNDS)
        _within("Fixed hands", self.fixed_hands, range(TOKENS.stop))
        if self.fixed_hands and self.ending is not Ending.TOKENS:
            raise InvalidRules("Only a match of tokens has a fixed number of hands.")
        if len(self.forfeit) > FORFEIT_LENGTH:
            raise InvalidRules(f"A forfeit has at most {FORFEIT_LENGTH} characters.")
        if len(self.effects) != len(self.pack.ranks):
            raise InvalidRules("Every rank needs an effect.")
        if self.pack is Pack.PARTY and (self.jokers or self.extra_effects):
            raise InvalidRules("The party pack has no jokers and no suits.")
        for values, _, to_limit in self.by_key.values():
            if len(values) not in (1, 2) or len(set(values)) < len(values):
                raise InvalidRules("A card has one value, or two different ones.")
            if to_limit and values != (0,):
                raise InvalidRules("A card that goes to the limit adds nothing.")
            for value in values:
                if (total := set_by(value)) is None:
                    _within("An amount", value, AMOUNTS)
                else:
                    _within("A total", total, range(self.limit + 1))

    @cached_property
    def by_key(self) -> dict[str, Effect]:
        """The effects as they are written down: each rank's, then such as `X`, `QB` and `KS`."""
        ranks = dict(zip(self.pack.ranks, self.effects, strict=True))
        joker = {JOKER: Effect()} if self.pack is Pack.STANDARD else {}
        return ranks | joker | dict(self.extra_effects)

    def with_effects(self, changes: Mapping[str, Effect], **settings: Any) -> "Rules":
        """Changes effects by key, and settings. Rules that are written alike come out equal."""
        limit = settings.get("limit", self.limit)
        written = {
            key: Effect((0,), effect.action, True) if effect.values == (to(limit),) else effect
            for key, effect in {**self.by_key, **changes}.items()
        }
        extra = tuple(
            (key, written[key])
            for key in KEYS
            if key in written.keys() - self.pack.ranks and written[key] != inherited(written, key)
        )
        effects = tuple(written[rank] for rank in self.pack.ranks)
        return replace(self, effects=effects, extra_effects=extra, **settings)

    @cached_property
    def may_go_over(self) -> bool:
        """Whether a play over the limit can be made, and loses."""
        return self.ending is Ending.TALLY

    @cached_property
    def in_rounds(self) -> bool:
        """Each deal is a knockout with everyone back in, and its last player wins a round."""
        return self.ending is Ending.KNOCKOUT and self.rounds > 1

    @cached_property
    def lives(self) -> int | None:
        """How many hands a player has to lose. There is no such count in a tally, or in rounds."""
        if self.in_rounds:
            return None
        return {Ending.TOKENS: self.fixed_hands or self.tokens, Ending.KNOCKOUT: 1}.get(self.ending)

    @cached_property
    def out_after(self) -> int | None:
        """How many losses put a player out of the match, if any do."""
        return None if self.fixed_hands else self.lives

    @cached_property
    def totals(self) -> range:
        """Every total that a hand can go on from."""
        return range(-self.limit if self.below is Below.ALLOWED else 0, self.limit + 1)

    @cached_property
    def distinct_cards(self) -> tuple[Card, ...]:
        """One of each card, without its twins."""
        return tuple(card for card in unshuffled(self.pack, 1, self.jokers) if card.copy == 1)

    def effect(self, card: Card) -> Effect:
        return self._effects[card]

    def is_lifeline(self, card: Card) -> bool:
        """Whether it fits at the limit."""
        return bool(self.fitting(card, self.limit))

    def landing(self, card: Card, value: int, total: int) -> int:
        """Where the total would land, in range or not."""
        return self._landing(self.effect(card), value, total)

    def fitting(self, card: Card, total: int) -> tuple[int, ...]:
        """The values of a card that keep the total in range."""
        return self._fitting[card].get(total, ())

    def playable(self, card: Card, total: int) -> tuple[int, ...]:
        """The values that a card may be played as, losing ones included."""
        return self.effect(card).values if self.may_go_over else self.fitting(card, total)

    def packs(self, seats: int) -> int:
        return ceil((seats * self.hand_size + LEAST_STOCK) / (self.pack.size + self.jokers))

    def cards(self, seats: int) -> tuple[Card, ...]:
        """Every card of a match that began with that many seats."""
        return unshuffled(self.pack, self.packs(seats), self.jokers)

    def _landing(self, effect: Effect, value: int, total: int) -> int:
        if effect.to_limit:
            return self.limit
        if (new_total := set_by(value)) is not None:
            return new_total
        if self.below is Below.REFUSED and not self.may_go_over:
            return total + value
        return max(total + value, self.totals.start)

    @cached_property
    def _effects(self) -> dict[Card, Effect]:
        written = self.by_key
        return {
            card: written.get(key := card.rank + card.suit) or inherited(written, key)
            for card in self.cards(SEATS[-1])
        }

    @cached_property
    def _fitting(self) -> dict[Card, dict[int, tuple[int, ...]]]:
        totals = self.totals
        by_effect = {
            effect: {
                total: tuple(v for v in effect.values if self._landing(effect, v, total) in totals)
                for total in totals
            }
            for effect in set(self._effects.values())
        }
        return {card: by_effect[effect] for card, effect in self._effects.items()}

    def to_json(self) -> dict[str, Any]:
        """The stored form. Rules that release 1 could play are written as it wrote them."""
        stored = asdict(self) | {
            "effects": [_effect_to_json(effect) for effect in self.effects],
            "extra_effects": [[key, _effect_to_json(effect)] for key, effect in self.extra_effects],
            "stops_at_zero": self.below is Below.STOPS,
            "loser_leads": self.lead is Lead.LOSER,
        }
        implied = _implied(stored)
        return {name: value for name, value in stored.items() if implied.get(name) != value}

    @classmethod
    def from_json(cls, stored: dict[str, Any]) -> "Rules":
        settings = _implied(stored) | stored
        del settings["stops_at_zero"], settings["loser_leads"]
        settings.update(
            effects=tuple(_effect_from_json(*effect) for effect in stored["effects"]),
            extra_effects=tuple((k, _effect_from_json(*e)) for k, e in settings["extra_effects"]),
            pack=Pack(settings["pack"]),
            ending=Ending(settings["ending"]),
            below=Below(settings["below"]),
            lead=Lead(settings["lead"]),
        )
        return _shared(cls(**settings))


def inherited(written: Mapping[str, Effect], key: str) -> Effect:
    """What a key would do with no effect of its own: a suit as its colour, and that as its rank."""
    rank, part = key[0], key[1:]
    if not part:
        return Effect()
    return written.get(rank + COLOURS.get(part, "")) or written[rank]


def _within(setting: str, value: int, allowed: range) -> None:
    if value not in allowed:
        raise InvalidRules(f"{setting} must be from {allowed[0]} to {allowed[-1]}.")


def _implied(stored: dict[str, Any]) -> dict[str, Any]:
    """The settings that stored rules may leave out."""
    return {
        "below": Below.STOPS if stored["stops_at_zero"] else Below.REFUSED,
        "lead": Lead.LOSER if stored["loser_leads"] else Lead.LEFT,
        "jokers": 0,
        "rounds": 1,
        "fixed_hands": 0,
        "extra_effects": [],
    }


def _effect_to_json(effect: Effect) -> list[Any]:
    return [list(effect.values), effect.action, effect.to_limit]


def _effect_from_json(values: list[int], action: str, to_limit: bool) -> Effect:
    return Effect(tuple(values), Action(action), to_limit)


@lru_cache(maxsize=256)
def _shared(rules: Rules) -> Rules:
    """Equal rules become one object, so that their tables are built once."""
    return rules
