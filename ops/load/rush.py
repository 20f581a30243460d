"""A rush on the daily, and what those who aren't in it get from the site meanwhile."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import aclosing
from time import monotonic

from ops.crowd.browser import FAILURES, SILENCE, Browser
from ops.crowd.daily import play_daily
from ops.crowd.tables import Crowd

ARRIVING = 10  # seconds in which everyone comes
LONGEST = 180  # seconds, after which whoever hasn't finished leaves
ASKING_GAP = 1


async def rush(crowd: Crowd, people: int) -> int:
    """Returns how many of them finished the daily."""

    async def arrive(after: float) -> None:
        await asyncio.sleep(after)
        await play_daily(browser := crowd.stranger(), crowd.habits)
        await browser.close()

    visits = [asyncio.create_task(arrive(n * ARRIVING / people)) for n in range(people)]
    done, unfinished = await asyncio.wait(visits, timeout=LONGEST)
    for visit in unfinished:
        visit.cancel()
    await asyncio.wait(visits)
    return len([visit.result() for visit in done])


class Bystander:
    """Keeps asking for an asset, for /healthz and for their table, and notes the longest waits."""

    def __init__(self, browser: Browser, table: str) -> None:
        self.browser, self.table = browser, table
        self.longest = {"asset": 0.0, "healthz": 0.0, "reconnect": 0.0}

    async def during(self, event: Awaitable[object]) -> None:
        async with asyncio.TaskGroup() as group:
            asks = zip(self.longest, (self._asset, self._health, self._reconnect), strict=True)
            tasks = [group.create_task(self._keep_asking(*each)) for each in asks]
            await event
            for task in tasks:
                task.cancel()

    async def _keep_asking(self, name: str, ask: Callable[[], Awaitable[None]]) -> None:
        while True:
            began = monotonic()
            try:
                async with asyncio.timeout(SILENCE):
                    await ask()
                waited = monotonic() - began
            except FAILURES:
                waited = SILENCE
            self.longest[name] = max(self.longest[name], waited)
            await asyncio.sleep(ASKING_GAP)

    async def _asset(self) -> None:
        await self.browser.fetch(min(self.browser.cached))

    async def _health(self) -> None:
        async with self.browser.http.get("/healthz") as reply:
            reply.raise_for_status()

    async def _reconnect(self) -> None:
        while not await self.browser.probe():
            await asyncio.sleep(0.1)
        async with aclosing(self.browser.listen(self.table)) as messages:
            while (await anext(messages))["type"] != "frame":
                pass
