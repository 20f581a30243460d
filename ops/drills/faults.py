"""The faults. Each takes a part of the site away for the length of a `with`, and brings it back."""

import signal
import time
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from math import inf
from typing import NamedTuple

import redis

from ops.drills import floods
from ops.servers import Server
from ops.site import Site


class Fault(NamedTuple):
    name: str
    outage: Callable[[Site], AbstractContextManager[list[str] | None]]  # any problems it saw
    seconds: float  # of the outage, not counting the part's own start
    slowest_move: float = inf  # in seconds, where play must go on even during the outage


@contextmanager
def web_killed(site: Site) -> Iterator[None]:
    site.webs[0].kill()
    yield
    site.webs[0].start()


@contextmanager
def worker_killed_in_mid_search(site: Site) -> Iterator[None]:
    assert site.worker
    assert site.redis
    _freeze_at_work(site.worker, site.redis.url)
    site.worker.kill()
    yield
    site.worker.start()


@contextmanager
def no_worker(site: Site) -> Iterator[None]:
    assert site.worker
    site.worker.stop()
    yield
    site.worker.start()


@contextmanager
def redis_emptied(site: Site) -> Iterator[None]:
    assert site.redis
    site.redis.kill()
    yield
    site.redis.start()


def redis_silent(site: Site) -> AbstractContextManager[None]:
    assert site.relay
    return site.relay.silence()


@contextmanager
def postgres_restarted(site: Site) -> Iterator[None]:
    assert site.postgres
    site.postgres.stop(signal.SIGQUIT)  # as in a crash: it comes back from its write-ahead log
    yield
    site.postgres.start()


def posts_abandoned(site: Site) -> AbstractContextManager[list[str]]:
    return nullcontext(floods.abandon_slow_posts(site.webs[0].url))


def rushed(site: Site) -> AbstractContextManager[list[str]]:
    return nullcontext(floods.rush(site.webs[0].url))


FAULTS = {
    "posts": Fault("abandon slow POSTs", posts_abandoned, 0, slowest_move=5),
    "rush": Fault("a rush at three times capacity", rushed, 0, slowest_move=5),
    "web": Fault("kill -9 a Daphne", web_killed, 2),
    "search": Fault("kill -9 the worker in mid-search", worker_killed_in_mid_search, 1),
    "worker": Fault("no worker at all", no_worker, 30, slowest_move=5),
    "redis": Fault("restart Redis empty", redis_emptied, 20, slowest_move=10),
    "silence": Fault("Redis goes silent", redis_silent, 20, slowest_move=10),
    "postgres": Fault("restart PostgreSQL", postgres_restarted, 20),
}


def _freeze_at_work(worker: Server, redis_url: str) -> None:
    """Stops the worker at a moment when it holds a task that it hasn't finished."""
    assert worker.process
    deadline = time.monotonic() + 60
    with redis.from_url(redis_url) as broker:
        while time.monotonic() < deadline:
            if broker.hlen("unacked"):
                worker.process.send_signal(signal.SIGSTOP)
                if broker.hlen("unacked"):
                    return
                worker.process.send_signal(signal.SIGCONT)
            time.sleep(0.005)
    raise RuntimeError("The worker took no task in a minute.")
