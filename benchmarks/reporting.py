"""What every benchmark shares: its --json and --smoke flags, and a real server to aim at."""

import argparse
import asyncio
import gc
import json
import re
import subprocess
import sys
from collections.abc import Coroutine, Iterable, Iterator, Sequence
from contextlib import contextmanager
from math import ceil
from pathlib import Path
from statistics import fmean, stdev
from typing import Any, TypeVar

from happytable.server.event_loop import new_event_loop

T = TypeVar("T")


def parser(description: str | None) -> argparse.ArgumentParser:
    made = argparse.ArgumentParser(
        description=description, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    made.add_argument("--json", action="store_true", help="print one JSON object last")
    made.add_argument("--smoke", action="store_true", help="run for a few seconds, to show that it works")
    return made


def report(figures: dict[str, Any], as_json: bool) -> None:
    rounded = json.loads(json.dumps(figures), parse_float=lambda text: round(float(text), 4))
    print(json.dumps(rounded, indent=None if as_json else 2))


def note(text: str) -> None:
    print(text, file=sys.stderr, flush=True)


@contextmanager
def started(command: list[str], **how: Any) -> Iterator[tuple["subprocess.Popen[str]", str]]:
    """A server on loopback, and the URL that its first line names. It is killed at the end."""
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, **how) as process:
        try:
            assert process.stdout is not None
            address = re.search(r"http://127\.0\.0\.1:\d+/", process.stdout.readline())
            if address is None:
                raise RuntimeError(f"{command} did not start")
            yield process, address[0]
        finally:
            process.kill()


def spread(seconds: Iterable[float]) -> dict[str, float]:
    """By nearest rank."""
    ms = sorted(1000 * each for each in seconds)
    shares = {"p50_ms": 0.5, "p99_ms": 0.99, "worst_ms": 1} if ms else {}
    return {"count": len(ms)} | {name: round(ms[ceil(at * len(ms)) - 1], 1) for name, at in shares.items()}


def mean_share(shares: Sequence[float]) -> tuple[float, float, list[float]]:
    """The mean of independent shares, half the width of its 95% interval, and that interval."""
    share, reach = fmean(shares), 1.96 * stdev(shares) / len(shares) ** 0.5
    return share, reach, [max(share - reach, 0), min(share + reach, 1)]


def run_load(load: Coroutine[Any, Any, T]) -> T:
    """Without garbage collections, whose pauses would be charged to the server."""
    gc.disable()
    try:
        with asyncio.Runner(loop_factory=new_event_loop) as runner:
            return runner.run(load)
    finally:
        gc.enable()


def happytable(data: Path) -> list[str]:
    flags = ["--host", "127.0.0.1", "--port", "0", "--no-browser", "--data", str(data)]
    return [sys.executable, "-m", "happytable", "serve", *flags]
