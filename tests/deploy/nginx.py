import socket
import ssl
import subprocess
from contextlib import ExitStack, suppress

import httpx

from tests.support.servers.certificate import make_certificate
from tests.support.servers.ports import free_port
from tests.support.servers.server import ROOT
from tests.support.waiting import PATIENCE, until

HOST = "proxy_set_header Host $http_host;"
NO_UPGRADE = {
    "proxy_set_header Upgrade $http_upgrade;": "",
    "proxy_set_header Connection $connection_upgrade;": "",
}
OWN_BEARER = {HOST: f'{HOST} proxy_set_header Authorization "Bearer the-proxys-own";'}
NO_TLS = {" ssl;": ";", "X-Forwarded-Proto https": "X-Forwarded-Proto http"}


class Nginx:
    """The system's nginx on deploy/nginx.conf, with only addresses, paths and `edits` changed."""

    def __init__(self, folder, nodes, edits=None, port=None):
        self.port, self.plain_port = port or free_port(), free_port()
        self.url = f"https://127.0.0.1:{self.port}"
        self.tls = ssl.create_default_context(cafile=make_certificate(folder)[0])
        # The threaded websockets client can hang when it writes as TLS 1.3's tickets come in.
        self.tls.maximum_version = ssl.TLSVersion.TLSv1_2
        self.opened = ExitStack()
        self.http = self.opened.enter_context(
            httpx.Client(base_url=self.url, verify=self.tls, timeout=PATIENCE, trust_env=False)
        )
        self._folder = folder
        scratch = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
        text = (ROOT / "deploy" / "nginx.conf").read_text()
        for shipped, ours in {
            "node-1:8000": f"127.0.0.1:{nodes[0].port}",
            "node-2:8000": f"127.0.0.1:{nodes[-1].port}",
            "listen 80": f"listen 127.0.0.1:{self.plain_port}",
            "listen 443": f"listen 127.0.0.1:{self.port}",
            "/etc/nginx/tls": str(folder),
            "http {": "http {" + "".join(f"{name}_temp_path {name};" for name in scratch),
            **(edits or {}),
        }.items():
            assert shipped in text
            text = text.replace(shipped, ours)
        (folder / "nginx.conf").write_text(text)

    @property
    def log(self):
        return (self._folder / "log").read_text()

    def _listens(self):
        assert self._process.poll() is None, self.log
        with suppress(ConnectionError), socket.create_connection(("127.0.0.1", self.plain_port)):
            return True

    def __enter__(self):
        files = "-p", self._folder, "-c", "nginx.conf", "-e", "stderr"
        with (self._folder / "log").open("a") as log:
            self._process = subprocess.Popen(
                ["nginx", *files, "-g", "daemon off; pid pid;"], stdout=log, stderr=log
            )
        until(self._listens, "nginx to start")
        return self

    def __exit__(self, *_):
        self.opened.close()
        self._process.terminate()
        self._process.wait()
