"""A slow network, on loopback."""

import asyncio
import threading
from contextlib import contextmanager


class _End(asyncio.Protocol):
    def __init__(self, delay):
        self.delay, self.other, self.transport = delay, None, None

    def connection_made(self, transport):
        self.transport = transport

    def data_received(self, data):
        self._later(self.other.transport.write, data)

    def connection_lost(self, error):
        if self.other:
            self._later(self.other.transport.close)

    def _later(self, act, *arguments):
        asyncio.get_running_loop().call_later(self.delay, act, *arguments)


@contextmanager
def delaying_proxy(port, one_way):
    """Yields a port that leads to `port`, with every byte held back for `one_way` seconds."""
    loop, dialling = asyncio.SelectorEventLoop(), set()

    class Near(_End):
        def connection_made(self, transport):
            super().connection_made(transport)
            transport.pause_reading()
            dialling.add(loop.create_task(self.dial()))

        async def dial(self):
            _, self.other = await loop.create_connection(lambda: _End(one_way), "127.0.0.1", port)
            self.other.other = self
            self.transport.resume_reading()

    server = loop.run_until_complete(loop.create_server(lambda: Near(one_way), "127.0.0.1", 0))
    thread = threading.Thread(target=loop.run_forever, daemon=True)
    thread.start()
    try:
        yield server.sockets[0].getsockname()[1]
    finally:
        loop.call_soon_threadsafe(loop.stop)
        thread.join()
        server.close()
