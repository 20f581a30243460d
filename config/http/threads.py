"""Pages run on fixed pools of threads, as WSGI: a browser that hangs up can't cut a view short.

Work that is slow, or waits on the outside world, has a pool of its own.
"""

import asyncio
import re
from collections import deque
from collections.abc import Callable
from statistics import fmean
from time import monotonic
from typing import Any

from a2wsgi import WSGIMiddleware
from asgiref.sync import sync_to_async
from django.core.handlers.wsgi import WSGIHandler

from config.http import busy

POOLS = {  # the first whose pattern matches the method and the path, and its threads
    r"\w+ /(healthz|robots\.txt)$": 2,
    r"POST /accounts/(password/reset|email|email/resend)/$": 2,  # they wait for mail to go
    r"POST /accounts/|\w+ /(admin|profile/export)/": 3,  # passwords, reports and downloads
    r"": 2,  # more threads would only take the interpreter from the tables
}
LONGEST_WAIT = 9  # seconds, for a thread. A page's script gives up after 12
USUAL_SECONDS = 0.02  # for a page, until some have been timed
_nothing = sync_to_async(lambda: None)


class Pool:
    def __init__(self, site: Any, threads: int, *, after_taps: bool) -> None:
        # With a limit on the pieces not yet sent, a thread would wait for ever after a hang-up.
        self.run: Callable = WSGIMiddleware(site, workers=threads, send_queue_size=0)
        self.threads, self.free, self.waiting = threads, asyncio.Semaphore(threads), 0
        self.after_taps = after_taps
        self.took = deque([USUAL_SECONDS] * 100, maxlen=100)  # seconds, for the latest requests

    async def __call__(self, scope: dict[str, Any], receive: Callable, send: Callable) -> None:
        if not await self._get_thread():
            await busy.refuse(scope, send)
            return
        began = monotonic()
        try:
            if self.after_taps:  # through the sockets' thread, so as to start behind what it has
                await _nothing()
            await self.run(scope, receive, send)
        finally:
            self.took.append(monotonic() - began)
            self.free.release()

    async def _get_thread(self) -> bool:
        """False at once if the wait looks too long, or as soon as it has been."""
        if self.waiting * fmean(self.took) / self.threads > LONGEST_WAIT:
            return False
        self.waiting += 1
        try:
            return await asyncio.wait_for(self.free.acquire(), LONGEST_WAIT)
        except TimeoutError:
            return False
        finally:
            self.waiting -= 1


def pages() -> Callable:
    site = WSGIHandler()
    pools = [
        (re.compile(pattern), Pool(site, threads, after_taps=not pattern))
        for pattern, threads in POOLS.items()
    ]

    async def application(scope: dict[str, Any], receive: Callable, send: Callable) -> None:
        request = f"{scope['method']} {scope['path']}"
        pool = next(pool for pattern, pool in pools if pattern.match(request))
        await pool(scope, receive, send)

    return application
