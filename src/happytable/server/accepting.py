"""Accepting connections, in a loop that outlives any failure.

asyncio's own loop for Windows closes the listener for good when one accept fails, as it does if a phone
resets its connection at that moment: https://github.com/python/cpython/issues/93821. Its other loop there
handles only 512 sockets.
"""

import asyncio
import logging
import socket
from collections.abc import Callable
from typing import Any

ACCEPTS_PER_TURN = 8
PAUSE_SECONDS = 0.1
_RESET_DURING_ACCEPT = (59, 64)
"""Windows' ERROR_UNEXP_NET_ERR and ERROR_NETNAME_DELETED, which Python does not call ConnectionError."""

logger = logging.getLogger("happytable")


async def accept_for_ever(listener: socket.socket, new_protocol: Callable[[], asyncio.Protocol]) -> None:
    loop, failing = asyncio.get_running_loop(), False
    loop.set_exception_handler(_report_unless_a_hang_up)
    listener.setblocking(False)
    connecting: set[asyncio.Task[None]] = set()

    def connect(accepted: socket.socket) -> None:
        task = loop.create_task(_connect(accepted, new_protocol))
        connecting.add(task)
        task.add_done_callback(connecting.discard)

    while True:
        try:
            connect((await loop.sock_accept(listener))[0])
            failing = False
            for _ in range(ACCEPTS_PER_TURN - 1):
                connect(listener.accept()[0])
        except OSError as error:
            if not isinstance(error, BlockingIOError) and not _is_a_hang_up(error):
                if not failing:
                    logger.error("cannot accept a connection, and will keep trying: %s", error)
                failing = True
                await asyncio.sleep(PAUSE_SECONDS)
        await asyncio.sleep(0)


async def _connect(accepted: socket.socket, new_protocol: Callable[[], asyncio.Protocol]) -> None:
    try:
        await asyncio.get_running_loop().connect_accepted_socket(new_protocol, accepted)
    except OSError:
        accepted.close()


def _is_a_hang_up(error: object) -> bool:
    return isinstance(error, ConnectionError) or getattr(error, "winerror", None) in _RESET_DURING_ACCEPT


def _report_unless_a_hang_up(loop: asyncio.AbstractEventLoop, context: dict[str, Any]) -> None:
    """On Windows a failed accept is also raised in a task of asyncio's, which would print a traceback."""
    if not _is_a_hang_up(context.get("exception")):
        loop.default_exception_handler(context)
