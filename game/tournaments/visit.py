"""One person's browser at a tournament. It goes to their table, and back, by itself."""

from collections.abc import Sequence
from contextlib import suppress
from datetime import timedelta
from typing import Self

from django.utils import timezone

from accounts.models import Player
from game.live.visit import Message
from game.matches import turns
from game.matches.record import Record
from game.matches.refusals import Refused
from game.models import Member
from game.rooms import presence, reactions
from game.rooms.changes import need_not_removed
from game.rooms.following import ClockedVisit, look_of
from game.table.viewer import Viewer
from game.tournaments import rounds
from game.tournaments.entering import arrivals
from game.tournaments.following import Follower
from game.tournaments.overview import Overview, overview
from game.tournaments.panel import panel

LOOK_AT_RESULT = timedelta(seconds=5)  # a table's last, before the scores come back


class TournamentVisit(ClockedVisit, Follower):
    def __init__(self, room_id: int, player: Player | None) -> None:
        super().__init__(None, player)
        self.follow(room_id)
        self.watched: int | None = None  # a match, while they have none of their own
        self.opened: int | None = None  # the pupil whose misses the teacher is reading

    @classmethod
    def at(cls, room_id: int, player: Player | None) -> Self:
        visit = cls(room_id, player)
        visit.arrive()
        return visit

    @classmethod
    def check_in(cls, visits: Sequence[Self]) -> list[Self]:
        presence.renew({you.pk for visit in visits if (you := visit.you)})
        return super().check_in(visits)

    @property
    def you(self) -> Member | None:
        return self.known.member_of(self.player_id)

    @property
    def organises(self) -> bool:
        return self.player_id in self.known.organisers

    def groups(self) -> set[str]:
        return super().groups() | ({arrivals(self.room_id)} if self.organises else set())

    def arrive(self) -> None:
        """Someone who was away gets their seat back without asking."""
        if self.you and self.known.tournament.phase == "break":
            rounds.restart_empty_break(self.room_id)
        with suppress(Refused):
            if self.you and self.player_id and presence.arrive(self.room_id, self.player_id):
                chair = overview(self.room_id).chairs.get(self.you.pk)
                if chair and not chair.waiting:
                    turns.take_seat_back(chair.table.match_id, self.player_id)

    def is_behind(self, now: Overview) -> bool:
        """An organiser's panel and a newcomer's also show who is away."""
        if self.organises or not self.you or self.you in now.away:
            return True
        has_news = now.key(self.you) != self.known.key(self.you)
        return has_news or self._match_to_show(now) != self.match_id

    def refresh(self) -> list[Message]:
        if self.you in overview(self.room_id).away:
            self.arrive()
        news = self._panel_news()
        return news + ([] if self.seen else self._table_news(None))

    def catch_up(self, record: Record | None = None) -> list[Message]:
        """After a move it spares itself a look at the tournament."""
        return ([] if record else self._panel_news()) + self._table_news(record)

    def viewer(self, record: Record) -> Viewer:
        seats = tuple(seat.number for seat in record.seats_of(self.player_id))
        members = (
            None if s.bot else self.known.everyone.get(s.member_id or 0) for s in record.seats
        )
        return Viewer(seats, looks=tuple(map(look_of, members)))

    def _panel_news(self) -> list[Message]:
        self.follow(self.room_id)
        need_not_removed(self.you)
        if (match_id := self._match_to_show(self.known)) != self.match_id:
            self.turn_to(match_id)
        return self.unsent(*panel(self.known, self.player_id, match_id, self.opened))

    def _table_news(self, record: Record | None) -> list[Message]:
        return super().catch_up(record) if self.match_id else []

    def _match_to_show(self, now: Overview) -> int | None:
        you = now.member_of(self.player_id)
        own = now.chairs.get(you.pk) if you else None
        watched = next((table for table in now.tables if table.match_id == self.watched), None)
        for table in (own.table if own else None, watched):
            if table and (table.is_open or timezone.now() < table.shown_at + LOOK_AT_RESULT):
                return table.match_id
        return None


@TournamentVisit.notice("reaction")
def _show_reaction(visit: TournamentVisit, member_id: int, reaction: str) -> list[Message]:
    chair = visit.known.chairs.get(member_id)
    seat = chair.number if chair and chair.table.match_id == visit.match_id else None
    return reactions.shown(visit.known.everyone.get(member_id), seat, reaction)
