"""The scripted client of tests and benchmarks: a page's side of a socket, with no browser."""

import asyncio
import secrets
from contextlib import suppress
from itertools import count
from urllib.parse import urlencode

import aiohttp
import msgspec

from tests.support.pupil import Mind


def token_of(name):
    return name.ljust(32, "_")


def socket_address(url, code, page=""):
    return f"ws{url[4:]}ws?{urlencode({'t': code, 'page': page})}"


def hello(token, **fields):
    return {"type": "hello", "token": token, **fields}


def new_session(connections=0):
    """By default it opens any number of connections. It waits for ever, and keeps no cookies."""
    return aiohttp.ClientSession(
        connector=aiohttp.TCPConnector(limit=connections),
        timeout=aiohttp.ClientTimeout(),
        cookie_jar=aiohttp.DummyCookieJar(),
    )


async def request(session, url, name, body, headers=None):
    """The answer to one of the page's requests. A refusal raises aiohttp.ClientResponseError."""
    async with session.post(f"{url}api/{name}", json=body, headers=headers, raise_for_status=True) as answer:
        return msgspec.json.decode(await answer.read())


class Client(Mind):
    """As the page does, it answers pings and sends its unanswered commands again after each welcome."""

    answers_pings = True
    _tasks = set()  # noqa: RUF012
    """Of all clients, so that a socket stays open although nobody keeps its client."""

    def __init__(self, url, code, token, seed=0, page=None, headers=None, **hello_fields):
        super().__init__(seed)
        self.url, self.code, self.token, self._headers = url, code, token, headers
        self.page = secrets.token_hex(6) if page is None else page
        self._hello = hello(token, **hello_fields)
        self.goodbye = None
        """The code of the reason that the server gave for closing the socket."""
        self.unanswered = {}
        """From each command's id to the command and the future of its answer."""
        self.on_news = lambda notices: None
        self.socket = self.listening = None
        self._welcomed, self._sent, self._prefix = False, count(), secrets.token_hex(4)

    async def connect(self, session):
        """Returns once the hello is sent. The task `listening` ends when the socket closes."""
        address = socket_address(self.url, self.code, self.page)
        self.socket = await session.ws_connect(address, headers=self._headers, decode_text=False)
        await self._write(self.socket, msgspec.json.encode(self._hello))
        self.listening = self._start(self._listen(self.socket))
        return self

    async def close(self):
        await self.socket.close()

    def cut(self):
        """It hears nothing more, and forgets its views, so that only the server can put it back."""
        self.view = self.lobby = self.play = None
        self._welcomed = False
        if self.listening and self.listening.cancel():
            self._start(self.socket.close())

    def send(self, message):
        """A dict is sent as JSON, and text or bytes as they are."""
        data = msgspec.json.encode(message) if isinstance(message, dict) else message
        self._start(self._write(self.socket, data.encode() if isinstance(data, str) else data))

    def ask(self, command):
        """A future of the refusal's code, or of None if the command is accepted."""
        command = {"id": f"{self._prefix}-{next(self._sent)}", **command}
        answer = asyncio.get_running_loop().create_future()
        self.unanswered[command["id"]] = command, answer
        if self._welcomed:
            self.send(command)
        return answer

    async def do(self, kind, **fields):
        if refused := await self.ask({"type": kind, **fields}):
            raise RuntimeError(f"{kind} was refused: {refused}")

    def next_move(self):
        """The command that plays for one of its seats, or None if none has anything to do."""
        if not (self.play and self.lobby and self.lobby["stage"] == "playing"):
            return None
        return self._first_move(self.play["own"])

    def _start(self, coroutine):
        self._tasks.add(task := asyncio.create_task(coroutine))
        task.add_done_callback(self._tasks.discard)
        return task

    async def _write(self, socket, data):
        # A refusal can close the socket at any moment, even before the hello.
        with suppress(ConnectionError):
            await socket.send_frame(data, aiohttp.WSMsgType.TEXT)

    async def _listen(self, socket):
        while (message := await socket.receive()).type is aiohttp.WSMsgType.TEXT:
            notices = msgspec.json.decode(message.data)
            for notice in notices:
                self.hear(notice)
            self.on_news(notices)
        self._welcomed = False

    def hear(self, notice):
        match notice["type"]:
            case "ping" if self.answers_pings:
                self.send({"type": "pong", "n": notice["n"]})
            case "answer" if notice.get("id") in self.unanswered:
                _, answer = self.unanswered.pop(notice["id"])
                if not answer.cancelled():
                    answer.set_result(notice.get("refused", {}).get("code"))
            case "welcome":
                self._welcomed = True
                for command, _ in self.unanswered.values():
                    self.send(command)
            case "goodbye":
                self.goodbye = notice["reason"]["code"]
            case _:
                super().hear(notice)
