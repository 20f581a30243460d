"""Times the admin's statistics and people, on a scratch database."""

import logging
import secrets
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import timedelta
from functools import partial
from itertools import chain
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory

from django.core.management.base import CommandError
from django.db import connection
from django.test import Client, override_settings
from django.urls import reverse
from django.utils import timezone
from tqdm import tqdm

from accounts.models import Player, User
from game.demo import copying, filling
from game.ladder.levels import LAST_LEVEL
from game.models import Match

RUNS = 5
SUMMARY = (
    *("kind", "level", "status", "game", "guest", "demo", "person_won", "hand_count"),
    *("card_count", "hints", "thinking", "fallbacks", "created_at", "moved_at"),
)


def report(matches: list[int], played: int) -> Iterator[str]:
    """A line for each page at each size. Only `played` are played, and the rest are copies."""
    logging.disable(logging.INFO)
    with _scratch_database(), override_settings(ALLOWED_HOSTS=["testserver"]):
        empty = _bytes_stored()
        rng, last_level = Random(0), played // 20  # few get that far by themselves
        playing = chain(
            filling.fill(played - last_level, rng),
            filling.fill(last_level, rng, from_level=LAST_LEVEL),
        )
        for _ in tqdm(playing, "Playing", played, leave=False):
            pass
        each = (_bytes_stored() - empty) / played
        yield (f"A played match takes {each:,.0f} bytes on {connection.vendor}.")
        yield ("  matches  page      clock      CPU  baseline  ratio  by CPU")
        originals = list(Match.objects.prefetch_related("seats", "grades"))
        client = Client()
        client.force_login(User.objects.create_user("benchmark", is_staff=True))
        for size in sorted(matches):
            _copy(originals, size - Match.objects.count())
            yield from _measure(client, size)


def _measure(client: Client, size: int) -> Iterator[str]:
    year = {"start": (timezone.now().date() - timedelta(copying.DAYS)).isoformat()}

    def show(page: str, count: str) -> None:
        answer = client.get(reverse(f"admin:{page}"), year)
        if answer.status_code != 200 or count not in answer.content.decode():
            raise CommandError(f"The page of {page} didn't count everything.")

    people = Player.objects.exclude(seats__match__demo=True).count() or Player.objects.count()
    counts = {"stats": f">{size:,}<", "people": f'data-figure="new" data-count="{people}"'}
    baseline, its_cpu = _seconds(lambda: list(Match.objects.values_list(*SUMMARY)))
    for page, count in counts.items():
        clock, cpu = _seconds(partial(show, page, count))
        yield (
            f"{size:>9,}  {page:<6}  {clock:>5.2f} s  {cpu:>5.2f} s  {baseline:>6.2f} s"
            f"  {clock / baseline:>5.2f}  {cpu / its_cpu:>6.2f}"
        )


def _copy(originals: list[Match], how_many: int) -> None:
    with tqdm(desc="Copying", total=how_many, leave=False) as progress:
        for copied in copying.copy_matches(originals, how_many):
            progress.update(copied)
    if connection.vendor == "postgresql":
        with connection.cursor() as cursor:
            cursor.execute("ANALYZE")  # as autovacuum would have by now


@contextmanager
def _scratch_database() -> Iterator[None]:
    site = connection.settings_dict["NAME"]
    with TemporaryDirectory() as folder:
        name = f"ninety_nine_benchmark_{secrets.token_hex(4)}"
        on_disk = connection.vendor == "sqlite"
        connection.settings_dict["TEST"]["NAME"] = str(Path(folder, name)) if on_disk else name
        connection.close()
        if close_pool := getattr(connection, "close_pool", None):
            close_pool()  # or it would go on handing out connections to the site's database
        connection.creation.create_test_db(verbosity=0, serialize=False)
        try:
            yield
        finally:
            connection.creation.destroy_test_db(site, verbosity=0)


def _bytes_stored() -> int:
    """Rows and indexes, as they lie after ordinary writing."""
    size = {
        "sqlite": "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size",
        "postgresql": "SELECT pg_database_size(current_database())",
    }
    with connection.cursor() as cursor:
        cursor.execute(size[connection.vendor])
        return cursor.fetchone()[0]


def _seconds(work: Callable[[], object]) -> tuple[float, float]:
    """Medians: by the clock, and of this process's CPU, which a busy machine changes less."""
    clock, cpu = [], []
    for _ in range(RUNS):
        began, used = time.perf_counter(), time.process_time()
        work()
        clock.append(time.perf_counter() - began)
        cpu.append(time.process_time() - used)
    return median(clock), median(cpu)
