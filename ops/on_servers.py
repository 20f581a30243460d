"""Runs a command on a throw-away PostgreSQL and Redis: python -m ops.on_servers scripts/test"""

import os
import subprocess
import sys

from ops.servers import Missing, Postgres, Redis


def main(command: list[str]) -> int | str:
    if not command:
        return __doc__
    try:
        with Postgres(durable=False) as postgres, Redis() as redis:
            urls = {"DATABASE_URL": postgres.url, "REDIS_URL": redis.url}
            return subprocess.call(command, env=os.environ | urls)
    except Missing as reason:
        return str(reason)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
