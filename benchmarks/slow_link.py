"""A network link on loopback, which counts what crosses it and can be slow.

All connections share its bandwidth, and each new one costs a round trip before it carries anything, as TCP's
handshake does. It loses nothing, and has neither TLS nor slow start.
"""

import asyncio
import math
import re
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field

PACKET_BYTES = 1460
REQUEST_LINE = re.compile(rb"[A-Z]+ (/\S*) HTTP/1\.1\r\n")


@dataclass
class Link:
    round_trip: float = 0
    bits_a_second: float = math.inf
    url: str = ""
    requests: list[str] = field(default_factory=list)
    """The path of each HTTP request, including those that open a socket."""
    bytes_down: int = 0
    _busy_until: dict[str, float] = field(default_factory=lambda: {"up": 0, "down": 0})

    def send(self, direction: str, packet: bytes, now: float) -> float:
        """Returns the time at which the packet arrives."""
        if direction == "up":
            self.requests += [path.decode() for path in REQUEST_LINE.findall(packet)]
        else:
            self.bytes_down += len(packet)
        sent = max(now, self._busy_until[direction]) + len(packet) * 8 / self.bits_a_second
        self._busy_until[direction] = sent
        return sent + self.round_trip / 2


async def _carry(link: Link, direction: str, source: asyncio.StreamReader, end: asyncio.StreamWriter) -> None:
    now = asyncio.get_running_loop().time
    on_the_way: asyncio.Queue[tuple[float, bytes]] = asyncio.Queue()

    async def take() -> None:
        with suppress(ConnectionError):
            while packet := await source.read(PACKET_BYTES):
                on_the_way.put_nowait((link.send(direction, packet, now()), packet))
        on_the_way.put_nowait((link.send(direction, b"", now()), b""))

    async def deliver() -> None:
        packet = None
        while packet != b"":
            arrives, packet = await on_the_way.get()
            await asyncio.sleep(arrives - now())
            if not end.is_closing():
                end.write(packet)

    try:
        await asyncio.gather(take(), deliver())
    finally:
        end.close()


@contextmanager
def link_to(port: int, round_trip: float = 0, bits_a_second: float = math.inf) -> Iterator[Link]:
    link = Link(round_trip, bits_a_second)

    async def connect(from_client: asyncio.StreamReader, to_client: asyncio.StreamWriter) -> None:
        with suppress(asyncio.CancelledError):
            await asyncio.sleep(round_trip)
            from_server, to_server = await asyncio.open_connection("127.0.0.1", port)
            await asyncio.gather(
                _carry(link, "up", from_client, to_server), _carry(link, "down", from_server, to_client)
            )

    async def stop(server: asyncio.Server) -> None:
        server.close()
        tasks = asyncio.all_tasks() - {asyncio.current_task()}
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)

    loop = asyncio.new_event_loop()
    thread = threading.Thread(target=loop.run_forever, daemon=True)
    thread.start()
    server = asyncio.run_coroutine_threadsafe(asyncio.start_server(connect, "127.0.0.1", 0), loop).result()
    link.url = f"http://127.0.0.1:{server.sockets[0].getsockname()[1]}/"
    try:
        yield link
    finally:
        asyncio.run_coroutine_threadsafe(stop(server), loop).result()
        loop.call_soon_threadsafe(loop.stop)
        thread.join()
        loop.close()
