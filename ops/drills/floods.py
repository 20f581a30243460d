"""Two ways to give one web process more than it can do. Each returns what went wrong."""

import asyncio
import secrets
from collections import Counter
from contextlib import suppress
from http import HTTPStatus
from time import monotonic

import aiohttp
from django.contrib.auth import get_user_model
from django.db import connection

ACCOUNTS = 24
CANCELLED_AFTER = 12  # seconds: Daphne cancels a request ten after its browser has hung up
MAIL_TIMEOUT = 10
PAGE = "/daily/"
TIMES_CAPACITY = 3
RUSH_SECONDS = 8
UNANSWERED = 20  # seconds


def abandon_slow_posts(url: str) -> list[str]:
    """Asks for password resets, whose mail server never answers, and hangs up on each."""
    addresses = [f"{secrets.token_hex(4)}@example.org" for _ in range(ACCOUNTS)]
    for address in addresses:
        get_user_model().objects.create_user(address.partition("@")[0], address)
    connection.close()
    return asyncio.run(_abandon(url, addresses))


def rush(url: str) -> list[str]:
    return asyncio.run(_rush(url))


async def _abandon(url: str, addresses: list[str]) -> list[str]:
    async def ask_for_reset(address: str) -> bool:
        with suppress(TimeoutError):
            async with asyncio.timeout(2):
                await http.post("/accounts/password/reset/", data={"email": address})
                return False
        return True

    async with _browser(url) as http:
        if not all(await asyncio.gather(*map(ask_for_reset, addresses))):
            return ["a reset didn't wait for the mail server, so the drill tried nothing"]
        until, statuses = monotonic() + CANCELLED_AFTER, set()
        while monotonic() < until:
            for path in (PAGE, "/accounts/login/", "/healthz"):
                statuses.add(await _status(http, path, MAIL_TIMEOUT / 2))
            await asyncio.sleep(0.5)
    return [f"meanwhile a page was answered with {each}" for each in statuses - {"200"}]


async def _rush(url: str) -> list[str]:
    async def keep_asking(until: float) -> int:
        pages = 0
        while monotonic() < until:
            pages += await _status(http, PAGE) == "200"
        return pages

    async def served_in_a_second() -> int:
        return sum(await asyncio.gather(*(keep_asking(monotonic() + 1) for _ in range(4))))

    async def arrive(after: float, path: str) -> str:
        await asyncio.sleep(after)
        return await _status(http, path)

    async with _browser(url) as http:
        a_second = TIMES_CAPACITY * max([await served_in_a_second() for _ in range(3)])
        pages = asyncio.gather(
            *(arrive(n / a_second, PAGE) for n in range(RUSH_SECONDS * a_second))
        )
        checks = asyncio.gather(*(arrive(second, "/healthz") for second in range(RUSH_SECONDS)))
        answers, health = Counter(await pages), set(await checks)
        afterwards = await _status(http, PAGE)
    print(f"     {a_second} pages a second, answered with {dict(answers)}", flush=True)
    wanted = {
        "some pages were served, and the rest told to retry": set(answers) == {"200", "retry"},
        "/healthz answered meanwhile": health == {"200"},
        "a page was served afterwards": afterwards == "200",
    }
    return [f"it isn't true that {what}" for what, true in wanted.items() if not true]


def _browser(url: str) -> aiohttp.ClientSession:
    token = secrets.token_hex(16)
    headers = {"Cookie": f"csrftoken={token}", "X-CSRFToken": token}
    return aiohttp.ClientSession(url, headers=headers, connector=aiohttp.TCPConnector(limit=0))


async def _status(http: aiohttp.ClientSession, path: str, seconds: float = UNANSWERED) -> str:
    try:
        async with asyncio.timeout(seconds), http.get(path) as reply:
            await reply.read()
    except (OSError, aiohttp.ClientError) as error:
        return repr(error)
    busy = reply.status == HTTPStatus.SERVICE_UNAVAILABLE and "Retry-After" in reply.headers
    return "retry" if busy else str(reply.status)
