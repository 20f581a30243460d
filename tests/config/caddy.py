import os

from django.conf import settings

from ops.servers import Server, find

# Without these it would install a root certificate on this machine, and open a port for its API.
OPTIONS = "{\nadmin off\nauto_https off\nskip_install_trust\ndefault_bind 127.0.0.1\n}\n"


class Caddy(Server):
    """deploy/Caddyfile, over plain HTTP on a loopback port."""

    ready_line = "serving initial configuration"

    def __init__(self, web, data):
        program = find("caddy")
        super().__init__()
        self.url = f"http://127.0.0.1:{self.port}"
        site = (settings.BASE_DIR / "deploy" / "Caddyfile").read_text()
        (self.folder / "Caddyfile").write_text(OPTIONS + site)
        places = {"SITE_NAME": self.url, "SITE_DATA": str(data), "SITE_ADDRESS": web.url}
        self.options["env"] = {"PATH": os.environ["PATH"], "HOME": str(self.folder), **places}
        self.command = [program, "run"]
