"""The tables that server.py and stall.py set on a server, ours or the peer's."""

import asyncio
import json
import secrets
import sys
from abc import ABC, abstractmethod
from collections.abc import Callable
from functools import partial
from pathlib import Path
from time import perf_counter
from typing import Any

from aiohttp import ClientSession, ClientWebSocketResponse

sys.path.append(str(Path(__file__).parents[1]))
from happytable.table.games.market.timing import RaceTiming
from tests.support.client import Client, request

SEATS = range(4)
MARKET_MOVES = ("purchased", "gave", "cleared", "passed", "offered")
PEER_MOVES_PER_GAME = 71

Json = dict[str, Any]


class Table(ABC):
    def __init__(self) -> None:
        self.moves = 0
        """Every move that has been made here, by people or by bots."""
        self._unheard: set[int] = set()
        self._all_heard = asyncio.Event()

    @abstractmethod
    async def open(self, session: ClientSession, url: str, number: int) -> None: ...

    @abstractmethod
    async def move(self) -> bool:
        """Returns when everyone has heard of the move, or False if no person had anything to do."""

    @abstractmethod
    async def close(self) -> None: ...

    async def play(self, first: float, every: float, goes_on: Callable[[float], bool]) -> list[float]:
        """Each move's wait, from when it was due. With `every` 0, one is due when the last has been heard."""
        waits, due = [], first
        while goes_on(due):
            if due > perf_counter():
                await asyncio.sleep(due - perf_counter())
            if (opens := self._opens()) > perf_counter():
                # The game's own pause is no wait for the server.
                due = opens
                continue
            if await self.move():
                waits.append(perf_counter() - due)
            due = due + every if every else perf_counter()
        return waits

    def _opens(self) -> float:
        """The earliest time for the next move."""
        return 0

    def _expect(self, *seats: int) -> None:
        self._unheard = set(seats)
        self._all_heard.clear()

    def _heard(self, seat: int) -> None:
        self._unheard.discard(seat)
        if not self._unheard:
            self._all_heard.set()


class OurTable(Table):
    def __init__(self, game: str, people: int) -> None:
        """The other seats are bots'."""
        super().__init__()
        self._game, self._people = game, SEATS[:people]
        self._clients: list[Any] = []

    async def open(self, session: ClientSession, url: str, number: int) -> None:
        # Each table has an address of its own, as it would behind a proxy.
        headers = {"X-Forwarded-For": f"10.0.{number >> 8}.{number & 255}"}
        tokens = [secrets.token_hex(16) for _ in self._people]
        opened = await request(session, url, "new_table", {"token": tokens[0], "game": self._game}, headers)
        for seat, token in enumerate(tokens):
            client = Client(url, opened["code"], token, seed=4 * number + seat, headers=headers)
            client.on_news = partial(self._hear, seat)
            self._clients.append(await client.connect(session))
            await client.do("sit", name="x", face="cat")
        for _ in SEATS[len(tokens) :]:
            await self._clients[0].do("add_bot")
        await self._clients[0].do("configure", settings={"first": 0})
        await self._ask({"type": "start", "seat": 0})

    async def move(self) -> bool:
        if self._clients[0].lobby["stage"] == "over":
            await self._ask({"type": "start", "seat": 0})
        command = self._choose()
        return command is not None and await self._ask(command)

    async def close(self) -> None:
        for client in self._clients:
            await client.close()

    def _choose(self) -> Json | None:
        """Checkouts come first, and then the first player who is in the race."""
        racing = None
        for client in self._clients:
            if (command := client.next_move()) and "race" not in command:
                return dict(command)
            racing = racing or command
        return racing and racing | ({"ms": 2000} if "ms" in racing else {})

    def _opens(self) -> float:
        """A pass waits for the landing. A grab waits out the dead heat too, or the referee would hold it."""
        if self._game != "market" or not (command := self._choose()) or "race" not in command:
            return 0
        return float(
            self._clients[command["seat"]].lands + RaceTiming.dead_heat * (command["type"] == "grab")
        )

    async def _ask(self, command: Json) -> bool:
        self._expect(*self._people)
        if not (refused := await self._clients[command["seat"]].ask(command)):
            return await self._all_heard.wait()
        # Only a bot can get in ahead of a person here.
        if len(self._people) == len(SEATS):
            raise RuntimeError(f"{command} was refused: {refused}")
        return False

    def _hear(self, seat: int, notices: list[Json]) -> None:
        kinds = {notice["type"]: notice for notice in notices}
        if "goodbye" in kinds:
            for _, answer in self._clients[seat].unanswered.values():
                answer.set_result(kinds["goodbye"]["reason"]["code"])
        if "play" not in kinds:
            return
        self._heard(seat)
        if seat == 0 and self._game == "market":
            self.moves += sum(event["type"] in MARKET_MOVES for event in kinds["play"].get("events", ()))
        elif seat == 0:
            # In turkey every view but a deal's follows one move.
            self.moves += "lobby" not in kinds or kinds["lobby"]["stage"] == "over"


class PassingTable(OurTable):
    """The referee holds a grab back on purpose, in case a quicker one is on its way, but never a pass."""

    def _choose(self) -> Json | None:
        command = super()._choose()
        if command and command["type"] == "grab":
            return {"type": "pass", "seat": command["seat"], "race": command["race"]}
        return command


class PeerTable(Table):
    """It speaks socket.io's framing directly, as boardgame.io's own client would be the bottleneck."""

    def __init__(self) -> None:
        super().__init__()
        self._sockets: list[ClientWebSocketResponse] = []
        self._listening: list[asyncio.Task[None]] = []
        self._match = ""

    async def open(self, session: ClientSession, url: str, number: int) -> None:
        for seat in SEATS:
            self._sockets.append(await session.ws_connect(f"{url}socket.io/?EIO=4&transport=websocket"))
            self._expect(seat)
            self._listening.append(asyncio.create_task(self._listen(seat)))
            await self._all_heard.wait()
        await self._start()

    async def move(self) -> bool:
        turn = self.moves % PEER_MOVES_PER_GAME
        if self.moves and not turn:
            await self._start()
        seat = turn % len(SEATS)
        action = {"type": "MAKE_MOVE", "payload": {"type": "pick", "args": [turn % 5], "playerID": str(seat)}}
        self._expect(*SEATS)
        await self._emit(seat, "update", action, turn, self._match, str(seat))
        self.moves += 1
        return True

    async def close(self) -> None:
        for socket in self._sockets:
            await socket.close()

    async def _start(self) -> None:
        self._match = secrets.token_hex(16)
        for seat in SEATS:
            self._expect(seat)
            await self._emit(seat, "sync", self._match, str(seat), None, len(SEATS))

    async def _emit(self, seat: int, *event: object) -> None:
        await self._sockets[seat].send_str(f"42/secret,{json.dumps(event)}")
        await self._all_heard.wait()

    async def _listen(self, seat: int) -> None:
        socket = self._sockets[seat]
        async for message in socket:
            if message.data == "2":
                await socket.send_str("3")
            elif message.data.startswith("0"):
                await socket.send_str("40/secret,")
            elif message.data.startswith(("40/secret", '42/secret,["update"', '42/secret,["sync"')):
                self._heard(seat)
