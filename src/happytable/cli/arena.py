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
from happytable.cli.mistakes import Mistake
from happytable.lab.statistics import share
from happytable.lab.tournament import Played, Tournament
from happytable.support.text import printable


def arena(
    game: shared.GameName,
    bots: Annotated[str, typer.Option(help=shared.BOTS_HELP)],
    games: Annotated[int, typer.Option(min=1, help="How many to play.")] = 1000,
    seed: shared.Seed = None,
    options: shared.Options = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the result as JSON.")] = False,
    csv_file: Annotated[Path | None, typer.Option("--csv", help="Write a row for each game here.")] = None,
    records: Annotated[Path | None, typer.Option(help="Write each game's record into this folder.")] = None,
    workers: shared.Workers = None,
    scheduler: shared.Scheduler = None,
) -> None:
    """Play a tournament, with the bots rotating through the seats."""
    tournament = shared.read_tournament(game, bots.split(","), options, seed)._replace(
        keep_records=bool(records)
    )
    played, wins = 0, [0.0] * len(tournament.entrants)

    def take(game: Played) -> None:
        nonlocal played, wins
        for write in writers:
            write(game)
        played, wins = played + 1, [sum(pair) for pair in zip(wins, game.shares, strict=True)]

    try:
        with ExitStack() as stack:
            crew = stack.enter_context(shared.hire(workers, scheduler))
            writers = [_record_writer(records, games)] if records else []
            writers += [_row_writer(csv_file, tournament, stack)] if csv_file else []
            shared.play(tournament, games, crew, take, records or Path())
    except OSError as error:
        raise Mistake(f"cannot write {error.filename or csv_file or records}: {error.strerror}") from None
    except KeyboardInterrupt:
        print(f"Interrupted after {played} of {games} games.", file=sys.stderr)
    if as_json and seed is None:
        print(f"The seed was {tournament.seed}.", file=sys.stderr)
    _report(tournament, played, wins, as_json)
    if played < games:
        raise typer.Exit(130)


def _record_writer(folder: Path, games: int) -> Callable[[Played], None]:
    folder.mkdir(parents=True, exist_ok=True)
    if any(folder.glob("game-*.json")):
        raise Mistake(f"{folder} already holds a tournament's records; choose another folder")

    def write(game: Played) -> None:
        path = folder / f"game-{game.number + 1:0{len(str(games))}}.json"
        path.write_text(json.dumps(game.record), encoding="utf-8")

    return write


def _row_writer(path: Path, tournament: Tournament, stack: ExitStack) -> Callable[[Played], None]:
    rows = csv.writer(stack.enter_context(path.open("w", encoding="utf-8", newline="")))
    names = [entrant.name for entrant in tournament.entrants]
    columns = [f"{field}_{n + 1}" for n in range(len(names)) for field in ("bot", "seat", "score", "win")]
    rows.writerow(["game", "first_seat", "moves", *columns])

    def write(game: Played) -> None:
        each = zip(names, game.seats, game.scores, game.shares, strict=True)
        rows.writerow([game.number + 1, game.first, game.moves, *(cell for cells in each for cell in cells)])

    return write


def _report(tournament: Tournament, games: int, wins: list[float], as_json: bool) -> None:
    shares = [
        (entrant.name, share(won, games)) for entrant, won in zip(tournament.entrants, wins, strict=True)
    ]
    if as_json:
        bots = [
            {"name": name, "win_share": value, "low": low, "high": high}
            for name, (value, low, high) in shares
        ]
        print(json.dumps({"games": games, "bots": bots}))
        return
    width = max(len(printable(name)) for name, _ in shares)
    print(f"{games:,} games of {tournament.game}, seed {tournament.seed}. Share of wins, with 95% intervals:")
    for name, (value, low, high) in shares:
        print(f"  {printable(name):{width}}  {value:6.1%}  ({low:.1%} to {high:.1%})")
