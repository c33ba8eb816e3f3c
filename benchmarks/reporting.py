"""What every benchmark shares: its --json and --smoke flags, and a real server to aim at."""

import argparse
import json
import re
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any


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
def started(command: list[str], **how: Any) -> Iterator[tuple["subprocess.Popen[str]", int]]:
    """A server on loopback, and the port that its first line names. It is killed at the end."""
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, **how) as process:
        try:
            assert process.stdout is not None
            address = re.search(r"127\.0\.0\.1:(\d+)", process.stdout.readline())
            if address is None:
                raise RuntimeError(f"{command} did not start")
            yield process, int(address[1])
        finally:
            process.kill()


def ask(process: "subprocess.Popen[str]", line: str) -> str:
    assert process.stdin is not None
    assert process.stdout is not None
    print(line, file=process.stdin, flush=True)
    return process.stdout.readline()


def happytable(data: Path) -> list[str]:
    flags = ["--host", "127.0.0.1", "--port", "0", "--no-browser", "--data", str(data)]
    return [sys.executable, "-m", "happytable", "serve", *flags]
