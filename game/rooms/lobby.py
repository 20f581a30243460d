"""A room as everyone in it sees it."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from datetime import timedelta
from functools import cached_property

from django.db.models import Count, Exists, F, OuterRef, Q
from django.utils import timezone

from accounts.models import Player
from game.matches.record import Record, load, record_of
from game.models import Claim, Match, Member, Room, Seat
from game.rooms.evening import Highlight, highlights
from game.table.sharing import shared

GUESTS_ROOMS = 3  # on the home page


@dataclass
class Lobby:
    """One version of a room, shared by its sockets. Its leases go stale: ask `presence`."""

    key: Hashable
    room: Room
    everyone: dict[int | None, Member]  # by id, with those who have gone
    score: dict[int | None, int]  # wins, by member
    seats: Sequence[Seat]  # of the match on the table
    claims: Sequence[Claim]

    @cached_property
    def members(self) -> list[Member]:
        """By chair, then the watchers."""
        members = (member for member in self.everyone.values() if not member.removed)
        return sorted(members, key=lambda member: (member.chair is None, member.chair, member.pk))

    @cached_property
    def seated(self) -> list[Member]:
        return [member for member in self.members if member.chair is not None]

    @cached_property
    def match_on(self) -> bool:
        return bool(self.room.match and self.room.match.is_open)

    @cached_property
    def playing(self) -> dict[int, Seat]:
        """The seats of a match that is on, by member."""
        return {seat.member_id: seat for seat in self.seats if self.match_on and seat.member_id}

    @cached_property
    def highlights(self) -> list[Highlight]:
        return [] if self.match_on else highlights(self.room.pk, self.everyone)

    @property
    def paused(self) -> bool:
        return self.match_on and self.room.paused

    @property
    def pauser(self) -> Member | None:
        return self.everyone.get(self.room.paused_by_id)

    def member_of(self, player_id: int | None) -> Member | None:
        """Someone who has left is a visitor again, but someone who is banned isn't."""
        return self._by_player.get(player_id)

    @cached_property
    def _by_player(self) -> dict[int | None, Member]:
        known = (one for one in self.everyone.values() if one.banned or not one.removed)
        return {one.player_id: one for one in known if one.player_id}

    def claim_of(self, player_id: int | None) -> Claim | None:
        return next((claim for claim in self.claims if claim.player_id == player_id), None)


def lobby(room_id: int) -> Lobby:
    """Every socket asks at each change, and only the first reads the whole room."""
    code, version, match_id = Room.objects.values_list("code", "version", "match").get(pk=room_id)
    record = load(match_id) if match_id else None
    key = code, version, record and standing(record.match, record.seats)
    return shared(("lobby", key), lambda: _read(key, room_id, record))


def standing(match: Match, seats: Sequence[Seat]) -> Hashable:
    """What a room shows of its match, besides the cards."""
    sitting = tuple((s.name, s.player_id, s.bot, s.stand_in, s.place) for s in seats)
    return match.pk, match.status, sitting


def _read(key: Hashable, room_id: int, record: Record | None) -> Lobby:
    room = Room.objects.select_related("host").get(pk=room_id)
    room.match, seats = (record.match, record.seats) if record else (None, [])
    members = list(room.members.annotate(wins=Count("seats", filter=Q(seats__place=1))))
    return Lobby(
        key,
        room,
        {member.pk: member for member in members},
        {member.pk: member.wins for member in members},
        seats,
        list(Claim.objects.filter(member__room=room)),
    )


def rooms_in_play(player: Player) -> list[Room]:
    """Those to go back to: visited lately, playing with no clock, organised, or an account's."""
    listed = Q(present_until__gt=timezone.now() - timedelta(hours=12))
    playing = Seat.objects.filter(match__status=Match.Status.OPEN, member=OuterRef("pk"))
    listed |= Q(Exists(playing), room__clock=None)
    if not player.is_guest:
        listed |= Q(room__host=F("pk"))
    joined = player.memberships.filter(listed, removed=False).values("room")
    theirs = Q(pk__in=joined) if player.is_guest else Q(pk__in=joined) | Q(owner=player)
    organised = Q(pk__in=player.organised.values("pk"))
    rooms = Room.objects.filter(theirs | organised, closed=False).select_related("match")
    latest_first = F("host__present_until").desc(nulls_last=True)
    found = rooms.annotate(organised_by_them=organised).order_by(latest_first, "-pk")
    shown = GUESTS_ROOMS if player.is_guest else len(found)
    return [room for place, room in enumerate(found) if place < shown or room.organised_by_them]


def is_entered(room: Room, player: Player) -> bool:
    """Whether one of the player's rooms is a class or a tournament that someone else organises."""
    return room.kind != Room.Kind.ROOM and not room.organisers.filter(pk=player.pk).exists()


def waits_for(room: Room, player: Player) -> bool:
    """Whether it is the player's turn there, with no clock to bring a stand-in."""
    if room.clock or room.paused or not (room.match and room.match.is_open):
        return False
    seat = record_of(room.match).on_turn
    return bool(seat and seat.player_id == player.pk)
