"""How long a class's arrival holds up a race. It is part of server.py; docs/benchmarks.md has the method."""

import json
import subprocess
import tempfile
from contextlib import ExitStack
from pathlib import Path
from typing import Any

from reporting import ask, happytable, note, started

import happytable as ht
from happytable.server.static import MEDIA_TYPES, WEB

LOAD = Path(__file__).parent / "load"
PAGES = REPLAYS = 40
ROUNDS = 3
WINDOW_MS = 5000


def _records() -> list[Any]:
    """Market games, whose replays are the longer."""
    matches = [ht.Match.new("market", 4, seed) for seed in range(REPLAYS)]
    for seed, match in enumerate(matches):
        match.play_out([ht.make_bot("market", "normal", seed)] * 4, seed)
    return [ht.to_json(match.to_record()) for match in matches]


def _files() -> list[str]:
    """More than any one visit loads."""
    return [path.relative_to(WEB).as_posix() for path in sorted(WEB.rglob("*")) if path.suffix in MEDIA_TYPES]


def _round(arrivals: str) -> dict[str, Any]:
    """On a new server, so that starting its workers is counted."""
    with ExitStack() as stack:
        data = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        _, port = stack.enter_context(started(happytable(data)))

        def node(script: str) -> "subprocess.Popen[str]":
            command = ["node", str(LOAD / script), "market", str(port)]
            process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)
            return stack.enter_context(process)

        racers, crowd = node("racers.cjs"), node("crowd.cjs")
        ask(crowd, arrivals)
        ask(racers, "open")
        ask(racers, "begin")
        quiet = json.loads(ask(racers, f"end {WINDOW_MS}"))
        ask(racers, "begin")
        arrived = json.loads(ask(crowd, "arrive"))
        burst = json.loads(ask(racers, f"end {WINDOW_MS}"))
    note(f"stall: {quiet['worst_ms']:.0f} ms when quiet, {burst['worst_ms']:.0f} ms in the burst")
    return {"quiet": quiet, "burst": {**burst, **arrived}}


def measure() -> dict[str, Any]:
    arrivals = json.dumps({"pages": PAGES, "files": _files(), "records": _records()})
    rounds = [_round(arrivals) for _ in range(ROUNDS)]
    return {
        "stall_ms": max(each["burst"]["worst_ms"] for each in rounds),
        "quiet_stall_ms": max(each["quiet"]["worst_ms"] for each in rounds),
        "stall_rounds": rounds,
    }
