"""The kernel is a second implementation of the rules, so it is held to the engine's."""

from collections import Counter
from itertools import islice, pairwise
from random import Random

import numba
import numpy as np
import pytest

from game.bots import choose
from game.bots.kernel.network import THOUGHT
from game.bots.kernel.styles import EASY, SHARP, pick
from game.bots.kernel.table import knock_out, play
from game.bots.kernel.uniform import count_losses
from game.bots.records import move_of, numbers, play_rows, rulebook, tables_of
from game.bots.weights import network
from game.engine import Action, Dealt, Ending, Lost, Move, Played
from game.engine.effects import set_by
from game.engine.presets import TAIWANESE
from tests.bots.tables import tables
from tests.support.bounds import bounded
from tests.support.positions import on_turn, position, random_match

THOUGHTS = np.zeros(1, THOUGHT)


@numba.njit(cache=True)
def kernel_play(books, copies, slot, move, target):
    if slot < 0:
        knock_out(books[0], copies[0])
    else:
        play(books[0], copies[0], slot, move, target)


@numba.njit(cache=True)
def _pick(books, nets, copies, thoughts):
    return pick(books[0], nets[0], copies[0], thoughts[0])


def kernel_pick(rules, copies, style):
    copies[0]["styles"] = style
    return _pick(rulebook(rules), network(), copies, THOUGHTS)


def lay_out(copies, hand):
    """Puts every card where the engine has it."""
    table, cards = copies[0], numbers(hand.rules, hand.pile + hand.stock)
    table["cards"][: len(cards)], table["end"] = cards, len(cards)
    for seat in hand.players:
        table["held"][seat, : hand.rules.hand_size] = numbers(hand.rules, hand.held[seat])


def test_the_kernel_and_the_engine_agree_play_for_play():
    seen = Counter()
    for rng, rules, kinds in tables(70):
        states = list(islice(random_match(rng, rules, kinds=kinds), 200))
        for before, after in pairwise([None, *states]):
            hand, event = after.hand, after.hand.log[-1]
            if hand.over or hand.total > rules.limit:
                continue
            if isinstance(event, Dealt):
                copies = tables_of(on_turn(after), rng)
                lay_out(copies, hand)
            elif isinstance(event, Lost):
                kernel_play(rulebook(rules), copies, -1, 0, 0)
            else:
                slot = before.hand.held[event.seat].index(event.card)
                (row,) = play_rows(on_turn(before), [Move(slot, event.value, event.named)])
                kernel_play(rulebook(rules), copies, *row)
            table = copies[0]
            if isinstance(event, Played) and event.rebuilt_stock:
                # Each shuffles in its own way: the same cards, then the engine's order.
                ours = [table["held"][event.seat, slot], *table["cards"][1 : table["end"]]]
                assert sorted(ours) == sorted(numbers(rules, before.hand.pile))
                lay_out(copies, hand)
                seen["rebuilt"] += 1

            assert (rules.totals[table["total"]], table["turn"]) == (hand.total, hand.turn)
            assert (table["way"], table["players"]) == (hand.direction < 0, len(hand.players))
            pile, stock = np.split(table["cards"][: table["end"]], [table["pile"]])
            assert pile.tolist() == numbers(rules, hand.pile)
            assert stock.tolist() == numbers(rules, hand.stock)
            for seat in hand.players:
                held = table["held"][seat, : rules.hand_size]
                assert held.tolist() == numbers(rules, hand.held[seat])
            stuck = not any(rules.fitting(card, hand.total) for card in hand.held[hand.turn])
            assert (kernel_pick(rules, copies, SHARP)[0] < 0) == stuck
            assert (kernel_pick(rules, copies, EASY)[0] < 0) == stuck
            seen.update([rules.ending, type(event)])
            if isinstance(event, Played):
                seen[rules.effect(event.card).action] += 1
                card = event.card
                seen["below 0"] += event.total < 0
                seen["at the floor"] += event.total == -rules.limit
                seen["set"] += set_by(event.value) is not None
                seen["joker"] += card.rank == "X"
                seen["by suit"] += rules.effect(card) != rules.by_key[card.rank]
                seen["a later round"] += rules.in_rounds and after.hand_number > 1
    new = ("below 0", "set", "joker", "by suit", "a later round")
    assert all(seen[case] > 20 for case in (*Ending, *Action, Lost, "rebuilt", *new)), seen
    assert seen["at the floor"]


@pytest.mark.parametrize(("kind", "style"), [("easy", EASY), ("sharp", SHARP)])
def test_the_kernel_plays_a_plain_bot_as_the_site_does(kind, style):
    compared = 0
    for rng, rules, kinds in tables(30):
        for state in islice(random_match(rng, rules, kinds=kinds), 0, 16, 4):
            view = on_turn(state)
            if view.hand_over or not any(rules.fitting(c, view.total) for c in view.cards):
                continue
            copies = tables_of(view, rng)
            ours = Counter(kernel_pick(rules, copies, style) for _ in range(300))
            plays = [choose(kind, view, rng) for _ in range(300)]
            theirs = Counter(
                (slot, move_of(rules, view.cards[slot], value)) for slot, value, _ in plays
            )
            assert ours.keys() == theirs.keys()
            assert all(abs(ours[each] - theirs[each]) < 50 for each in ours)
            compared += 1
    assert compared > 80


def test_the_kernel_names_any_other_player_at_random():
    hands = ["5C 2H 3H 6H 7H", "2C 3C 6C 7C 8C", "", "2D 3D 6D 7D 8D", "2S 3S 6S 7S 8S"]
    view, rng, named = on_turn(position(hands, rules=TAIWANESE)), Random(1), Counter()
    for _ in range(600):
        copies = tables_of(view, rng)
        kernel_play(rulebook(TAIWANESE), copies, *play_rows(view, [Move(0, 0)])[0])
        named[int(copies[0]["turn"])] += 1
    assert named == pytest.approx({1: 200, 3: 200, 4: 200}, abs=40)


def test_textbook_play_outs_lose_as_often_as_the_engines():
    state, rng = position(["9C 8C 2C", "2D 3D 5D", "2H 3H 5H"], 90), Random(1)
    view, unseen = on_turn(state), [*state.hand.stock, *state.hand.held[1], *state.hand.held[2]]
    losses = np.zeros(1, np.int64)
    rows = play_rows(view, [Move(0, 0)])
    count_losses(rulebook(view.rules), tables_of(view, rng), rows, 50_000, losses)

    lost = 0
    for _ in range(3000):
        rng.shuffle(unseen)
        held = (view.cards, tuple(unseen[:3]), tuple(unseen[3:6]))
        end = state._replace(hand=state.hand._replace(held=held, stock=tuple(unseen[6:])))
        end = end.play(Move(0, 0)).settled()
        for _ in bounded():
            if end.hand.over:
                break
            end = end.play(choose("sharp", on_turn(end), rng)).settled()
        lost += end.losses[0]
    assert losses[0] / 50_000 == pytest.approx(lost / 3000, abs=0.025)
