"""The examples' bots, made and played as their own instructions say."""

import subprocess
import sys
import time
from contextlib import chdir
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from reporting import note

import happytable as ht

EXAMPLES = Path(__file__).resolve().parents[1] / "examples"


def against_normal(game: str, bot: str, games: int, seed: int, workers: int | None) -> dict[str, Any]:
    own = ht.arena(game, [str(EXAMPLES / bot), *["normal"] * 3], games, seed, workers=workers).bots[0]
    note(f"{game}: {bot} against normal {own.win_share:.1%} ({own.low:.1%} to {own.high:.1%})")
    return {"games": games, "win_share": own.win_share, "low": own.low, "high": own.high}


def trained(rounds: int | None, games: int, seed: int, workers: int | None) -> dict[str, Any]:
    """It trains from nothing, for the example's own number of rounds unless it is given one."""
    with TemporaryDirectory() as folder, chdir(folder):
        command, started = [sys.executable, str(EXAMPLES / "learn_turkey.py")], time.perf_counter()
        subprocess.run([*command, str(rounds)] if rounds else command, stdout=sys.stderr, check=True)
        seconds = time.perf_counter() - started
        return {
            **against_normal("turkey", "learn_turkey.py:Learnt", games, seed, workers),
            "training_s": seconds,
        }
