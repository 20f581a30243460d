from dataclasses import replace

from game.engine.presets import STANDARD
from game.models import Match
from game.rooms import seating
from tests.support.bounds import bounded
from tests.support.knowledge import check_frames
from tests.support.tables import new_guest, new_room


def test_each_seat_and_watcher_gets_every_frame_and_only_what_it_may_know(open_socket):
    room, players = new_room("Ann", "Ben", rules=replace(STANDARD, tokens=1))
    ann, ben, passer_by = sockets = [open_socket(room, who) for who in (*players, None)]
    for socket in sockets:
        socket.expect("room")
    ann.send("timing", pace="instant", clock="")
    ann.send("start")
    for socket in sockets:
        socket.until(lambda s: s.version == 1)
    seating.join(room.pk, latecomer := new_guest(), "Cy")
    sockets.append(open_socket(room, latecomer).until(lambda s: s.version == 1))

    for intruder, reason in (ben, "your turn"), (passer_by, "no seat"), (sockets[3], "no seat"):
        intruder.send("play", **ann.plays()[0])
        assert reason in intruder.expect("refused")["text"]
    for _ in bounded():
        if ann.phase == "match-over":
            break
        mover, before = ann if ann.phase == "turn" else ben, ann.version
        mover.send("play", **mover.plays()[0])
        mover.until(lambda s, before=before: s.version > before)
        for socket in sockets:
            socket.until(lambda s: s.version == Match.objects.get().version)

    for socket, seat in zip(sockets, (0, 1, None, None), strict=True):
        assert {frame["version"] for frame in socket.frames} == {*range(1, ann.version + 1)}
        check_frames(Match.objects.get(), socket.frames, seat)


def test_a_removed_players_socket_is_closed_and_stays_out(open_socket):
    room, (host, guest) = new_room("Ann", "Ben")
    ann, ben = open_socket(room, host), open_socket(room, guest)
    ben.expect("room")
    ben.send("remove", member=room.host_id)
    assert "Only the host" in ben.expect("refused")["text"]
    ann.send("remove", member=room.members.get(player=guest).pk)
    for socket in ben, open_socket(room, guest):
        assert "been removed" in socket.expect("turned-away")["text"]
