"""Tests against the running site. They share its database, and set their tables up through it."""

from contextlib import ExitStack, suppress
from functools import partial

import pytest
from django.conf import settings
from django.db import OperationalError, connection

from ops.servers import Worker
from tests.languages import made_up
from tests.support.bounds import bounded
from tests.support.server import SEEDED_SITE, Server, site_env
from tests.support.sockets import Socket


def flush_when_free(flush, statements):
    """The site may still be at work after a test, and would deadlock with a TRUNCATE that waits."""
    for _ in bounded(300):
        with suppress(OperationalError):
            flush(["SET LOCAL lock_timeout = '100ms'", *statements])
            break


@pytest.fixture(scope="session")
def running_site(django_db_setup, source_messages):
    """The web process, and with Redis a worker."""
    if connection.vendor == "postgresql":
        operations = connection.ops
        operations.execute_sql_flush = partial(flush_when_free, operations.execute_sql_flush)
    with ExitStack() as stack:
        processes = [Server(), *([Worker(site_env(), SEEDED_SITE)] if settings.REDIS_URL else [])]
        for process in processes:
            stack.push(process.launch())
        made_up.write_catalogue(source_messages, settings.DATA_DIR)  # before any page loads it
        yield [process.wait() for process in processes]


@pytest.fixture
def server(transactional_db, running_site):
    """The test fails if the site logs a traceback meanwhile."""
    earlier = {process: len(process.log.read_text()) for process in running_site}
    yield running_site[0]
    logged = "".join(process.log.read_text()[start:] for process, start in earlier.items())
    print(logged)  # shown if the test fails
    assert "Traceback" not in logged


@pytest.fixture
def open_socket(server):
    """`open_socket(match_or_room, player)`."""
    opened = []

    def open_one(place, player=None, **options):
        opened.append(Socket(server, place.get_absolute_url(), player, **options))
        return opened[-1]

    yield open_one
    for socket in opened:
        socket.close()
