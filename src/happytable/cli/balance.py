"""`happytable balance`."""

from pathlib import Path
from typing import Annotated

import typer

from happytable.cli import tournaments as shared
from happytable.cli.mistakes import Mistake
from happytable.lab.findings import Findings
from happytable.registry import GAMES
from happytable.support.extras import require

VERSUS_HELP = (
    "An option of the second set, which has none of the first's. Repeatable; by default, a house rule."
)


def balance(
    game: shared.GameName,
    out: Annotated[Path, typer.Option(help="The HTML file to write.")],
    players: Annotated[int | None, typer.Option(min=3, max=5, help="By default 4, or one a bot.")] = None,
    games: Annotated[int, typer.Option(min=2, help="How many to play under each set of options.")] = 2000,
    bots: Annotated[str, typer.Option(help=f"{shared.BOTS_HELP} A single one fills every seat.")] = "normal",
    seed: shared.Seed = None,
    options: shared.Options = None,
    versus: Annotated[list[str] | None, typer.Option(help=VERSUS_HELP)] = None,
    workers: shared.Workers = None,
    scheduler: shared.Scheduler = None,
) -> None:
    """Write a designer's report that compares two sets of options."""
    require("lab", "balance", "matplotlib", "scipy")
    line_up = bots.split(",") if "," in bots else [bots] * (players or 4)
    if players not in (None, len(line_up)):
        raise Mistake(f"--players is {players}, but --bots names {len(line_up)}")
    first = shared.read_tournament(game, line_up, options, seed)._replace(study=True)
    if versus:
        others = shared.read_tournament(game, line_up, versus, seed).options
    else:
        others = {} if first.options else dict(GAMES[first.game].part("study").HOUSE_RULE)
    if others == first.options:
        raise Mistake("--versus gives the same options as the first set, so there is nothing to compare")
    if out.is_dir() or not out.parent.is_dir():
        raise Mistake(
            f"cannot write {out}: {'it is a folder' if out.is_dir() else 'its folder does not exist'}"
        )
    sides = []
    try:
        with shared.hire(workers, scheduler) as crew:
            for tournament in (first, first._replace(options=others)):
                sides.append(Findings(tournament.options, len(line_up)))
                shared.play(tournament, games, crew, sides[-1].add, out.parent)
    except KeyboardInterrupt:
        raise Mistake(f"interrupted, so {out} was not written; try fewer --games") from None

    from happytable.lab.report import report

    try:
        out.write_text(report(first, sides), encoding="utf-8")
    except OSError as error:
        raise Mistake(f"cannot write {out}: {error.strerror}") from None
    print(f"Wrote {out}")
