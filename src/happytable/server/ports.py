"""The ports that a data folder has been served on. A browser keeps its storage for each port apart."""

from contextlib import suppress
from pathlib import Path
from typing import Annotated

import msgspec

DEFAULT_PORT = 8088
PORTS_TRIED = 50
FILE_NAME = "ports.json"

_Port = Annotated[int, msgspec.Meta(ge=1, le=65535)]


class KeptPorts:
    """The first is the usual one. The rest have stood in for it, and do so again when it is taken."""

    def __init__(self, folder: Path) -> None:
        self._path = folder / FILE_NAME
        try:
            self._ports = msgspec.json.decode(self._path.read_bytes(), type=list[_Port])
        except (OSError, ValueError, msgspec.MsgspecError):
            self._ports = []

    @property
    def usual(self) -> int | None:
        return next(iter(self._ports), None)

    def to_try(self) -> list[int]:
        return list(dict.fromkeys([*self._ports, *range(DEFAULT_PORT, DEFAULT_PORT + PORTS_TRIED)]))

    def keep(self, port: int) -> None:
        if port not in self._ports:
            self._ports.append(port)
            # A server with a full disk still starts, and leaves the old list whole.
            with suppress(OSError):
                unfinished = self._path.with_suffix(".new")
                unfinished.write_bytes(msgspec.json.encode(self._ports))
                unfinished.replace(self._path)
