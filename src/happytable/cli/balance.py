"""`happytable balance`."""

import json
from pathlib import Path
from typing import Annotated

import typer

from happytable.cli import tournaments as shared
from happytable.cli.errors import UserError
from happytable.cli.progress import progress_bar
from happytable.core.types import to_json
from happytable.lab import balance as lab
from happytable.lab.arguments import read_pool
from happytable.lab.comparison import read_comparison
from happytable.lab.findings import MIN_GAMES, Findings
from happytable.lab.printout import summary_as_text

VERSUS_HELP = (
    "An option of the second set, which has none of the first's. Repeatable; by default, a house rule."
)
SWEEP_HELP = "Try each value of an option, of players, or of reaction, which is the first bot's."


def balance(
    game: shared.GameName,
    out: Annotated[Path | None, typer.Option(help="The HTML file to write; needed unless --json.")] = None,
    players: Annotated[int | None, typer.Option(help="3 to 5; by default 4, or one a bot.")] = None,
    games: Annotated[
        int, typer.Option(min=MIN_GAMES, help="How many to play under each set of options.")
    ] = lab.DEFAULT_GAMES,
    bots: Annotated[
        str, typer.Option(help=f"{shared.BOTS_HELP} A single one fills every seat.")
    ] = lab.DEFAULT_BOTS,
    seed: shared.Seed = None,
    options: shared.Options = None,
    versus: Annotated[list[str] | None, typer.Option(help=VERSUS_HELP)] = None,
    sweep: Annotated[list[str] | None, typer.Option(metavar="NAME=LOW..HIGH", help=SWEEP_HELP)] = None,
    reaction: shared.Reaction = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the figures as JSON.")] = False,
    workers: shared.Workers = None,
    scheduler: shared.Scheduler = None,
) -> None:
    """Write a designer's report on what an option, the number of players or speed changes."""
    lab.require_lab_extra()
    if sweep and len(sweep) > 1:
        raise UserError("--sweep tries one option at a time")
    with shared.reading_arguments():
        first, second = shared.typed_options(game, options), shared.typed_options(game, versus)
        comparison = read_comparison(
            game, players, bots, seed, first, second, sweep[0] if sweep else None, reaction
        )
        if str(out) == shared.STANDARD_OUTPUT or not (out or as_json):
            raise UserError("give --out a file for the report, or --json to print its figures")
        out, open_pool = lab.read_out(out), read_pool(workers, scheduler)
    findings = Findings(comparison)

    def report() -> None:
        try:
            found = lab.build_report(findings, out)
        except OSError as error:
            raise UserError(f"cannot write {out}: {error.strerror}") from None
        print(json.dumps(to_json(found)) if as_json else f"{summary_as_text(found)}\nWrote {out}")

    with (
        shared.reporting(report, lambda: findings.games, games, out.parent if out else Path(), MIN_GAMES),
        open_pool as pool,
        progress_bar("Playing") as progress,
    ):
        pool.play(comparison, games, findings.add, lambda _: progress(findings.games, games))
