"""Finds positions worth setting, in hands that sharp bots play against each other."""

from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from itertools import permutations, starmap
from random import Random
from typing import NamedTuple

from game.bots.characters import CHARACTERS
from game.bots.options import essence, safe_options
from game.bots.plain import sharp, sharp_keenness
from game.bots.risk import DEALS, Risk, risks
from game.bots.themes import Theme, theme_of
from game.coach.why import can_explain
from game.engine import Move, SeatView, seat_view
from game.engine.presets import STANDARD
from game.matches import chance
from game.models import Puzzle
from game.puzzles.positions import Position, new_puzzle, risks_of, view_of

DIFFICULTIES = range(1, 6)
HARD = (4, 5)  # the rare ones
# Runs with new deals, each with the gap that the best play must show. The short ones weed out.
# The last two ask for five points, so that four are left after the noise.
RUNS = ((120, 0.04), (500, 0.04), (2000, 0.05), (DEALS, 0.05))
WIDE_GAP = 0.11
TABLE_SIZES = (2, 3, 3, 4, 4)
OPPONENTS = [character.name for character in CHARACTERS if character.kind == "sharp"]
MOST_HANDS = 5000  # the rarest kind of puzzle takes about a hundred
HANDS_IN_A_SET = 500  # for one of a day's five, before the set is begun again
MOST_SETS = 20


class Wanted(NamedTuple):
    difficulties: Collection[int] = DIFFICULTIES
    themes: Collection[str] = tuple(Theme)
    ranks: Collection[str] = STANDARD.pack.ranks  # of the best play's card


# A day opens with what the first lessons teach: keep a lifeline, then big cards first.
PLAIN_RANKS = frozenset("25678JQ")
OPENERS = (
    Wanted([1], [Theme.SAVE_LIFELINE], PLAIN_RANKS),
    Wanted([1, 2], [Theme.SHED], PLAIN_RANKS),
)


def find(wanted: Wanted, most_hands: int = MOST_HANDS) -> Puzzle:
    """A new puzzle, not yet saved. Each has a hand of its own, so none gives another away."""
    rng = Random(chance.new_seed())
    for _ in range(most_hands):
        for position, view in _choices(rng):
            if found := _confirmed(view, rng, wanted):
                theme, difficulty = classify(view, found)
                return new_puzzle(STANDARD, position, found, theme=theme, difficulty=difficulty)
    raise LookupError(f"No puzzle was found for {wanted}.")


def find_five() -> list[Puzzle]:
    """Easy to hard. No two share a theme or the best card, so no one trick solves the set."""
    for _ in range(MOST_SETS - 1):
        with suppress(LookupError):  # the first picks took all that a later one could be
            return _five(HANDS_IN_A_SET)
    return _five(MOST_HANDS)


def _five(most_hands: int) -> list[Puzzle]:
    puzzles, themes, ranks = [], set(Theme), set(STANDARD.pack.ranks)
    # Those with the fewest themes pick first.
    for kind in (*OPENERS, Wanted(HARD), Wanted(HARD), Wanted([3])):
        wanted = Wanted(kind.difficulties, themes & set(kind.themes), ranks & set(kind.ranks))
        puzzles.append(puzzle := find(wanted, most_hands))
        themes.remove(Theme(puzzle.theme))
        ranks.remove(view_of(puzzle).cards[risks_of(puzzle)[0].play.slot].rank)
    return sorted(puzzles, key=lambda puzzle: puzzle.difficulty)


def classify(view: SeatView, found: Sequence[Risk]) -> tuple[Theme, int]:
    """The theme, and a difficulty from 1 to 5: whether sharp's habit finds the best play."""
    best, rival = found[0].play, _rival(view, found)
    habits = {essence(view, play) for play in _habits(view)}
    narrow = rival.excess < WIDE_GAP
    if essence(view, best) not in habits:
        difficulty = 4 + narrow
    else:
        difficulty = 3 if len(habits) > 1 else 1 + narrow
    return theme_of(view, best, rival.play), difficulty


def _choices(rng: Random) -> list[tuple[Position, SeatView]]:
    """One seat's choices in a new hand, in any order. It is a person's as the others see it."""
    size = rng.choice(TABLE_SIZES)
    you, names = rng.randrange(size), rng.sample(OPPONENTS, size - 1)
    kinds = ["person" if seat == you else "sharp" for seat in range(size)]
    names.insert(you, "")
    dealt = Position(names, kinds, [0] * size, 1, 0, f"{rng.getrandbits(256):064x}")
    choices = [
        (dealt._replace(moves=moves), view)
        for moves, view in _played_out(dealt, rng)
        # Everyone has played, so there is something to infer.
        if view.turn == you and len(moves) >= size and len(safe_options(view)) > 1
    ]
    rng.shuffle(choices)
    return choices


def _played_out(dealt: Position, rng: Random) -> Iterator[tuple[tuple[Move, ...], SeatView]]:
    state = dealt.state(STANDARD)
    moves: list[Move] = []
    while not state.hand.over:
        view = seat_view(state, state.hand.turn)
        yield tuple(moves), view
        moves.append(sharp(view, rng))
        state = state.play(moves[-1]).settled()


def _confirmed(view: SeatView, rng: Random, wanted: Wanted) -> list[Risk] | None:
    """The last run's risks, if every run shows the same clear best play, with a reason."""

    def suits(best: Move, other: Move) -> bool:
        rank = view.cards[best.slot].rank
        return rank in wanted.ranks and theme_of(view, best, other) in wanted.themes

    if not any(starmap(suits, permutations(safe_options(view), 2))):
        return None
    bests = set()
    for deals, least_gap in RUNS:
        found = risks(view, rng, deals)
        best, rival = found[0].play, _rival(view, found)
        bests.add(essence(view, best))
        clear = len(bests) == 1 and rival.excess >= least_gap
        _, difficulty = classify(view, found)
        if not (clear and suits(best, rival.play) and difficulty in wanted.difficulties):
            return None
    return found if can_explain(view, found) else None


def _rival(view: SeatView, found: Sequence[Risk]) -> Risk:
    """The next best play that doesn't come to the same as the best."""
    best = essence(view, found[0].play)
    return next(each for each in found if essence(view, each.play) != best)


def _habits(view: SeatView) -> list[Move]:
    """The plays that a sharp bot picks among."""
    rules, total = view.rules, view.total
    keenness = [sharp_keenness(rules, card, total) for card in view.cards]
    return [
        play
        for play in safe_options(view)
        if keenness[play.slot] == max(keenness)
        and play.value == max(rules.fitting(view.cards[play.slot], total))
    ]
