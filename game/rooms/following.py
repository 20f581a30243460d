"""Following a room: its lobby, and whichever match is on its table."""

from abc import abstractmethod
from collections.abc import Hashable, Sequence
from contextlib import suppress
from datetime import datetime
from typing import Any, Self

from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.models import Player
from config.http.limits import OverLimit
from game.live.visit import Message
from game.matches.record import Record, load
from game.matches.refusals import Refused
from game.models import Member, Pace, Room
from game.rooms import presence, reactions, seating
from game.rooms.announcements import announcements
from game.rooms.changes import group, need_not_removed, need_open
from game.rooms.lobby import Lobby, lobby, standing
from game.rooms.mode import RoomMode
from game.table.sharing import shared
from game.table.viewer import Look, Viewer
from game.table.visit import TableVisit
from game.text.rules import theme


class ClockedVisit(TableVisit):
    """At a table with a clock, which is sent before any frames, and whenever it is reset."""

    due_at: datetime | None = None  # as the browser has it

    def catch_up(self, record: Record | None = None) -> list[Message]:
        record = record or load(self.match_in_play)
        frames, was_due = super().catch_up(record), self.due_at
        self.due_at = record.match.due_at
        return [_clock(record), *frames] if frames or self.due_at != was_due else []


class RoomFollower(ClockedVisit):
    """What a person's visit and a big screen's share."""

    def __init__(self, room_id: int, player: Player | None) -> None:
        super().__init__(None, player)
        self.room_id = room_id
        self.lobby: Lobby | None = None  # as the browser has it
        self.standing: Hashable = None

    @classmethod
    def enter(cls, player: Player | None, address: str, code: str) -> Self:
        visit = cls(room_of_socket(code, player, address, Room.Kind.ROOM).pk, player)
        with suppress(Refused):  # a closed room: catch_up says so
            visit.attend()
        return visit

    @classmethod
    def check_in(cls, visits: Sequence[Self]) -> list[Self]:
        """In a few queries, however many rooms there are."""
        members = {visit: you.pk for visit in visits if visit.lobby and (you := visit.you)}
        presence.renew(set(members.values()))
        rooms = presence.read_rooms({visit.room_id for visit in visits})
        away = presence.away_by_room(rooms.keys())
        settled = {
            pk: presence_message(room, away[pk])
            for pk, room in rooms.items()
            if not (room.closed or presence.host_is_gone(room))
        }
        return [
            visit
            for visit in visits
            if visit.room_id not in settled
            or visit.sent.get("presence") != settled[visit.room_id]
            or members.get(visit) in away[visit.room_id]
            or visit.is_behind(rooms[visit.room_id])
        ]

    @abstractmethod
    def attend(self) -> Room:
        """Renews this browser's lease, and returns the room as it now is."""

    @abstractmethod
    def draw_room(self, now: Lobby) -> list[Message]:
        """This browser's view of the room, whether or not it has changed."""

    @property
    def known(self) -> Lobby:
        """The room, with no query once the browser has it."""
        return self.lobby or lobby(self.room_id)

    @property
    def you(self) -> Member | None:
        return self.known.member_of(self.player_id)

    def groups(self) -> set[str]:
        return super().groups() | {group(self.room_id)}

    def refresh(self) -> list[Message]:
        room = self.attend()
        need_open(room)
        return (self.catch_up() if self.is_behind(room) else []) + self._presence(room)

    def is_behind(self, room: Room) -> bool:
        match = room.match
        moved = match and (match.version, match.due_at) != (self.seen, self.due_at)
        return bool(moved or not self.lobby or room.version != self.lobby.room.version)

    def catch_up(self, record: Record | None = None) -> list[Message]:
        """Given a record whose seats stand as they did, it spares itself a look at the room."""
        as_before = record and standing(record.match, record.seats) == self.standing
        news = [] if as_before else self._room_news()
        if self.match_id:
            if not record or record.match.pk != self.match_id:
                record = load(self.match_id)
            news += super().catch_up(record)
            self.standing = standing(record.match, record.seats)
        return news

    def record_since(self, match_id: int, version: int) -> Record:
        return shared(("record", self.known.key, match_id, version), lambda: load(match_id))

    def viewer(self, record: Record) -> Viewer:
        now, you = self.known, self.you
        members = [now.everyone.get(seat.member_id) for seat in record.seats]
        return (
            super()
            .viewer(record)
            ._replace(
                hosts=bool(you and you.pk == now.room.host_id),
                wins=tuple(now.score[member.pk] if member else 0 for member in members),
                looks=tuple(map(look_of, members)),
            )
        )

    def _room_news(self) -> list[Message]:
        before, now = self.lobby, lobby(self.room_id)
        if before and before.key == now.key:
            return []
        need_open(now.room)
        need_not_removed(now.member_of(self.player.pk if self.player else None))
        self.lobby = now
        if now.room.match_id != self.match_id:
            self.turn_to(now.room.match_id)
            self.standing = None
        news = self.unsent(*self.draw_room(now))
        if not before:
            return news + self._presence(presence.read_room(self.room_id))
        you = self.you
        said = list(announcements(before, now, you.pk if you else None))
        return news + ([{"type": "announcement", "text": " ".join(said)}] if said else [])

    def _presence(self, room: Room) -> list[Message]:
        news = self.unsent(presence_message(room, presence.away(room)))
        if news and self.known.claims:  # who answers a claim depends on who is away
            news += self.unsent(*self.draw_room(self.known))
        return news


@RoomFollower.notice("reaction")
def _show_reaction(visit: RoomFollower, member_id: int, reaction: str) -> list[Message]:
    lobby = visit.known
    seat = next((seat.number for seat in lobby.seats if seat.member_id == member_id), None)
    return reactions.shown(lobby.everyone.get(member_id), seat, reaction)


def room_of_socket(code: str, player: Player | None, address: str, kind: str) -> Room:
    try:
        room = seating.look_up(code, player, address)
    except OverLimit as reason:
        raise Refused(reason) from reason
    if not room or room.kind != kind:
        raise Refused(_("There is no such room."))
    return room


def room_message(room: Room, **drawn: Any) -> Message:
    return {
        "type": "room",
        "match": room.match_id,
        "delay": Pace(room.pace).milliseconds,
        "theme": theme((room.match or room).rules),
        **drawn,
    }


def presence_message(room: Room, away: list[int]) -> Message:
    return {"type": "presence", "away": sorted(away), "screen": presence.has_screen(room)}


def look_of(member: Member | None) -> Look | None:
    return (
        Look("rooms/people.svg", member.face, member.colour) if member and not member.bot else None
    )


def _clock(record: Record) -> Message:
    """Times as milliseconds from now, since a phone's clock may be wrong."""
    match, seat, now = record.match, record.on_turn, timezone.now()
    due_at = match.due_at if seat and not (seat.bot or seat.stand_in) else None
    return {
        "type": "clock",
        "version": match.version,
        "turn": (due_at - now).total_seconds() * 1000 if due_at else None,
        "deal": (RoomMode(match).deals_from - now).total_seconds() * 1000,
    }
