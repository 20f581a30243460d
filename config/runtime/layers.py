"""Redis's pub/sub as a channel layer that outlasts an outage.

The library's raises while Redis is away, and then no socket could open. Here such a call does
nothing. The sockets' upkeep joins their groups again, and finds what they missed.
"""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any
from uuid import uuid4

from channels_redis.pubsub import (
    RedisPubSubChannelLayer,
    RedisPubSubLoopLayer,
    RedisSingleShardConnection,
)
from redis import RedisError

logger = logging.getLogger(__name__)
TIMEOUT = 2  # seconds, for a Redis that doesn't answer
REST = 1  # after a failure, so that calls don't queue up behind one another's timeouts
PING_SECONDS = 4


class _Connection(RedisSingleShardConnection):
    resting_until = next_ping = 0.0
    echo = f"ping.{uuid4().hex}"
    unanswered = False  # nothing has been heard since the last ping

    async def publish(self, channel: str, message: bytes) -> None:
        await self._unless_away(super().publish, channel, message)

    async def subscribe(self, channel: str) -> None:
        if time.monotonic() > self.next_ping:
            self.next_ping = time.monotonic() + PING_SECONDS
            await self._unless_away(self._ping)
        await self._unless_away(super().subscribe, channel)

    async def unsubscribe(self, channel: str) -> None:
        await self._unless_away(super().unsubscribe, channel)

    async def _ping(self) -> None:
        """The connection that listens waits for no answer, so it would never miss one."""
        if self.unanswered:
            raise TimeoutError("no broadcast gets through")
        self.unanswered = True
        await super().subscribe(self.echo)
        await super().publish(self.echo, b"")

    def _receive_message(self, message: dict[str, Any] | None) -> None:
        self.unanswered &= message is None
        super()._receive_message(message)

    async def _unless_away(self, call: Callable[..., Awaitable[None]], *args: Any) -> None:
        if time.monotonic() < self.resting_until:
            return
        try:
            async with asyncio.timeout(TIMEOUT):
                await call(*args)
        except (RedisError, OSError) as error:
            self.resting_until, self.unanswered = time.monotonic() + REST, False
            logger.warning("Redis is away: %r", error)
            with suppress(RedisError, OSError):
                await self.flush()  # a connection that has gone silent may stay so for good


class TolerantRedisLayer(RedisPubSubChannelLayer):
    async def group_add(self, group: str, channel: str) -> None:
        """The upkeep may ask for a socket that is just closing, and the library would raise."""
        if channel in (layer := self._get_layer()).channels:
            await layer.group_add(group, channel)

    def _get_layer(self) -> RedisPubSubLoopLayer:
        new = asyncio.get_running_loop() not in self._layers
        layer = super()._get_layer()
        if new:
            layer._shards = [_Connection(shard.host, layer) for shard in layer._shards]
        return layer
