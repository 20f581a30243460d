"""Who is ahead, from every seat that people have had."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Mapping
from itertools import permutations
from typing import NamedTuple

from game.models import Room, Seat


class Sitting(NamedTuple):
    """One person at one table."""

    member: int
    match: int
    round: int
    points: int
    right_sums: int


class Line(NamedTuple):
    place: int
    member: int
    points: int


def sittings(room: Room) -> list[Sitting]:
    seats = Seat.objects.filter(match__room=room, member__isnull=False, bot="").order_by()
    rows = seats.values_list("member", "match", "match__round", "points", "right_calls")
    return list(map(Sitting._make, rows))


def standings(members: Collection[int], sat: Collection[Sitting], *, by_sums: bool) -> list[Line]:
    """By points, and then by sums that were right or else by the points of the people met.

    Those who are still level share a place.
    """
    points, second = _points(sat), Counter[int]()
    if by_sums:
        for sitting in sat:
            second[sitting.member] += sitting.right_sums
    else:
        for (member, other), times in meetings(sat).items():
            second[member] += times * points[other]
    ranks = {member: (-points[member], -second[member]) for member in members}
    ranked = sorted(ranks.values())
    lines = (Line(ranked.index(rank) + 1, one, points[one]) for one, rank in ranks.items())
    return sorted(lines)


def meetings(sat: Iterable[Sitting]) -> Counter[tuple[int, int]]:
    """How often each two have shared a table, both ways round."""
    tables = defaultdict[int, list[int]](list)
    for sitting in sat:
        tables[sitting.match].append(sitting.member)
    return Counter(pair for people in tables.values() for pair in permutations(people, 2))


def _points(sat: Iterable[Sitting]) -> Mapping[int, int]:
    """One table a round counts: by signing in, a person can come to have had two."""
    best, points = Counter[tuple[int, int]](), Counter[int]()
    for sitting in sat:
        best[sitting.member, sitting.round] = max(
            best[sitting.member, sitting.round], sitting.points
        )
    for (member, _round), won in best.items():
        points[member] += won
    return points
