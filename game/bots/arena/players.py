"""Who can sit in the arena: the site's bots, and stand-ins for people."""

from random import Random

from game.bots.options import safe_options
from game.bots.plain import aimed, easy, sharp
from game.bots.pupil import pupil
from game.engine import Move, SeatView

# How each is shown to the table. The experts aren't told the habits of the last four.
SHOWN_AS = {
    "easy": "easy",
    "sharp": "sharp",
    "expert": "expert",
    "careful": "person",
    "textbook": "person",
    "pushy": "person",
    "pupil": "person",
}
SEARCHING = frozenset({"textbook", "expert"})


def pushy(view: SeatView, rng: Random) -> Move:
    """A sensible player with habits that no bot was trained on.

    It jumps to the limit whenever it has another lifeline in reserve, otherwise gets as close to it
    as an ordinary card allows, and when cornered brings the total down as far as it can.
    """
    rules, options = view.rules, safe_options(view)
    if not options:
        return rng.choice(view.plays())
    in_reserve = sum(rules.is_lifeline(card) for card in view.cards) > 1

    def appeal(play: Move) -> tuple[int, int]:
        card = view.cards[play.slot]
        landing = rules.landing(card, play.value, view.total)
        if not rules.is_lifeline(card):
            return 1, landing
        pounce = rules.effect(card).to_limit and in_reserve and view.total < rules.limit
        return 2 if pounce else 0, -landing

    slot, value, _ = max(options, key=appeal)
    return aimed(view, slot, value, rng)


PLAIN = {"easy": easy, "sharp": sharp, "careful": sharp, "pushy": pushy, "pupil": pupil}
