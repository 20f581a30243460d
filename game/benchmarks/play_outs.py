"""Textbook play-outs a second: the kernel beside the plain engine, from the same positions."""

import time
from collections.abc import Callable
from random import Random

from game.bots import textbook
from game.bots.arena.matches import play_hands
from game.bots.options import safe_options
from game.bots.plain import sharp
from game.engine import Card, MatchState, Move, SeatView, seat_view
from game.engine.presets import STANDARD


def play_outs_per_second(seconds: float) -> tuple[float, float]:
    """The kernel's, then the engine's. Each gets that much CPU time, on one core."""
    views = _positions()
    kernel = _rate(lambda view, rng: textbook.decide(view, rng).play_outs, views, seconds)
    return kernel, _rate(_play_out_one_deal, views, seconds)


def _positions() -> list[SeatView]:
    """The first seat's turns in matches of four sharp players."""
    views = []

    def choose(view: SeatView, rng: Random) -> Move:
        if view.seat == 0 and len(safe_options(view)) > 1:
            views.append(view)
        return sharp(view, rng)

    for match in range(50):
        list(play_hands(STANDARD, ["sharp"] * 4, choose, f"benchmark {match}"))
    return views


def _rate(
    search: Callable[[SeatView, Random], int], views: list[SeatView], seconds: float
) -> float:
    rng = Random(0)
    search(views[0], rng)  # compiles
    play_outs, start = 0, time.process_time()
    while (spent := time.process_time() - start) < seconds:
        play_outs += search(rng.choice(views), rng)
    return play_outs / spent


def _play_out_one_deal(view: SeatView, rng: Random) -> int:
    """The kernel's work, done on the engine."""
    pile = view.pile()
    seen = {*view.cards, *pile}
    unseen = [card for card in view.rules.cards(len(view.kinds)) if card not in seen]
    rng.shuffle(unseen)
    state = MatchState.at_deal(
        view.rules, view.kinds, view.losses, 1, view.turn, lambda cards, _: tuple(cards)
    )
    held: list[tuple[Card, ...]] = [()] * len(view.kinds)
    for seat in view.players:
        held[seat] = view.cards if seat == view.turn else tuple(unseen.pop() for _ in view.cards)
    hand = state.hand._replace(held=tuple(held), stock=tuple(unseen), pile=tuple(pile))
    dealt = state._replace(hand=hand._replace(total=view.total, direction=view.direction))
    options = safe_options(view)
    for option in options:
        state = dealt.play(option).settled()
        while not state.hand.over:
            state = state.play(sharp(seat_view(state, state.hand.turn), rng)).settled()
    return len(options)
