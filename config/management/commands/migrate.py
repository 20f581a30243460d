import signal
from typing import Any

from django.core.management.commands.migrate import Command as Migrate

from config.runtime.stopping import stops_held


class Command(Migrate):
    def handle(self, *args: Any, **options: Any) -> None:
        """A stop waits for the end. Django commits some migrations before it records them, and
        after a stop between the two, every later start would fail on a table that exists."""
        with stops_held() as held:
            super().handle(*args, **options)
        for stop in held:
            signal.raise_signal(stop)
