"""Stands between two ports on loopback, as a network that can lose connections without a word."""

import socket
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from socketserver import BaseRequestHandler, ThreadingTCPServer
from typing import Self


class Relay(ThreadingTCPServer):
    daemon_threads = True
    request_queue_size = 128

    def __init__(self, to_port: int) -> None:
        super().__init__(("127.0.0.1", 0), _Connection)
        self.port, self.to_port = self.server_address[1], to_port
        self.lost = threading.Event()  # shared by the connections since the last silence

    def __enter__(self) -> Self:
        threading.Thread(target=self.serve_forever, args=[0.05], daemon=True).start()
        return self

    def __exit__(self, *error: object) -> None:
        self.shutdown()
        self.server_close()

    def passing(self, data: bytes) -> None:
        """For a subclass that wants to see what goes by, in either direction."""

    @contextmanager
    def silence(self) -> Iterator[None]:
        """Nothing passes, and afterwards only new connections work, as after a failover."""
        self.lost.set()
        yield
        self.lost = threading.Event()


class _Connection(BaseRequestHandler):
    server: Relay

    def handle(self) -> None:
        self.lost = self.server.lost
        with suppress(OSError), socket.create_connection(("127.0.0.1", self.server.to_port)) as far:
            threading.Thread(target=self._copy, args=[far, self.request], daemon=True).start()
            self._copy(self.request, far)
            far.shutdown(socket.SHUT_RDWR)

    def _copy(self, source: socket.socket, sink: socket.socket) -> None:
        with suppress(OSError):
            sink.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
            while data := source.recv(65536):
                if not self.lost.is_set():
                    self.server.passing(data)
                    sink.sendall(data)
        with suppress(OSError):
            if not self.lost.is_set():
                sink.shutdown(socket.SHUT_RDWR)
