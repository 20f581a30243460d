"""The big screen: who has come, every table's total, the standings and the podium."""

from collections import ChainMap
from typing import NamedTuple, Self

from accounts.models import Player
from game.live.visit import Message
from game.matches import outbox
from game.matches.record import Record, load
from game.text.jinja import render
from game.text.rules import theme
from game.tournaments import wording
from game.tournaments.entering import arrivals
from game.tournaments.following import Follower
from game.tournaments.overview import Table
from game.tournaments.tables import hands_of

LEADERS = {"round": 10, "break": 20, "over": 0, "lobby": 0}  # by phase


class Tile(NamedTuple):
    """All that the screen knows of a table. It has no card."""

    number: int
    version: int
    total: int
    limit: int
    hand: int
    hands: int
    is_open: bool


class ScreenVisit(Follower):
    def __init__(self, room_id: int) -> None:
        super().__init__(None)
        self.follow(room_id)
        self.tiles: dict[int, Tile] = {}  # by match

    @classmethod
    def at(cls, room_id: int, player: Player | None) -> Self:
        return cls(room_id)

    def groups(self) -> set[str]:
        tables = {outbox.group("match", match_id) for match_id in self.tiles}
        return super().groups() | tables | {arrivals(self.room_id)}

    def moved_on(self, match_id: int, version: int) -> list[Message]:
        """Just that table's tile."""
        tile = self.tiles.get(match_id)
        if not tile or tile.version >= version:
            return []
        self.tiles[match_id] = tile = _tile(tile.number, load(match_id))
        html = render("tournaments/screen/tile.jinja", {"tile": tile})
        return [{"type": "tile", "number": tile.number, "html": html}]

    def refresh(self) -> list[Message]:
        return self.catch_up()

    def catch_up(self, record: Record | None = None) -> list[Message]:
        self.follow(self.room_id)
        now, phase = self.known, self.known.tournament.phase
        self.tiles = {t.match_id: self._latest(t) for t in now.tables if phase == "round"}
        shown = {"tiles": self.tiles.values(), "leaders": wording.leaders(now, LEADERS[phase])}
        return self.unsent(
            {
                "type": "scene",
                "phase": phase,
                "title": wording.title(now),
                "theme": theme(now.room.rules),
                "locked": now.room.locked,
                "html": render("tournaments/screen/scene.jinja", wording.context(now) | shown),
            }
        )

    def _latest(self, table: Table) -> Tile:
        tile = self.tiles.get(table.match_id)
        if tile and tile.version >= table.version:
            return tile
        return _tile(table.number, load(table.match_id))


ScreenVisit.actions = ChainMap()  # it only watches


def _tile(number: int, record: Record) -> Tile:
    match, hand = record.match, record.state.hand
    progress = record.hand.number, hands_of(match), match.is_open
    return Tile(number, match.version, hand.total, match.rules.limit, *progress)
