"""Ctrl-C and systemd's stop, at awkward moments."""

import signal
import subprocess
import sys

import pytest
from django.core.management import call_command
from django.db.models.signals import post_migrate, pre_migrate

from config.runtime.stopping import STOPS
from tests.support.commands import run

STARTING_CHILD = """
import multiprocessing, os, signal
from game.matches.background import _child

task = _child().submit(abs, -99)
for stop in signal.SIGINT, signal.SIGTERM:
    os.kill(multiprocessing.active_children()[0].pid, stop)
print(task.result())
"""
DEAF_START = """
import contextlib, signal, sys
from config.cli import main
from config.runtime import startup

def lose_an_interrupt():  # as the compiler's callbacks do
    with contextlib.suppress(KeyboardInterrupt):
        signal.raise_signal(signal.SIGINT)
    sys.exit("The start went on")

startup.check_connections = lose_an_interrupt
main()
"""


@pytest.mark.django_db
@pytest.mark.parametrize("stop", STOPS)
def test_a_stop_waits_for_the_end_of_the_migrations(stop):
    events = []

    def begin(**_):
        pre_migrate.disconnect(begin)
        signal.raise_signal(stop)

    def end(**_):
        post_migrate.disconnect(end)
        events.append("migrated")

    pre_migrate.connect(begin)
    post_migrate.connect(end)
    before = signal.signal(stop, lambda *_: events.append("stopped"))
    try:
        call_command("migrate", verbosity=0)
    finally:
        signal.signal(stop, before)
    assert events == ["migrated", "stopped"]


@pytest.mark.process
def test_the_background_child_is_left_to_its_parent_even_while_it_starts(tmp_path):
    program = (sys.executable, "-c", STARTING_CHILD)
    assert run(site=program, NINETY_NINE_DATA=str(tmp_path)) == "99\n"


@pytest.mark.process
def test_ctrl_c_while_a_command_loads_prints_no_traceback(tmp_path):
    (tmp_path / "interrupted.py").write_text("raise KeyboardInterrupt")
    with pytest.raises(subprocess.CalledProcessError) as stopped:
        run("serve", DJANGO_SETTINGS_MODULE="interrupted", PYTHONPATH=str(tmp_path))
    assert (stopped.value.returncode, stopped.value.stderr) == (130, "")


@pytest.mark.slow
@pytest.mark.parametrize("command", ["serve --port=0", "worker"])
def test_ctrl_c_ends_a_start_whatever_code_is_running(command, tmp_path):
    env = {"NINETY_NINE_DATA": str(tmp_path), "REDIS_URL": "redis://127.0.0.1/0"}
    with pytest.raises(subprocess.CalledProcessError) as stopped:
        run(*command.split(), site=(sys.executable, "-c", DEAF_START), **env)
    assert (stopped.value.returncode, stopped.value.stderr) == (-signal.SIGINT, "")
