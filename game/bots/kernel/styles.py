"""How the kernel imagines the players: each plays a hand in one of three styles."""

from typing import Any

import numpy as np

from game.bots.kernel import inner
from game.bots.kernel.network import list_options, think, to_odds
from game.bots.kernel.table import NO_FIT, Record, sharp_slot, throw

KINDS = ("easy", "sharp", "expert", "person")
EASY, SHARP, EXPERT, PERSON = range(4)  # the first three are also the styles
STYLES = 3

# By kind: the chance of each style. A person may be any sort of player.
STYLE_ODDS = np.array([[1, 0, 0], [0, 1, 0], [0, 0, 1], [0.1, 0.5, 0.4]])
# By kind: how often a play is put down to whim, and so says little about the cards kept.
WHIMS = np.array([0, 0.01, 0.05, 0.15])


@inner
def pick(book: Record, net: Record, table: Record, thought: Record) -> tuple[Any, Any]:
    """The slot and move of the player on turn, in their style. The slot is -1 when nothing fits."""
    style = table.styles[table.turn]
    if style == EXPERT:
        if not list_options(book, table, thought):
            return -1, 0
        think(net, table, thought)
        return np.int64(thought.slots[thought.best]), np.int64(thought.moves[thought.best])
    if style == SHARP:
        slot = sharp_slot(book, table)
        return slot, np.int64(book.highest[table.total, table.held[table.turn, max(slot, 0)]])

    bits, drawn = np.int64(throw(table)), np.int64(0)
    for slot in range(np.int64(book.hand_size)):
        fits = book.keenness[table.total, table.held[table.turn, slot]] > 0
        drawn = max(drawn, np.int64(fits) << 13 | (bits >> 10 * slot & 0x1FF8) | slot)
    move = 2 * table.held[table.turn, drawn & 7] + (bits & 1)
    move ^= book.landing[table.total, move] == NO_FIT
    return int(drawn & 7) if drawn >> 13 else -1, move


@inner
def likelihood(
    book: Record, net: Record, table: Record, thought: Record, style: int, move: int
) -> tuple[float, float]:
    """The chance that the player on turn plays slot 0 as `move`: in that style, and at random."""
    card, total = move >> 1, table.total
    keenness = book.keenness[total, card]
    fitting = keener = equal = twins = 0
    for slot in range(np.int64(book.hand_size)):
        other = table.held[table.turn, slot]
        fitting += book.keenness[total, other] > 0
        keener += book.keenness[total, other] > keenness
        equal += book.keenness[total, other] == keenness
        twins += other == card
    random = (1 if book.landing[total, move ^ 1] == NO_FIT else 0.5) / fitting
    if style == SHARP:
        return 0.0 if keener or move != book.highest[total, card] else 1 / equal, random
    if style == EASY or list_options(book, table, thought) == 1:
        return random, random
    think(net, table, thought)
    to_odds(thought)
    return thought.odds[int(thought.moves[0] != move)] / twins, random
