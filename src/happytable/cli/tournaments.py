"""What `arena` and `balance` share: their arguments, and playing with a progress bar."""

import json
import secrets
import sys
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import BrokenExecutor
from contextlib import contextmanager, redirect_stdout
from itertools import count
from pathlib import Path
from typing import Annotated, Any

import typer

from happytable.cli.mistakes import Mistake
from happytable.cli.progress import progress_bar
from happytable.core.game import PLAYER_COUNTS
from happytable.core.types import to_json
from happytable.core.words import tidy
from happytable.lab import arena
from happytable.lab.entrants import read_entrant
from happytable.lab.tournament import Foul, Played, Tournament
from happytable.registry import find_game

GameName = Annotated[str, typer.Argument(metavar="GAME", help="turkey or market.")]
Seed = Annotated[int | None, typer.Option(help="The same seed gives the same result; by default, a new one.")]
Options = Annotated[list[str] | None, typer.Option("--option", help="A game option, NAME=VALUE. Repeatable.")]
Workers = Annotated[int | None, typer.Option(min=1, max=256, help="Processes; by default, one a core.")]
Scheduler = Annotated[str | None, typer.Option(help="A Dask scheduler's address, to play on its cluster.")]
BOTS_HELP = "One a seat, with commas between: random, easy, normal, expert, path.py:Class or module:Class."


def read_tournament(
    game: str, bots: Sequence[str], options: list[str] | None, seed: int | None
) -> Tournament:
    try:
        rules = find_game(game)
        if len(bots) not in PLAYER_COUNTS:
            raise ValueError(f"--bots must name 3, 4 or 5 bots, not {len(bots)}")
        with redirect_stdout(sys.stderr):
            entrants = tuple(read_entrant(rules, bot) for bot in bots)
        chosen = to_json(rules.read_options(dict(map(_read_option, options or []))))
    except ValueError as error:
        raise Mistake(str(error)) from None
    return Tournament(rules.name, entrants, chosen, secrets.randbelow(10**9) if seed is None else seed)


def _read_option(given: str) -> tuple[str, Any]:
    name, equals, value = given.partition("=")
    return name, {"true": True, "false": False}.get(tidy(value), value) if equals else True


@contextmanager
def hire(workers: int | None, scheduler: str | None) -> Iterator[arena.Crew]:
    try:
        with arena.cluster_crew(scheduler) if scheduler else arena.local_crew(workers) as crew:
            yield crew
    except ConnectionError as error:
        raise Mistake(str(error)) from None
    except BrokenExecutor:
        raise Mistake("a worker process died; a bot may have crashed it or used up the memory") from None


def play(
    tournament: Tournament, games: int, crew: arena.Crew, take: Callable[[Played], None], folder: Path
) -> None:
    """Hand each game to `take`. A foul's record goes into `folder`, and ends the tournament."""
    with progress_bar("Playing") as progress:
        for game in arena.run(tournament, games, crew):
            if isinstance(game, Foul):
                bot = tournament.entrants[game.entrant].name
                raise Mistake(
                    f"in game {game.number + 1} of seed {tournament.seed}, "
                    f"{bot} in seat {game.seat} {game.what}; {_keep(game, folder)}"
                )
            take(game)
            progress(game.number + 1, games)


def _keep(foul: Foul, folder: Path) -> str:
    path = next(path for n in count(1) if not (path := folder / f"foul-{n}.json").exists())
    try:
        path.write_text(json.dumps(foul.record), encoding="utf-8")
    except OSError as error:
        return f"its record could not be written to {path}: {error.strerror}"
    return f"{path} is the game up to that move"
