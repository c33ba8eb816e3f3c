"""The pages that classroom.py sets on a server, and what they note down. That script states the method."""

import asyncio
import secrets
import sys
from collections import Counter, defaultdict
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from time import perf_counter
from typing import Any, NamedTuple, cast

import msgspec

sys.path.append(str(Path(__file__).parents[1]))
from tests.support.pupil import Mind

HOST = "127.0.0.1"
THINKING_SECONDS, SIGMA, QUICKEST_SECONDS = 2.0, 0.4, 0.5
PLAYS = ("move", "grab", "pass")
OVERTAKEN = ("late", "stale")

Json = dict[str, Any]


@dataclass
class School:
    """What its pages share. Times are in seconds."""

    port: int
    phase: str = "setup"
    playing: bool = False
    times: defaultdict[tuple[str, str], list[float]] = field(default_factory=lambda: defaultdict(list))
    """By phase and kind."""
    refused: Counter[str] = field(default_factory=Counter)
    overtaken: Counter[str] = field(default_factory=Counter)
    grabs: Counter[object] = field(default_factory=Counter)
    """Those that are unanswered, by table."""
    moved: defaultdict[str, set[object]] = field(default_factory=lambda: defaultdict(set))
    """By phase, the tables at which a move was accepted."""

    async def post(self, path: str, **body: object) -> Json:
        """Empty if it was turned away."""
        phase, begun, data = self.phase, perf_counter(), msgspec.json.encode(body)
        head = f"POST /api/{path} HTTP/1.1\r\nHost: {HOST}:{self.port}\r\nConnection: close\r\n"
        try:
            reader, writer = await asyncio.open_connection(HOST, self.port)
            writer.write(f"{head}Content-Length: {len(data)}\r\n\r\n".encode() + data)
            answer = await reader.read()
            writer.close()
        except OSError:
            answer = b""
        self.times[phase, path].append(perf_counter() - begun)
        if answer[9:12] != b"200":
            self.refused[f"{path}: {answer[9:12].decode() or 'cut off'}"] += 1
            return {}
        return cast(Json, msgspec.json.decode(answer.partition(b"\r\n\r\n")[2]))


class Socket(asyncio.Protocol):
    """Only as much of WebSocket as this server uses, so that the load takes little of the shared cores."""

    def __init__(self, page: "Page") -> None:
        self._page, self._unread, self._open = page, b"", False

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        page, self.transport = self._page, cast(asyncio.Transport, transport)
        site = f"{HOST}:{page.school.port}"
        self.transport.write(
            f"GET /ws?t={page.code}&page={page.id} HTTP/1.1\r\nHost: {site}\r\nOrigin: http://{site}\r\n"
            "Connection: Upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Version: 13\r\n"
            "Sec-WebSocket-Key: dGhlIHNhbXBsZSBub25jZQ==\r\n\r\n".encode()
        )

    def data_received(self, data: bytes) -> None:
        data = self._unread + data
        if not self._open and b"\r\n\r\n" in data:
            if data[9:12] != b"101":
                self.transport.close()
                return
            self._open, data = True, data.partition(b"\r\n\r\n")[2]
            self._page.opened(self)
        while self._open and len(data) >= 2:
            start = {126: 4, 127: 10}.get(data[1], 2)
            end = start + (int.from_bytes(data[2:start]) if start > 2 else data[1])
            if len(data) < end:
                break
            if data[0] == 0x81:
                self._page.received(data[start:end])
            else:
                self.transport.close()
            data = data[end:]
        self._unread = data

    def send(self, message: Json) -> None:
        data = msgspec.json.encode(message)
        size = bytes([0x80 | len(data)]) if len(data) < 126 else b"\xfe" + len(data).to_bytes(2)
        # A mask of zeros leaves the text as it is, and costs the server as much as any other.
        self.transport.write(b"\x81" + size + bytes(4) + data)

    def connection_lost(self, error: Exception | None) -> None:
        self._page.closed(self)


class Asked(NamedTuple):
    command: Json
    due: float
    phase: str
    held: bool
    accepted: "asyncio.Future[bool]"


class Page:
    """It connects, resends and comes back as web/net/connection.js does."""

    def __init__(self, school: School, code: str, token: str, seed: str, screen: bool = False) -> None:
        self.school, self.code, self.id = school, code, secrets.token_hex(6)
        self.mind: Any = Mind(seed)
        self.shown = asyncio.Event()
        """Whether this socket has brought a view."""
        self.shown_at = 0.0
        self.done: set[str] = set()
        """The types of the commands that were accepted, or overtaken in play."""
        self.unanswered: dict[str, Asked] = {}
        self.on_news: Callable[[], None] = lambda: None
        self._hello = {"type": "hello", "token": token, "screen": screen}
        self._socket: Socket | None = None
        self._welcomed = False
        self._sent = self._failures = 0
        self._due = self._hello_at = self._asked_at = 0.0
        self._question: object = None
        self._readied: object = None
        self._thinking = False

    @property
    def table(self) -> tuple[str, int | None]:
        return self.code, self.mind.view and self.mind.view.get("table")

    @property
    def seat(self) -> object:
        """None unless it is playing one itself."""
        seats = self.mind.lobby["seats"] if self.mind.lobby else []
        mine = [seat["id"] for seat in seats if seat["mine"] and not seat["bot"]]
        pupils = [each["number"] for each in self.mind.view["pupils"]] if self.mind.view else []
        return (self.table, pupils, mine) if mine else None

    # The connection.

    def connect(self, wait: float = 0) -> None:
        self._due = perf_counter() + wait
        self._connecting = asyncio.create_task(self._connect(wait))

    async def _connect(self, wait: float) -> None:
        await asyncio.sleep(wait)
        self._socket = socket = Socket(self)
        try:
            await asyncio.get_running_loop().create_connection(lambda: socket, HOST, self.school.port)
        except OSError:
            self.closed(socket)

    def opened(self, socket: Socket) -> None:
        self._hello_at = perf_counter()
        socket.send(self._hello)

    def closed(self, socket: Socket) -> None:
        if socket is self._socket:
            self.school.refused["connection"] += 1
            self._socket = None
            self.drop()

    def drop(self) -> None:
        """It forgets its views, so that only the server can put it back in its seat."""
        self.hang_up()
        self.mind.view = self.mind.lobby = self.mind.play = None
        self.connect(min(0.2 * 2**self._failures, 3) * (0.5 + self.mind.rng.random()))
        self._failures += 1

    def hang_up(self) -> None:
        socket, self._socket, self._welcomed = self._socket, None, False
        self._connecting.cancel()
        self.shown.clear()
        if socket and hasattr(socket, "transport"):
            socket.transport.abort()

    def received(self, data: bytes) -> None:
        now, school = perf_counter(), self.school
        for notice in msgspec.json.decode(data):
            match notice["type"]:
                case "ping":
                    self._say({"type": "pong", "n": notice["n"]})
                case "welcome":
                    self._welcome(now)
                case "goodbye":
                    school.refused[f"goodbye: {notice['reason']['code']}"] += 1
                case "answer":
                    self._answered(notice, now)
                case _:
                    self.mind.hear(notice)
        if not self.shown.is_set() and (self.mind.view or self.mind.lobby):
            self.shown_at = now
            self.shown.set()
            school.times[school.phase, "hello_to_view"].append(now - self._hello_at)
            school.times[school.phase, "connecting_to_view"].append(now - self._due)
        self.on_news()
        self._consider()

    def _say(self, message: Json) -> None:
        if self._socket and self._welcomed:
            self._socket.send(message)

    def _welcome(self, now: float) -> None:
        self._welcomed, self._failures = True, 0
        for key, asked in self.unanswered.items():
            self.unanswered[key] = asked._replace(due=now)
            self._say(asked.command)

    # Commands.

    def ask(self, command: Json, due: float) -> "asyncio.Future[bool]":
        school, kind = self.school, command["type"]
        self._sent += 1
        command = {**command, "id": f"{self.id}-{self._sent}"}
        if kind in PLAYS:
            self._plays_at = self.table
            school.grabs[self._plays_at] += kind == "grab"
        held = kind in PLAYS and school.grabs[self._plays_at] > 0
        accepted: asyncio.Future[bool] = asyncio.get_running_loop().create_future()
        self.unanswered[command["id"]] = Asked(command, due, school.phase, held, accepted)
        self._say(command)
        return accepted

    async def ask_after(self, wait: float, **command: object) -> bool:
        due = perf_counter() + wait
        await asyncio.sleep(wait)
        return await self.ask(command, due)

    def _answered(self, answer: Json, now: float) -> None:
        school, code = self.school, answer.get("refused", {}).get("code")
        if not (asked := self.unanswered.pop(answer["id"], None)):
            if code:
                school.refused[code] += 1
            return
        kind = asked.command["type"]
        school.times[asked.phase, "held" if asked.held else "commands"].append(now - asked.due)
        if kind == "grab":
            school.grabs[self._plays_at] -= 1
        if kind in PLAYS and not code:
            school.moved[asked.phase].add(self._plays_at)
        if kind in PLAYS and code in OVERTAKEN:
            school.overtaken[code] += 1
        elif code:
            school.refused[f"{kind}: {code}"] += 1
        if not code or (kind in PLAYS and code in OVERTAKEN):
            self.done.add(kind)
        if not asked.accepted.done():
            asked.accepted.set_result(not code)

    # Playing.

    def _next_play(self) -> Json | None:
        mind = self.mind
        if not (self.school.playing and mind.play and mind.lobby and mind.lobby["stage"] == "playing"):
            return None
        return cast(Json | None, next(filter(None, map(mind._move, mind.play["own"])), None))

    def _consider(self) -> None:
        play = self.mind.play
        question = play and (play["game_id"], play["view"].get("race"))
        if question != self._question:
            self._question, self._asked_at = question, perf_counter()
        for own in play["own"] if play and self.school.playing else ():
            if own.get("clock_waits") and self._readied != (play["game_id"], own["turn"]):
                self._readied = play["game_id"], own["turn"]
                self.ask({"type": "ready", "seat": own["seat"], "turn": own["turn"]}, perf_counter())
        if not self._thinking and not self.unanswered and self._next_play():
            self._think(THINKING_SECONDS * self.mind.rng.lognormvariate(0, SIGMA))

    def _think(self, wait: float) -> None:
        self._thinking = True
        asyncio.get_running_loop().call_later(wait, self._play, perf_counter() + wait)

    def _play(self, due: float) -> None:
        self._thinking, seen = False, perf_counter() - self._asked_at
        if not (command := self._next_play()):
            return
        if seen < QUICKEST_SECONDS:
            self._think(QUICKEST_SECONDS - seen)
        else:
            self.ask(command | ({"ms": round(1000 * seen)} if "race" in command else {}), due)
