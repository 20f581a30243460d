"""A tournament as everyone in it sees it. One reading serves all of a process's sockets."""

from dataclasses import dataclass
from datetime import datetime
from functools import cached_property, lru_cache
from typing import NamedTuple

from django.utils import timezone

from game.models import Claim, Member, Room, Seat, Tournament
from game.tournaments.standings import Line, sittings, standings
from game.tournaments.tables import hands_of

SHARED_FOR_SECONDS = 2  # hands end and people go away with no change to the room's version


class Table(NamedTuple):
    number: int
    match_id: int
    version: int
    is_open: bool
    hand: int  # the one being played
    hands: int
    shown_at: datetime


class Chair(NamedTuple):
    """A person's seat in this round."""

    table: Table
    number: int
    waiting: bool  # a bot has it until the next hand
    stood_in: bool


@dataclass
class Overview:
    tournament: Tournament
    organisers: set[int]  # players
    everyone: dict[int, Member]  # with those who have gone
    tables: list[Table]  # of this round
    chairs: dict[int, Chair]  # by member
    lines: list[Line]
    claims: list[Claim]

    @property
    def room(self) -> Room:
        return self.tournament.room

    @cached_property
    def people(self) -> list[Member]:
        """In the order in which they came."""
        return [member for member in self.everyone.values() if not member.removed]

    @cached_property
    def away(self) -> list[Member]:
        return [member for member in self.people if not member.present]

    @cached_property
    def playing(self) -> list[Table]:
        return [table for table in self.tables if table.is_open]

    def key(self, member: Member) -> object:
        """Changes when that player's panel should. At a table, that is once a hand."""
        chair = self.chairs.get(member.pk)
        followed = [chair.table] if chair and chair.table.is_open else self.tables
        return self.room.version, [(table.hand, table.is_open) for table in followed]

    def member_of(self, player_id: int | None) -> Member | None:
        """Whoever has left is a visitor again. One who is banned isn't, unless they organise."""
        return self._by_player.get(player_id)

    def claim_of(self, player_id: int | None) -> Claim | None:
        return next((claim for claim in self.claims if claim.player_id == player_id), None)

    def line_of(self, member: Member) -> Line:
        return next(line for line in self.lines if line.member == member.pk)

    @cached_property
    def _by_player(self) -> dict[int | None, Member]:
        return {
            one.player_id: one
            for one in self.everyone.values()
            if not one.removed or (one.banned and one.player_id not in self.organisers)
        }


def overview(room_id: int) -> Overview:
    code, version = Room.objects.values_list("code", "version").get(pk=room_id)
    return _read(code, version, timezone.now().timestamp() // SHARED_FOR_SECONDS)


@lru_cache(maxsize=32)
def _read(code: str, version: int, period: float) -> Overview:
    tournament = Tournament.objects.select_related("room").get(room__code=code)
    room = tournament.room
    everyone = room.members.filter(bot="").defer("note").in_bulk()
    matches = room.matches.filter(round=tournament.round).order_by("pk")
    tables = {}
    for number, match in enumerate(matches, 1):
        hands = hands_of(match)
        hand = min(match.hand_count + 1, hands)
        facts = match.pk, match.version, match.is_open, hand, hands, match.shown_at
        tables[match.pk] = Table(number, *facts)
    seats = Seat.objects.filter(match__in=tables, member__isnull=False, resigned_version=None)
    chairs = {
        member: Chair(tables[match], number, bool(bot), stood_in)
        for member, match, number, bot, stood_in in seats.order_by("match").values_list(
            "member", "match", "number", "bot", "stand_in"
        )
    }
    people = [pk for pk, member in everyone.items() if not member.removed]
    return Overview(
        tournament,
        set(room.organisers.values_list("pk", flat=True)),
        everyone,
        list(tables.values()),
        chairs,
        standings(people, sittings(room), by_sums=tournament.is_class),
        list(Claim.objects.filter(member__room=room)),
    )
