"""The lines of docs/deploy.md, with this test's folder for the machine's root."""

import getpass
import os
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from django.conf import settings
from playwright.sync_api import expect

from ops.servers import Server, find, free_port
from tests.support.commands import PLAIN
from tests.support.playing import PHONE, cards, play_card, settled

pytestmark = pytest.mark.slow
# Caddy signs for `localhost` itself. Without these it would install its root certificate.
CADDY = "{\nadmin off\nskip_install_trust\ndefault_bind 127.0.0.1\nhttp_port %d\nhttps_port %d\n}\n"
STAND_INS = {
    "apt-get": "",
    "git": "",
    "python3": "",
    "runuser": 'shift 3; exec "$@"',
    "systemctl": 'echo "systemctl $*"',
}


class Program(Server):
    def __init__(self, command, env, ready_line):
        super().__init__()
        self.command, self.ready_line, self.options["env"] = command, ready_line, env


class Machine:
    """What fetches or installs programs does nothing here, and the site's user is the test's."""

    def __init__(self, root):
        self.root, self.port = root, free_port()
        clone = root / "opt/ninety-nine"
        shutil.copytree(settings.BASE_DIR / "deploy", clone / "deploy")
        for file in filter(Path.is_file, clone.rglob("*")):
            file.write_text(self.moved(file.read_text()))
        (clone / ".venv").symlink_to(sys.prefix)
        programs = {f"usr/local/sbin/{name}": text for name, text in STAND_INS.items()}
        programs |= {f"opt/ninety-nine/.uv/bin/{name}": "" for name in ("pip", "uv")}
        for name, text in programs.items():
            (root / name).parent.mkdir(parents=True, exist_ok=True)
            (root / name).write_text(f"#!/bin/sh\n{text}\n")
            (root / name).chmod(0o755)
        for folder in "etc/systemd/system", "etc/caddy":
            (root / folder).mkdir(parents=True)
        path = f"{root}/usr/local/sbin:{os.environ['PATH']}"
        self.env = PLAIN | {
            "PATH": path,
            "HOME": str(root),
            "DJANGO_SUPERUSER_PASSWORD": "9 and 90",
        }

    def moved(self, text):
        text = re.sub(r"(?<![\w/.])/(opt|etc|var|usr/local)/", rf"{self.root}/\1/", text)
        text = text.replace("user=ninety-nine", f"user={getpass.getuser()}")
        return text.replace("127.0.0.1:8001", f"127.0.0.1:{self.port}")

    def type(self, lines):
        lines = self.moved(lines).replace("cards.example.com", "localhost")
        lines = lines.replace(
            "createsuperuser", "createsuperuser --noinput --username=Boss --email="
        )
        return subprocess.check_output(["sh", "-ec", lines], env=self.env, text=True)

    def unit(self, name):
        """Its commands and their environment, as systemd reads them."""
        text = (self.root / "etc/systemd/system" / name).read_text()
        file = Path(re.search("^EnvironmentFile=(.*)", text, re.M)[1])
        env = dict(re.findall(r"^(\w+)=(.*)", file.read_text(), re.M))
        text = text.replace("%i", str(self.port)).replace("$$", "$")
        return list(map(shlex.split, re.findall("^ExecStart=(.*)", text, re.M))), self.env | env


def test_the_recipe_leads_to_https_a_daily_backup_a_restore_and_an_upgrade(
    browser, started, tmp_path
):
    manual = (settings.BASE_DIR / "docs" / "deploy.md").read_text()
    set_up, backup, restore, upgrade = re.findall(r"```sh\n(.*?)```", manual, re.DOTALL)
    machine, https = Machine(tmp_path), free_port()
    caddyfile = tmp_path / "etc/caddy/Caddyfile"
    caddyfile.write_text(CADDY % (free_port(), https))

    units = re.search("systemctl enable --now (.*)", machine.type(set_up))[1].split()
    assert units == ["ninety-nine-web@8001", "ninety-nine-backup.timer"]
    assert (tmp_path / "etc/systemd/system" / units[1]).exists()
    (serve,), env = machine.unit("ninety-nine-web@.service")
    site = started(Program, serve, env, "Ninety-Nine is ready")
    caddy = [find("caddy"), "run", "--config", caddyfile]
    started(Program, caddy, machine.env, "certificate obtained successfully")

    with browser.new_context(viewport=PHONE, ignore_https_errors=True) as context:
        page = context.new_page()
        page.goto(f"https://localhost:{https}/admin/")
        page.fill("[name=username]", "Boss")
        page.fill("[name=password]", "9 and 90")
        page.keyboard.press("Enter")
        expect(page.locator("#health")).to_contain_text("Never")

        backups = tmp_path / "var/backups/ninety-nine"
        for name in "daily-2001-01-01.zip", "kept.zip":
            (backups / name).touch()
            os.utime(backups / name, (0, 0))
        commands, env = machine.unit("ninety-nine-backup.service")
        for command in commands:
            subprocess.run(command, env=env, check=True)
        daily, kept = sorted(backups.iterdir())
        assert (daily.stat().st_size > 0, kept.name) == (True, "kept.zip")
        page.reload()
        expect(page.locator("#health")).to_contain_text(re.compile(r"minutes?\sago"))

        page.goto(f"https://localhost:{https}/")
        page.click("[data-action=play]")
        page.wait_for_url("**/matches/**")
        assert settled(page) == "turn"
        backed_up = cards(page)
        machine.type(backup)
        play_card(page)
        assert cards(page) != backed_up
        assert {cookie["secure"] for cookie in context.cookies()} == {True}

        site.stop()
        machine.type(restore)
        machine.type(upgrade)
        site.start()
        page.reload()
        assert cards(page) == backed_up
    assert not re.search("Traceback|TRUSTED_PROXIES", site.log.read_text())


@pytest.mark.parametrize("name", ["", "example.com/cards", "example.com:8443"])
def test_a_name_that_the_site_cannot_have_is_refused(name, tmp_path):
    Machine(tmp_path)
    script = tmp_path / "opt/ninety-nine/deploy/small/set-up"
    done = subprocess.run([script, name], capture_output=True, text=True)
    assert (done.returncode, "no port or path" in done.stderr) == (1, True)
