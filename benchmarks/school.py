"""The pages that classroom.py sets on a server, and what they note down. That script states the method."""

import asyncio
import sys
from collections import Counter, defaultdict
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from time import perf_counter
from typing import Any

from aiohttp import ClientError, ClientSession

sys.path.append(str(Path(__file__).parents[1]))
from tests.support.client import Client, request

THINKING_SECONDS, SIGMA, QUICKEST_SECONDS = 2.0, 0.4, 0.5
PLAYS = ("move", "grab", "pass")
OVERTAKEN = ("late", "stale")

Json = dict[str, Any]


@dataclass
class School:
    """What its pages share. Times are in seconds."""

    url: str
    session: ClientSession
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

    async def post(self, path: str, **body: object) -> Any:
        """Empty if it was turned away."""
        phase, begun = self.phase, perf_counter()
        try:
            # Each page would open a connection of its own.
            return await request(self.session, self.url, path, body, {"Connection": "close"})
        except ClientError as error:
            self.refused[f"{path}: {getattr(error, 'status', 'cut off')}"] += 1
            return {}
        finally:
            self.times[phase, path].append(perf_counter() - begun)


class Page:
    """A client that takes time to think, comes back as the real page does, and notes how long it waits."""

    def __init__(self, school: School, code: str, token: str, seed: str, screen: bool = False) -> None:
        self.school = school
        self.client: Any = Client(school.url, code, token, seed, screen=screen)
        self.client.on_news = self._received
        self.shown = asyncio.Event()
        """Whether this socket has brought a view."""
        self.done: set[str] = set()
        """The types of the commands that were accepted, or overtaken in play."""
        self.on_news: Callable[[], None] = lambda: None
        self._failures = 0
        self._due = self._hello_at = self._welcomed_at = self._asked_at = 0.0
        self._question: object = None
        self._readied: object = None
        self._thinking = False

    @property
    def table(self) -> tuple[str, int | None]:
        return self.client.code, self.client.view and self.client.view.get("table")

    @property
    def seat(self) -> object:
        """None unless it is playing one itself."""
        seats = self.client.lobby["seats"] if self.client.lobby else []
        mine = [seat["id"] for seat in seats if seat["mine"] and not seat["bot"]]
        pupils = [each["number"] for each in self.client.view["pupils"]] if self.client.view else []
        return (self.table, pupils, mine) if mine else None

    # The connection.

    def connect(self, wait: float = 0) -> None:
        self._connection = asyncio.create_task(self._stay_connected(wait))

    async def _stay_connected(self, wait: float) -> None:
        while True:
            self._due = perf_counter() + wait
            await asyncio.sleep(wait)
            with suppress(ClientError):
                await self.client.connect(self.school.session)
                self._hello_at = perf_counter()
                await asyncio.shield(self.client.listening)
            self.shown.clear()
            self.school.refused[f"connection: {self.client.goodbye or 'lost'}"] += 1
            wait = self._back_off()

    def _back_off(self) -> float:
        self._failures += 1
        return float(min(0.1 * 2**self._failures, 3) * (0.5 + self.client.rng.random()))

    def drop(self) -> None:
        self.hang_up()
        self.connect(self._back_off())

    def hang_up(self) -> None:
        self._connection.cancel()
        self.client.cut()
        self.shown.clear()

    def _received(self, notices: list[Json]) -> None:
        now, school = perf_counter(), self.school
        if any(notice["type"] == "welcome" for notice in notices):
            self._welcomed_at, self._failures = now, 0
        if not self.shown.is_set() and (self.client.view or self.client.lobby):
            self.shown.set()
            school.times[school.phase, "hello_to_view"].append(now - self._hello_at)
            school.times[school.phase, "connecting_to_view"].append(now - self._due)
        self.on_news()
        self._consider()

    # Commands.

    def ask(self, command: Json, due: float) -> "asyncio.Future[str | None]":
        school, kind, table = self.school, command["type"], self.table
        school.grabs[table] += kind == "grab"
        held = kind in PLAYS and school.grabs[table] > 0
        answer: asyncio.Future[str | None] = self.client.ask(command)
        answer.add_done_callback(partial(self._answered, kind, table, school.phase, held, due))
        return answer

    async def ask_after(self, wait: float, **command: object) -> None:
        due = perf_counter() + wait
        await asyncio.sleep(wait)
        await self.ask(command, due)

    def _answered(
        self,
        kind: str,
        table: object,
        phase: str,
        held: bool,
        due: float,
        answer: "asyncio.Future[str | None]",
    ) -> None:
        school, code = self.school, "given up" if answer.cancelled() else answer.result()
        school.times[phase, "held" if held else "commands"].append(
            perf_counter() - max(due, self._welcomed_at)
        )
        school.grabs[table] -= kind == "grab"
        if kind in PLAYS and not code:
            school.moved[phase].add(table)
        if kind in PLAYS and code in OVERTAKEN:
            school.overtaken[code] += 1
        elif code:
            school.refused[f"{kind}: {code}"] += 1
        if not code or (kind in PLAYS and code in OVERTAKEN):
            self.done.add(kind)

    # Playing.

    def _next_play(self) -> Json | None:
        return self.client.next_move() if self.school.playing else None

    def _consider(self) -> None:
        play = self.client.play
        question = play and (play["game_id"], play["view"].get("race"))
        if question != self._question:
            self._question, self._asked_at = question, perf_counter()
        for own in play["own"] if play and self.school.playing else ():
            if own.get("clock_waits") and self._readied != (play["game_id"], own["turn"]):
                self._readied = play["game_id"], own["turn"]
                self.ask({"type": "ready", "seat": own["seat"], "turn": own["turn"]}, perf_counter())
        if not self._thinking and not self.client.unanswered and self._next_play():
            self._think(THINKING_SECONDS * self.client.rng.lognormvariate(0, SIGMA))

    def _think(self, wait: float) -> None:
        self._thinking = True
        asyncio.get_running_loop().call_later(wait, self._play, perf_counter() + wait)

    def _play(self, due: float) -> None:
        self._thinking, seen = False, perf_counter() - self._asked_at
        if not (command := self._next_play()):
            return
        if wait := max(QUICKEST_SECONDS - seen, self.client.wait_before(command)):
            self._think(wait)
        else:
            self.ask(command | ({"ms": round(1000 * seen)} if "ms" in command else {}), due)
