"""A worker that is far behind: what it takes into memory, and what Redis sends it twice."""

import time
from typing import NamedTuple

import redis
from celery import current_app

from ops.load import grading, meter
from ops.site import Site

TASKS = 10_000
SECONDS = 50  # longer than the broker's visibility timeout
SEARCH = ("game.tasks.find_puzzles", (1, "", 1))


class Backlog(NamedTuple):
    grew: int  # bytes
    sent: int
    again: int


def measure(site: Site) -> Backlog:
    assert site.worker
    assert site.redis
    for _ in range(20):  # so that no first use counts as growth
        current_app.send_task(*SEARCH)
    time.sleep(5)
    before, noted = meter.memory([site.worker]), len(grading.notes())
    for _ in range(TASKS):
        current_app.send_task(*SEARCH)
    time.sleep(SECONDS)
    grew = meter.memory([site.worker]) - before
    sent = [note["search"] for note in grading.notes()[noted:] if "search" in note]
    site.worker.kill()
    with redis.from_url(site.redis.url) as broker:
        broker.delete("reviews", "unacked", "unacked_index")
    site.worker.start()
    return Backlog(grew, len(set(sent)), len(sent) - len(set(sent)))
