"""`ninety-nine serve`, as someone starts it on a new data folder."""

import signal
import socket
import subprocess
import sys
from urllib.request import ProxyHandler, build_opener

from django.conf import settings

from tests.live.server import Server


def test_serve_sets_a_new_folder_up_and_stops_cleanly_on_ctrl_c(tmp_path):
    fresh = {"NINETY_NINE_DATA": str(tmp_path / "new"), "DATABASE_URL": "", "REDIS_URL": ""}
    server = Server(**fresh).start()
    try:
        home = build_opener(ProxyHandler({})).open(server.url).read().decode()
    finally:
        code = server.stop(signal.SIGINT)
    assert 'data-action="play"' in home
    assert (code, "Traceback" in server.log.read_text()) == (0, False)
    assert (tmp_path / "new" / "secret-key").stat().st_mode & 0o077 == 0


def test_a_busy_port_gets_a_plain_message():
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = busy.getsockname()[1]
        command = [sys.executable, settings.BASE_DIR / "manage.py", "serve", f"--port={port}"]
        result = subprocess.run(command, capture_output=True, text=True)
    assert (result.returncode, "Traceback" in result.stderr) == (1, False)
    assert f"Port {port} is in use" in result.stderr
