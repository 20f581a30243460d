"""Carries a visit over a websocket. All game work runs in the visit, on the sync thread."""

import asyncio
from collections.abc import Callable
from itertools import count
from typing import Any

from channels.db import database_sync_to_async
from channels.generic.websocket import AsyncJsonWebsocketConsumer

from accounts.identity import player_with
from game.consumers.table import Message, TableVisit
from game.services import Refused, outbox

BEAT_SECONDS = 5
BEATS_TO_RECHECK = 6  # who the socket belongs to, in case that broadcast was lost
RECONNECT, TURNED_AWAY = 4000, 4403  # close codes


class VisitConsumer(AsyncJsonWebsocketConsumer):
    def __init__(self, opener: Callable[..., TableVisit]) -> None:
        super().__init__()
        self.opener = opener
        self.groups: list[str] = []  # Channels leaves these on disconnect
        self.visit: TableVisit | None = None
        self.heart: asyncio.Task[None] | None = None
        self.busy = asyncio.Lock()  # keeps the heartbeat from overtaking a message's frames

    async def connect(self) -> None:
        outbox.sockets_loop = asyncio.get_running_loop()
        await self.accept()
        try:
            self.visit = await database_sync_to_async(self._open)()
        except Refused as refusal:
            return await self._turn_away(refusal)
        await self._follow(self.visit.groups())
        self.heart = asyncio.create_task(self._beat(self.visit))
        return await self._run(self.visit.catch_up)

    async def disconnect(self, code: int) -> None:
        self._stop()

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        if self.visit:
            await self._run(self.visit.receive, text_data)

    async def changed(self, event: dict[str, Any]) -> None:
        if visit := self.visit:
            version = event.get("version")
            if not version or event["match"] != visit.match_id or version > visit.seen:
                await self._run(visit.catch_up)

    async def relay(self, event: dict[str, Any]) -> None:
        """A worker's answer about one version, which is dropped once the table has moved on."""
        message, visit = event["message"], self.visit
        if visit and (message["match"], message["version"]) == (visit.match_id, visit.seen):
            await self.send_json(message)

    async def identity_changed(self, event: dict[str, Any] | None = None) -> None:
        player = await database_sync_to_async(player_with)(self.scope["cookies"])
        if self.visit and player != self.visit.player:
            self._stop()
            await self.close(RECONNECT)

    def _open(self) -> TableVisit:
        return self.opener(player_with(self.scope["cookies"]), **self.scope["url_route"]["kwargs"])

    async def _run(self, step: Callable[..., list[Message]], *args: Any) -> None:
        async with self.busy:
            try:
                messages = await database_sync_to_async(step)(*args)
            except Refused as refusal:
                return await self._turn_away(refusal)
            for message in messages:
                await self.send_json(message)
        if self.visit and await self._follow(self.visit.groups()):
            await self._run(self.visit.catch_up)  # what happened before we were listening
        return None

    async def _follow(self, groups: set[str]) -> bool:
        """Listens to just these groups, and says whether any is new."""
        before, self.groups = set(self.groups), list(groups)
        for group in before - groups:
            await self.channel_layer.group_discard(group, self.channel_name)
        for group in groups - before:
            await self.channel_layer.group_add(group, self.channel_name)
        return bool(groups - before)

    async def _beat(self, visit: TableVisit) -> None:
        try:
            for beats in count(1):
                await asyncio.sleep(BEAT_SECONDS)
                if beats % BEATS_TO_RECHECK == 0:
                    await self.identity_changed()
                if not self.visit:
                    return
                await self._run(visit.beat)
                await self.send_json({"type": "beat"})  # silence tells a browser that it is cut off
        except Exception:
            await self.close(RECONNECT)
            raise

    async def _turn_away(self, refusal: Refused) -> None:
        self._stop()
        await self.send_json({"type": "turned-away", "text": str(refusal)})
        await self.close(TURNED_AWAY)

    def _stop(self) -> None:
        self.visit = None
        if self.heart and self.heart is not asyncio.current_task():
            self.heart.cancel()
