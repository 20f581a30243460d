"""A proxy in front of two releases, which sends each request where the test says."""

import re
import socket
import threading
from contextlib import suppress
from itertools import cycle, repeat
from socketserver import BaseRequestHandler, ThreadingTCPServer


class TwoReleases(ThreadingTCPServer):
    daemon_threads = True
    request_queue_size = 128

    def __init__(self, old, new):
        super().__init__(("127.0.0.1", 0), _Request)
        self.url = f"http://127.0.0.1:{self.server_address[1]}"
        self.old, self.new, self.sockets = old, new, []
        self.loads = 0  # of pages, since the last `send`
        self.open = threading.Event()  # pages wait for it
        self.open.set()
        self.send(pages=repeat(old))
        threading.Thread(target=self.serve_forever, args=[0.05], daemon=True).start()

    def send(self, pages, sockets=None):
        """Each is an endless supply of servers. Open sockets are cut, as by a restart."""
        self.pages_to, self.sockets_to, self.loads = pages, sockets or pages, 0
        while self.sockets:
            with suppress(OSError):
                self.sockets.pop().shutdown(socket.SHUT_RDWR)

    def upgrade(self):
        self.send(repeat(self.new))

    def take_turns(self):
        """A page first asks whether the site is up, so its socket then gets the new release."""
        self.send(cycle([self.old, self.new]))

    def choose(self, head):
        if head.startswith(b"GET /ws/"):
            return next(self.sockets_to)
        if head.startswith(b"GET /static/"):
            return self.drew_last_page
        chosen = next(self.pages_to)
        if b"\r\nAccept: text/html" in head:
            self.loads, self.drew_last_page = self.loads + 1, chosen
            self.open.wait()
        return chosen


class _Request(BaseRequestHandler):
    def handle(self):
        if not (head := self.request.recv(65536)):
            return
        address = "127.0.0.1", self.server.choose(head).port
        if head.startswith(b"GET /ws/"):
            self.server.sockets.append(self.request)
        with socket.create_connection(address) as far:
            far.sendall(re.sub(rb"Connection: keep-alive", b"Connection: close", head))
            threading.Thread(target=_copy, args=[self.request, far], daemon=True).start()
            _copy(far, self.request)


def _copy(source, sink):
    with suppress(OSError):
        while data := source.recv(65536):
            sink.sendall(data)
    with suppress(OSError):
        sink.shutdown(socket.SHUT_RDWR)
