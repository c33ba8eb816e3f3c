"""Kill the server at random moments under play, and look for every move that it had acknowledged.

The baseline reads the same folder without its write-ahead log, as a store that saves now and then would be.
"""

import json
import secrets
import shutil
import sqlite3
import tempfile
import time
import urllib.request
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from pathlib import Path
from random import Random
from typing import Any

from reporting import happytable, note, parser, report, started
from websockets.exceptions import WebSocketException
from websockets.sync.client import ClientConnection, connect

from happytable.server.storage import FILE_NAME, CannotOpen, Database
from happytable.table.games.registry import PLUGINS
from happytable.table.state import TableState

TABLES = 24
BETWEEN_MOVES = 0.02


class Family:
    """Three people round one tablet, who note each move that is acknowledged."""

    def __init__(self, game: str, port: int) -> None:
        self.game = game
        self.token = secrets.token_hex(16)
        asking = json.dumps({"token": self.token, "game": game}).encode()
        with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(
            f"http://127.0.0.1:{port}/api/new_table", asking
        ) as answer:
            self.code = json.load(answer)["code"]
        self.acknowledged: dict[str, list[tuple[int, dict[str, Any]]]] = {}
        """By game: each move, after its seat's count of earlier moves."""
        self.latest: dict[str, Any] = {}

    def ask(self, socket: ClientConnection, **command: Any) -> bool:
        key = secrets.token_hex(8)
        socket.send(json.dumps({**command, "id": key}))
        while self.latest.get("answer", {}).get("id") != key:
            self.latest |= {notice["type"]: notice for notice in json.loads(socket.recv(10))}
        return "refused" not in self.latest["answer"]

    def play(self, port: int) -> None:
        with (
            suppress(OSError, WebSocketException),
            connect(f"ws://127.0.0.1:{port}/ws?t={self.code}", proxy=None) as socket,
        ):
            socket.send(json.dumps({"type": "hello", "token": self.token}))
            self.ask(socket, type="configure", settings={"cap_ms": 0} if self.game == "market" else {})
            while True:
                self.step(socket)
                time.sleep(BETWEEN_MOVES)

    def step(self, socket: ClientConnection) -> None:
        lobby = self.latest["lobby"]
        if len(lobby["seats"]) < 3:
            self.ask(socket, type="sit", name="x", face="cat")
        elif lobby["stage"] != "playing":
            self.ask(socket, type="start")
        elif own := next(
            (own for own in self.latest["play"]["own"] if own.get("task") or "choices" in own), None
        ):
            command, move = self.choose(own)
            if self.ask(socket, seat=own["seat"], **command):
                self.acknowledged.setdefault(lobby["game_id"], []).append((own["turn"] % 10_000, move))
        else:
            # The countdown after a restart is longer than the server will live. These moves were checked.
            self.acknowledged.pop(lobby["game_id"], None)
            self.ask(socket, type="back_to_lobby")

    def choose(self, own: dict[str, Any]) -> tuple[dict[str, Any], dict[str, Any]]:
        if own.get("task") != "race":
            move = own.get("suggestion") or secrets.choice(own["choices"])
            return {"type": "move", "turn": own["turn"], "move": move}, move
        view = self.latest["play"]["view"]
        race, basket = view["race"], set(view["stall"]["basket"])
        for card in own["hand"]:
            if max(len(basket - set(card)), len(set(card) - basket)) == 1:
                return {"type": "grab", "race": race, "card": card, "ms": 0}, {
                    "type": "shop",
                    "seat": own["seat"],
                    "card": card,
                }
        return {"type": "pass", "race": race}, {"type": "pass", "seat": own["seat"]}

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
    asked.add_argument("--kills", type=int, default=50)
    flags, rng = asked.parse_args(), Random(1)
    families: list[Family] = []
    seen: dict[str, set[tuple[str, int, int]]] = {
        "acknowledged_moves": set(),
        "lost_moves": set(),
        "baseline_lost_moves": set(),
    }
    with tempfile.TemporaryDirectory() as folder, ThreadPoolExecutor(TABLES) as threads:
        for kill in range(flags.kills):
            with started(happytable(Path(folder))) as (_, port):
                families = families or [Family(("turkey", "market")[n % 2], port) for n in range(TABLES)]
                playing = [threads.submit(family.play, port) for family in families]
                time.sleep(rng.uniform(0.3, 2))
            for each in playing:
                each.result()
            seen["acknowledged_moves"].update(*(family.moves() for family in families))
            seen["lost_moves"] |= lost_in_a_copy(Path(folder), f"{FILE_NAME}*", families)
            # Without its log, a database caught in mid-checkpoint may not open at all.
            with suppress(CannotOpen, sqlite3.DatabaseError, ValueError):
                seen["baseline_lost_moves"] |= lost_in_a_copy(Path(folder), FILE_NAME, families)
            note(f"kill {kill + 1}: {len(seen['lost_moves'])} lost of {len(seen['acknowledged_moves'])}")
    report({"kills": flags.kills, **{name: len(moves) for name, moves in seen.items()}}, flags.json)


if __name__ == "__main__":
    main()
