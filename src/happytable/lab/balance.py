"""`happytable.balance`."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from os import PathLike
from pathlib import Path
from typing import Any

from happytable.core.types import Bot
from happytable.core.words import quote
from happytable.lab.arguments import read_games, read_pool
from happytable.lab.comparison import read_comparison
from happytable.lab.figures import Balance
from happytable.lab.findings import MIN_GAMES, Findings
from happytable.lab.stopping import attach_partial_result
from happytable.support.extras import require

DEFAULT_GAMES = 2000
DEFAULT_BOTS = "normal"


def balance(
    game: str,
    *,
    players: int | None = None,
    games: int = DEFAULT_GAMES,
    bots: str | Callable[..., Bot] | Sequence[str | Callable[..., Bot]] = DEFAULT_BOTS,
    seed: int | None = None,
    options: Mapping[str, Any] | None = None,
    versus: Mapping[str, Any] | None = None,
    sweep: str | Mapping[str, Iterable[float]] | None = None,
    reaction: Sequence[float] | None = None,
    out: str | PathLike[str] | None = None,
    workers: int | None = None,
    scheduler: str | None = None,
) -> Balance:
    """Play the same deals under different options, and return what changed.

    `options` alone is compared with the default rules. Otherwise it is the base, and `versus` or each value
    of `sweep`, such as "rebound=0..5" or {"rebound": [0, 5]}, is compared with it. A sweep can also be of
    "players", or of "reaction", which is the first bot's. `bots` is a line-up, or one bot for every seat.
    `out` is an HTML file to write, with plots. The rest is as for `arena`.
    """
    require_lab_extra()
    comparison = read_comparison(game, players, bots, seed, options, versus, sweep, reaction)
    games, page, findings = read_games(games, MIN_GAMES), read_out(out), Findings(comparison)
    open_pool = read_pool(workers, scheduler)
    with attach_partial_result(lambda: build_report(findings, page) if findings.games >= MIN_GAMES else None):
        with open_pool as pool:
            pool.play(comparison, games, findings.add)
        return build_report(findings, page)


def require_lab_extra() -> None:
    require("lab", "balance", "matplotlib", "scipy")


def read_out(given: object) -> Path | None:
    """Checked before the games are played, and not after."""
    if given is None:
        return None
    if not isinstance(given, str | PathLike):
        raise ValueError(f"out must be a path, not {quote(given)}")
    out = Path(given)
    # There may be no such user.
    with suppress(RuntimeError):
        out = out.expanduser()
    try:
        if out.is_dir() or not out.parent.is_dir():
            why = "it is a folder" if out.is_dir() else "its folder does not exist"
            raise ValueError(f"cannot write {out}: {why}")
        is_new = not out.exists()
        if is_new or out.is_file():
            out.open("a").close()
        if is_new:
            out.resolve().unlink()
    except OSError as error:
        raise ValueError(f"cannot write {out}: {error.strerror}") from None
    return out


def build_report(findings: Findings, out: Path | None) -> Balance:
    found = findings.balance()
    if out:
        from happytable.lab.report import report

        out.write_text(report(found, findings.tallies), encoding="utf-8")
    return found
