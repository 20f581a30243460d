"""Puts a backup in the place of a stopped site's data."""

import fcntl
import shutil
import sqlite3
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import mkdtemp
from typing import NamedTuple
from zipfile import BadZipFile, ZipFile

from django.conf import settings
from django.core.management import CommandError
from django.utils import timezone

from config.backups import making
from config.backups.making import DATABASE, KEY
from config.backups.upgrading import unknown_migrations
from config.runtime.stopping import stops_held
from config.settings import environment

# zipfile has an error for each of the places where a file can be damaged.
DAMAGE = (BadZipFile, zlib.error, EOFError, KeyError, RuntimeError, ValueError, sqlite3.Error)


class Restored(NamedTuple):
    key: str
    replaced: Path | None  # the folder with what was there before, if anything was


def restore(database: Path, file: Path) -> Restored:
    key_file = settings.DATA_DIR / KEY
    try:
        with (
            alone_with(database),
            making.scratch_beside(database) as beside_database,
            making.scratch_beside(key_file) as beside_key,
        ):
            key = _unpack(file, beside_database)
            (beside_key / KEY).write_text(key)
            new_database = making.sealed(beside_database / DATABASE)
            new_key = making.sealed(beside_key / KEY)
            with stops_held():  # too late to stop: the site would be left with no database
                replaced = _set_aside(database)
                new_database.replace(database)
                new_key.replace(key_file)
    except OSError as error:
        raise CommandError(f"Can't restore {file}: {making.reason(error)}.") from error
    return Restored(key, replaced)


@contextmanager
def alone_with(database: Path) -> Iterator[None]:
    """Refuses if any other process uses the data, and makes one that starts meanwhile wait."""
    lock, alone = environment.folder_lock(settings.DATA_DIR), fcntl.LOCK_EX | fcntl.LOCK_NB
    try:
        fcntl.flock(lock, alone)
        if database.exists():  # an earlier release takes no such lock, but SQLite holds its own
            with database.open("rb+") as opened:
                fcntl.lockf(opened, alone)
        yield
    except BlockingIOError:
        raise CommandError(
            "The site is running, or another program has its database open. Stop that first."
        ) from None
    finally:
        fcntl.flock(lock, fcntl.LOCK_SH)


def _unpack(file: Path, folder: Path) -> str:
    """Leaves the database in that folder, and returns the key."""
    try:
        with ZipFile(file) as archive:
            key = archive.read(KEY).decode()
            archive.extract(DATABASE, folder)
        with making.connect(folder / DATABASE) as copy:
            making.check(copy)
            applied = set(copy.execute("SELECT app, name FROM django_migrations"))
    except DAMAGE as error:
        raise CommandError(
            f"{file} is damaged, or isn't a backup of Ninety-Nine. Nothing was changed."
        ) from error
    if unknown_migrations(applied):
        raise CommandError(
            f"{file} is from a newer release of Ninety-Nine. Upgrade, and then restore it."
        )
    return key


def _set_aside(database: Path) -> Path | None:
    """Moves the files as they are, since a damaged database can't be backed up."""
    if not (old := [file for file in making.files_of(database) if file.exists()]):
        return None
    folder = Path(mkdtemp(prefix=f"replaced-{timezone.now():%Y-%m-%d}-", dir=database.parent))
    if (key := settings.DATA_DIR / KEY).exists():
        shutil.copy(key, folder)
    for file in old:
        file.rename(folder / file.name.replace(database.name, DATABASE, 1))
    return folder
