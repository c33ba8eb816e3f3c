"""Scripted pupils on real sockets, in a thread of their own, to fill a class round the pages under test."""

import asyncio
import json
import threading
from contextlib import suppress
from itertools import count

from websockets.asyncio.client import connect
from websockets.exceptions import ConnectionClosed

from tests.support.person import PATIENCE_MS
from tests.support.pupil import Mind
from tests.support.virtual_class import FACES
from tests.support.wire import socket_address, token_of


class Classmate(Mind):
    def __init__(self, number, socket):
        super().__init__(number, median_ms=2000 + number % 7 * 500)
        self.socket, self.active = socket, False
        self._ids, self._answers, self._acted_on = count(), {}, None

    async def ask(self, **command):
        """The refusal's code, or None."""
        id = f"m{next(self._ids)}"
        self._answers[id] = asyncio.get_running_loop().create_future()
        await self.socket.send(json.dumps({**command, "id": id}))
        return await self._answers[id]

    async def listen(self):
        with suppress(ConnectionClosed):
            async for message in self.socket:
                for notice in json.loads(message):
                    self.hear(notice)
                    if notice["type"] == "answer" and notice["id"] in self._answers:
                        self._answers.pop(notice["id"]).set_result(notice.get("refused", {}).get("code"))
                    elif notice["type"] == "answer":
                        self._acted_on = self._acted_on and (*self._acted_on[:2], False)
                await self.act()

    async def act(self):
        """Once for each thing that it is told, and not before its last command has been answered."""
        play, view, waiting = self._acted_on or (None, None, False)
        if self.active and not waiting and (play is not self.play or view is not self.view):
            command = self.next_command()
            self._acted_on = self.play, self.view, bool(command)
            if command:
                await self.socket.send(json.dumps({**command, "id": f"m{next(self._ids)}"}))


class Classmates:
    """They answer no pings, which a test's server does not mind."""

    def __init__(self, url, code):
        self._address, self.pupils, self._tasks = socket_address(url, code), {}, []
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._loop.run_forever, daemon=True)
        self._thread.start()

    def _run(self, coroutine):
        return asyncio.run_coroutine_threadsafe(coroutine, self._loop).result(PATIENCE_MS / 1000)

    async def _connect(self, number):
        socket = await connect(self._address, proxy=None, ping_interval=None, max_queue=None)
        await socket.send(json.dumps({"type": "hello", "token": token_of(f"p{number}")}))
        self.pupils[number] = Classmate(number, socket)
        self._tasks.append(asyncio.create_task(self.pupils[number].listen()))

    def join(self, numbers):
        for number in numbers:
            self._run(self._connect(number))
            assert self.ask(number, type="class.join", number=number, face=FACES[number * 7 % 10]) is None

    def ask(self, who, /, **command):
        return self._run(self.pupils[who].ask(**command))

    def play(self, numbers=None):
        """From now on only these do whatever there is to do; by default, all."""

        async def wake():
            for number, pupil in self.pupils.items():
                pupil.active = numbers is None or number in numbers
                await pupil.act()

        self._run(wake())

    def drop(self, number):
        self._run(self.pupils.pop(number).socket.close())

    def __enter__(self):
        return self

    def __exit__(self, *_):
        async def finish():
            for pupil in self.pupils.values():
                pupil.socket.transport.abort()
            await asyncio.gather(*self._tasks)

        self._run(finish())
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()
