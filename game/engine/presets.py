"""The named games. A preset is only a set of settings."""

from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from game.engine.cards import Pack
from game.engine.effects import Action, Effect, to
from game.engine.rules import Below, Ending, Lead, Rules
from game.engine.wording import gettext_noop as N_

HOUSE_RULES = N_("House rules")

STAY = Effect()
TO_LIMIT = Effect(to_limit=True)
REVERSE = Effect(action=Action.REVERSE)


def add(*values: int, action: Action = Action.NONE) -> Effect:
    return Effect(values, action)


with_effects = Rules.with_effects


STANDARD = with_effects(
    Rules(tuple(add(min(number, 10)) for number in range(1, 14))),
    {
        "A": add(1, 11),
        "3": add(3, action=Action.SKIP),
        "4": REVERSE,
        "9": TO_LIMIT,
        "T": add(10, -10),
        "K": STAY,
    },
)

PARTY = Rules(
    (*(add(number) for number in range(1, 11)), add(-10), REVERSE, STAY, TO_LIMIT),
    pack=Pack.PARTY,
    below=Below.STOPS,
    reverse_repeats=False,
    ending=Ending.TALLY,
    forfeit="Take a drink",
)

KING_IS_99 = with_effects(
    replace(STANDARD, below=Below.STOPS, lead=Lead.LOSER),
    {"K": TO_LIMIT, "9": STAY, "T": add(-10), "3": add(3)},
)

TAIWANESE = with_effects(
    replace(
        STANDARD, ending=Ending.KNOCKOUT, hand_size=5, below=Below.STOPS, reverse_repeats=False
    ),
    {
        "K": TO_LIMIT,
        "Q": add(20, -20),
        "J": STAY,
        "5": Effect(action=Action.NAME),
        "A": add(1),
        "3": add(3),
        "9": add(9),
    },
)

NINETY_EIGHT = Rules(
    (*(add(number) for number in range(1, 10)), add(-10), STAY, STAY, TO_LIMIT),
    limit=98,
    hand_size=4,
    below=Below.STOPS,
    ending=Ending.TALLY,
)

ACE_OF_SPADES = with_effects(TAIWANESE, {"AS": Effect((to(0),)), "TR": add(10), "QR": add(20)})

KING_OF_SPADES = with_effects(KING_IS_99, {"K": add(10), "KS": TO_LIMIT}, lead=Lead.LEFT)

THREE_ROUNDS = with_effects(
    KING_IS_99, {"A": add(1)}, ending=Ending.KNOCKOUT, rounds=3, lead=Lead.LEFT
)

# For practising sums: no card leaves the total alone or jumps, and some take away.
_SUMS = with_effects(STANDARD, {"3": add(3), "4": add(4), "9": add(9)}, hand_size=4, tokens=2)

UP_TO_20 = with_effects(
    _SUMS,
    {"A": add(1), "T": add(-10), "J": add(-4), "Q": add(-5), "K": add(-6)},
    limit=20,
    hand_size=5,
)

UP_TO_50 = with_effects(
    _SUMS, {"A": add(1), "T": add(10), "J": add(-7), "Q": add(-8), "K": add(-9)}, limit=50
)

UP_TO_99 = with_effects(_SUMS, {"J": add(11), "Q": add(12), "K": add(-13)})


class Preset(NamedTuple):
    name: str
    rules: Rules


PRESETS = {
    "standard": Preset(N_("Standard"), STANDARD),
    "party": Preset(N_("Party"), PARTY),
    "king-is-99": Preset(N_("King is 99"), KING_IS_99),
    "taiwanese": Preset(N_("Taiwanese"), TAIWANESE),
    "ninety-eight": Preset(N_("Ninety-Eight"), NINETY_EIGHT),
    "king-of-spades": Preset(N_("King of Spades"), KING_OF_SPADES),
    "ace-of-spades": Preset(N_("Ace of Spades"), ACE_OF_SPADES),
    "three-rounds": Preset(N_("Three Rounds"), THREE_ROUNDS),
}

# These have names too, but only the teachers' page lists them.
TEACHERS_GAMES = {
    "up-to-20": Preset(N_("Up to 20"), UP_TO_20),
    "up-to-50": Preset(N_("Up to 50, and back"), UP_TO_50),
    "up-to-99": Preset(N_("Up to 99"), UP_TO_99),
}


def with_hands(rules: Rules, hands: int) -> Rules:
    """The same cards, for just so many hands, in which nobody goes out."""
    if rules.may_go_over:
        return replace(rules, hands=hands)
    return replace(rules, ending=Ending.TOKENS, rounds=1, fixed_hands=hands)


@lru_cache(maxsize=256)
def name_of(rules: Rules) -> str:
    """The preset's name, whatever the match's length and forfeit; otherwise "House rules"."""
    for name, preset in (PRESETS | TEACHERS_GAMES).values():
        as_long = with_hands(preset, rules.fixed_hands) if rules.fixed_hands else preset
        if replace(rules, hands=preset.hands, forfeit=preset.forfeit) == as_long:
            return name
    return HOUSE_RULES
