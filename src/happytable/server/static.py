"""The browser client's files, compressed once and served from memory."""

import gzip
import hashlib
from pathlib import Path
from typing import NamedTuple

from starlette.requests import Request
from starlette.responses import FileResponse, PlainTextResponse, Response

WEB = Path(__file__).parents[1] / "web"
# Not the system's table: on Windows that can call JavaScript plain text, and browsers then refuse modules.
MEDIA_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".mp4": "video/mp4",
    ".svg": "image/svg+xml",
}
_SOURCES = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; media-src 'self'"
_NO_TRICKS = "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
SAFETY = {"X-Content-Type-Options": "nosniff", "Referrer-Policy": "same-origin"}


class _File(NamedTuple):
    path: Path
    media_type: str
    plain: bytes
    zipped: bytes
    tag: str


class StaticFiles:
    def __init__(self, prefix: str) -> None:
        self._prefix = f"{prefix}/".lstrip("/")
        paths = sorted(path for path in WEB.rglob("*") if path.suffix in MEDIA_TYPES)
        contents = {path: path.read_bytes() for path in paths}
        self.build = hashlib.sha256(b"".join(contents.values())).hexdigest()[:12]
        self._files = {}
        for path, content in contents.items():
            plain = content.replace(b"{{build}}", self.build.encode()) if path.suffix == ".html" else content
            self._files[path.relative_to(WEB).as_posix()] = _File(
                path, MEDIA_TYPES[path.suffix], plain, gzip.compress(plain, mtime=0), f'W/"{self.build}"'
            )

    async def serve(self, request: Request) -> Response:
        path = request.path_params["path"]
        file = self._files.get(path) or self._files.get(path.removeprefix(self._prefix) or "index.html")
        if file is None:
            return PlainTextResponse("Not found", 404, SAFETY)
        headers = {**SAFETY, "ETag": file.tag, "Cache-Control": "no-cache", "Vary": "Accept-Encoding"}
        headers["Content-Security-Policy"] = f"{_SOURCES}; connect-src {_own_sockets(request)}; {_NO_TRICKS}"
        if request.headers.get("if-none-match") == file.tag:
            return Response(None, 304, headers)
        if file.media_type.startswith("video/"):
            # Safari plays a video only from a server that answers requests for ranges.
            return FileResponse(file.path, headers=headers, media_type=file.media_type)
        if "gzip" in request.headers.get("accept-encoding", ""):
            return Response(file.zipped, 200, {**headers, "Content-Encoding": "gzip"}, file.media_type)
        return Response(file.plain, 200, headers, file.media_type)


def _own_sockets(request: Request) -> str:
    """Older Safaris do not count a page's own WebSocket as 'self'."""
    host = request.headers.get("host", "")
    plain = host.replace(".", "").replace(":", "").replace("-", "")
    return f"'self' ws://{host} wss://{host}" if plain.isascii() and plain.isalnum() else "'self'"
