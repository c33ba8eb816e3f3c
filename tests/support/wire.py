"""The scripted client, for tests that are not asynchronous. Its sockets run in a background thread."""

import asyncio
import atexit
import ssl
import threading
from functools import cache
from itertools import count
from queue import SimpleQueue

import httpx

from tests.support.client import Client, new_session, token_of

_ids = count()
DIRECT = {"trust_env": False, "verify": ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)}
"""It trusts no certificate. httpx would otherwise spend 40 ms on loading them all for each request."""
PATIENCE_SECONDS = 120


def post(url, path, body, **how):
    return httpx.post(f"{url}api/{path}", json=body, **DIRECT, **how)


def get(url, path="", **how):
    return httpx.get(url + path, **DIRECT, **how)


def new_table(url, game="turkey", host="a"):
    return post(url, "new_table", {"token": token_of(host), "game": game}).json()["code"]


@cache
def _loop():
    loop = asyncio.new_event_loop()
    threading.Thread(target=loop.run_forever, daemon=True).start()
    return loop


def in_background(coroutine):
    """Runs it in the clients' thread, and returns its result."""
    return asyncio.run_coroutine_threadsafe(coroutine, _loop()).result(PATIENCE_SECONDS)


@cache
def session():
    """For use in the clients' thread."""
    made = new_session()
    atexit.register(lambda: in_background(made.close()))
    return made


class Wire:
    """It takes in notices only while a test waits for one, and answers no pings."""

    def __init__(self, url, code, name="a", hello=None, headers=None, page=""):
        self.heard, self.latest, self._unread = [], {}, SimpleQueue()
        fields = {"token": token_of(name), **(hello or {})}
        self._client = Client(url, code, page=page, headers=headers, **fields)
        self._client.answers_pings = False
        self._client.on_news = lambda notices: [*map(self._unread.put, notices)]
        in_background(self._connect())

    async def _connect(self):
        await self._client.connect(session())
        self._client.listening.add_done_callback(lambda _: self._unread.put({"type": "closed"}))

    def send(self, message):
        _loop().call_soon_threadsafe(self._client.send, message)

    def until(self, kind, test=lambda notice: True):
        """The last notice is always of the kind `closed`."""
        while True:
            notice = self._unread.get(timeout=PATIENCE_SECONDS)
            self.heard.append(notice)
            self.latest[notice["type"]] = notice
            if notice["type"] == kind and test(notice):
                return notice
            assert notice["type"] not in ("goodbye", "closed"), notice

    def goodbye(self):
        return self.until("goodbye")["reason"]["code"]

    def attempt(self, kind, **fields):
        """The refusal's code, or None."""
        id = fields.pop("id", f"w{next(_ids)}")
        self.send({"type": kind, "id": id, **fields})
        return self.until("answer", lambda answer: answer["id"] == id).get("refused", {}).get("code")

    def do(self, kind, **fields):
        assert self.attempt(kind, **fields) is None

    def catch_up(self):
        """An answer comes after all that was sent before it."""
        self.attempt("grant", claim=0, allow=False)

    @property
    def own(self):
        return self.latest["play"]["own"][0]

    @property
    def view(self):
        return self.latest["play"]["view"]

    @property
    def code(self):
        return self.latest["lobby"]["code"]

    def move(self, move=None):
        own = self.own
        return self.attempt("move", seat=own["seat"], turn=own["turn"], move=move or own["choices"][0])

    def play_to_the_end(self):
        """Of turkey."""
        while not self.view["farm"]["result"]:
            assert self.move() is None if "choices" in self.own else self.until("play")

    def close(self):
        in_background(self._client.close())


def solo(url, name="a", **how):
    """A game of turkey against two bots, with this player to name the diet."""
    wire = Wire(url, new_table(url, host=name), name, **how)
    wire.do("sit", name=name, face="cat")
    wire.do("configure", settings={"first": 0})
    wire.do("start")
    return wire
