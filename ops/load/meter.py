"""What servers use while a crowd plays."""

import os
from collections.abc import Awaitable, Iterable
from contextlib import suppress
from dataclasses import dataclass
from math import nan
from time import monotonic

import psutil

from ops.crowd.notes import Notes, Timings, percentile
from ops.load import grading
from ops.load.grading import Work
from ops.servers import Server, Worker


@dataclass
class Reading:
    seconds: float
    timings: Timings
    own: float  # seconds of CPU, in the site's processes, without grading
    web: float  # in the web processes themselves, and not in a worker or a child
    stores: float  # in PostgreSQL and Redis
    others: float  # in everything on the machine but those and the crowd
    grading: Work

    @property
    def cpu_a_tap(self) -> float:
        return self.a_tap(self.own)

    @property
    def p99(self) -> float:
        return percentile(self.timings.taps, 0.99)

    def a_tap(self, amount: float) -> float:
        return amount / len(self.timings.taps) if self.timings.taps else nan


async def read(
    notes: Notes, during: Awaitable[object], own: list[Server], stores: list[Server]
) -> Reading:
    webs = _processes(server for server in own if not isinstance(server, Worker))

    def used() -> tuple[float, float, float, float]:
        machine, ours, theirs = psutil.cpu_times(), cpu(own), cpu(stores)
        stolen = getattr(machine, "steal", 0)  # from a virtual machine, by its neighbours
        busy = machine.user + machine.nice + machine.system + stolen
        web = sum(sum(process.cpu_times()[:2]) for process in webs)
        return ours, web, theirs, busy - ours - theirs - sum(os.times()[:2])

    before, timings, noted = used(), notes.start_timing(), len(grading.notes())
    began = monotonic()
    await during
    seconds = monotonic() - began
    notes.start_timing()
    ours, web, theirs, others = (now - then for now, then in zip(used(), before, strict=True))
    graded = grading.since(noted)
    return Reading(seconds, timings, ours - graded.cpu, web, theirs, max(0, others), graded)


def cpu(servers: Iterable[Server]) -> float:
    """Seconds so far, with those of their children, living or not."""
    total = 0.0
    for parent in _processes(servers):
        for process in (parent, *parent.children(recursive=True)):
            with suppress(psutil.NoSuchProcess):
                total += sum(process.cpu_times()[:4])
    return total


def memory(servers: Iterable[Server]) -> int:
    """Resident bytes, with those of their children."""
    families = ((one, *one.children(recursive=True)) for one in _processes(servers))
    return sum(process.memory_info().rss for family in families for process in family)


def _processes(servers: Iterable[Server]) -> list[psutil.Process]:
    return [psutil.Process(server.process.pid) for server in servers if server.process]
