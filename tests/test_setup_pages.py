from game.engine.presets import PARTY
from game.models import Room


def test_a_name_and_a_game_make_a_room(client, db):
    assert "selected>Party" in client.get("/rooms/new/?game=party").text
    response = client.post("/rooms/new/", {"name": "Ann", "game": "party"})
    assert Room.objects.get().rules == PARTY
    assert response.url == Room.objects.get().get_absolute_url()
