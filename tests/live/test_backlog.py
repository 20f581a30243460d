"""A socket in this process, so that the thread which all sockets share can be kept busy."""

import asyncio
import threading

from asgiref.sync import async_to_sync, sync_to_async
from channels.testing import WebsocketCommunicator

from game.consumers import socket
from game.consumers.routing import sockets
from game.services import outbox
from tests.tables import new_guest, start_level


def test_a_socket_beats_behind_a_backlog_so_no_browser_reconnects(transactional_db, monkeypatch):
    monkeypatch.setattr(socket, "BEAT_SECONDS", 0.05)
    monkeypatch.setattr(outbox, "sockets_loop", None)  # this test's loop ends with it
    player = new_guest()
    match, cleared = start_level(player), threading.Event()
    cookie = "{}={}".format(*player.cookies.popitem()).encode()
    headers = [(b"host", b"localhost"), (b"origin", b"http://localhost"), (b"cookie", cookie)]

    async def sit_behind_a_backlog():
        line = WebsocketCommunicator(sockets, f"/ws{match.get_absolute_url()}", headers)
        line.scope["client"] = ("127.0.0.1", 0)

        async def hear():
            return (await line.receive_json_from(30))["type"]

        await line.connect(30)
        while await hear() != "frame":
            pass
        backlog = asyncio.create_task(sync_to_async(cleared.wait)())
        try:
            await line.send_json_to({"action": "resign"})
            heard = {await hear() for _ in range(2 * socket.BEATS_TO_RECHECK)}
        finally:
            cleared.set()
        await backlog
        while await hear() != "frame":
            pass
        await line.disconnect(timeout=30)
        return heard

    assert async_to_sync(sit_behind_a_backlog)() == {"beat"}
