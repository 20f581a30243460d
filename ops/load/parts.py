"""The parts of a load run."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import linear_regression

from ops.crowd.notes import percentile
from ops.crowd.person import Habits
from ops.crowd.tables import Crowd
from ops.load import archive, meter, report, yardstick
from ops.load.meter import Reading
from ops.site import Site

PLAIN = (1, 2, 3, 4, 5)
THREE_PLAIN_BOTS = (2, 4, 5)
EVERY_LEVEL = (*PLAIN, 6)
SETTLE = 5  # seconds after the last arrival, so that the taps have spread out
HOLDS = 0.1  # seconds, at p99
MOST_TABLES = 3000
STORED = 100_000
SOAK_MINUTES = 10


@dataclass
class Run:
    site: Site
    tables: int
    seconds: float

    async def crowd(self) -> None:
        """A tenth of the tables, all of them, and a third more until p99 gives way."""
        async with self._crowd() as crowd:
            await self._measure("levels 1-5", crowd, self.tables // 10, PLAIN)
            few, used, held = crowd.tables, meter.memory(self.site.own), 0
            for tables in range(self.tables, MOST_TABLES + 1, self.tables // 3):
                reading = await self._read(crowd, tables, PLAIN)
                a_table = (meter.memory(self.site.own) - used) / (tables - few)
                report.line("levels 1-5", tables, reading, a_table)
                if not reading.p99 < HOLDS or reading.timings.errors:
                    break
                held = tables
        report.finding(f"p99 is under {1000 * HOLDS:.0f} ms up to {held} tables")

    async def experts(self) -> None:
        async with self._crowd() as crowd:
            for tables in (self.tables // 10, self.tables):
                await self._measure("levels 1-6", crowd, tables, EVERY_LEVEL)

    async def cost(self) -> None:
        tap = await self._tap("three plain bots")
        a_second = len(tap.timings.taps) / tap.seconds
        bare = await yardstick.measure(self.site, self.tables, a_second, self.seconds)
        report.line("baseline", self.tables, bare)
        report.finding(f"a tap costs {tap.cpu_a_tap / bare.cpu_a_tap:.2f} times the baseline")

    async def stored(self) -> None:
        before = await self._tap("three plain bots")
        plays = await asyncio.to_thread(archive.fill, STORED)
        after = await self._tap(f"{STORED:,} stored")
        ratio = after.a_tap(after.own + after.stores) / before.a_tap(before.own + before.stores)
        report.finding(f"with {plays:,} plays stored, a tap costs {ratio:.2f} times as much")

    async def soak(self) -> None:
        sizes, taps = [], []
        async with self._crowd() as crowd:
            await crowd.grow(self.tables, PLAIN)
            for minute in range(1, SOAK_MINUTES + 1):
                reading = await meter.read(crowd.notes, 60, self.site.own, self.site.stores)
                sizes.append(meter.memory(self.site.own) / 1e6)
                taps += reading.timings.taps
                report.line(f"minute {minute}: {sizes[-1]:.1f} MB", self.tables, reading)
        late = sizes[len(sizes) // 2 :]
        growth = linear_regression(range(len(late)), late).slope
        report.finding(f"p99 is {1000 * percentile(taps, 0.99):.0f} ms over {len(taps):,} taps")
        report.finding(f"in the second half, memory changes by {growth:+.2f} MB a minute")

    def _crowd(self) -> Crowd:
        return Crowd([web.url for web in self.site.webs], Habits())

    async def _tap(self, name: str) -> Reading:
        async with self._crowd() as crowd:
            return await self._measure(name, crowd, self.tables, THREE_PLAIN_BOTS)

    async def _measure(
        self, name: str, crowd: Crowd, tables: int, levels: Sequence[int]
    ) -> Reading:
        reading = await self._read(crowd, tables, levels)
        report.line(name, tables, reading)
        return reading

    async def _read(self, crowd: Crowd, tables: int, levels: Sequence[int]) -> Reading:
        await crowd.grow(tables, levels)
        await asyncio.sleep(SETTLE)
        return await meter.read(crowd.notes, self.seconds, self.site.own, self.site.stores)
