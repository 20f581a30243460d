"""What `backup` and `restore` share."""

import os
import signal
from abc import ABC, abstractmethod
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError
from django.db import connection


class FileCommand(BaseCommand, ABC):
    requires_system_checks: list[str] = []  # some of them open the database
    on_postgresql: str  # the command to use there

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", metavar="FILE", type=Path)

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        if connection.vendor != "sqlite":
            raise CommandError(
                f"This site is on PostgreSQL, which has a command of its own: {self.on_postgresql}"
                "\nA backup also needs SECRET_KEY. See docs/large-site.md."
            )
        signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that nothing is left over
        database = Path(connection.settings_dict["NAME"])
        # pathlib's own would raise on `~backups` for `~/backups`, and on a link to itself.
        file = Path(os.path.realpath(os.path.expanduser(file)))  # noqa: PTH111
        try:
            self.run(database.resolve(), file)
        except KeyboardInterrupt:
            raise CommandError("Stopped before the end.") from None

    @abstractmethod
    def run(self, database: Path, file: Path) -> None: ...
