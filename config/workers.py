"""How a Celery worker runs, in `ninety-nine worker` and inside the one process alike."""

import os
from typing import Any

from celery.bootsteps import StartStopStep
from celery.concurrency.thread import TaskPool
from django.conf import settings
from django.core.cache import cache

from config.celery import app

PULSE = "worker-pulse"
PULSE_SECONDS = 1
PULSE_LASTS = 4


class Lanes(TaskPool):
    """The reviews' queue has one thread of its own, so reviews wait only for each other."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.reviews = TaskPool(1)

    def on_apply(self, target: Any, args: tuple[Any, ...], *rest: Any, **kwargs: Any) -> Any:
        lane = self.reviews if args[0] in settings.CELERY_TASK_ROUTES else self
        return TaskPool.on_apply(lane, target, args, *rest, **kwargs)

    def on_stop(self) -> None:
        self.reviews.on_stop()
        super().on_stop()


class Pulse(StartStopStep):
    """Beats while the worker listens to its queues and a thread is free within the moment."""

    requires = ("celery.worker.consumer.tasks:Tasks",)
    beating = None

    def start(self, consumer: Any) -> None:
        beat = (cache.set, PULSE, True, PULSE_LASTS)
        consumer.pool.executor.submit(*beat)
        self.beating = consumer.timer.call_repeatedly(
            PULSE_SECONDS, consumer.pool.executor.submit, beat
        )

    def stop(self, consumer: Any) -> None:
        if self.beating:
            self.beating.cancel()

    shutdown = stop


def options(threads: int | None = None) -> dict[str, Any]:
    app.steps["consumer"].add(Pulse)
    return {
        "pool_cls": Lanes,
        "concurrency": threads or os.cpu_count(),
        "queues": ["experts", "reviews"],
        "without_heartbeat": True,
        "without_mingle": True,
        "without_gossip": True,
    }


def alive() -> bool:
    return bool(cache.get(PULSE))
