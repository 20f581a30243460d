from argparse import ArgumentParser
from typing import Any

from django.core.management.base import BaseCommand

from game.management import arguments


class Command(BaseCommand):
    help = "Makes the expert's network again from nothing, and stores it in the package."
    requires_system_checks: list[str] = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "--hands",
            type=arguments.whole_number(1, 10**10),
            default=60_000_000,
            help="how many hands to learn from (default: %(default)s)",
        )
        parser.add_argument("--seed", type=arguments.whole_number(0, 2**32), default=0)

    def handle(self, *args: Any, **options: Any) -> None:
        from game.bots import training, weights  # loads numba

        weights.store(training.train(options["hands"], options["seed"]))
        self.stdout.write(f"Wrote {weights.FILE}. Restart the site, and run `arena --levels`.")
