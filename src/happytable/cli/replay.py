"""`happytable replay`."""

import json
from typing import Annotated

import typer

from happytable.cli.files import read_record_file
from happytable.core.options import as_text
from happytable.core.types import to_json
from happytable.support.text import printable


def replay(
    file: Annotated[str, typer.Argument(help='A record, or "-" for standard input.')],
    as_json: Annotated[
        bool, typer.Option("--json", help="Print only the result; null if unfinished.")
    ] = False,
) -> None:
    """Check a record, and tell its game."""
    play = read_record_file(file).play
    result = play.state.result
    if as_json:
        print(json.dumps(to_json(result)))
        return
    names = [printable(name) for name in play.names]
    if options := as_text(to_json(play.options)):
        print("Options:", " ".join(options))
    for event in play.events:
        if line := play.game.tell(event, names):
            print(line)
    if result is None:
        print(f"Unfinished: waiting for {', '.join(names[seat] for seat in play.state.to_move())}.")
        return
    print("Scores:", ", ".join(f"{name} {score}" for name, score in zip(names, result.scores, strict=True)))
    winners = " and ".join(names[seat] for seat in result.winners)
    print(f"{winners} {'wins' if len(result.winners) == 1 else 'share the win'}.")
