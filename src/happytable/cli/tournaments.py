"""What `arena` and `balance` share: their arguments, and how they end."""

import json
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stdout
from itertools import count
from pathlib import Path
from typing import Annotated, Any

import typer

from happytable.cli.errors import UserError
from happytable.lab.arguments import MAX_WORKERS
from happytable.lab.stopping import Unfinished, uninterrupted
from happytable.registry import find_game

GameName = Annotated[str, typer.Argument(metavar="GAME", help="turkey or market.")]
Seed = Annotated[int | None, typer.Option(help="The same seed gives the same result; by default, a new one.")]
Options = Annotated[
    list[str] | None,
    typer.Option("--option", help="A game option, such as rebound=1 or fines=3,2,1. Repeatable."),
]
Reaction = Annotated[
    str | None,
    typer.Option(
        metavar="SECONDS,...",
        help="In the market, each bot's median time to find a card, such as 2,2.5,2,2."
        " By default, races go by lot.",
    ),
]
Workers = Annotated[
    int | None, typer.Option(min=1, max=MAX_WORKERS, help="Processes; by default, one a core.")
]
Scheduler = Annotated[str | None, typer.Option(help="A Dask scheduler's address, to play on its cluster.")]
BOTS_HELP = "One a seat, with commas between: random, easy, normal, expert, path.py:Class or module:Class."
STANDARD_OUTPUT = "-"


@contextmanager
def reading_arguments() -> Iterator[None]:
    try:
        # Loading a bot runs its file, which may print.
        with redirect_stdout(sys.stderr):
            yield
    except ValueError as error:
        raise UserError(str(error)) from None


def typed_options(game: str, given: list[str] | None) -> dict[str, Any] | None:
    """The JSON form of each NAME=VALUE, for the library to check. A name alone turns a switch on."""
    options: dict[str, Any] = {}
    for each in given or []:
        name, equals, text = each.partition("=")
        option = find_game(game).option(name)
        if option.name in options:
            raise ValueError(f"options: {option.name} is given twice")
        options[option.name] = option.from_text(text) if equals or option.kind != "switch" else True
    return options or None


@contextmanager
def reporting(
    report: Callable[[], None], played: Callable[[], int], games: int, folder: Path, least: int = 1
) -> Iterator[None]:
    """Report after the block, or on the games so far if it stops early. A BotError is saved in `folder`."""
    report = uninterrupted()(report)
    try:
        yield
    except KeyboardInterrupt:
        too_few = ", which is too few to report" if played() < least else ""
        print(f"Interrupted after {played()} of {games} games{too_few}.", file=sys.stderr)
        if not too_few:
            report()
        raise typer.Exit(130) from None
    except Unfinished as stop:
        if stop.record:
            raise UserError(f"{stop}; {_save_record(stop.record, folder)}") from None
        if played() < least:
            raise UserError(str(stop)) from None
        report()
        raise UserError(f"stopped after {played()} of {games} games: {stop}") from None
    report()


def _save_record(record: dict[str, Any], folder: Path) -> str:
    path = next(path for n in count(1) if not (path := folder / f"foul-{n}.json").exists())
    try:
        path.write_text(json.dumps(record), encoding="utf-8")
    except OSError as error:
        return f"its record could not be written to {path}: {error.strerror}"
    return f"{path} is the game up to that move"
