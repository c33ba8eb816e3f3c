"""The server beside boardgame.io, on loopback. It needs Node, for the peer, and the test packages.

Ours plays turkey with its storage, limits and heartbeats on, rematches included. Theirs plays the minimal
game in peer/peer.cjs, in memory. Both run at once and are loaded by this process in many short turns, so that
a change in the machine's speed affects them alike.

Memory is the growth from 100 to 1,000 tables, each 32 moves in, read after the peer has collected its
garbage. At the easy pace a move is timed from when it was due, so a stall counts against every move that it
held up. The market, and tables of one person and three bots, have no peer; they run at the easy pace.

`stall_ms` is the worst delay to a market race while 40 pages join and 40 replays open at once.
"""

import asyncio
import os
import subprocess
import sys
import tempfile
from collections.abc import Callable
from functools import partial
from pathlib import Path
from random import Random
from time import perf_counter, process_time
from typing import Any, NamedTuple

import psutil
import stall
from aiohttp import ClientSession
from load import OurTable, PeerTable, Table
from reporting import happytable, note, parser, report, run_load, spread, started

sys.path.append(str(Path(__file__).parents[1]))
from tests.support.client import new_session

PEER = Path(__file__).parent / "peer"
OPENED_AT_ONCE = 20
WITHOUT_A_PEER = {
    "market": ("market", 4),
    "turkey_with_bots": ("turkey", 1),
    "market_with_bots": ("market", 1),
}

Figures = dict[str, float]


class Size(NamedTuple):
    few: int = 100
    many: int = 1000
    moves_in: int = 32
    turns: int = 12
    turn_seconds: float = 1.5
    easy_seconds: float = 20
    easy_every: float = 2
    tables_without_a_peer: int = 300


SMOKE = Size(20, 40, 4, 1, 0.3, 0.6, 0.2, 8)
"""With fewer tables, a quick machine would move faster than a socket may."""


class Loaded:
    """A server and the players at its tables."""

    def __init__(self, session: ClientSession, pid: int, url: str, new_table: Callable[[], Table]) -> None:
        self._session, self._process, self._url, self._new_table = (
            session,
            psutil.Process(pid),
            url,
            new_table,
        )
        self._tables: list[Table] = []

    async def resize(self, count: int, moves: int = 0) -> None:
        """Opens or closes tables to reach the count, and makes so many moves at each new one."""
        note(f"{count} tables at {self._url}")

        async def open_some() -> None:
            while len(self._tables) < count:
                self._tables.append(table := self._new_table())
                await table.open(self._session, self._url, len(self._tables))
                for _ in range(moves):
                    await table.move()

        await asyncio.gather(*(open_some() for _ in range(OPENED_AT_ONCE)))
        await asyncio.gather(*(table.close() for table in self._tables[count:]))
        del self._tables[count:]

    async def play(self, seconds: float, every: float = 0) -> Figures:
        """With `every` 0, each table moves as soon as it can."""
        before, begun, rng = self._totals(), perf_counter(), Random(0)
        playing = (
            table.play(begun + rng.random() * every, every, lambda due: due < begun + seconds)
            for table in self._tables
        )
        waits = [wait for each in await asyncio.gather(*playing) for wait in each]
        moves, cpu, load_cpu = (now - then for now, then in zip(self._totals(), before, strict=True))
        length = perf_counter() - begun
        shares = {"busy": cpu / length, "load_busy": load_cpu / length}
        return {"moves": moves, "cpu_ms_a_move": 1000 * cpu / moves, **shares, **spread(waits)}

    def memory_kb(self) -> float:
        return self._process.memory_info().rss / 1024

    def _totals(self) -> tuple[float, float, float]:
        return sum(table.moves for table in self._tables), sum(self._process.cpu_times()[:2]), process_time()


async def saturated(servers: list[Loaded], size: Size) -> list[Figures]:
    def pooled(turns: tuple[Figures, ...]) -> Figures:
        moves = sum(turn["moves"] for turn in turns)
        cpu = sum(turn["cpu_ms_a_move"] * turn["moves"] for turn in turns)
        shares = {name: sum(turn[name] for turn in turns) / len(turns) for name in ("busy", "load_busy")}
        return {"moves": moves, "cpu_ms_a_move": cpu / moves, **shares}

    turns = [[await server.play(size.turn_seconds) for server in servers] for _ in range(size.turns)]
    return [pooled(each) for each in zip(*turns, strict=True)]


def collect_garbage(peer: "subprocess.Popen[str]") -> None:
    assert peer.stdin is not None
    assert peer.stdout is not None
    print(file=peer.stdin, flush=True)
    peer.stdout.readline()


async def side_by_side(size: Size) -> list[dict[str, Any]]:
    node, env = ["node", "--expose-gc", str(PEER / "peer.cjs")], {**os.environ, "NODE_ENV": "production"}
    with (
        tempfile.TemporaryDirectory() as data,
        started(happytable(Path(data))) as (ours, our_url),
        started(node, env=env, stdin=subprocess.PIPE) as (peer, peer_url),
    ):
        async with new_session() as session:
            servers = [
                Loaded(session, ours.pid, our_url, partial(OurTable, "turkey", 4)),
                Loaded(session, peer.pid, peer_url, PeerTable),
            ]
            memory = []
            for count in size.few, size.many:
                for server in servers:
                    await server.resize(count, size.moves_in)
                await asyncio.to_thread(collect_garbage, peer)
                memory.append([server.memory_kb() for server in servers])
            easy = [await server.play(size.easy_seconds, size.easy_every) for server in servers]
            many = await saturated(servers, size)
            for server in servers:
                await server.resize(size.few)
            few = await saturated(servers, size)
    return [
        {
            "kb_a_table": (memory[1][n] - memory[0][n]) / (size.many - size.few),
            "easy_pace": easy[n],
            "saturated_1000": many[n],
            "saturated_100": few[n],
        }
        for n in range(2)
    ]


async def without_a_peer(size: Size) -> dict[str, Figures]:
    figures = {}
    with tempfile.TemporaryDirectory() as data, started(happytable(Path(data))) as (process, url):
        async with new_session() as session:
            for name, kind in WITHOUT_A_PEER.items():
                server = Loaded(session, process.pid, url, partial(OurTable, *kind))
                await server.resize(size.tables_without_a_peer)
                figures[name] = await server.play(size.easy_seconds, size.easy_every)
                await server.resize(0)
    return figures


def main() -> None:
    arguments = parser(__doc__)
    arguments.add_argument("--stall", action="store_true", help="measure only stall_ms")
    flags = arguments.parse_args()
    stalls = stall.measure(stall.SMOKE if flags.smoke else stall.Size())
    if flags.stall:
        report(stalls, flags.json)
        return
    subprocess.run(["npm", "ci", "--silent", "--no-audit", "--no-fund"], cwd=PEER, check=True)
    size = SMOKE if flags.smoke else Size()
    ours, theirs = run_load(side_by_side(size))

    def ratio(load: str) -> float:
        return float(theirs[load]["cpu_ms_a_move"] / ours[load]["cpu_ms_a_move"])

    def rise(side: dict[str, Any]) -> float:
        return float(side["saturated_1000"]["cpu_ms_a_move"] / side["saturated_100"]["cpu_ms_a_move"])

    figures = {
        "cpu_ratio": min(ratio("saturated_100"), ratio("saturated_1000")),
        "easy_cpu_ratio": ratio("easy_pace"),
        "memory_ratio": theirs["kb_a_table"] / ours["kb_a_table"],
        "p99_ms": ours["easy_pace"]["p99_ms"],
        "cost_at_1000_over_100": rise(ours),
        "peer_cost_at_1000_over_100": rise(theirs),
    }
    others = run_load(without_a_peer(size))
    report({**figures, **stalls, "happytable": ours, "boardgame.io": theirs, **others}, flags.json)


if __name__ == "__main__":
    main()
