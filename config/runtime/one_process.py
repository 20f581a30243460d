"""Without Redis, the channel layer and the Celery workers live in the web process."""

import os
import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from celery import Task
from channels.exceptions import ChannelFull
from channels.layers import InMemoryChannelLayer

from config.http.pulse import EXPERTS, REVIEWS
from config.runtime import workers

# How long a page or a task may keep the interpreter from a move, after each of the move's queries.
# At a quarter of this, the switching itself cost a tenth of a busy process.
SWITCH_SECONDS = 0.002


class LocalChannelLayer(InMemoryChannelLayer):
    _next_clean = 0.0

    async def group_send(self, group: str, message: dict[str, Any]) -> None:
        # The parent starts a task for each socket, though a send never waits.
        for channel in list(self.groups.get(group, ())):
            with suppress(ChannelFull):
                await self.send(channel, message)

    def _clean_expired(self) -> None:
        # The parent scans every socket on each call.
        if time.monotonic() > self._next_clean:
            self._next_clean = time.monotonic() + 10
            super()._clean_expired()


def start_workers(background: type[Task]) -> list[Callable[[], None]]:
    """Real workers, in threads: Celery's eager mode would compute on the request path.

    Returns what stops each, once the tasks that have begun are done.
    """
    sys.setswitchinterval(SWITCH_SECONDS)
    os.environ["CELERY_SKIP_CHECKS"] = "1"
    stops = []
    for queue, task_class in ((EXPERTS, Task), (REVIEWS, background)):
        app, options = workers.for_queue(queue, task_class)
        worker = app.WorkController(**options)
        threading.Thread(target=_work, args=[worker], name=queue, daemon=True).start()
        stops.append(worker.stop)
    return stops


def _work(worker: Any) -> None:
    worker.app.set_current()  # a task is looked up in the thread's own app
    worker.start()
