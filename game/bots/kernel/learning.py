"""Actor-critic learning for the network. The site never loads this."""

import numpy as np

from game.bots.kernel import compiled, inner
from game.bots.kernel.network import FIRST, MOVES, SECOND, remember, to_odds
from game.bots.kernel.styles import EXPERT, pick
from game.bots.kernel.table import NOBODY, Record, chance, deal_cards, play, shuffle_stock

TRACE = 0.3  # how far a turn is judged by the turns after the next, and so by the real outcome
CRITIC = 2.0  # the weight of judging prospects, beside choosing moves


@compiled
def practise(
    books: np.ndarray,
    nets: np.ndarray,
    tables: np.ndarray,
    thoughts: np.ndarray,
    payoffs: np.ndarray,
    variety: float,
) -> None:
    """Plays a hand at each table with `nets[0]`, adding the way to improve it into `nets[1]`.

    `payoffs` is by table, loser and seat. `variety` rewards keeping several options alive.
    """
    book, net, slope, pulls = books[0], nets[0], nets[1], thoughts[-1]
    turns = np.empty((len(thoughts) - 1, 2), np.int64)  # the seat and its option, by thought
    for hand in range(len(tables)):
        count = _play_hand(book, net, tables[hand], thoughts, turns)
        outcome = payoffs[hand, tables[hand].turn]
        for turn in range(count - 1, -1, -1):
            thought, seat = thoughts[turn], turns[turn, 0]
            surprise = outcome[seat] - thought.prospects
            _learn(net, slope, thought, pulls, turns[turn, 1], surprise, variety)
            outcome[seat] = thought.prospects + TRACE * surprise


@compiled
def adam(weights: np.ndarray, mean: np.ndarray, square: np.ndarray, rate: np.float32) -> None:
    """One step of Adam on `weights[0]`, which uses up the slope in `weights[1]`."""
    tiny = np.float32(1e-20)  # keeps idle averages away from denormals, which are very slow
    for index in range(len(mean)):
        slope, weights[1, index] = weights[1, index], 0
        mean[index] += np.float32(0.1) * (slope - mean[index]) + tiny
        square[index] += np.float32(0.002) * (slope * slope - square[index]) + tiny
        weights[0, index] += rate * mean[index] / (np.sqrt(square[index]) + np.float32(0.01))


@inner
def _play_hand(
    book: Record, net: Record, table: Record, thoughts: np.ndarray, turns: np.ndarray
) -> int:
    """Deals and plays, the network choosing by its odds. Returns the number of its thoughts."""
    shuffle_stock(table)
    for seat in range(len(table.tokens)):
        deal_cards(table, seat, 3 if table.tokens[seat] else 0)
    count = 0
    while count < len(turns):
        thought = thoughts[count]
        slot, move = pick(book, net, table, thought)
        if slot < 0:
            break
        if table.styles[table.turn] == EXPERT:
            to_odds(thought)
            option, left = 0, chance(table) - thought.odds[0]
            while left > 0 and option + 1 < thought.options:
                option += 1
                left -= thought.odds[option]
            slot, move = thought.slots[option], thought.moves[option]
            turns[count, 0], turns[count, 1] = table.turn, option
            count += 1
        remember(book, table, move)
        play(book, table, slot, move, NOBODY)
    return count


@inner
def _learn(
    net: Record,
    slope: Record,
    thought: Record,
    pulls: Record,
    chosen: int,
    surprise: float,
    variety: float,
) -> None:
    """Back-propagation. `pulls` is a spare thought, holding the gradient at each unit."""
    pulls.first[:] = 0
    pulls.second[:] = 0
    _pull_output(net, slope, thought, pulls, MOVES, np.float32(CRITIC * surprise))
    entropy = 0.0
    for option in range(thought.options):
        pulls.odds[option] = np.log(thought.odds[option])
        entropy -= thought.odds[option] * pulls.odds[option]
    for option in range(thought.options):
        odds = thought.odds[option]
        pull = surprise * ((option == chosen) - odds)
        pull -= variety * odds * (pulls.odds[option] + entropy)
        _pull_output(net, slope, thought, pulls, thought.moves[option], np.float32(pull))

    for unit in range(SECOND):
        if thought.second[unit] > 0:
            pull_here = pulls.second[unit]
            slope.bias[unit] += pull_here
            for source in range(FIRST):
                slope.second[unit, source] += pull_here * thought.first[source]
            for source in range(FIRST):
                pulls.first[source] += pull_here * net.second[unit, source]
    for unit in range(FIRST):
        pulls.first[unit] *= np.float32(thought.first[unit] > 0)
    for fact in range(thought.known):
        row = thought.facts[fact]
        for unit in range(FIRST):
            slope.first[row, unit] += pulls.first[unit]


@inner
def _pull_output(
    net: Record, slope: Record, thought: Record, pulls: Record, row: int, pull: np.float32
) -> None:
    for unit in range(SECOND):
        slope.last[row, unit] += pull * thought.second[unit]
        pulls.second[unit] += pull * net.last[row, unit]
