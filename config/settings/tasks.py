"""Celery, whatever its broker."""

from datetime import UTC, datetime, timedelta

CELERY_TASK_DEFAULT_QUEUE = "experts"
CELERY_TASK_ROUTES = ["config.runtime.celery.route"]
CELERY_TASK_IGNORE_RESULT = True
CELERY_WORKER_ENABLE_REMOTE_CONTROL = False
CELERY_BEAT_SCHEDULE = {
    "housekeeping": {
        "task": "game.tasks.tidy_up",
        "schedule": timedelta(hours=1),
        "last_run_at": datetime(2000, 1, 1, tzinfo=UTC),  # so that it runs at the start too
    }
}
