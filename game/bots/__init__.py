"""The computer players. Each gets a `SeatView` and a random generator, and returns a play."""

from random import Random

from game.bots.plain import easy, sharp
from game.engine import MatchState, Play, SeatView, seat_view, seeded
from game.engine.presets import STANDARD


def choose(kind: str, view: SeatView, rng: Random, *, hurried: bool = False) -> Play:
    """That kind of bot's play. A hurried search looks at far fewer deals."""
    if kind == "easy":
        return easy(view, rng)
    if kind == "sharp":
        return sharp(view, rng)
    # Imported at the first search, since numba takes a second to load.
    if kind in ("textbook", "expert"):
        from game.bots.textbook import textbook

        return textbook(view, rng, hurried=hurried)
    raise ValueError(f"There is no bot called {kind!r}.")


def warm_up() -> None:
    """Compiles the site's kernels, or loads them from numba's cache."""
    state = MatchState.begin(STANDARD, ("expert", "person"), seeded("warm-up"))
    choose("expert", seat_view(state, 0), Random(0), hurried=True)
