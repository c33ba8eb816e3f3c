"""The server beside boardgame.io, on loopback. It needs Node and the test packages.

Ours plays turkey with its storage, limits and heartbeats on, rematches included. Theirs plays the minimal
game in load/peer.cjs, in memory. Both run at once and are loaded in many short turns, so that a change in
the machine's speed affects them alike.

Memory is the growth from 100 to 1,000 tables, each 32 moves in, read after the peer has collected its
garbage. At the easy pace a move is timed from when it was due, so a stall counts against every move that it
held up. The market, and tables of one person and three bots, have no peer; they run at the easy pace.

`stall_ms` is the worst delay to a market race while 40 pages join and 40 replays open at once.
"""

import json
import os
import subprocess
import tempfile
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Any

import psutil
import stall
from reporting import ask, happytable, note, parser, report, started

LOAD = Path(__file__).parent / "load"
FEW, MANY, MID_GAME = 100, 1000, 32
TURNS, TURN_MS = 16, 1500
EASY_PACE = {"ms": 20_000, "every": 2000}
OTHER_TABLES, OTHER_PACE = 300, {**EASY_PACE, "ms": 14_000}

Figures = dict[str, float]


class Loaded:
    """A server and the players at its tables."""

    def __init__(self, kind: str, server: "subprocess.Popen[str]", players: "subprocess.Popen[str]") -> None:
        self._kind, self._server, self._players = kind, server, players
        self._process = psutil.Process(server.pid)

    def order(self, **what: float) -> Figures:
        note(f"{self._kind}: {what}")
        cpu, begun = sum(self._process.cpu_times()[:2]), time.perf_counter()
        answer: Figures = json.loads(ask(self._players, json.dumps(what)))
        spent = sum(self._process.cpu_times()[:2]) - cpu
        return {
            **answer,
            "cpu_ms_a_move": 1000 * spent / answer.get("moves", 1),
            "busy": spent / (time.perf_counter() - begun),
        }

    def memory_kb(self, tables: int) -> float:
        self.order(open=tables, moves=MID_GAME)
        if self._kind == "boardgame.io":
            ask(self._server, "collect")
        return self._process.memory_info().rss / 1024


@contextmanager
def loaded(kind: str) -> Iterator[Loaded]:
    with ExitStack() as stack:
        data = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        command = (
            ["node", "--expose-gc", str(LOAD / "peer.cjs")] if kind == "boardgame.io" else happytable(data)
        )
        how = {"env": {**os.environ, "NODE_ENV": "production"}, "stdin": subprocess.PIPE}
        server, port = stack.enter_context(started(command, **how))
        load = ["node", str(LOAD / "players.cjs"), kind, str(port)]
        players = subprocess.Popen(load, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)
        yield Loaded(kind, server, stack.enter_context(players))


def saturated(servers: list[Loaded]) -> list[Figures]:
    turns = [[server.order(ms=TURN_MS, every=0) for server in servers] for _ in range(TURNS)]
    pooled = []
    for runs in zip(*turns, strict=True):
        moves, cpu = (
            sum(run["moves"] for run in runs),
            sum(run["cpu_ms_a_move"] * run["moves"] for run in runs),
        )
        pooled.append(
            {"moves": moves, "cpu_ms_a_move": cpu / moves, "busy": sum(run["busy"] for run in runs) / TURNS}
        )
    return pooled


def side_by_side() -> list[dict[str, Any]]:
    with loaded("turkey") as ours, loaded("boardgame.io") as theirs:
        servers = [ours, theirs]
        growth = [-server.memory_kb(FEW) + server.memory_kb(MANY) for server in servers]
        easy = [server.order(**EASY_PACE) for server in servers]
        many = saturated(servers)
        for server in servers:
            server.order(open=FEW, moves=0)
        few = saturated(servers)
    return [
        {
            "kb_a_table": growth[n] / (MANY - FEW),
            "easy_pace": easy[n],
            "saturated_1000": many[n],
            "saturated_100": few[n],
        }
        for n in range(2)
    ]


def alone(kind: str) -> Figures:
    with loaded(kind) as server:
        server.order(open=OTHER_TABLES, moves=0)
        return server.order(**OTHER_PACE)


def main() -> None:
    arguments = parser(__doc__)
    arguments.add_argument("--stall", action="store_true", help="measure only stall_ms")
    flags = arguments.parse_args()
    subprocess.run(["npm", "ci", "--silent", "--no-audit", "--no-fund"], cwd=LOAD, check=True)
    stalls = stall.measure()
    if flags.stall:
        report(stalls, flags.json)
        return
    ours, theirs = side_by_side()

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
    others = {kind: alone(kind) for kind in ("market", "turkey_with_bots", "market_with_bots")}
    report({**figures, **stalls, "happytable": ours, "boardgame.io": theirs, **others}, flags.json)


if __name__ == "__main__":
    main()
