"""`happytable arena`."""

import csv
import json
import sys
from collections.abc import Callable
from contextlib import ExitStack
from pathlib import Path
from typing import Annotated

import typer

from happytable.cli import tournaments as shared
from happytable.cli.errors import UserError
from happytable.cli.progress import progress_bar
from happytable.core.types import to_json
from happytable.lab.arena import DEFAULT_GAMES
from happytable.lab.arguments import read_pool
from happytable.lab.standings import Wins
from happytable.lab.tournament import PlayedGame, Tournament, read_tournament

CSV_HELP = 'Write a row for each game to this file, or to standard output for "-".'


def arena(
    game: shared.GameName,
    bots: Annotated[str, typer.Option(help=shared.BOTS_HELP)],
    games: Annotated[int, typer.Option(min=1, help="How many to play.")] = DEFAULT_GAMES,
    seed: shared.Seed = None,
    options: shared.Options = None,
    reaction: shared.Reaction = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the result as JSON.")] = False,
    csv_file: Annotated[str | None, typer.Option("--csv", metavar="FILE", help=CSV_HELP)] = None,
    records: Annotated[Path | None, typer.Option(help="Write each game's record into this folder.")] = None,
    workers: shared.Workers = None,
    scheduler: shared.Scheduler = None,
) -> None:
    """Play a tournament, with the bots rotating through the seats."""
    piped = csv_file == shared.STANDARD_OUTPUT
    if piped and as_json:
        raise UserError("--csv - and --json both want standard output; give --csv a file")
    if str(records) == shared.STANDARD_OUTPUT:
        raise UserError("give --records a folder, since each game is a file of its own")
    with shared.reading_arguments():
        tournament = read_tournament(game, bots, shared.typed_options(game, options), seed, reaction)
        open_pool = read_pool(workers, scheduler)
    tournament = tournament._replace(keep_records=bool(records))
    wins = Wins(tournament)

    def report() -> None:
        standings = wins.standings()
        print(json.dumps(to_json(standings)) if as_json else standings, file=sys.stderr if piped else None)

    try:
        with shared.reporting(report, lambda: wins.games, games, records or Path()), ExitStack() as stack:
            pool = stack.enter_context(open_pool)
            writers = [_record_writer(records, games)] if records else []
            writers += [_row_writer(csv_file, tournament, stack)] if csv_file else []
            progress = stack.enter_context(progress_bar("Playing", hidden=piped and sys.stdout.isatty()))
            pool.play(tournament, games, *writers, wins.add, lambda _: progress(wins.games, games))
    except OSError as error:
        if (piped or not csv_file) and isinstance(error, BrokenPipeError):
            raise  # A reader such as `head` has closed the pipe, and Typer exits quietly.
        raise UserError(f"cannot write {error.filename or csv_file or records}: {error.strerror}") from None


def _record_writer(folder: Path, games: int) -> Callable[[PlayedGame], None]:
    folder.mkdir(parents=True, exist_ok=True)
    if any(folder.glob("game-*.json")):
        raise UserError(f"{folder} already holds a tournament's records; choose another folder")

    def write(game: PlayedGame) -> None:
        path = folder / f"game-{game.number + 1:0{len(str(games))}}.json"
        path.write_text(json.dumps(game.record), encoding="utf-8")

    return write


def _row_writer(file: str, tournament: Tournament, stack: ExitStack) -> Callable[[PlayedGame], None]:
    if file == shared.STANDARD_OUTPUT:
        rows = csv.writer(sys.stdout, lineterminator="\n")
        stack.callback(sys.stdout.flush)
    else:
        rows = csv.writer(stack.enter_context(Path(file).open("w", encoding="utf-8", newline="")))  # noqa: SIM115
    names = [spec.name for spec in tournament.bots]
    columns = [f"{field}_{n + 1}" for n in range(len(names)) for field in ("bot", "seat", "score", "win")]
    rows.writerow(["game", "first_seat", "moves", *columns])

    def write(game: PlayedGame) -> None:
        each = zip(names, game.seats, game.scores, game.shares, strict=True)
        rows.writerow([game.number + 1, game.first, game.moves, *(cell for cells in each for cell in cells)])

    return write
