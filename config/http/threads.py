"""Pages run on fixed pools of threads, as WSGI: a browser that hangs up can't cut a view short.

Work that is slow, or waits on the outside world, has a pool of its own.
"""

import re
from collections.abc import Callable
from typing import Any

from a2wsgi import WSGIMiddleware
from django.core.handlers.wsgi import WSGIHandler

from config.http import busy

POOLS = (  # the first that matches the method and the path; threads; requests that may wait
    (r"\w+ /(healthz|robots\.txt)$", 2, 2000),
    (
        r"POST /accounts/(password/reset|email|email/resend)/$",
        2,
        20,
    ),  # they wait for mail to go
    (r"POST /accounts/|\w+ /(admin|profile/export)/", 3, 100),  # passwords, reports, downloads
    (r"", 2, 300),  # more threads would only take the interpreter from the tables
)


class Pool:
    def __init__(self, site: Any, threads: int, most_waiting: int) -> None:
        # With a limit on the pieces not yet sent, a thread would wait for ever after a hang-up.
        self.run: Callable = WSGIMiddleware(site, workers=threads, send_queue_size=0)
        self.free = threads + most_waiting

    async def __call__(self, scope: dict[str, Any], receive: Callable, send: Callable) -> None:
        if not self.free:
            return await busy.refuse(scope, send)
        self.free -= 1
        try:
            await self.run(scope, receive, send)
        finally:
            self.free += 1


def pages() -> Callable:
    site = WSGIHandler()
    pools = [(re.compile(pattern), Pool(site, *sizes)) for pattern, *sizes in POOLS]

    async def application(scope: dict[str, Any], receive: Callable, send: Callable) -> None:
        request = f"{scope['method']} {scope['path']}"
        pool = next(pool for pattern, pool in pools if pattern.match(request))
        await pool(scope, receive, send)

    return application
