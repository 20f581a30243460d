import multiprocessing
import os
import signal
import sys
import threading
from multiprocessing.connection import wait
from typing import Any

from celery.signals import setup_logging, worker_ready
from django.conf import settings
from django.core.management import BaseCommand, CommandError, call_command
from django.db import connections

from config.http.pulse import EXPERTS, REVIEWS
from config.runtime import startup, stopping, workers
from game import bots

NICENESS = 10  # on shared cores taps go first: a browser pauses before an expert's move anyway


class Command(BaseCommand):
    help = "Runs two Celery workers: one for experts' moves and hints, and one for reviews."

    def handle(self, *args: Any, **options: Any) -> None:
        if not settings.REDIS_URL:
            raise CommandError("REDIS_URL is not set. Without it, `serve` runs its own worker.")
        stopping.end_on_ctrl_c()  # until Celery takes the signal over
        startup.check_connections()
        with startup.alone():
            call_command("migrate", verbosity=0)
        bots.warm_up()
        os.nice(NICENESS)
        setup_logging.connect(lambda **_: None, weak=False)  # Django's own stays
        connections.close_all()  # or the two processes would share one
        reviews = multiprocessing.get_context("fork").Process(target=_do_reviews, daemon=True)
        reviews.start()
        worker_ready.connect(self.ready)
        _work(EXPERTS, for_as_long_as=reviews.sentinel)

    def ready(self, **_: Any) -> None:
        self.stdout.write("The worker is ready (Ctrl-C stops it)")
        self.stdout.flush()


def _do_reviews() -> None:
    parent = multiprocessing.parent_process()
    assert parent
    os.nice(NICENESS)  # once more, so that experts go before reviews
    _work(REVIEWS, for_as_long_as=parent.sentinel)


def _work(queue: str, for_as_long_as: int) -> None:
    """Each process stops when the other has, so that whatever runs them restarts both."""

    def follow() -> None:
        wait([for_as_long_as])
        os.kill(os.getpid(), signal.SIGTERM)

    threading.Thread(target=follow, daemon=True).start()
    app, options = workers.for_queue(queue)
    worker = app.Worker(quiet=True, redirect_stdouts=False, **options)
    worker.start()
    sys.exit(worker.exitcode)
