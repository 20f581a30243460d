"""A crowd plays through each fault in turn, and then plays its matches to the end."""

import asyncio
from collections.abc import Callable, Sequence
from contextlib import ExitStack

from django.db import connection

from ops.crowd.person import Habits
from ops.crowd.tables import ROOM, Crowd
from ops.drills import audit, broadcasts, queues
from ops.drills.faults import Fault
from ops.site import Site

TABLES = (ROOM, 6, 1, ROOM, 2, 3, ROOM, 4, 5, 1)
STUCK = 10  # seconds that a table may stand still once the part is back
WATCH = STUCK + 1
FINISHING = 600


async def run(site: Site, faults: Sequence[Fault], tables: int, hurry: float) -> list[str]:
    """Prints a line a fault, and returns what went wrong. `hurry` shortens the outages."""
    failures = []
    brisk = Habits(pace=0.4, think=1)  # a person's own time counts as their table's wait
    async with Crowd([web.url for web in site.webs], brisk) as crowd:
        await crowd.grow(tables, TABLES)
        await asyncio.sleep(3)
        print(f"{len(crowd.playing)} people play at {tables} tables.", flush=True)
        for fault in faults:
            found = await _drill(site, crowd, fault, fault.seconds / hurry)
            failures += [f"{fault.name}: {problem}" for problem in found]
        return failures + await _finish(crowd)


async def _drill(site: Site, crowd: Crowd, fault: Fault, seconds: float) -> list[str]:
    _forget_waits(crowd)
    timings = crowd.notes.start_timing()
    with ExitStack() as outage:
        found = await asyncio.to_thread(lambda: outage.enter_context(fault.outage(site))) or []
        await asyncio.sleep(seconds)
        await asyncio.to_thread(outage.close)
    during = _longest_wait(crowd)
    _forget_waits(crowd)
    await asyncio.sleep(WATCH)
    after = _longest_wait(crowd)
    slowest = max(timings.taps + timings.experts, default=WATCH)

    found += await _ask(lambda: audit.problems(crowd.notes))
    if slowest > fault.slowest_move:
        found.append(f"a move took {slowest:.1f} s")
    if after > STUCK:
        found.append(f"a table stood still for {after:.1f} s after the part was back")
    rooms = {person.room for person in crowd.playing if person.room}
    found += await asyncio.to_thread(broadcasts.problems, site, len(rooms))
    found += await _ask(queues.problems)
    print(
        f"{'FAIL' if found else 'ok':<5}{fault.name:<34} longest wait {during:4.1f} s while away,"
        f" {after:4.1f} s once back; slowest move {slowest:4.1f} s;"
        f" {len(crowd.notes.shown):,} plays checked",
        flush=True,
    )
    return found


async def _finish(crowd: Crowd) -> list[str]:
    crowd.habits.pace, crowd.habits.think, crowd.habits.play_again = 0, 0.01, False
    await asyncio.wait(crowd.playing.values(), timeout=FINISHING)
    found = await _ask(lambda: audit.problems(crowd.notes) + audit.unfinished())
    matches = len({play.match for play in crowd.notes.shown})
    print(
        f"{'FAIL' if found else 'ok':<5}{'play every match to its end':<34}"
        f" {matches} matches; {len(crowd.notes.shown):,} plays checked"
    )
    return found


async def _ask(question: Callable[[], list[str]]) -> list[str]:
    def ask() -> list[str]:
        try:
            return question()
        finally:
            connection.close()

    return await asyncio.to_thread(ask)


def _longest_wait(crowd: Crowd) -> float:
    return max(person.longest_wait for person in crowd.playing)


def _forget_waits(crowd: Crowd) -> None:
    for person in crowd.playing:
        person.forget_waits()
