import pytest

from game.five_hands import playing
from tests.five_hands.tries import play_out
from tests.support.tables import new_guest


@pytest.fixture
def sent(db, monkeypatch):
    """Ann's finished attempt, on deals that are always the same."""
    ann = new_guest()
    with monkeypatch.context() as patch:
        patch.setattr(playing.chance, "new_seed", lambda: "5" * 64)
        attempt = play_out(playing.start(ann))
    playing.give_name(ann, attempt, "Ann")
    attempt.refresh_from_db()
    attempt.player = ann
    return attempt
