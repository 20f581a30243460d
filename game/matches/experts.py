"""An expert's move is a proposal like anyone's: searched outside any transaction, then claimed."""

import time
from contextlib import suppress
from math import ceil

from game import bots
from game.matches.record import load
from game.matches.refusals import Paused, Stale
from game.matches.writer import writing
from game.models import Play
from game.models.base import Bot


def move(match_id: int, version: int, *, fallback: bool = False) -> None:
    record = load(match_id)
    seat = record.on_turn
    if record.match.version != version or not seat or seat.bot != Bot.EXPERT:
        return
    began = time.perf_counter()
    view = record.snapshot(seat.number).view
    luck = record.mode.bots_luck(record.hand.seed, view)
    play = bots.choose(Bot.EXPERT, view, luck, hurried=fallback)
    think_ms = ceil(1000 * (time.perf_counter() - began))
    # Resuming a paused match queues the move again.
    with suppress(Stale, Paused), writing(match_id, version) as writer:
        writer.play(play, Play.ChosenBy.FALLBACK if fallback else Play.ChosenBy.BOT, think_ms)
