"""What is done by the clock for all of a process's sockets.

Each job goes from socket to socket, so that taps get their turn in between.
"""

import asyncio
import logging
from collections import defaultdict
from collections.abc import Awaitable, Callable
from contextvars import Context
from time import monotonic

from channels.db import database_sync_to_async
from django.utils import translation

from config.http import storage
from game.live.socket import RECONNECT, VisitConsumer
from game.live.visit import Visit
from game.matches.record import versions

logger = logging.getLogger(__name__)
Sockets = list[VisitConsumer]
Job = Callable[[Sockets], Awaitable[None]]
_running: dict[Job, asyncio.Task[None]] = {}


async def send_heartbeats(sockets: Sockets) -> None:
    """Silence tells a browser that it is cut off, so this never waits for the shared thread."""
    for socket in sockets:
        await _for(socket, socket.send_heartbeat())
        await asyncio.sleep(0)


async def deliver_lost_moves(sockets: Sockets) -> None:
    """A broadcast can be lost, as while Redis is away."""
    visits = {socket: socket.visit for socket in sockets if socket.visit}
    stored = await database_sync_to_async(versions)({v.match_id or 0 for v in visits.values()})
    for socket, visit in visits.items():
        if (version := stored.get(visit.match_id or 0, 0)) > visit.seen and _is_idle(socket):
            await _for(socket, socket.changed({"match": visit.match_id, "version": version}))


async def check_in(sockets: Sockets) -> None:
    """Has each kind of visit say that its people are still here, and refreshes those it names."""
    by_kind = defaultdict[type[Visit], dict[Visit, VisitConsumer]](dict)
    for socket in sockets:
        if socket.visit:
            by_kind[type(socket.visit)][socket.visit] = socket
    stale = [
        (visit, socket_of[visit])
        for kind, socket_of in by_kind.items()
        for visit in await database_sync_to_async(kind.check_in)(list(socket_of))
    ]
    next_check_in = monotonic() + EVERY[check_in]  # which must not be late, or leases run out
    for visit, socket in stale:
        if monotonic() < next_check_in and _is_idle(socket):
            await _for(socket, socket.run(visit.refresh))


async def reconnect_once_saving_works(sockets: Sockets) -> None:
    """Until then a socket stays open, to say what is wrong."""
    for socket in sockets:
        if socket.unsaved and not storage.failing.is_set():
            await socket.hang_up(RECONNECT)


async def rejoin_groups(sockets: Sockets) -> None:
    """Redis forgets them when it restarts."""
    for socket in sockets:
        for group in socket.groups:
            if socket.visit:
                await socket.channel_layer.group_add(group, socket.channel_name)
        await asyncio.sleep(0)


async def check_identities(sockets: Sockets) -> None:
    """In case the broadcast of a sign-out was lost."""
    for socket in sockets:
        if socket.visit:
            await _for(socket, socket.identity_changed())


EVERY: dict[Job, float] = {  # seconds
    send_heartbeats: 5,
    deliver_lost_moves: 1,
    check_in: 3,
    reconnect_once_saving_works: 2,
    rejoin_groups: 5,
    check_identities: 30,
}


def start() -> None:
    """On the sockets' event loop, unless the jobs are running there already."""
    for job in EVERY:
        if job not in _running or _running[job].done():
            _running[job] = asyncio.create_task(_repeat(job), context=Context())


async def _repeat(job: Job) -> None:
    while True:
        await asyncio.sleep(EVERY[job])
        try:
            if VisitConsumer.open:
                await job(list(VisitConsumer.open))
        except storage.FAILURES as error:
            storage.failed(error)
        except Exception:
            logger.exception("The sockets' %s failed", job.__name__)


async def _for(socket: VisitConsumer, work: Awaitable[None]) -> None:
    """In that socket's language. If it fails, that socket reconnects and the others go on."""
    try:
        with translation.override(socket.scope["language"]):
            await work
    except Exception:
        logger.exception("A socket couldn't be kept up")
        await socket.hang_up(RECONNECT)


def _is_idle(socket: VisitConsumer) -> bool:
    return not socket.busy.locked()
