"""Serves a site from memory, so that no request can reach any other file."""

from __future__ import annotations

import gzip
import re
import socket
from contextlib import suppress
from functools import cache
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from mimetypes import guess_type

from web import Files

_COMPRESSED = (".html", ".js", ".json", ".txt", ".wasm")


class SiteServer(ThreadingHTTPServer):
    """Its `files` can be replaced while it runs."""

    request_queue_size = 64  # a browser asks for all the files at once

    def __init__(self, files: Files, host: str, port: int) -> None:
        super().__init__((host, port), _Handler)
        self.files = files


class _Handler(BaseHTTPRequestHandler):
    server: SiteServer

    def do_GET(self) -> None:
        name = self.path.partition("?")[0].removeprefix("/")
        name += "index.html" if name.rpartition("/")[2] == "" else ""
        if (content := self.server.files.get(name)) is None:
            self.send_error(HTTPStatus.NOT_FOUND)
            return
        self.send_response(HTTPStatus.OK)
        if name.endswith(_COMPRESSED) and "gzip" in self.headers.get("Accept-Encoding", ""):
            content = _gzipped(content)
            self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Type", guess_type(name)[0] or "application/octet-stream")
        self.send_header("Content-Length", str(len(content)))
        is_lasting = re.search(r"-[0-9a-f]{12}/", name)
        self.send_header("Cache-Control", "max-age=31536000" if is_lasting else "no-cache")
        with suppress(ConnectionError):  # the page was closed
            self.end_headers()
            if self.command == "GET":
                self.wfile.write(content)

    do_HEAD = do_GET  # noqa: N815

    def log_message(self, format: str, *args: object) -> None:
        """Keep the QR code on the screen."""


@cache
def _gzipped(content: bytes) -> bytes:
    return gzip.compress(content, 6)


def address_on_the_network() -> str | None:
    """This machine's address on the network that it would send to. Nothing is sent."""
    with suppress(OSError), socket.socket(type=socket.SOCK_DGRAM) as probe:
        probe.connect(("192.0.2.1", 9))  # an address that is reserved for examples
        return str(probe.getsockname()[0])
    return None
