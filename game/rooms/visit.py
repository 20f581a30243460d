"""One person's browser in a room."""

from functools import partial

from game.live.visit import Message
from game.matches.record import Moment, Record
from game.models import Room
from game.rooms import presence
from game.rooms.following import RoomFollower, room_message
from game.rooms.lobby import Lobby, standing
from game.rooms.panel import room_panel, rules_panel
from game.table.sharing import shared
from game.table.viewer import Viewer


class RoomVisit(RoomFollower):
    def attend(self) -> Room:
        if self.player_id:
            return presence.attend(self.room_id, self.player_id)
        return presence.read_room(self.room_id)

    def draw_room(self, now: Lobby) -> list[Message]:
        room = now.room
        return [
            room_message(room, **room_panel(now, self.player_id)),
            {"type": "rules", "html": rules_panel(room.match or room)},
        ]

    def _frame(self, record: Record, viewer: Viewer, moment: Moment) -> Message:
        """Those without a seat all see the same."""
        draw = partial(super()._frame, record, viewer, moment)
        if viewer.seats:
            return draw()
        seats = standing(record.match, record.seats)
        versions = moment.version, record.match.version
        return shared(("frame", self.known.key, seats, versions, viewer), draw)
