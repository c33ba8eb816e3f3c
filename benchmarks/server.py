"""The server beside boardgame.io, on loopback. It needs Node and the test packages.

Ours plays turkey with its storage, limits and heartbeats on, rematches included. Theirs plays the minimal
game in load/peer.cjs, in memory. HiddenHands is the growth from 100 to 1,000 tables, each 32 moves in.
"""

import json
import os
import subprocess
import tempfile
import time
from pathlib import Path
from typing import Any

import psutil
from reporting import happytable, note, parser, report, started

LOAD = Path(__file__).parent / "load"
FEW, MANY, MID_GAME = 100, 1000, 32


def measure(name: str, command: list[str]) -> dict[str, Any]:
    with started(command, env={**os.environ, "NODE_ENV": "production"}) as (process, port):
        server, players = psutil.Process(process.pid), ["node", str(LOAD / "players.cjs"), name, str(port)]
        with subprocess.Popen(players, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as load:

            def order(**what: float) -> dict[str, float]:
                assert load.stdin is not None
                assert load.stdout is not None
                note(f"{name}: {what}")
                cpu, begun = sum(server.cpu_times()[:2]), time.perf_counter()
                print(json.dumps(what), file=load.stdin, flush=True)
                answer: dict[str, float] = json.loads(load.stdout.readline())
                spent = sum(server.cpu_times()[:2]) - cpu
                busy = spent / (time.perf_counter() - begun)
                return {**answer, "cpu_ms_a_move": 1000 * spent / answer.get("moves", 1), "busy": busy}

            order(open=FEW, moves=MID_GAME)
            memory = server.memory_info().rss
            order(open=MANY, moves=MID_GAME)
            kb_a_table = (server.memory_info().rss - memory) / (MANY - FEW) / 1024
            easy = order(ms=30_000, every=2000)
            many = order(ms=15_000, every=0)
            order(open=FEW, moves=0)
            few = order(ms=15_000, every=0)
    return {"kb_a_table": kb_a_table, "easy_pace": easy, "saturated_1000": many, "saturated_100": few}


def main() -> None:
    flags = parser(__doc__).parse_args()
    subprocess.run(["npm", "ci", "--silent", "--no-audit", "--no-fund"], cwd=LOAD, check=True)
    with tempfile.TemporaryDirectory() as data:
        ours = measure("happytable", happytable(Path(data)))
    theirs = measure("boardgame.io", ["node", str(LOAD / "peer.cjs")])

    def ratio(load: str) -> float:
        return float(theirs[load]["cpu_ms_a_move"] / ours[load]["cpu_ms_a_move"])

    figures = {
        "cpu_ratio": min(ratio("saturated_100"), ratio("saturated_1000")),
        "easy_cpu_ratio": ratio("easy_pace"),
        "memory_ratio": theirs["kb_a_table"] / ours["kb_a_table"],
        "p99_ms": ours["easy_pace"]["p99_ms"],
        "cost_at_1000_over_100": ours["saturated_1000"]["cpu_ms_a_move"]
        / ours["saturated_100"]["cpu_ms_a_move"],
    }
    report({**figures, "happytable": ours, "boardgame.io": theirs}, flags.json)


if __name__ == "__main__":
    main()
