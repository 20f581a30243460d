"""Following a tournament: what a person's visit and a big screen's share."""

from abc import abstractmethod
from collections.abc import Sequence
from contextlib import suppress
from typing import Self

from django.core.exceptions import ObjectDoesNotExist

from accounts.models import Player
from game.live.visit import Visit
from game.rooms.changes import group, need_open
from game.rooms.following import room_of_socket
from game.tournaments import rounds
from game.tournaments.overview import Overview, overview


class Follower(Visit):
    room_id: int
    known: Overview  # as the browser has it

    @classmethod
    def enter(cls, player: Player | None, address: str, code: str, kind: str) -> Self:
        return cls.at(room_of_socket(code, player, address, kind).pk, player)

    @classmethod
    @abstractmethod
    def at(cls, room_id: int, player: Player | None) -> Self:
        """A visit to that tournament."""

    @classmethod
    def check_in(cls, visits: Sequence[Self]) -> list[Self]:
        """This is also what moves a tournament on, so one that nobody has open stands still."""
        latest = {}
        for room_id in {visit.room_id for visit in visits}:
            with suppress(ObjectDoesNotExist):  # its own sockets find that out, and close
                rounds.move_on(room_id)
                latest[room_id] = overview(room_id)
        return [
            visit
            for visit in visits
            if visit.room_id not in latest or visit.is_behind(latest[visit.room_id])
        ]

    def is_behind(self, now: Overview) -> bool:
        return True

    def follow(self, room_id: int) -> None:
        self.room_id, self.known = room_id, overview(room_id)
        need_open(self.known.room)

    def groups(self) -> set[str]:
        return super().groups() | {group(self.room_id)}
