"""Hints through the real socket and the real worker."""

from tests.support.sockets import cards_named
from tests.support.tables import new_guest, new_room, start_level


def test_a_hint_reaches_both_tabs_and_names_no_hidden_card(open_socket):
    player = new_guest()
    match = start_level(player, 5)
    one, two = (open_socket(match, player).until(lambda s: s.phase == "turn") for _ in "12")
    one.send("hint")
    hint = one.expect("hint")
    assert hint == two.expect("hint")
    assert (hint["version"], len(hint["cards"])) == (one.version, 3)
    assert cards_named(hint) <= set(one.cards)


def test_a_room_refuses_hints(open_socket):
    room, (host,) = new_room("Ann", bots=["easy"])
    socket = open_socket(room, host)
    socket.send("start")
    socket.until(lambda s: s.phase == "turn").send("hint")
    assert socket.expect("refused")["text"] == "Hints are only for matches against bots."
