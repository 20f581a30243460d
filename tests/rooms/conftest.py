import pytest

from game.rooms.visit import RoomVisit
from tests.support.visits import caught_up


@pytest.fixture
def enter(db):
    """`enter(room, player)` is an up-to-date visit, with `.do(action)` and `.news()` by type."""

    def open_visit(room, player=None, kind=RoomVisit):
        return caught_up(kind.enter(player, "127.0.0.1", room.code))

    return open_visit
