"""The two Celery workers, one a queue, in `ninety-nine worker` and inside the one process alike."""

import os
import threading
import time
from typing import Any
from uuid import uuid4

from celery import Celery, Task, beat, signals
from celery.bootsteps import StartStopStep

from config.http import pulse
from config.runtime.celery import new_app

_latest_waits = dict.fromkeys(pulse.QUEUES, 0.0)


class Schedule(StartStopStep):
    """Celery's beat, in a thread. The worker's own `beat` option forks a process, whose tasks
    never reach a broker in memory, and keeps a file that two workers can't share."""

    def create(self, worker: Any) -> Any:
        return beat.EmbeddedService(worker.app, thread=True, scheduler_cls=beat.Scheduler)

    def stop(self, worker: Any) -> None:
        self.obj.service.stop(wait=False)  # it may be waiting for a Redis that is away

    terminate = stop


class Pulse(StartStopStep):
    """Runs only while the worker listens to its queues. As a task of beat's it would go to any
    one worker, and so say nothing of the others, and pile up in a queue that none reads."""

    requires = ("celery.worker.consumer.tasks:Tasks",)

    def __init__(self, consumer: Any, **options: Any) -> None:
        super().__init__(consumer, **options)
        (self.queue,) = consumer.app.amqp.queues.consume_from
        self.worker, self.stopped = uuid4().hex, threading.Event()

    def start(self, consumer: Any) -> None:
        self.stopped = threading.Event()
        threading.Thread(target=self._beat, args=[self.stopped], name="pulse", daemon=True).start()

    def stop(self, consumer: Any) -> None:
        self.stopped.set()

    shutdown = stop

    def _beat(self, stopped: threading.Event) -> None:
        while not stopped.is_set():
            pulse.send(self.queue, self.worker, _latest_waits[self.queue])
            stopped.wait(pulse.SECONDS)


@signals.task_prerun.connect
def _note_wait(task: Any, **_: Any) -> None:
    if queued_at := getattr(task.request, "queued_at", None):
        _latest_waits[task.request.delivery_info["routing_key"]] = max(0, time.time() - queued_at)


def for_queue(queue: str, task_class: type[Task] = Task) -> tuple[Celery, dict[str, Any]]:
    """An app of its own, since an app knows only one choice of queues, and its worker's options."""
    app = new_app(task_class)
    app.steps["consumer"].add(Pulse)
    options = {"without_heartbeat": True, "without_mingle": True, "without_gossip": True}
    if queue == pulse.EXPERTS:  # the searches release the interpreter, so threads use every core
        return app, options | {"queues": [queue], "pool": "threads", "concurrency": os.cpu_count()}
    app.steps["worker"].add(Schedule)
    return app, options | {"queues": [queue], "pool": "solo", "concurrency": 1}
