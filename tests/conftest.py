import os
from contextlib import ExitStack
from datetime import timedelta

import pytest
from django.core.cache import cache
from django.utils import timezone

from accounts.models import Player
from ops.servers import Missing


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item, call):
    """CI installs all that the tests need, so there a skip is a failure."""
    report = yield
    if report.skipped and os.environ.get("CI"):
        report.outcome = "failed"
    return report


@pytest.fixture(autouse=True)
def _fresh_limits():
    cache.clear()


@pytest.fixture
def started():
    """`started(Redis)` runs a server until the test ends, or skips it for want of the program."""
    with ExitStack() as servers:

        def start(kind, *args, **options):
            try:
                return servers.enter_context(kind(*args, **options))
            except Missing as reason:
                pytest.skip(str(reason))

        yield start


@pytest.fixture
def player(db):
    return Player.objects.create()


@pytest.fixture
def wait(monkeypatch):
    """`wait(seconds)` moves this process's clock on."""
    now, ahead = timezone.now(), []
    monkeypatch.setattr(timezone, "now", lambda: now + timedelta(seconds=sum(ahead)))
    return ahead.append
