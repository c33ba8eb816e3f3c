"""Listening on a port, and running the app under uvicorn."""

import errno
import socket
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import cast

import uvicorn

from happytable.server.app import App
from happytable.server.websocket import WebSocket

DEFAULT_PORT = 8088
PORTS_TRIED = 50


def listen(host: str, port: int | None) -> socket.socket:
    """On the port asked for, or with None on the first free one from the default on. Raises OSError."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    *preferred, last = [port] if port is not None else range(DEFAULT_PORT, DEFAULT_PORT + PORTS_TRIED)
    both = host == "::" and socket.has_dualstack_ipv6()
    for candidate in preferred:
        try:
            return socket.create_server((host, candidate), family=family, dualstack_ipv6=both)
        except OSError as error:
            # Windows answers "access denied" for a port that another program holds exclusively.
            if error.errno not in (errno.EADDRINUSE, errno.EACCES):
                raise
    return socket.create_server((host, last), family=family, dualstack_ipv6=both)


class Server(uvicorn.Server):
    def __init__(self, app: App, ready: Callable[[], None]) -> None:
        config = uvicorn.Config(
            app.http,
            log_level="warning",
            access_log=False,
            server_header=False,
            ws=cast(type[WebSocket], partial(WebSocket, app.admission.opened, app.admission.limits)),
            timeout_graceful_shutdown=2,
        )
        super().__init__(config)
        self._ready = ready
        _allow_many_sockets()

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        self._ready()


def _allow_many_sockets() -> None:
    """macOS allows a process 256 open files unless it asks for more, and many Linuxes 1,024."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = 10_240 if hard == resource.RLIM_INFINITY else min(hard, 16_384)
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))
