import os
from datetime import timedelta

import pytest
from django.utils import timezone

from accounts.models import Player


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item, call):
    """CI installs all that the tests need, so there a skip is a failure."""
    report = yield
    if report.skipped and os.environ.get("CI"):
        report.outcome = "failed"
    return report


@pytest.fixture
def player(db):
    return Player.objects.create()


@pytest.fixture
def wait(monkeypatch):
    """`wait(seconds)` moves this process's clock on."""
    now, ahead = timezone.now(), []
    monkeypatch.setattr(timezone, "now", lambda: now + timedelta(seconds=sum(ahead)))
    return ahead.append
