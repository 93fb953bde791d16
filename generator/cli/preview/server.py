"""Serves a preview to this computer's browser, and to nothing else."""

import os
from contextlib import suppress
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import unquote

from .pages import Preview, Response

_ADDRESS = "127.0.0.1"
# A comment is sent this often, which is how a closed tab is noticed.
_HEARTBEAT_SECONDS = 15


class PreviewServer(ThreadingHTTPServer):
    # On Windows this would let two previews share a port.
    allow_reuse_address = os.name != "nt"

    def __init__(self, preview: Preview, port: int) -> None:
        self.preview = preview
        super().__init__((_ADDRESS, port), _Handler)

    @property
    def url(self) -> str:
        return f"http://{_ADDRESS}:{self.server_port}/"


class _Handler(BaseHTTPRequestHandler):
    server: PreviewServer

    def do_GET(self) -> None:
        path = unquote(self.path.partition("?")[0]).removeprefix("/")
        # A web page elsewhere can point its own name at this address; it cannot change that name.
        host = self.headers.get("Host", "").lower().partition(":")[0]
        with suppress(ConnectionError):
            if host not in (_ADDRESS, "localhost"):
                self.send_error(HTTPStatus.FORBIDDEN, f"Open {self.server.url} instead")
            elif path == "preview/versions":
                self._send_versions()
            else:
                self._send(self.server.preview.respond(path))

    def log_message(self, format: str, *args: object) -> None:
        """The terminal is kept for findings."""

    def _send(self, response: Response) -> None:
        self._begin(response)
        self.send_header("Content-Length", str(len(response.body)))
        self.end_headers()
        self.wfile.write(response.body)

    def _send_versions(self) -> None:
        self._begin(Response(b"", "text/event-stream"))
        self.end_headers()
        sent = ""
        while True:
            version = self.server.preview.version_after(sent, _HEARTBEAT_SECONDS)
            self.wfile.write(b":\n\n" if version == sent else f"data: {version}\n\n".encode())
            sent = version

    def _begin(self, response: Response) -> None:
        self.send_response(response.status)
        charset = "; charset=utf-8" if response.kind.startswith("text/") else ""
        self.send_header("Content-Type", response.kind + charset)
        self.send_header("X-Content-Type-Options", "nosniff")
        self.send_header("Cross-Origin-Resource-Policy", "same-origin")
        self.send_header("Cache-Control", "max-age=86400" if response.lasts else "no-store")
        if response.location:
            self.send_header("Location", response.location)
