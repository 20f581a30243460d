"""Makes the expert's network from nothing, by playing Standard. The site never loads this."""

import numpy as np
from tqdm import trange

from game.bots.kernel.learning import adam, practise
from game.bots.kernel.network import FIRST, MOST_SEATS, NETWORK, THOUGHT
from game.bots.kernel.styles import EXPERT, PERSON, SHARP, STYLE_ODDS
from game.bots.kernel.table import LONGEST, TABLE
from game.bots.records import aligned, numbers, rulebook, seat_players
from game.bots.stakes import payoffs
from game.engine.presets import STANDARD

BATCH = 256  # hands a step
RATE = 0.0025  # at the start; it falls to 0
VARIETY = 0.025, 0.004  # at the start and at the end


def train(hands: int, seed: int) -> np.ndarray:
    rng = np.random.default_rng(seed)
    nets, thoughts = aligned(2, NETWORK), aligned(LONGEST, THOUGHT)
    nets["first"][0] = rng.normal(0, 0.03, NETWORK["first"].shape)
    nets["second"][0] = rng.normal(0, FIRST**-0.5, NETWORK["second"].shape)
    nets["bias"][0] = 0.1
    weights = nets.view(np.float32).reshape(2, -1)
    mean, square = np.zeros_like(weights)

    starts, stakes = _starts(rng, matches=min(20_000, 1 + hands // 1000))
    steps = max(hands // BATCH, 1)
    for step in trange(steps, unit=" steps", leave=False):
        done, drawn = step / steps, rng.integers(len(starts), size=BATCH)
        tables = starts.take(drawn)
        tables["dice"] = rng.integers(2**63, size=BATCH)
        variety = VARIETY[0] ** (1 - done) * VARIETY[1] ** done
        practise(rulebook(STANDARD), nets, tables, thoughts, stakes[drawn], variety)
        adam(weights, mean, square, np.float32(RATE * min((step + 1) / 300, 1 - done)))
    return weights[0]


def _starts(rng: np.random.Generator, matches: int) -> tuple[np.ndarray, np.ndarray]:
    """Undealt tables from every stage of a match, and their payoffs by loser and seat."""
    tables = np.zeros(matches * MOST_SEATS * STANDARD.tokens, TABLE)
    stakes = np.zeros((len(tables), MOST_SEATS, MOST_SEATS), np.float32)
    pack = numbers(STANDARD, STANDARD.cards(MOST_SEATS))
    tables["cards"][:, : len(pack)], tables["end"] = pack, len(pack)
    count = 0
    for _ in range(matches):
        kinds, tokens = _company(rng), [STANDARD.tokens] * MOST_SEATS
        styles = [rng.choice(len(odds), p=odds) for odds in STYLE_ODDS[kinds]]
        while len(players := tuple(seat for seat, left in enumerate(tokens) if left)) > 1:
            table = tables[count]
            seat_players(table, players)
            table["turn"] = rng.choice(players)
            for field, values in ("kinds", kinds), ("styles", styles), ("tokens", tokens):
                table[field][:MOST_SEATS] = values
            for seat in players:
                stakes[count, :, seat] = payoffs(tuple(tokens), seat)
            count += any(styles[seat] == EXPERT for seat in players)  # or it teaches nothing
            tokens[rng.choice(players)] -= 1
    return tables[:count], stakes[:count]


def _company(rng: np.random.Generator) -> np.ndarray:
    """An expert with three sharp players, at level 6, or with anybody."""
    anybody = rng.choice(len(STYLE_ODDS), 3, p=[0.15, 0.25, 0.3, 0.3])
    others = rng.choice(np.array([[SHARP] * 3, [PERSON, EXPERT, EXPERT], anybody]))
    return rng.permutation([EXPERT, *others])
