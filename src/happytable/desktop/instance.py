"""A file in the data folder, by which a second launch finds the server that is running.

A killed server leaves its file behind, so it is read only while the folder is locked, and believed only if
the server answers.
"""

import time
from contextlib import closing, suppress
from http.client import HTTPConnection, HTTPException
from pathlib import Path

import msgspec

from happytable.server.addresses import ServerAddress

ANSWER_SECONDS = 2
_LOOPBACK = {"0.0.0.0": "127.0.0.1", "::": "::1"}


class Instance(msgspec.Struct, frozen=True):
    address: ServerAddress = msgspec.field(name="site")
    browser_opened: float | None
    """When, if the server opened one as it started."""


class InstanceFile:
    def __init__(self, folder: Path) -> None:
        self._path = folder / "running.json"
        self._show_request = folder / "running.knock"

    def write(self, address: ServerAddress, opens_browser: bool) -> None:
        # A server with a full disk still starts.
        with suppress(OSError):
            # It holds the computer's key, and other accounts may be able to read the folder.
            self._path.unlink(missing_ok=True)
            self._path.touch(mode=0o600)
            self._path.write_bytes(
                msgspec.json.encode(Instance(address, time.time() if opens_browser else None))
            )

    def remove(self) -> None:
        for path in (self._path, self._show_request):
            with suppress(OSError):
                path.unlink()

    def find(self) -> Instance | None:
        try:
            running = msgspec.json.decode(self._path.read_bytes(), type=Instance)
            return running if _answers(running.address) else None
        except (OSError, ValueError, HTTPException, msgspec.MsgspecError):
            return None

    def request_show(self) -> None:
        """Ask the running server's window to show itself."""
        with suppress(OSError):
            self._show_request.touch()

    def take_show_request(self) -> bool:
        try:
            self._show_request.unlink()
        except OSError:
            return False
        return True


def _answers(address: ServerAddress) -> bool:
    host = _LOOPBACK.get(address.host, address.host)
    with closing(HTTPConnection(host, address.port, timeout=ANSWER_SECONDS)) as connection:
        connection.request("GET", "/healthz")
        return connection.getresponse().read(3) == b"ok"
