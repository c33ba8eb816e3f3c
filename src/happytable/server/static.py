"""The browser client's files, compressed once and served from memory."""

import gzip
import hashlib
import re
from pathlib import Path
from typing import NamedTuple

from starlette.requests import Request
from starlette.responses import PlainTextResponse, Response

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
_COMMENT_LINES = re.compile(rb"(?m)^[ \t]*(?://[^\n]*|/\*(?:(?!\*/)[\s\S])*\*/\r?)$")
_INDENTATION = re.compile(rb"(?m)^ +")
SAFETY = {"X-Content-Type-Options": "nosniff", "Referrer-Policy": "same-origin"}


class _File(NamedTuple):
    media_type: str
    plain: bytes
    zipped: bytes
    tag: str


class StaticFiles:
    def __init__(self, prefix: str) -> None:
        self._prefix = f"{prefix}/".lstrip("/")
        paths = sorted(path for path in WEB.rglob("*") if path.suffix in MEDIA_TYPES)
        if WEB / "index.html" not in paths:
            raise FileNotFoundError(f"the page's files are missing from {WEB}")
        contents = {path: path.read_bytes() for path in paths}
        self.build = hashlib.sha256(b"".join(contents.values())).hexdigest()[:12]
        self._files = {}
        for path, content in contents.items():
            plain = content
            if path.suffix == ".html":
                plain = content.replace(b"{{build}}", self.build.encode())
            elif path.suffix in (".js", ".css"):
                plain = trimmed(content)
            self._files[path.relative_to(WEB).as_posix()] = _File(
                MEDIA_TYPES[path.suffix], plain, gzip.compress(plain, mtime=0), f'W/"{self.build}"'
            )

    async def serve(self, request: Request) -> Response:
        path = request.path_params["path"]
        file = self._files.get(path) or self._files.get(path.removeprefix(self._prefix) or "index.html")
        if file is None:
            return PlainTextResponse("Not found", 404, SAFETY)
        headers = {**SAFETY, "ETag": file.tag, "Cache-Control": "no-cache", "Vary": "Accept-Encoding"}
        # A policy applies only to what can be opened as a document. On every file it was a fifth of the page.
        if file.media_type.startswith("text/html"):
            policy = f"{_SOURCES}; connect-src {_own_sockets(request)}; {_NO_TRICKS}"
            headers["Content-Security-Policy"] = policy
        elif file.media_type.startswith("image/"):
            headers["Content-Security-Policy"] = "default-src 'none'"
        if request.headers.get("if-none-match") == file.tag:
            return Response(None, 304, headers)
        if file.media_type.startswith("video/"):
            return _range_of(file, request.headers.get("range", ""), headers)
        if "gzip" in request.headers.get("accept-encoding", ""):
            return Response(file.zipped, 200, {**headers, "Content-Encoding": "gzip"}, file.media_type)
        return Response(file.plain, 200, headers, file.media_type)


def trimmed(source: bytes) -> bytes:
    """Without indentation or comments that have their lines to themselves, which weigh on the first load.

    Every line keeps its number, so an error still points into the source.
    """
    return _INDENTATION.sub(b"", _COMMENT_LINES.sub(lambda comment: b"\n" * comment[0].count(b"\n"), source))


def _range_of(file: _File, asked: str, headers: dict[str, str]) -> Response:
    """Safari plays a video only from a server that answers requests for ranges.

    Starlette's FileResponse does, but it opens the file, and its first use holds up the loop with an import.
    """
    size, headers = len(file.plain), {**headers, "Accept-Ranges": "bytes"}
    if span := re.fullmatch(r"bytes=([0-9]{1,9})-([0-9]{0,9})", asked):
        first, last = int(span[1]), min(int(span[2] or size), size - 1)
        if first <= last:
            headers["Content-Range"] = f"bytes {first}-{last}/{size}"
            return Response(file.plain[first : last + 1], 206, headers, file.media_type)
    return Response(file.plain, 200, headers, file.media_type)


def _own_sockets(request: Request) -> str:
    """Older Safaris do not count a page's own WebSocket as 'self'."""
    host = request.headers.get("host", "")
    plain = host.replace(".", "").replace(":", "").replace("-", "")
    return f"'self' ws://{host} wss://{host}" if plain.isascii() and plain.isalnum() else "'self'"
