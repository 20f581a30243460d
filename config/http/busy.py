"""The answer when too many pages are waiting: a 503 that costs no thread and no query."""

from collections.abc import Callable
from functools import cache
from http import HTTPStatus
from typing import Any

from django.template.loader import render_to_string
from django.utils import translation

from config.http.language import language_of_scope

RETRY_SECONDS = 3
HEADERS = [
    (b"content-type", b"text/html; charset=utf-8"),
    (b"content-security-policy", b"default-src 'self'; img-src 'self' data:"),
    (b"cache-control", b"no-store"),
    (b"retry-after", b"%d" % RETRY_SECONDS),
]


async def refuse(scope: dict[str, Any], send: Callable) -> None:
    status = HTTPStatus.SERVICE_UNAVAILABLE
    await send({"type": "http.response.start", "status": status, "headers": HEADERS})
    await send({"type": "http.response.body", "body": _page(language_of_scope(scope))})


@cache
def _page(language: str) -> bytes:
    with translation.override(language):
        return render_to_string("busy.html", {"seconds": RETRY_SECONDS}).encode()
