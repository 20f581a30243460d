"""Each worker says once a second, through the cache, that it listens and how long tasks wait."""

import time

from django.core.cache import cache

EXPERTS, REVIEWS = QUEUES = ("experts", "reviews")
SECONDS = 1
LASTS = 4


def send(queue: str, worker: str, wait: float) -> None:
    """Two workers may overwrite each other's, which the next pulse makes good."""
    cache.set(f"pulses:{queue}", _recent(queue) | {worker: (time.time(), wait)}, LASTS)


def waits(queue: str) -> list[float]:
    """For each worker of that queue, the seconds that its latest task waited."""
    return [wait for _, wait in _recent(queue).values()]


def workers() -> int:
    """Of the queue that has fewest."""
    return min(len(_recent(queue)) for queue in QUEUES)


def _recent(queue: str) -> dict[str, tuple[float, float]]:
    since, pulses = time.time() - LASTS, cache.get(f"pulses:{queue}", {})
    return {worker: pulse for worker, pulse in pulses.items() if pulse[0] > since}
