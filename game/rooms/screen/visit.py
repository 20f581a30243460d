from collections import ChainMap
from collections.abc import Sequence
from typing import Self

from accounts.models import Player
from game.live.visit import Message
from game.matches.record import Moment, Record
from game.models import Room
from game.rooms import presence
from game.rooms.announcements import who_paused
from game.rooms.following import RoomFollower, room_message
from game.rooms.lobby import Lobby
from game.rooms.panel import lobby_context
from game.rooms.screen.frame import screen_frame
from game.table.viewer import Viewer
from game.text.jinja import render


class ScreenVisit(RoomFollower):
    """A big screen's visit. It ignores the browser's player, so it gets no seat and no cards."""

    def __init__(self, room_id: int, player: Player | None) -> None:
        super().__init__(room_id, player)
        self.player_id = None

    @classmethod
    def check_in(cls, visits: Sequence[Self]) -> list[Self]:
        presence.renew_screens({visit.room_id for visit in visits})
        return super().check_in(visits)

    def attend(self) -> Room:
        presence.attend_as_screen(self.room_id)
        return presence.read_room(self.room_id)

    def draw_room(self, now: Lobby) -> list[Message]:
        html = render("rooms/screen/lobby.jinja", lobby_context(now))
        paused = who_paused(now, None) if now.paused else ""
        return [room_message(now.room, html=html, paused=paused, locked=now.room.locked)]

    def _frame(self, record: Record, viewer: Viewer, moment: Moment) -> Message:
        return screen_frame(record.snapshot(None, moment), self.known)


ScreenVisit.actions = ChainMap()  # it only watches
