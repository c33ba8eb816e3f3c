"""The built page's files, compressed once and served from memory."""

import base64
import gzip
import hashlib
import re
from pathlib import Path
from typing import NamedTuple

from aiohttp import web

WEB = Path(__file__).parents[1] / "page"
# Not the system's table: on Windows that can call JavaScript plain text, and browsers then refuse modules.
MEDIA_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
}
_SOURCES = (
    "default-src 'none'; script-src 'self' {inline}; style-src 'self' {inline};"
    " img-src data:; media-src data:"
)
_NO_TRICKS = "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
SAFETY = {"X-Content-Type-Options": "nosniff", "Referrer-Policy": "same-origin"}


class _File(NamedTuple):
    media_type: str
    plain: bytes
    zipped: bytes


class StaticFiles:
    def __init__(self, prefix: str) -> None:
        self._prefix = f"{prefix}/".lstrip("/")
        self._files = {
            path.name: _File(
                MEDIA_TYPES[path.suffix], plain := path.read_bytes(), gzip.compress(plain, 6, mtime=0)
            )
            for path in WEB.iterdir()
            if path.suffix in MEDIA_TYPES
        }
        page = (WEB / "index.html").read_bytes()
        self.build: str = re.findall(r'data-build="(\w+)"', page.decode())[0]
        inline = (
            hashlib.sha256(each).digest() for each in re.findall(rb"<(?:script|style)>(.*?)</", page, re.S)
        )
        self._sources = _SOURCES.format(
            inline=" ".join(f"'sha256-{base64.b64encode(each).decode()}'" for each in inline)
        )

    async def serve(self, request: web.Request) -> web.Response:
        name = request.match_info["path"].removeprefix(self._prefix) or "index.html"
        if (file := self._files.get(name)) is None:
            return web.Response(text="Not found", status=404, headers=SAFETY)
        headers = {**SAFETY, "Content-Type": file.media_type, "Vary": "Accept-Encoding"}
        if name == "index.html":
            policy = f"{self._sources}; connect-src {_own_sockets(request)}; {_NO_TRICKS}"
            headers |= {"Cache-Control": "no-cache", "Content-Security-Policy": policy}
        else:
            # Its name carries a hash of its content.
            headers["Cache-Control"] = "max-age=31536000, immutable"
        if "gzip" in request.headers.get("accept-encoding", ""):
            return web.Response(body=file.zipped, headers={**headers, "Content-Encoding": "gzip"})
        return web.Response(body=file.plain, headers=headers)


def _own_sockets(request: web.Request) -> str:
    """Older Safaris do not count a page's own WebSocket as 'self'."""
    host = request.headers.get("host", "")
    plain = host.replace(".", "").replace(":", "").replace("-", "")
    return f"'self' ws://{host} wss://{host}" if plain.isascii() and plain.isalnum() else "'self'"
