"""A web server for the author's own machine, whose pages follow their files."""

import json
import re
import sys
import time
import zlib
from contextlib import suppress
from functools import partial
from http import HTTPStatus
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from socketserver import TCPServer
from typing import Any, cast
from urllib.parse import urlsplit

_STATE_PATH = "/.ygodoc-state"
_RELOADER = Path(__file__).with_name("reloader.js")
# A browser lets a tab that is out of sight ask only once a second.
_OPEN_SECONDS = 2
# With any port, because a tunnel or a container may forward another.
_OWN_HOST = re.compile(r"(127\.0\.0\.1|localhost\.?|\[::1\])(:[0-9]+)?", re.IGNORECASE)
_NO_PAGE = b'<!doctype html><meta charset="utf-8"><title>No such page</title><body>No such page.</html>'


class PreviewServer(ThreadingHTTPServer):
    allow_reuse_address = sys.platform != "win32"  # There it would share a port that is in use.

    def __init__(self, site: Path, port: int) -> None:
        super().__init__(("127.0.0.1", port), partial(_Handler, directory=str(site)))
        self.reloads = 0
        self.failure = ""
        """Why the last build failed. Every page shows it."""
        self._last_seen: dict[str, float] = {}

    def server_bind(self) -> None:
        """Without looking up the machine's name, which can take half a minute on macOS."""
        TCPServer.server_bind(self)
        self.server_name, self.server_port = "localhost", self.server_address[1]

    @property
    def url(self) -> str:
        return f"http://127.0.0.1:{self.server_port}/"

    def reload_all(self) -> None:
        """For a change that is not in the pages themselves, such as a picture."""
        self.reloads += 1

    def note_open(self, page: str) -> None:
        self._last_seen[page] = time.monotonic()

    def open_pages(self) -> frozenset[str]:
        """The names of the pages that a browser showed last."""
        seen = self._last_seen.copy()
        latest = max(seen.values(), default=0)
        return frozenset(page for page, when in seen.items() if latest - when < _OPEN_SECONDS)

    def handle_error(self, request: Any, client_address: Any) -> None:
        """A browser that reloads drops its connections, which is no fault."""


class _Handler(SimpleHTTPRequestHandler):
    # Windows takes these from its registry, where they are often wrong.
    extensions_map = {".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}  # noqa: RUF012

    def parse_request(self) -> bool:
        """Refuses other hosts. A web page could point its own name at this machine, and read the site."""
        if not super().parse_request():
            return False
        hosts = self.headers.get_all("Host", [])
        if len(hosts) == 1 and _OWN_HOST.fullmatch(hosts[0].strip()) and self.path.startswith("/"):
            return True
        self.send_error(HTTPStatus.FORBIDDEN, explain=f"Open {cast(PreviewServer, self.server).url} instead")
        return False

    def do_GET(self) -> None:
        server = cast(PreviewServer, self.server)
        address = urlsplit(self.path).path
        path = Path(self.translate_path(address.removeprefix(_STATE_PATH)))
        if address.endswith("/"):
            path /= "index.html"
        if path.suffix != ".html":
            return super().do_GET()
        try:
            status, page = HTTPStatus.OK, path.read_bytes()
        except (OSError, ValueError):
            status, page = HTTPStatus.NOT_FOUND, self._page_for_missing(path)
        server.note_open(path.relative_to(self.directory).with_suffix("").as_posix())
        version = {"reloads": str(server.reloads), "checksum": str(zlib.crc32(page))}
        if address.startswith(_STATE_PATH):
            state = version | {"failure": server.failure}
            self._send(HTTPStatus.OK, "application/json", json.dumps(state).encode())
        else:
            # At the very end, so that a page that was caught half written has it too.
            self._send(status, "text/html; charset=utf-8", page + _reloader(version))

    def _page_for_missing(self, path: Path) -> bytes:
        """A translation has its own, in its folder."""
        for folder in (path.relative_to(self.directory).parts[0], ""):
            with suppress(OSError, ValueError):
                return Path(self.directory, folder, "404.html").read_bytes()
        return _NO_PAGE  # No build has finished yet, or the theme makes none.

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


def _reloader(version: dict[str, str]) -> bytes:
    data = "".join(f' data-{name}="{value}"' for name, value in {"state": _STATE_PATH, **version}.items())
    return f'<script id="ygodoc-reloader"{data}>'.encode() + _RELOADER.read_bytes() + b"</script>"
