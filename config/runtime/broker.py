"""Celery's broker in memory, for workers of one queue each. Kombu's own has to poll."""

from typing import Any

from kombu.transport import memory


class WaitingChannel(memory.Channel):
    def _get(self, queue: str, timeout: float | None = None) -> Any:
        return self._queue_for(queue).get(timeout=0.5)


class LocalBroker(memory.Transport):
    Channel = WaitingChannel
    polling_interval = 0
