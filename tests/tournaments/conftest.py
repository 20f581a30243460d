import json

import pytest

from game.tournaments import overview
from game.tournaments.visit import TournamentVisit


@pytest.fixture(autouse=True)
def _clock(wait, deal_at_once):
    """Time stands still until a test waits. Seeded tests may draw the same code."""
    overview._read.cache_clear()


@pytest.fixture
def enter(db):
    """`enter(room, player)` is an up-to-date visit, with `.do(action)` and `.news()` by type."""

    def open_visit(room, player=None, kind=TournamentVisit):
        visit = kind.enter(player, "127.0.0.1", room.code, room.kind)

        def by_type(messages):
            return {message["type"]: message for message in messages}

        visit.first = by_type(visit.catch_up())
        visit.news = lambda: by_type(visit.catch_up())
        visit.do = lambda action, **fields: by_type(
            visit.receive(json.dumps({"action": action, **fields}))
        )
        return visit

    return open_visit
