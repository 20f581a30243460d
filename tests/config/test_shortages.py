"""A real site that runs out of disk, and of open files."""

import json
import resource
from contextlib import ExitStack, contextmanager

import psutil
import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from game.live.socket import RECONNECT
from tests.support.server import Server
from tests.support.sockets import Socket
from tests.support.visitor import Visitor

pytestmark = pytest.mark.process
FILES = 240


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    data = str(tmp_path_factory.mktemp("data"))
    server = Server(NINETY_NINE_DATA=data, DATABASE_URL="", REDIS_URL="", LIMITS_SCALE="10")
    server.options["preexec_fn"] = lambda: resource.setrlimit(resource.RLIMIT_NOFILE, (64, FILES))
    with server:
        yield server
        assert "Traceback" not in server.log.read_text()


@pytest.fixture
def seated(site):
    visitor = Visitor(site)
    visitor.get("/")
    return visitor, visitor.post("/play/").path


@contextmanager
def disk_full(site):
    """As `ulimit -f`: the log may still grow, and the database, which is larger, may not."""
    process = psutil.Process(site.process.pid)
    before = process.rlimit(psutil.RLIMIT_FSIZE)
    process.rlimit(psutil.RLIMIT_FSIZE, (8192, before[1]))
    try:
        yield
    finally:
        process.rlimit(psutil.RLIMIT_FSIZE, before)


def health(visitor):
    reply = visitor.get("/healthz")
    return reply.status, json.loads(reply.body)["database"]


@pytest.mark.slow
def test_while_nothing_can_be_saved_everyone_is_told_and_then_play_goes_on(site, seated):
    visitor, table = seated
    socket = Socket(site, table, visitor).until(lambda s: s.phase == "turn")
    before = socket.version, socket.cards
    with disk_full(site):
        for _ in range(2):  # the socket stays open
            socket.send("play", **socket.plays()[0])
            assert "Nothing can be saved" in socket.expect("refused")["text"]
        assert "Nothing can be saved" in socket.expect("unsaved")["text"]
        assert health(visitor) == (503, "down")
        page = visitor.post("/rooms/new/", name="Ann", game="standard")
        assert (page.status, "Nothing can be saved" in page.text) == (503, True)
        assert visitor.get("/rules/").status == 200
    with pytest.raises(ConnectionClosed) as closed:
        socket.expect("nothing more")
    assert (closed.value.rcvd.code, health(visitor)) == (RECONNECT, (200, "ok"))
    socket = Socket(site, table, visitor).until(bool)
    assert (socket.version, socket.cards) == before
    socket.send("play", **socket.plays()[0])
    socket.until(lambda s: s.version > before[0]).close()
    assert site.log.read_text().count("Nothing can be saved") == 1


@pytest.mark.slow
def test_sockets_are_turned_away_before_the_files_run_out(site, seated):
    visitor, table = seated
    assert psutil.Process(site.process.pid).rlimit(psutil.RLIMIT_NOFILE) == (FILES, FILES)
    heard = []
    with ExitStack() as sockets:
        for _ in range(FILES):
            try:
                sockets.callback((socket := Socket(site, table, visitor)).close)
                heard.append(json.loads(socket.line.recv(30)))
            except InvalidStatus:
                heard.append({"type": "denied"})
        assert visitor.get("/").status == 200
    kinds = [message["type"] for message in heard]
    assert (kinds[:175], set(kinds[180:])) == (["frame"] * 175, {"refused", "denied"})
    assert "The site is full" in heard[kinds.index("refused")]["text"]
    assert site.log.read_text().count(f"only {FILES} open files") == 1
