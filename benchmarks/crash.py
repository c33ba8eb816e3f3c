"""Kill the server at random moments under play, and look for every move and result that it had acknowledged.

Beside the families' tables there are classes, whose pupils play turkey and report baskets of a rush. A class
deletes a game's moves when it deals again, so those are looked for only until then. The baseline reads the
same folder without its write-ahead log, as a store that saves now and then would be.

A kill cannot show what a power cut would lose. For that each commit is synced, and `commit_ms` is what that
costs on this disk: the median time to commit one move, with syncing and without, in alternating turns.
"""

import asyncio
import json
import secrets
import shutil
import sqlite3
import statistics
import sys
import tempfile
from contextlib import closing, suppress
from pathlib import Path
from random import Random
from time import perf_counter
from typing import Any

from aiohttp import ClientSession
from reporting import happytable, note, parser, report, started

from happytable.classroom.loading import load
from happytable.classroom.log import Run
from happytable.server import games, logs
from happytable.server.storage import FILE_NAME, CannotOpen, Database
from happytable.table.games.registry import PLUGINS
from happytable.table.log import Commit
from happytable.table.state import TableState

sys.path.append(str(Path(__file__).parents[1]))
from tests.support.client import Client, new_session, request
from tests.support.virtual_class import KEY

KILLS, TABLES, CLASSES, SMOKE_KILLS, SMOKE_TABLES, SMOKE_CLASSES = 50, 24, 6, 2, 2, 1
BETWEEN_MOVES = 0.02
BASKETS, MOVES_TO_A_BASKET = 90, 12

Facts = set[tuple[str, int, int]]
"""Each is a game, a seat and its turn, or a class, a pupil and their basket."""


class Family:
    """Three people round one tablet, who note each move that is acknowledged."""

    def __init__(self, game: str) -> None:
        self.game, self.token, self.code = game, secrets.token_hex(16), ""
        self.acknowledged: dict[str, list[tuple[int, dict[str, Any]]]] = {}
        """By game: each move, after its seat's count of earlier moves."""
        self.clients: list[Any] = []

    async def arrive(self, session: ClientSession, url: str) -> None:
        if not self.code:
            opened = await request(session, url, "new_table", {"token": self.token, "game": self.game})
            self.code = opened["code"]
        self.clients = [await Client(url, self.code, self.token, seed=secrets.token_hex()).connect(session)]
        settings = {"cap_ms": 0} if self.game == "market" else {}
        await self.clients[0].ask({"type": "configure", "settings": settings})

    async def play(self) -> None:
        while True:
            await self.step()
            await asyncio.sleep(BETWEEN_MOVES)

    async def step(self) -> None:
        (client,) = self.clients
        if len(client.lobby["seats"]) < 3:
            await client.ask({"type": "sit", "name": "x", "face": "cat"})
        elif client.lobby["stage"] != "playing":
            await client.ask({"type": "start"})
        elif not await self.move(client):
            # The countdown after a restart is longer than the server will live. These moves were checked.
            self.acknowledged.pop(client.lobby["game_id"], None)
            await client.ask({"type": "back_to_lobby"})

    async def move(self, client: Any) -> bool:
        """Whether there was one to make, now or once the basket has landed."""
        if (command := client.next_move()) and not client.wait_before(command):
            game = client.lobby["game_id"]
            turn = next(own["turn"] for own in client.play["own"] if own["seat"] == command["seat"])
            if not await client.ask(command | ({"ms": 0} if "ms" in command else {})):
                self.acknowledged.setdefault(game, []).append((turn % 10_000, _recorded(command)))
        return bool(command)

    def table_in(self, storage: Database) -> TableState | None:
        rows = storage.read(logs.load, self.code)
        return TableState.from_rows(self.code, rows, PLUGINS) if rows else None

    def lost(self, storage: Database) -> Facts:
        state, lost = self.table_in(storage), set()
        for game, moves in self.acknowledged.items():
            kept = (
                state.record()
                if state and state.game_id == game
                else json.loads(storage.read(games.record, game) or '{"moves": []}')
            )
            by_seat = [[move for move in kept["moves"] if move["seat"] == seat] for seat in range(3)]
            lost |= {
                (game, move["seat"], turn)
                for turn, move in moves
                if by_seat[move["seat"]][turn : turn + 1] != [move]
            }
        return lost

    def facts(self) -> Facts:
        return {
            (game, move["seat"], turn) for game, moves in self.acknowledged.items() for turn, move in moves
        }


class SchoolClass(Family):
    """A teacher, and three pupils with a tablet each."""

    def __init__(self) -> None:
        super().__init__("turkey")
        self.baskets, self.steps = {1: 0, 2: 0, 3: 0}, 0
        """By pupil, how many have been acknowledged."""

    async def arrive(self, session: ClientSession, url: str) -> None:
        if is_new := not self.code:
            asked = {"token": self.token, "game": self.game, "key": KEY}
            self.code = (await request(session, url, "new_class", asked))["code"]
        tokens = self.token, *(f"{self.token[1:]}{'xyz'[number - 1]}" for number in self.baskets)
        self.clients = [await Client(url, self.code, each).connect(session) for each in tokens]
        await self.clients[0].do("class.pause", on=False)
        for number, pupil in enumerate(self.clients[1:], start=1):
            await pupil.do("class.join", number=number, face="cat")
        if is_new:
            await self.clients[0].do("class.rush", activity=0, after=False)
            await self.clients[0].do("class.deal", activity=1, game=self.game, preset="box")
        # An answer comes after the news of the table.
        for pupil in self.clients[1:]:
            await pupil.do("class.hand", on=False)

    async def step(self) -> None:
        self.steps += 1
        pupil = self.clients[number := 1 + self.steps // MOVES_TO_A_BASKET % 3]
        if self.steps % MOVES_TO_A_BASKET == 0 and self.baskets[number] < BASKETS:
            run = {"rush": 1, "pupil": number, "start": self.baskets[number]}
            await pupil.do("class.run", **run, items=[{"kind": "buy", "ms": 500, "wrong": 0}])
            self.baskets[number] += 1
        elif pupil.lobby["stage"] == "over":
            self.acknowledged.pop(pupil.lobby["game_id"], None)
            await self.clients[0].ask({"type": "class.again", "game_id": pupil.lobby["game_id"]})
        else:
            await asyncio.gather(*map(self.move, self.clients[1:]))

    def table_in(self, storage: Database) -> TableState | None:
        tables = load(self.code, storage.read(logs.load, self.code), PLUGINS).tables
        return tables[1][0] if tables else None

    def lost(self, storage: Database) -> Facts:
        rushes = load(self.code, storage.read(logs.load, self.code), PLUGINS).state.rushes
        kept = {pupil: len(rushes[1].runs.get(pupil, Run()).ms) if rushes else 0 for pupil in self.baskets}
        return super().lost(storage) | self._baskets(self.baskets) - self._baskets(kept)

    def facts(self) -> Facts:
        return super().facts() | self._baskets(self.baskets)

    def _baskets(self, counts: dict[int, int]) -> Facts:
        return {(self.code, pupil, basket) for pupil, count in counts.items() for basket in range(count)}


def _recorded(command: dict[str, Any]) -> dict[str, Any]:
    """The move that a record has for this command."""
    if command["type"] == "move":
        return dict(command["move"])
    if command["type"] == "grab":
        return {"type": "shop", "seat": command["seat"], "card": command["card"]}
    return {"type": "pass", "seat": command["seat"]}


async def play_until_killed(data: Path, families: list[Family], seconds: float) -> None:
    async with new_session() as session, asyncio.TaskGroup() as group:
        with started(happytable(data)) as (_, url):
            await asyncio.gather(*(family.arrive(session, url) for family in families))
            playing = [group.create_task(family.play()) for family in families]
            await asyncio.sleep(seconds)
        # Answers that were on their way at the kill still count.
        await asyncio.gather(*(client.listening for family in families for client in family.clients))
        for task in playing:
            task.cancel()


def lost_in_a_copy(data: Path, files: str, families: list[Family]) -> Facts:
    """A copy, so that the next server has to recover the folder just as the kill left it."""
    with tempfile.TemporaryDirectory() as folder:
        for file in data.glob(files):
            shutil.copy(file, folder)
        # Before the server's own opening, which would repair it.
        with closing(sqlite3.connect(Path(folder) / FILE_NAME)) as database:
            if files != FILE_NAME and database.execute("PRAGMA integrity_check").fetchone() != ("ok",):
                raise RuntimeError("the database is corrupt")
        with closing(Database(Path(folder))) as storage:
            return {fact for family in families for fact in family.lost(storage)}


def commit_ms(data: Path) -> dict[str, float]:
    times: dict[str, list[float]] = {"FULL": [], "NORMAL": []}
    with closing(sqlite3.connect(data / FILE_NAME)) as database:
        database.execute("PRAGMA fullfsync = ON")
        for number in range(1, 1001):
            database.execute(f"PRAGMA synchronous = {(mode := list(times)[number % 2])}")
            begun = perf_counter()
            with database:
                logs.store(database, [("TIMED", Commit(number, (b" " * 100,)))])
            times[mode].append(1000 * (perf_counter() - begun))
    return {"synced": statistics.median(times["FULL"]), "unsynced": statistics.median(times["NORMAL"])}


def main() -> None:
    asked = parser(__doc__)
    asked.add_argument("--kills", type=int, default=KILLS)
    flags, rng = asked.parse_args(), Random(1)
    sizes = (SMOKE_KILLS, SMOKE_TABLES, SMOKE_CLASSES) if flags.smoke else (flags.kills, TABLES, CLASSES)
    kills, tables, classes = sizes
    school = [SchoolClass() for _ in range(classes)]
    families = [*(Family(("turkey", "market")[n % 2]) for n in range(tables)), *school]
    seen: dict[str, Facts] = {
        "acknowledged_moves": set(),
        "of_them_in_classes": set(),
        "lost_moves": set(),
        "baseline_lost_moves": set(),
    }
    with tempfile.TemporaryDirectory() as folder:
        for kill in range(kills):
            asyncio.run(play_until_killed(Path(folder), families, rng.uniform(0.3, 2)))
            seen["acknowledged_moves"].update(*(family.facts() for family in families))
            seen["of_them_in_classes"].update(*(each.facts() for each in school))
            seen["lost_moves"] |= lost_in_a_copy(Path(folder), f"{FILE_NAME}*", families)
            # Without its log, a database caught in mid-checkpoint may not open at all.
            with suppress(CannotOpen, sqlite3.DatabaseError, ValueError):
                seen["baseline_lost_moves"] |= lost_in_a_copy(Path(folder), FILE_NAME, families)
            note(f"kill {kill + 1}: {len(seen['lost_moves'])} lost of {len(seen['acknowledged_moves'])}")
        costs = commit_ms(Path(folder))
    if not seen["acknowledged_moves"]:
        sys.exit("no move was made")
    counts = {name: len(facts) for name, facts in seen.items()}
    report({"kills": kills, **counts, "commit_ms": costs}, flags.json)


if __name__ == "__main__":
    main()
