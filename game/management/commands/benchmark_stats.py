from argparse import ArgumentParser
from typing import Any

from django.core.management.base import BaseCommand, CommandError

from game.benchmarks import stats


class Command(BaseCommand):
    help = "Times the admin's statistics and people, on a scratch database that it then removes."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "--matches", type=int, nargs="+", default=[10_000, 100_000], help="the sizes to time"
        )
        parser.add_argument(
            "--played", type=int, default=300, help="how many are really played, and then copied"
        )

    def handle(self, *, matches: list[int], played: int, **options: Any) -> None:
        if not 1 <= played <= min(matches):
            raise CommandError("--played takes a number from 1 to the smallest of --matches.")
        for line in stats.report(matches, played):
            self.stdout.write(line)
