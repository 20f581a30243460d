"""Answers for the static files on the event loop, so that they never wait behind a page."""

from collections.abc import Callable
from typing import Any

from django.conf import settings
from django.contrib.staticfiles import finders
from servestatic.base import ServeStaticBase


class Assets(ServeStaticBase):
    """ServeStatic's own ASGI class starts a thread for each file. Ours are small enough to read."""

    def __init__(self, pages: Callable) -> None:
        super().__init__(pages, allow_all_origins=False, add_headers_function=_add_headers)

    def initialize(self) -> None:
        """Serves the sources by their plain names, and the copies that `serve` has collected."""
        for finder in finders.get_finders():
            for storage in finder.storages.values():  # type: ignore[attr-defined]
                self.add_files(storage.location, settings.STATIC_URL)
        if settings.STATIC_ROOT:
            self.add_files(settings.STATIC_ROOT, settings.STATIC_URL)

    async def __call__(self, scope: dict[str, Any], receive: Callable, send: Callable) -> None:
        if not (asset := self.files.get(scope["path"])):
            await self.application(scope, receive, send)
            return
        asked = {
            f"HTTP_{name.decode().upper().replace('-', '_')}": value.decode("latin-1")
            for name, value in scope["headers"]
        }
        response, body = asset.get_response(scope["method"], asked), b""
        if response.file:
            body = response.file.read()
            response.file.close()
        headers = [(name.encode(), value.encode()) for name, value in response.headers]
        await send({"type": "http.response.start", "status": response.status, "headers": headers})
        await send({"type": "http.response.body", "body": body})


def _add_headers(headers: Any, path: str, url: str) -> None:
    headers["X-Content-Type-Options"] = "nosniff"
    if "/offline-worker." in url:  # it stands in for any page, not only those under /static/
        headers["Service-Worker-Allowed"] = "/"
