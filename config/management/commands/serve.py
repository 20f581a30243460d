import errno
import signal
import socket
from argparse import ArgumentParser
from collections.abc import Callable
from contextlib import suppress
from typing import Any

import segno
from django.conf import settings
from django.core.management import BaseCommand, CommandError, call_command

from config.assets import collecting
from config.runtime import startup, stopping
from config.runtime.lan import lan_addresses
from config.runtime.server import Server
from game.puzzles import supply

EVERY_ADDRESS = ("0.0.0.0", "::")
BACKLOG = 2048  # connections not yet accepted. Past Twisted's 50, each would wait a second or more


class Command(BaseCommand):
    help = "Brings the database up to date and runs the site."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--host", default="127.0.0.1", help="0.0.0.0 lets in your Wi-Fi too")
        parser.add_argument("--port", type=int, default=8000)

    def handle(self, *args: Any, host: str, port: int, **options: Any) -> None:
        stopping.end_on_ctrl_c()
        _check_free(host, port)
        lan = lan_addresses() if host in EVERY_ADDRESS else []
        shown = lan[0] if lan else "127.0.0.1" if host in EVERY_ADDRESS else host
        shown = f"[{shown}]" if ":" in shown else shown
        settings.ALLOWED_HOSTS += [shown, *lan, "127.0.0.1", "localhost"]
        url = f"http://{shown}:{port}/"

        def ready() -> None:
            signal.signal(signal.SIGINT, signal.default_int_handler)  # Twisted replaces only this
            self.stdout.write(f"Ninety-Nine is ready at {url} (Ctrl-C stops it)")
            if lan:
                self.stdout.write("Phones on the same Wi-Fi can scan this:")
                segno.make(url).terminal(compact=True)
            self.stdout.flush()

        startup.check_connections()
        self.stderr.write("Starting. The first time, the experts take a moment to compile.", str)
        with startup.alone():
            call_command("migrate", verbosity=0)
            collecting.collect()
            supply.prepare()
            serving = startup.mark_serving()
        with serving, suppress(KeyboardInterrupt):
            _run(host, port, ready)


def _check_free(host: str, port: int) -> None:
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        socket.create_server((host, port), family=family).close()
    except (OSError, OverflowError) as error:
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            raise CommandError(f"Port {port} is in use. Try --port {port + 1}.") from error
        raise CommandError(f"Can't listen on {host}, port {port}: {error}") from error


def _run(host: str, port: int, ready: Callable[[], None]) -> None:
    from daphne.endpoints import build_endpoint_description_strings

    from config.asgi import application

    endpoints = build_endpoint_description_strings(host=host, port=port)
    endpoints = [f"{endpoint}:backlog={BACKLOG}" for endpoint in endpoints]
    Server(application, endpoints=endpoints, ready_callable=ready).run()
