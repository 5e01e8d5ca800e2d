"""A web server for the author's own machine, whose pages reload when the site is built again."""

import json
import sys
from functools import partial
from http import HTTPStatus
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from socketserver import TCPServer
from typing import Any, cast
from urllib.parse import urlsplit

_STATE_PATH = "/.ygodoc-state"
_RELOADER = """<script>
(async function watch(banner) {
  const state = await fetch("%s").then((reply) => reply.json()).catch(() => null);
  if (state && state.build !== %d) return location.reload();
  banner.textContent = state?.failure ?? "";
  banner.textContent ? document.body.append(banner) : banner.remove();
  setTimeout(watch, 100, banner);
})(Object.assign(document.createElement("pre"), {id: "ygodoc-failure", role: "alert", style:
  "position:fixed;inset:auto 0 0;z-index:99;max-height:60vh;overflow:auto;margin:0;padding:1rem;" +
  "background:#3d0d18;color:#ffe3e8;font-size:.8rem;white-space:pre-wrap"}));
</script>"""
_NO_PAGE = b'<!doctype html><meta charset="utf-8"><title>No such page</title><body>No such page.</body>'


class PreviewServer(ThreadingHTTPServer):
    allow_reuse_address = sys.platform != "win32"  # There it would share a port that is in use.

    def __init__(self, site: Path, port: int) -> None:
        super().__init__(("127.0.0.1", port), partial(_Handler, directory=str(site)))
        self.build = 0
        self.failure = ""

    def server_bind(self) -> None:
        """Without looking up the machine's name, which can take half a minute on macOS."""
        TCPServer.server_bind(self)
        self.server_name, self.server_port = "localhost", self.server_address[1]

    @property
    def url(self) -> str:
        return f"http://127.0.0.1:{self.server_port}/"

    def announce(self, failure: str = "") -> None:
        """Make open pages reload, or show them why the build failed."""
        self.failure = failure
        self.build += not failure

    def handle_error(self, request: Any, client_address: Any) -> None:
        """A browser that reloads drops its connections, which is no fault."""


class _Handler(SimpleHTTPRequestHandler):
    # Windows takes these from its registry, where they are often wrong.
    extensions_map = {".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}  # noqa: RUF012

    def do_GET(self) -> None:
        server = cast(PreviewServer, self.server)
        address = urlsplit(self.path).path
        path = Path(self.translate_path(address))
        if address.endswith("/"):
            path /= "index.html"
        if address == _STATE_PATH:
            state = {"build": server.build, "failure": server.failure}
            self._send(HTTPStatus.OK, "application/json", json.dumps(state).encode())
        elif path.suffix == ".html":
            reloader = (_RELOADER % (_STATE_PATH, server.build)).encode()
            found = path.is_file()
            page = (path.read_bytes() if found else _NO_PAGE).replace(b"</body>", reloader + b"</body>")
            self._send(HTTPStatus.OK if found else HTTPStatus.NOT_FOUND, "text/html; charset=utf-8", page)
        else:
            super().do_GET()

    def _send(self, status: HTTPStatus, content_type: str, body: bytes) -> None:
        self.send_response(status)
        self.send_header("Content-Type", content_type)
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    def end_headers(self) -> None:
        self.send_header("Cache-Control", "no-store")
        super().end_headers()

    def log_message(self, format: str, *args: Any) -> None:
        """The terminal is for the build's messages."""
