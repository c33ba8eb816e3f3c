"""Kill the server at random moments under play, and look for every move that it had acknowledged.

The baseline reads the same folder without its write-ahead log, as a store that saves now and then would be.
"""

import asyncio
import json
import secrets
import shutil
import sqlite3
import sys
import tempfile
from contextlib import closing, suppress
from pathlib import Path
from random import Random
from typing import Any

from aiohttp import ClientSession
from reporting import happytable, note, parser, report, started

from happytable.server.storage import FILE_NAME, CannotOpen, Database
from happytable.table.games.registry import PLUGINS
from happytable.table.state import TableState

sys.path.append(str(Path(__file__).parents[1]))
from tests.support.client import Client, new_session, request

KILLS, TABLES, SMOKE_KILLS, SMOKE_TABLES = 50, 24, 2, 2
BETWEEN_MOVES = 0.02


class Family:
    """Three people round one tablet, who note each move that is acknowledged."""

    def __init__(self, game: str) -> None:
        self.game, self.token, self.code = game, secrets.token_hex(16), ""
        self.acknowledged: dict[str, list[tuple[int, dict[str, Any]]]] = {}
        """By game: each move, after its seat's count of earlier moves."""

    async def arrive(self, session: ClientSession, url: str) -> Any:
        if not self.code:
            opened = await request(session, url, "new_table", {"token": self.token, "game": self.game})
            self.code = opened["code"]
        client = await Client(url, self.code, self.token, seed=secrets.token_hex()).connect(session)
        await client.ask({"type": "configure", "settings": {"cap_ms": 0} if self.game == "market" else {}})
        return client

    async def play(self, client: Any) -> None:
        while True:
            await self.step(client)
            await asyncio.sleep(BETWEEN_MOVES)

    async def step(self, client: Any) -> None:
        lobby = client.lobby
        if len(lobby["seats"]) < 3:
            await client.ask({"type": "sit", "name": "x", "face": "cat"})
        elif lobby["stage"] != "playing":
            await client.ask({"type": "start"})
        elif command := client.next_move():
            turn = next(own["turn"] for own in client.play["own"] if own["seat"] == command["seat"])
            if not await client.ask(command | ({"ms": 0} if "ms" in command else {})):
                self.acknowledged.setdefault(lobby["game_id"], []).append((turn % 10_000, _recorded(command)))
        else:
            # The countdown after a restart is longer than the server will live. These moves were checked.
            self.acknowledged.pop(lobby["game_id"], None)
            await client.ask({"type": "back_to_lobby"})

    def lost(self, storage: Database) -> set[tuple[str, int, int]]:
        rows = storage.load(self.code)
        state = TableState.from_rows(self.code, rows, PLUGINS) if rows else None
        lost = set()
        for game, moves in self.acknowledged.items():
            kept = (
                state.record()
                if state and state.game_id == game
                else json.loads(storage.record(game) or '{"moves": []}')
            )
            by_seat = [[move for move in kept["moves"] if move["seat"] == seat] for seat in range(3)]
            lost |= {
                (game, move["seat"], turn)
                for turn, move in moves
                if by_seat[move["seat"]][turn : turn + 1] != [move]
            }
        return lost

    def moves(self) -> set[tuple[str, int, int]]:
        return {
            (game, move["seat"], turn) for game, moves in self.acknowledged.items() for turn, move in moves
        }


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
            clients = await asyncio.gather(*(family.arrive(session, url) for family in families))
            playing = [group.create_task(each) for each in map(Family.play, families, clients)]
            await asyncio.sleep(seconds)
        # Answers that were on their way at the kill still count.
        await asyncio.gather(*(client.listening for client in clients))
        for task in playing:
            task.cancel()


def lost_in_a_copy(data: Path, files: str, families: list[Family]) -> set[tuple[str, int, int]]:
    """A copy, so that the next server has to recover the folder just as the kill left it."""
    with tempfile.TemporaryDirectory() as folder:
        for file in data.glob(files):
            shutil.copy(file, folder)
        with closing(Database(Path(folder))) as storage:
            if files != FILE_NAME and storage.connection.execute("PRAGMA integrity_check").fetchone() != (
                "ok",
            ):
                raise RuntimeError("the database is corrupt")
            return {move for family in families for move in family.lost(storage)}


def main() -> None:
    asked = parser(__doc__)
    asked.add_argument("--kills", type=int, default=KILLS)
    flags, rng = asked.parse_args(), Random(1)
    kills, tables = (SMOKE_KILLS, SMOKE_TABLES) if flags.smoke else (flags.kills, TABLES)
    families = [Family(("turkey", "market")[n % 2]) for n in range(tables)]
    seen: dict[str, set[tuple[str, int, int]]] = {
        "acknowledged_moves": set(),
        "lost_moves": set(),
        "baseline_lost_moves": set(),
    }
    with tempfile.TemporaryDirectory() as folder:
        for kill in range(kills):
            asyncio.run(play_until_killed(Path(folder), families, rng.uniform(0.3, 2)))
            seen["acknowledged_moves"].update(*(family.moves() for family in families))
            seen["lost_moves"] |= lost_in_a_copy(Path(folder), f"{FILE_NAME}*", families)
            # Without its log, a database caught in mid-checkpoint may not open at all.
            with suppress(CannotOpen, sqlite3.DatabaseError, ValueError):
                seen["baseline_lost_moves"] |= lost_in_a_copy(Path(folder), FILE_NAME, families)
            note(f"kill {kill + 1}: {len(seen['lost_moves'])} lost of {len(seen['acknowledged_moves'])}")
    if not seen["acknowledged_moves"]:
        sys.exit("no move was made")
    report({"kills": kills, **{name: len(moves) for name, moves in seen.items()}}, flags.json)


if __name__ == "__main__":
    main()
