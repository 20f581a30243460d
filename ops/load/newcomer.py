"""What one newcomer's daily asks of the site, in a real Chromium with an empty cache."""

import asyncio
import re
from typing import NamedTuple

from playwright.async_api import Browser, Page, async_playwright

from game.puzzles.days import POSITIONS
from ops.load import meter
from ops.relay import Relay
from ops.servers import Web, find

NEWCOMERS = 5  # of each site, since CPU is counted in hundredths of a second
BETWEEN_TAPS = 0.55  # seconds, or one would be taken for the second half of a double tap


class Visit(NamedTuple):
    pages: int  # every request that isn't for an asset
    assets: int
    cpu: float  # seconds, less what the site uses when nobody is there

    def __str__(self) -> str:
        return f"{self.pages} pages, {self.assets} assets and {1000 * self.cpu:.0f} ms of CPU"


class RequestLog(Relay):
    """Notes the path of each request that gets past the browser's caches."""

    def __init__(self, site: Web) -> None:
        super().__init__(site.port)
        self.paths: list[bytes] = []

    def passing(self, data: bytes) -> None:
        self.paths += re.findall(rb"^(?:GET|HEAD|POST) (\S+) HTTP/", data)


async def measure(sites: list[Web]) -> list[Visit]:
    """Each site's average. They take turns, so that the machine is the same for all."""
    async with async_playwright() as playwright:
        chromium = await playwright.chromium.launch(executable_path=find("chromium-headless-shell"))
        _first_use, *rounds = [
            [await _visit(chromium, site) for site in sites] for _ in range(1 + NEWCOMERS)
        ]
        idle = await _idle_rates(sites)
    return [
        Visit(
            max(visit.pages for visit, _ in visits),
            max(visit.assets for visit, _ in visits),
            sum(visit.cpu - rate * seconds for visit, seconds in visits) / NEWCOMERS,
        )
        for visits, rate in zip(zip(*rounds, strict=True), idle, strict=True)
    ]


async def _visit(chromium: Browser, site: Web) -> tuple[Visit, float]:
    """With the seconds that it took."""
    clock = asyncio.get_running_loop().time
    began, cpu = clock(), meter.cpu([site])
    with RequestLog(site) as log:
        async with await chromium.new_context(reduced_motion="reduce") as context:
            page = await context.new_page()
            await page.goto(f"http://127.0.0.1:{log.port}/daily/")
            for _ in range(POSITIONS):
                await _answer(page)
            await page.wait_for_selector("[data-share]")
            await asyncio.sleep(BETWEEN_TAPS)
    assets = sum(path.startswith(b"/static/") for path in log.paths)
    return Visit(len(log.paths) - assets, assets, meter.cpu([site]) - cpu), clock() - began


async def _answer(page: Page) -> None:
    await asyncio.sleep(BETWEEN_TAPS)
    await page.click(".ready [data-card]:not([aria-disabled])")
    while not await page.is_visible("[data-action=next-puzzle]"):
        await asyncio.sleep(BETWEEN_TAPS)
        if await page.is_visible("#question"):
            await page.click("#question .answers button")
    await page.click("[data-action=next-puzzle]")


async def _idle_rates(sites: list[Web], seconds: float = 5) -> list[float]:
    before = [meter.cpu([site]) for site in sites]
    await asyncio.sleep(seconds)
    return [(meter.cpu([site]) - cpu) / seconds for site, cpu in zip(sites, before, strict=True)]
