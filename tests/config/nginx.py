import subprocess

from django.conf import settings

from ops.servers import Server, find, free_port

TEMPORARY = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")


class Nginx(Server):
    """deploy/nginx.conf, with loopback ports, `localhost` and a self-signed certificate."""

    ready_line = "using the"  # ... event method: said once its ports are open

    def __init__(self, *webs):
        program, openssl = find("nginx"), find("openssl")
        super().__init__()
        self.url, self.plain_port = f"https://localhost:{self.port}", free_port()
        sign = "req -x509 -newkey rsa:2048 -nodes -subj /CN=localhost -keyout privkey.pem -out"
        subprocess.run(
            [openssl, *sign.split(), "fullchain.pem"],
            check=True,
            capture_output=True,
            cwd=self.folder,
        )
        site = (settings.BASE_DIR / "deploy" / "nginx.conf").read_text()
        for documented, here in {
            "/etc/letsencrypt/live/cards.example.com": str(self.folder),
            "/var/lib/nginx": str(self.folder),
            "cards.example.com": "localhost",
            "listen [::]": "#",
            "listen 80": f"listen 127.0.0.1:{self.plain_port}",
            "listen 443": f"listen 127.0.0.1:{self.port}",
            ":8001 ": f":{webs[0].port} ",
            ":8002 ": f":{webs[1].port} ",
        }.items():
            assert documented in site
            site = site.replace(documented, here)
        paths = "".join(f"{kind}_temp_path {kind};" for kind in TEMPORARY)
        (self.folder / "nginx.conf").write_text(
            "daemon off; master_process off; pid pid; error_log stderr notice; events {}"
            f"http {{ access_log off; {paths}\n{site} }}"
        )
        self.command = [program, "-e", "stderr", "-p", str(self.folder), "-c", "nginx.conf"]
