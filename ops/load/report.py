"""One line a measurement, printed as soon as it is made."""

from ops.crowd.notes import percentile
from ops.load.meter import Reading

_LINE = "{:<24}{:>7}{:>8}{:>9}{:>14}{:>14}{:>8}{:>8}{:>9}{:>8}{:>8}"


def heading(title: str) -> None:
    print(f"\n{title}. Times are in ms; `others` is the cores that others took.")
    columns = ("tables", "taps/s", "frames", "tap p50/p99", "expert", "CPU", "stores", "KB")
    print(_LINE.format("", *columns, "errors", "others"), flush=True)


def line(name: str, tables: int, reading: Reading, bytes_a_table: float | None = None) -> None:
    timings = reading.timings
    cells = (
        f"{len(timings.taps) / reading.seconds:.1f}",
        f"{reading.a_tap(timings.frames):.1f}" if timings.frames else "",
        _spread(timings.taps),
        _spread(timings.experts),
        f"{1000 * reading.cpu_a_tap:.2f}",
        f"{1000 * reading.a_tap(reading.stores):.2f}" if reading.stores else "",
        "" if bytes_a_table is None else f"{bytes_a_table / 1000:.0f}",
        timings.errors,
        f"{reading.others / reading.seconds:.2f}",
    )
    print(_LINE.format(name, tables, *cells), flush=True)


def finding(text: str) -> None:
    print(f"  -> {text}", flush=True)


def _spread(seconds: list[float]) -> str:
    shares = (0.5, 0.99) if seconds else ()
    return " / ".join(f"{1000 * percentile(seconds, share):.0f}" for share in shares)
