"""The network's weights, which `manage.py train_expert` makes."""

from functools import cache
from pathlib import Path

import numpy as np

from game.bots.kernel.network import NETWORK
from game.bots.records import aligned

FILE = Path(__file__).with_name("weights.npy")


@cache
def network() -> np.ndarray:
    nets = aligned(1, NETWORK)
    nets.view(np.float32)[:] = np.load(FILE)
    nets.flags.writeable = False
    return nets


def store(weights: np.ndarray) -> None:
    np.save(FILE, weights.astype(np.float16))
