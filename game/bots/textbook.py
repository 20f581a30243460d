"""The baseline search: uniform deals, everyone playing sharp, fewest losses wins."""

from random import Random

import numpy as np

from game.bots.kernel.uniform import count_losses
from game.bots.options import safe_options
from game.bots.plain import sharp
from game.bots.records import play_rows, rulebook, tables_of
from game.engine import Play, SeatView

DEALS = 300


def textbook(view: SeatView, rng: Random, *, hurried: bool = False) -> Play:
    habit = sharp(view, rng)
    options = safe_options(view, habit)  # first, so that a tie goes to it
    if len(options) < 2:
        return habit
    return options[losses(view, options, rng, 30 if hurried else DEALS).sum(axis=1).argmin()]


def losses(view: SeatView, plays: list[Play], rng: Random, deals: int) -> np.ndarray:
    lost = np.zeros((len(plays), deals), np.uint8)
    count_losses(rulebook(view.rules), tables_of(view, rng), play_rows(view, plays), deals, lost)
    return lost
