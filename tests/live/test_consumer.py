"""A socket in this process, so that a test can hold up its thread and look at its memory."""

import asyncio
import gc
import threading
import weakref

import pytest
from asgiref.sync import async_to_sync, sync_to_async
from channels.testing import WebsocketCommunicator

from config.http import storage
from game import urls
from game.live import socket, upkeep
from game.live.routing import socket_application
from game.live.visit import Visit
from game.matches import outbox
from game.models import Match
from tests.support.bounds import bounded
from tests.support.tables import new_guest, start_level


@pytest.fixture
def sit(transactional_db, monkeypatch):
    """`await sit()` opens a socket to a new match, and reads it up to the table."""
    monkeypatch.setattr(outbox, "sockets_loop", None)  # this test's loop ends with it
    monkeypatch.setattr(socket.VisitConsumer, "opening", asyncio.Semaphore(socket.OPENING_AT_ONCE))
    player = new_guest()
    match = start_level(player)
    cookie = "{}={}".format(*player.cookies.popitem()).encode()
    headers = [(b"host", b"localhost"), (b"origin", b"http://localhost"), (b"cookie", cookie)]

    async def open_socket():
        client = WebsocketCommunicator(
            socket_application(urls.sockets), f"/ws{match.get_absolute_url()}", headers
        )
        client.scope["client"] = ("127.0.0.1", 0)
        await client.connect(30)
        await until(client, "frame")
        return client

    return open_socket


async def hear(client):
    return (await client.receive_json_from(30))["type"]


async def until(client, kind):
    for _ in bounded():
        if await hear(client) == kind:
            break


def test_a_socket_sends_heartbeats_behind_a_backlog_so_no_browser_reconnects(sit, monkeypatch):
    monkeypatch.setattr(upkeep, "EVERY", dict.fromkeys(upkeep.EVERY, 0.05))
    cleared = threading.Event()

    async def sit_behind_a_backlog():
        client = await sit()
        backlog = asyncio.create_task(sync_to_async(cleared.wait)())
        try:
            await client.send_json_to({"action": "resign"})
            heard = {await hear(client) for _ in range(12)}
        finally:
            cleared.set()
        await backlog
        await until(client, "frame")
        await client.disconnect(timeout=30)
        return heard

    assert async_to_sync(sit_behind_a_backlog)() == {"heartbeat"}


def test_a_tap_waits_for_only_a_few_of_the_sockets_that_are_opening(sit, monkeypatch):
    crowd, cleared, opened, before_the_tap = 2 * socket.OPENING_AT_ONCE, threading.Event(), [], []
    open_visit, receive = socket.VisitConsumer._open, Visit.receive

    def note_opening(consumer):
        opened.append(consumer)
        return open_visit(consumer)

    def note_tap(visit, text):
        before_the_tap.append(len(opened))
        return receive(visit, text)

    async def tap_behind_a_crowd():
        first = await sit()
        (consumer,) = socket.VisitConsumer.open
        monkeypatch.setattr(socket.VisitConsumer, "_open", note_opening)
        monkeypatch.setattr(Visit, "receive", note_tap)
        backlog = asyncio.create_task(sync_to_async(cleared.wait)(30))
        others = asyncio.gather(*(sit() for _ in range(crowd)))
        async with asyncio.timeout(30):
            while len(socket.VisitConsumer.open) <= crowd:
                await asyncio.sleep(0.01)
            await first.send_json_to({"action": "cover"})
            while not consumer.busy.locked():
                await asyncio.sleep(0.01)
        cleared.set()
        await backlog
        for client in (first, *await others):
            await client.disconnect(timeout=30)

    async_to_sync(tap_behind_a_crowd)()
    assert (before_the_tap, len(opened)) == ([socket.OPENING_AT_ONCE], crowd)


def test_a_closed_socket_is_freed_without_waiting_for_the_collector(sit):
    async def sit_and_leave():
        client = await sit()
        (consumer,) = map(weakref.ref, socket.VisitConsumer.open)
        await client.disconnect(timeout=30)
        return consumer

    gc.disable()
    try:
        assert async_to_sync(sit_and_leave)()() is None
    finally:
        gc.enable()


def test_a_message_goes_to_the_shared_thread_only_for_its_own_work(sit, monkeypatch):
    """We replace Channels' `dispatch`, which would make this trip first."""
    trips = []

    async def trip():
        trips.append(1)

    async def sit_and_leave():
        await (await sit()).disconnect(timeout=30)

    monkeypatch.setattr("channels.consumer.aclose_old_connections", trip)
    async_to_sync(sit_and_leave)()
    assert trips == []


def test_a_socket_whose_match_has_been_deleted_is_sent_to_reconnect(sit):
    async def play_on_nothing():
        client = await sit()
        await sync_to_async(Match.objects.all().delete)()
        await client.send_json_to({"action": "resign"})
        closed = await client.receive_output(30)
        await client.disconnect(timeout=30)
        return closed["code"]

    assert async_to_sync(play_on_nothing)() == socket.RECONNECT


def test_any_script_is_sent_as_itself():
    sent = async_to_sync(socket.VisitConsumer.encode_json)({"name": "小明🎉"})
    assert sent == '{"name": "小明🎉"}'


def test_a_table_that_only_waits_is_told_too_that_nothing_can_be_saved(sit, monkeypatch):
    monkeypatch.setattr(upkeep, "EVERY", dict.fromkeys(upkeep.EVERY, 0.05))
    monkeypatch.setattr(storage, "failing", threading.Event())

    async def wait_through_an_outage():
        client = await sit()
        storage.failing.set()
        await until(client, "unsaved")
        storage.failing.clear()
        await until(client, "heartbeat")
        await client.disconnect(timeout=30)

    async_to_sync(wait_through_an_outage)()
