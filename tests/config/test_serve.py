"""`ninety-nine serve`, as someone starts it and as a browser first meets it."""

import gzip
import re
import signal
import socket
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import psutil
import pytest

from config.runtime import startup
from ops.servers import SITE, Web
from tests.support.server import Server, site_env
from tests.support.visitor import Visitor


@pytest.mark.process
def test_serve_sets_a_new_folder_up_and_stops_cleanly_on_ctrl_c(tmp_path):
    with Server(NINETY_NINE_DATA=str(tmp_path / "new"), DATABASE_URL="", REDIS_URL="") as server:
        assert 'data-action="play"' in Visitor(server).get("/").text
        assert (server.stop(signal.SIGINT), "Traceback" in server.log.read_text()) == (0, False)
    assert (tmp_path / "new" / "secret-key").stat().st_mode & 0o077 == 0


@pytest.mark.process
def test_a_busy_port_gets_a_plain_message():
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = busy.getsockname()[1]
        result = subprocess.run([*SITE, "serve", f"--port={port}"], capture_output=True, text=True)
    assert (result.returncode, "Traceback" in result.stderr) == (1, False)
    assert f"Port {port} is in use" in result.stderr


def test_pages_leave_no_connection_to_the_database_open(server):
    visitor, process = Visitor(server), psutil.Process(server.process.pid)
    visitor.get("/")
    visitor.post("/play/")
    before = process.num_fds()
    for _ in range(30):
        visitor.get("/")
    assert process.num_fds() < before + 10


def test_a_tables_files_are_joined_hashed_compressed_and_kept(server):
    visitor, joined = Visitor(server), ""
    visitor.get("/")
    for path in set(re.findall(r'="(/static/[^"#]+)', visitor.post("/play/").text)):
        assert re.search(r"\.[0-9a-f]{12}\.\w+$", path)
        reply = visitor.get(path, {"Accept-Encoding": "gzip"})
        assert "immutable" in reply.headers["Cache-Control"]
        assert reply.headers["X-Content-Type-Options"] == "nosniff"
        if path.endswith((".css", ".js")):
            joined += gzip.decompress(reply.body).decode()
    assert "new WebSocket" in joined
    assert 'url("data:image/svg+xml,' in joined
    assert not re.search("^@?import ", joined, re.MULTILINE)
    assert visitor.get("/static/live/socket.js").status == 200


@pytest.mark.slow
@pytest.mark.parametrize("how", [signal.SIGINT, signal.SIGTERM])
def test_a_busy_site_finishes_its_page_and_stops_with_nothing_logged(
    transactional_db, started, how
):
    busy_site = (sys.executable, "-m", "tests.config.busy_site")
    site = started(Web, site_env() | {"REDIS_URL": ""}, busy_site)
    site.ready_line = "An expert moves"
    with ThreadPoolExecutor() as browser:
        page = browser.submit(Visitor(site.wait()).get, "/")
        site.ready_line = "A page has begun"
        assert site.wait().stop(how) == 0
    assert page.result().text.rstrip().endswith("</html>")
    assert not re.search("Traceback|CRITICAL|ERROR|futures", site.log.read_text())


def test_a_second_serve_on_one_folder_is_warned_unless_redis_joins_them(settings, tmp_path, caplog):
    settings.DATA_DIR, settings.REDIS_URL = tmp_path, ""
    with startup.mark_serving():
        assert not caplog.text
        second = startup.mark_serving()
        assert caplog.text.count("Another `serve`") == 1
    with second, startup.mark_serving():  # the first has gone, and the second still counts
        settings.REDIS_URL = "redis://127.0.0.1"
        startup.mark_serving().close()
    assert caplog.text.count("Another `serve`") == 2
