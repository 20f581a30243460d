import asyncio

import pytest

from config.runtime.layers import TolerantRedisLayer
from ops.servers import Missing, Redis
from tests.support.bounds import bounded


@pytest.fixture
def redis():
    try:
        with Redis() as server:
            yield server
    except Missing as reason:
        pytest.skip(str(reason))


async def hears(layer, channel, group, sender=None):
    """Joins again and again, as the upkeep does, until a broadcast gets through."""
    listening = asyncio.ensure_future(layer.receive(channel))
    async with asyncio.timeout(30):
        for _ in bounded():
            if listening.done():
                break
            await layer.group_add(group, channel)
            await (sender or layer).group_send(group, {"type": "changed", "group": group})
            await asyncio.wait([listening], timeout=0.1)
    return listening.result()["group"]


@pytest.mark.process
def test_sockets_from_before_and_during_an_outage_hear_broadcasts_once_redis_is_back(redis):
    async def scenario():
        layer = TolerantRedisLayer(hosts=[redis.url])
        before = await layer.new_channel()
        await layer.group_add("before", before)
        redis.kill()
        during = await layer.new_channel()
        await layer.group_add("during", during)
        await layer.group_send("during", {"type": "lost"})
        redis.start()
        try:
            return [await hears(layer, before, "before"), await hears(layer, during, "during")]
        finally:
            await layer.flush()

    assert asyncio.run(scenario()) == ["before", "during"]


@pytest.mark.process
def test_a_socket_that_is_closing_joins_no_group(redis):
    async def scenario():
        layer = TolerantRedisLayer(hosts=[redis.url])
        channel = await layer.new_channel()
        with pytest.raises(TimeoutError):  # which cancels it, as Channels does at a socket's end
            await asyncio.wait_for(layer.receive(channel), 0.01)
        try:
            await layer.group_add("late", channel)
            return dict(layer.groups)
        finally:
            await layer.flush()

    assert asyncio.run(scenario()) == {}
