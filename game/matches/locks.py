"""Locking many rooms and matches without a deadlock.

Every change takes its locks in one order: players, rooms, matches, and each kind by id.
"""

from collections.abc import Collection
from typing import TypeVar

from django.db.models import Model, QuerySet

from game.models import Claim, Match, Member, Room, Seat

Row = TypeVar("Row", bound=Model)


def locked(rows: QuerySet[Row]) -> list[Row]:
    return list(rows.select_for_update(no_key=True).order_by("pk"))


def rooms_of(player_ids: Collection[int]) -> QuerySet[Room]:
    """Every room that they own or organise, have joined, asked for a seat in or played in."""
    return Room.objects.filter(
        pk__in=Member.objects.filter(player__in=player_ids)
        .order_by()
        .values("room")
        .union(
            Claim.objects.filter(player__in=player_ids).order_by().values("member__room"),
            Seat.objects.filter(player__in=player_ids).order_by().values("match__room"),
            Room.objects.filter(owner__in=player_ids).values("pk"),
            Room.objects.filter(organisers__in=player_ids).values("pk"),
        )
    )


def lock_tables(player_ids: Collection[int]) -> None:
    """All their rooms and open matches. The players are locked already, so no more can come."""
    locked(rooms_of(player_ids).only("pk"))
    seats = Seat.objects.filter(player__in=player_ids)
    promised = Seat.objects.filter(member__player__in=player_ids)  # from the next hand
    theirs = seats.order_by().values("match").union(promised.order_by().values("match"))
    locked(Match.objects.filter(pk__in=theirs, status=Match.Status.OPEN).only("pk"))
