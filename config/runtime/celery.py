import time
from typing import Any

from celery import Celery, Task, signals
from django.db import close_old_connections

from config.http.pulse import EXPERTS, REVIEWS


def new_app(task_class: type[Task] = Task) -> Celery:
    made = Celery("ninety-nine", set_as_current=False, task_cls=task_class)
    made.config_from_object("django.conf:settings", namespace="CELERY")
    return made


app = new_app()
app.set_default()
signals.task_prerun.connect(lambda **_: close_old_connections(), weak=False)  # as before a page


@signals.before_task_publish.connect
def _stamp(headers: dict[str, Any], **_: Any) -> None:
    headers["queued_at"] = time.time()


def route(name: str, *_: Any, **__: Any) -> dict[str, str]:
    """A task that no table waits for says so itself: `@shared_task(background=True)`."""
    return {"queue": REVIEWS if getattr(app.tasks[name], "background", False) else EXPERTS}
