"""The upkeep keeps play going without broadcasts, so only Redis can say that they are back."""

import time

import redis

from ops.site import Site

GROUPS = "asgi__group__"
TIMEOUT = 10


def problems(site: Site, rooms: int) -> list[str]:
    assert site.redis
    deadline = time.monotonic() + TIMEOUT
    with redis.from_url(site.redis.url) as client, client.pubsub() as listener:
        while _heard_by_all(client, len(site.webs)) < rooms:
            if time.monotonic() > deadline:
                return ["a web process doesn't listen to one of its rooms"]
            time.sleep(0.2)
        listener.psubscribe(f"{GROUPS}match.*")
        while not listener.get_message(ignore_subscribe_messages=True, timeout=1):
            if time.monotonic() > deadline + TIMEOUT:
                return ["no move is broadcast"]
    return []


def _heard_by_all(client: redis.Redis, processes: int) -> int:
    rooms = client.pubsub_channels(f"{GROUPS}room.*")
    return sum(listeners >= processes for _, listeners in client.pubsub_numsub(*rooms))
