"""A page's side of a real socket, with no browser."""

import json
import ssl
from contextlib import suppress
from itertools import count
from urllib.parse import quote

import httpx
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

_ids = count()
DIRECT = {"trust_env": False, "verify": ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)}
"""It trusts no certificate. httpx would otherwise spend 40 ms on loading them all for each request."""


def token_of(name):
    return name.ljust(32, "_")


def post(url, path, body, **how):
    return httpx.post(f"{url}api/{path}", json=body, **DIRECT, **how)


def get(url, path="", **how):
    return httpx.get(url + path, **DIRECT, **how)


def new_table(url, game="turkey", host="a"):
    return post(url, "new_table", {"token": token_of(host), "game": game}).json()["code"]


def socket_address(url, code):
    return f"ws{url[4:]}ws?t={quote(code)}"


class Wire:
    def __init__(self, url, code, name="a", hello=None, **how):
        self.socket = connect(
            socket_address(url, code), proxy=None, max_queue=None, close_timeout=0.1, **how
        ).__enter__()
        self.heard, self.latest, self._unread = [], {}, []
        greeting = {"type": "hello", "token": token_of(name)}
        # A refusal can come, and the socket close, before the hello is sent.
        with suppress(ConnectionClosed):
            self.socket.send(json.dumps({**greeting, **(hello or {})}))

    def until(self, kind, test=lambda notice: True):
        while True:
            self._unread = self._unread or json.loads(self.socket.recv(timeout=20))
            notice = self._unread.pop(0)
            self.heard.append(notice)
            self.latest[notice["type"]] = notice
            if notice["type"] == kind and test(notice):
                return notice
            assert notice["type"] != "goodbye", notice

    def goodbye(self):
        return self.until("goodbye")["reason"]["code"]

    def attempt(self, kind, **fields):
        """The refusal's code, or None."""
        id = fields.pop("id", f"w{next(_ids)}")
        self.socket.send(json.dumps({"type": kind, "id": id, **fields}))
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
        self.socket.close()


def solo(url, name="a", **how):
    """A game of turkey against two bots, with this player to name the diet."""
    wire = Wire(url, new_table(url, host=name), name, **how)
    wire.do("sit", name=name, face="cat")
    wire.do("configure", settings={"first": 0})
    wire.do("start")
    return wire
