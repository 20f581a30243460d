"""Sends a long download piece by piece, so that it takes little memory and holds nobody up."""

import time
from collections.abc import Iterator

from django.http import StreamingHttpResponse


def json_download(pieces: Iterator[bytes], name: str) -> StreamingHttpResponse:
    headers = {"Content-Disposition": f'attachment; filename="{name}"'}
    return StreamingHttpResponse(_with_pauses(pieces), "application/json", headers=headers)


def _with_pauses(pieces: Iterator[bytes]) -> Iterator[bytes]:
    """Leaves the interpreter to the tables for half of the time."""
    began = time.thread_time()
    for piece in pieces:
        yield piece
        time.sleep(time.thread_time() - began)
        began = time.thread_time()
