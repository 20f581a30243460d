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
        await self._climb("levels 1-5", PLAIN)

    async def experts(self) -> None:
        await self._climb("levels 1-6", EVERY_LEVEL)

    async def cost(self) -> None:
        tap, bare = await self._beside_baseline("three plain bots")
        report.finding(f"a tap costs {tap.cpu_a_tap / bare.cpu_a_tap:.2f} times the baseline")

    async def stored(self) -> None:
        """Each cost is a ratio to the baseline, since so much writing slows a whole machine."""

        async def ratio(name: str) -> float:
            tap, bare = await self._beside_baseline(name)
            return tap.a_tap(tap.own + tap.stores) / bare.a_tap(bare.own + bare.stores)

        before = await ratio("three plain bots")
        plays = await asyncio.to_thread(archive.fill, STORED)
        after = await ratio(f"{STORED:,} stored")
        report.finding(f"a tap costs {before:.2f} times the baseline, stores included")
        report.finding(f"with {plays:,} plays stored, {after:.2f} times")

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

    async def _climb(self, name: str, levels: Sequence[int]) -> None:
        """A tenth of the tables, then by thirds to all of them, and on until p99 gives way."""
        few, third, held, holds = self.tables // 10, self.tables // 3, 0, True
        async with self._crowd() as crowd:
            for tables in (few, *range(third, MOST_TABLES + 1, third)):
                reading = await self._read(crowd, tables, levels)
                size = meter.memory(self.site.own)
                if tables == few:
                    at_first = size
                a_table = (size - at_first) / (tables - few) if tables > few else None
                report.line(name, tables, reading, a_table)
                if holds := holds and reading.p99 < HOLDS and not reading.timings.errors:
                    held = tables
                elif tables >= 3 * third:
                    break
        report.finding(f"p99 is under {1000 * HOLDS:.0f} ms up to {held} tables")

    async def _beside_baseline(self, name: str) -> tuple[Reading, Reading]:
        async with self._crowd() as crowd:
            tap = await self._read(crowd, self.tables, THREE_PLAIN_BOTS)
        report.line(name, self.tables, tap)
        a_second = len(tap.timings.taps) / tap.seconds
        bare = await yardstick.measure(self.site, self.tables, a_second, self.seconds)
        report.line("baseline", self.tables, bare)
        return tap, bare

    async def _read(self, crowd: Crowd, tables: int, levels: Sequence[int]) -> Reading:
        await crowd.grow(tables, levels)
        await asyncio.sleep(SETTLE)
        return await meter.read(crowd.notes, self.seconds, self.site.own, self.site.stores)
