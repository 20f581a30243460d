"""What searching adds to the network's first impression, measured move by move.

Win rates would need a million matches to tell these apart. Here a move that differs from the
network's is judged beside it by many fresh deals, played to the end of the hand.
"""

from random import Random

import numpy as np

from game.bots import expert, warm_up
from game.bots.arena.matches import each_match, play_hands
from game.bots.kernel.play_out import TO_A_LOSS
from game.bots.kernel.styles import EXPERT
from game.bots.plain import sharp
from game.bots.search import Search
from game.bots.stakes import payoffs
from game.confidence import Z
from game.engine import Move, SeatView
from game.engine.presets import STANDARD

DEALS = (32, 128, 256, 512, 1024, 2048)
JUDGING_DEALS = 2000


def gains(matches: int, seed: int, jobs: int) -> dict[int, tuple[float, float]]:
    """By deals: the hands saved in 100 matches against three sharp, and half its 95% interval."""
    warm_up()
    saved = 100 * np.array(each_match(_saved, matches, seed, jobs, "search"))
    reach = Z * saved.std(axis=0) / matches**0.5
    return dict(zip(DEALS, zip(saved.mean(axis=0), reach, strict=True), strict=True))


def _saved(seed: str) -> np.ndarray:
    saved = np.zeros(len(DEALS))

    def move(view: SeatView, rng: Random) -> Move:
        if view.turn:
            return sharp(view, rng)
        # The same generator for each, so that equal choices are the very same play.
        dice = rng.random()
        plays = [expert.decide(view, Random(dice), deals).play for deals in (0, *DEALS)]
        if len(distinct := list(dict.fromkeys(plays))) > 1:
            search = Search(view, rng)
            stakes = payoffs(search.tokens, view.turn)
            worth = search.results(distinct, JUDGING_DEALS, EXPERT, TO_A_LOSS, stakes).mean(axis=1)
            saved[:] += [worth[distinct.index(play)] - worth[0] for play in plays[1:]]
        return plays[0]

    list(play_hands(STANDARD, ("expert", "sharp", "sharp", "sharp"), move, seed))
    return saved
