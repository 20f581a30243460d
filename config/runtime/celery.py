from typing import Any

from celery import Celery, signals
from django.db import close_old_connections

EXPERTS, REVIEWS = QUEUES = ("experts", "reviews")

app = Celery("ninety-nine")
app.config_from_object("django.conf:settings", namespace="CELERY")
app.set_default()  # also for threads other than this one
signals.task_prerun.connect(lambda **_: close_old_connections(), weak=False)  # as before a page


def queue_of(name: str) -> str:
    """A task that no table waits for says so itself: `@shared_task(background=True)`."""
    return REVIEWS if getattr(app.tasks[name], "background", False) else EXPERTS


def route(name: str, *_: Any, **__: Any) -> dict[str, str]:
    return {"queue": queue_of(name)}
