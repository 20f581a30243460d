"""What goes out after a commit: never from the thread that serves moves.

A send may fail while Redis is away. The sockets' upkeep and the overdue rule make up for it.
"""

import asyncio
import logging
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache, partial
from typing import Any

from celery import current_app
from channels.layers import get_channel_layer
from django.db import transaction

logger = logging.getLogger(__name__)
_queuer = ThreadPoolExecutor(1, "outbox")
Send = Callable[[], None]
_muted = ContextVar("muted", default=False)
_held = ContextVar[list[Send] | None]("held", default=None)
# Set by the first socket: the in-memory layer works only on the loop of the sockets.
sockets_loop: asyncio.AbstractEventLoop | None = None


def group(kind: str, pk: int) -> str:
    return f"{kind}.{pk}"


def broadcast_match(match_id: int, version: int | None = None) -> None:
    """With no version, something other than the game changed, such as who plays a seat."""
    broadcast(group("match", match_id), {"type": "changed", "match": match_id, "version": version})


def broadcast_change(group: str) -> None:
    """Has the group's sockets catch up."""
    broadcast(group, {"type": "changed"})


def broadcast_identity(player_id: int) -> None:
    """Has the player's sockets check who they belong to now, and close if that has changed."""
    broadcast(group("player", player_id), {"type": "identity.changed"})


def notify(group: str, kind: str, **facts: Any) -> None:
    """Sends a passing message, which each socket words with the visit's notice of that kind."""
    broadcast(group, {"type": "notice", "kind": kind, "facts": facts})


def broadcast(group: str, message: dict[str, Any]) -> None:
    _after_commit_or_held(partial(_broadcast_now, group, message))


def queue(task: str, *args: int | str) -> None:
    _after_commit_or_held(partial(_queue_now, task, args))


@contextmanager
def holding() -> Iterator[list[Send]]:
    """Collects what would go out, for another process to send."""
    token = _held.set(held := list[Send]())
    try:
        yield held
    finally:
        _held.reset(token)


@contextmanager
def muted() -> Iterator[None]:
    """Broadcasts and queues nothing, for tables at which nobody sits."""
    token = _muted.set(True)
    try:
        yield
    finally:
        _muted.reset(token)


def after_commit(then: Callable[[], None]) -> None:
    if not _muted.get():
        transaction.on_commit(then)


def _after_commit_or_held(send: Send) -> None:
    held = _held.get()
    after_commit(send if held is None else partial(held.append, send))


def _broadcast_now(group: str, message: dict[str, Any]) -> None:
    sending = get_channel_layer().group_send(group, message)
    future = asyncio.run_coroutine_threadsafe(sending, sockets_loop or _spare_loop())
    future.add_done_callback(lambda done: _report(done, group))


def _queue_now(task: str, args: tuple[int | str, ...]) -> None:
    future = _queuer.submit(current_app.send_task, task, args, retry=False, ignore_result=True)
    future.add_done_callback(lambda done: _report(done, f"{task}{args}"))


@cache
def _spare_loop() -> asyncio.AbstractEventLoop:
    loop = asyncio.new_event_loop()
    threading.Thread(target=loop.run_forever, name="outbox-loop", daemon=True).start()
    return loop


def _report(done: Future[Any], what: str) -> None:
    if not done.cancelled() and (error := done.exception()):
        logger.warning("Not sent to %s: %r", what, error)
