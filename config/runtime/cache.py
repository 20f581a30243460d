"""The cache holds only counters and the workers' pulse, so play need not stop with Redis."""

import time
from collections.abc import Callable
from typing import Any

from django.core.cache import caches
from django.core.cache.backends.redis import RedisCache, RedisCacheClient
from redis import RedisError

REST_SECONDS = 2  # after a failure, so that a silent Redis doesn't cost each call a timeout


def _or_local(name: str) -> Callable[..., Any]:
    def method(self: "RedisOrLocalCache", *args: Any, **kwargs: Any) -> Any:
        if time.monotonic() > self.resting_until:
            try:
                return getattr(RedisCache, name)(self, *args, **kwargs)
            except RedisError:
                RedisOrLocalCache.resting_until = time.monotonic() + REST_SECONDS
        return getattr(caches["local"], name)(*args, **kwargs)

    return method


class RedisOrLocalCache(RedisCache):
    """While Redis is away, each process counts for itself."""

    resting_until = 0.0
    _clients: dict[str, RedisCacheClient] = {}

    def __init__(self, server: list[str], params: dict[str, Any]) -> None:
        super().__init__(server, params)
        # Django makes a backend for each request and socket; they share one set of connections.
        client = RedisCacheClient(server, **params["OPTIONS"])
        self._cache = self._clients.setdefault(server[0], client)

    add, get, set, incr, touch = map(_or_local, ("add", "get", "set", "incr", "touch"))
    delete, has_key = map(_or_local, ("delete", "has_key"))
