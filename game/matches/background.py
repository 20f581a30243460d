"""Without Redis, background tasks run in a child process, which has an interpreter of its own.

Their queue stays in the web process, and so whatever they queue or broadcast is sent from there.
"""

import multiprocessing
import os
import signal
import threading
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from functools import cache
from typing import Any

import django
from celery import Task, current_app

from game.matches import outbox


class ChildTask(Task):
    def __call__(self, *args: Any) -> None:
        try:
            held = _child().submit(_run, self.name, args).result()
        except BrokenExecutor:
            _child.cache_clear()  # it was killed, so the next task starts another
            raise
        for send in held:
            send()


@cache
def _child() -> ProcessPoolExecutor:
    pool = ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), _set_up)
    # Ctrl-C and systemd signal the child too, but the web process stops it, after its task. It
    # inherits this thread's mask, so it is safe even while it starts.
    signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT, signal.SIGTERM])
    return pool


def _set_up() -> None:
    """It keeps the web process's priority, since taps wait whenever it holds SQLite's lock."""
    threading.Thread(target=_end_with_parent, daemon=True).start()
    django.setup()


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _run(name: str, args: tuple[Any, ...]) -> list[outbox.Send]:
    with outbox.holding() as held:
        current_app.tasks[name].apply(args)  # which logs a failure, as a worker does
    return held
