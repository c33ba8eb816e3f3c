"""A slow network, on loopback."""

import asyncio
import threading
from contextlib import contextmanager


class _End(asyncio.Protocol):
    def __init__(self, delay, traffic=None):
        self.delay, self.traffic, self.other, self.transport = delay, traffic, None, None

    def connection_made(self, transport):
        self.transport = transport

    def data_received(self, data):
        if self.traffic is not None:
            self.traffic.append(len(data))
        self._later(self.other.transport.write, data)

    def connection_lost(self, error):
        if self.other:
            self._later(self.other.transport.close)

    def _later(self, act, *arguments):
        asyncio.get_running_loop().call_later(self.delay, act, *arguments)


@contextmanager
def delaying_proxy(port, one_way, traffic=None, only_sockets=False):
    """Yields a port that leads to `port`, with every byte held back for `one_way` seconds.

    With `only_sockets`, the page's files come at once. `traffic` collects the sizes of what the server sends.
    """
    loop, dialling, sockets = asyncio.SelectorEventLoop(), set(), []

    class Near(_End):
        def connection_made(self, transport):
            super().connection_made(transport)
            transport.pause_reading()
            dialling.add(loop.create_task(self.dial()))

        def data_received(self, data):
            if data.startswith(b"GET /ws?"):
                self.delay = self.other.delay = one_way
                sockets.append(self)
            super().data_received(data)

        async def dial(self):
            _, self.other = await loop.create_connection(lambda: _End(self.delay, traffic), "127.0.0.1", port)
            self.other.other = self
            self.transport.resume_reading()

    thread = threading.Thread(target=loop.run_forever, daemon=True)
    thread.start()
    listening = loop.create_server(lambda: Near(0 if only_sockets else one_way), "127.0.0.1", 0)
    server = asyncio.run_coroutine_threadsafe(listening, loop).result()
    try:
        yield server.sockets[0].getsockname()[1]
        assert sockets or not only_sockets, "nothing was delayed"
    finally:
        loop.call_soon_threadsafe(loop.stop)
        thread.join()
        server.close()
