from argparse import ArgumentParser
from typing import Any

from django.core.management.base import BaseCommand

from game.management import arguments

SECONDS = 3


class Command(BaseCommand):
    help = "Times the kernel's textbook play-outs beside the plain engine's."
    requires_system_checks: list[str] = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "--search",
            action="store_true",
            help="instead, measure over --matches what the expert gains from each number of deals",
        )
        arguments.add_run_options(parser, matches=500)

    def handle(self, *args: Any, **options: Any) -> None:
        from game.benchmarks import play_outs, search_gain  # loads numba

        if options["search"]:
            gains = search_gain.gains(options["matches"], options["seed"], options["jobs"])
            self.stdout.write("deals  hands saved in 100 matches (95%)")
            for deals, (saved, reach) in gains.items():
                self.stdout.write(f"{deals:5}  {saved:4.1f} ±{reach:.1f}")
        else:
            kernel, engine = play_outs.play_outs_per_second(SECONDS)
            self.stdout.write(f"kernel {kernel:12,.0f} play-outs a second on one core")
            self.stdout.write(f"engine {engine:12,.0f}\nratio  {kernel / engine:12,.0f}")
