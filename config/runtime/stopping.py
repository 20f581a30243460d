"""When a signal to stop takes effect: at once, or only after work that must not be cut short."""

import signal
from collections.abc import Iterator
from contextlib import contextmanager

STOPS = (signal.SIGINT, signal.SIGTERM, signal.SIGHUP)  # Ctrl-C, systemd, a closed terminal


def end_on_ctrl_c() -> None:
    """At once, as on SIGTERM. While the experts compile, a KeyboardInterrupt can get lost."""
    signal.signal(signal.SIGINT, signal.SIG_DFL)


@contextmanager
def stops_held() -> Iterator[list[int]]:
    """The signals that come meanwhile do nothing but join the list."""
    held: list[int] = []
    before = {stop: signal.signal(stop, lambda number, _: held.append(number)) for stop in STOPS}
    try:
        yield held
    finally:
        for stop, handler in before.items():
            signal.signal(stop, handler)
