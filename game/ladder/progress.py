"""Where a player stands on the levels and the challenge tables."""

from typing import NamedTuple

from accounts.models import Player
from game.ladder.levels import CHALLENGES, LAST_LEVEL, LEVELS, TABLES, Level
from game.ladder.stars import Stars, stars_of
from game.models import LevelProgress


class LevelStatus(NamedTuple):
    level: Level
    wins: int
    tries: int
    locked: bool
    stars: Stars


class Ladder(NamedTuple):
    levels: list[LevelStatus]
    challenges: list[LevelStatus]

    @property
    def beaten(self) -> bool:
        return not self.challenges[0].locked

    @property
    def shown(self) -> list[LevelStatus]:
        """The tables whose stars and tries count: the challenges join once they are open."""
        return self.levels + self.challenges if self.beaten else self.levels

    @property
    def stars(self) -> int:
        return sum(status.stars.earned for status in self.shown)

    @property
    def all_stars(self) -> int:
        return len(Stars._fields) * len(self.shown)

    @property
    def next_level(self) -> Level:
        """What Play starts: the first open challenge not yet won, or the highest open level."""
        waiting = (one for one in self.challenges if not one.locked and not one.wins)
        return next(waiting, [one for one in self.levels if not one.locked][-1]).level

    def is_open(self, number: int) -> bool:
        return any(one.level.number == number and not one.locked for one in self.shown)


def ladder(player: Player | None) -> Ladder:
    rows = {row.level: row for row in player.progress.all()} if player else {}
    highest_won = max((number for number, row in rows.items() if row.wins), default=0)

    def status(number: int) -> LevelStatus:
        row = rows.get(number) or LevelProgress()
        locked = min(number - 1, LAST_LEVEL) > highest_won
        return LevelStatus(TABLES[number], row.wins, row.tries, locked, stars_of(row))

    return Ladder([*map(status, LEVELS)], [*map(status, CHALLENGES)])


def win_rates(statuses: list[LevelStatus]) -> tuple[float, float] | None:
    """The player's win rate at those tables, and the careful player's over the same tries."""
    tries = sum(one.tries for one in statuses)
    if not tries:
        return None
    careful_wins = sum(one.tries * one.level.careful_wins for one in statuses)
    return sum(one.wins for one in statuses) / tries, careful_wins / tries
