"""The whole site on throw-away servers, with this process's Django on the same database."""

import os
import secrets
import signal
import socket
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field

import django

from ops.relay import Relay
from ops.servers import SITE, Postgres, Redis, Server, Web, Worker


@dataclass
class Site:
    env: dict[str, str]
    webs: list[Web] = field(default_factory=list)
    worker: Worker | None = None
    postgres: Postgres | None = None
    redis: Redis | None = None
    relay: Relay | None = None  # on the way to Redis

    @property
    def own(self) -> list[Server]:
        """The processes that run our code."""
        return [*self.webs, *filter(None, [self.worker])]

    @property
    def stores(self) -> list[Server]:
        return [*filter(None, [self.postgres, self.redis])]


@contextmanager
def running(
    *, production: bool, relayed: bool = False, command: Sequence[str] = SITE
) -> Iterator[Site]:
    """One process on SQLite, or two and a worker on PostgreSQL and Redis.

    It sets Django up, so use it once in a process, and import the models only inside it.
    """
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that the servers are removed
    with ExitStack() as stack:
        site = Site(
            {
                "DJANGO_SETTINGS_MODULE": "config.settings",
                "NINETY_NINE_DATA": stack.enter_context(tempfile.TemporaryDirectory()),
                "SECRET_KEY": secrets.token_urlsafe(50),
                "ALLOWED_HOSTS": "127.0.0.1",
                "LIMITS_SCALE": "1000",  # the whole crowd has one address
                "DATABASE_URL": "",
                "REDIS_URL": "",
            }
        )
        mail = stack.enter_context(socket.create_server(("127.0.0.1", 0)))  # it never answers
        site.env["EMAIL_URL"] = f"smtp://127.0.0.1:{mail.getsockname()[1]}"
        if production:
            site.postgres = stack.enter_context(Postgres())
            site.redis = stack.enter_context(Redis())
            site.env |= {"DATABASE_URL": site.postgres.url, "REDIS_URL": site.redis.url}
            if relayed:
                site.relay = stack.enter_context(Relay(site.redis.port))
                site.env["REDIS_URL"] = f"redis://127.0.0.1:{site.relay.port}/0"
            site.worker = Worker(site.env, command)
        site.webs = [Web(site.env, command) for _ in range(2 if production else 1)]
        for server in site.own:
            stack.push(server.launch())
        os.environ.update(site.env)
        django.setup()
        for server in site.own:
            server.wait()
        yield site
