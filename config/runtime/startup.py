"""What `serve` and `worker` make sure of before they start."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from typing import IO

import redis
from django.conf import settings
from django.core.files import locks
from django.core.management import CommandError
from django.db import Error, connection

logger = logging.getLogger(__name__)
STARTING = 99  # the number of our advisory lock


def check_connections() -> None:
    if problem := database_problem():
        name = "NINETY_NINE_DATA" if connection.vendor == "sqlite" else "DATABASE_URL"
        raise CommandError(f"Can't use the database. Check {name}: {problem}")
    if settings.REDIS_URL and (problem := redis_problem()):
        raise CommandError(f"Can't use Redis. Check REDIS_URL: {problem}")


def database_problem() -> str:
    """Why a new connection fails, if it does."""
    probe = connection.copy()
    try:
        probe.ensure_connection()
    except Error as error:
        return str(error).partition("\n")[0]
    finally:
        probe.close()
    return ""


def redis_problem() -> str:
    try:
        with redis.from_url(settings.REDIS_URL, **settings.CACHES["default"]["OPTIONS"]) as client:
            client.ping()
    except (redis.RedisError, TypeError) as error:  # TypeError: an unknown option in the URL
        return str(error)
    return ""


def mark_serving() -> IO[str]:
    """Marks the data folder as served until the file is closed, and warns if it already was."""
    file = (settings.DATA_DIR / "serving.lock").open("w")
    if not locks.lock(file, locks.LOCK_EX | locks.LOCK_NB) and not settings.REDIS_URL:
        logger.warning(
            "Another `serve` is already using %s. Without REDIS_URL they can't hear each other, "
            "so rooms will lag and miss reactions. Stop one, or set REDIS_URL for both.",
            settings.DATA_DIR,
        )
    locks.unlock(file)
    locks.lock(file, locks.LOCK_SH)
    return file


@contextmanager
def alone() -> Iterator[None]:
    """Waits for any other process that is setting up this data folder or this database."""
    with (settings.DATA_DIR / "starting.lock").open("w") as file:
        locks.lock(file, locks.LOCK_EX)
        if connection.vendor != "postgresql":
            yield
            return
        with connection.cursor() as cursor:
            cursor.execute("SELECT pg_advisory_lock(%s)", [STARTING])
            try:
                yield
            finally:
                cursor.execute("SELECT pg_advisory_unlock(%s)", [STARTING])
