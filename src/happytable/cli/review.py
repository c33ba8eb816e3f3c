"""`happytable review`."""

import json
from typing import Annotated

import typer

from happytable.cli.files import read_record_file
from happytable.cli.progress import progress_bar
from happytable.coach.types import Decision, Review
from happytable.core.types import Move, to_json
from happytable.support.text import printable


def review(
    file: Annotated[str, typer.Argument(help='A record, or "-" for standard input.')],
    as_json: Annotated[bool, typer.Option("--json", help="Print the whole review as JSON.")] = False,
) -> None:
    """Give the coach's verdict on each decision of a record."""
    from happytable.coach import review as coach

    fields = read_record_file(file).fields
    with progress_bar("Reviewing") as progress:
        found = coach.review(fields, progress)
    if as_json:
        print(json.dumps(to_json(found)))
    else:
        _tell(found, [printable(name) for name in found.players])


def _tell(found: Review, names: list[str]) -> None:
    for decision in found.decisions:
        print(_verdict(decision, names))
    for seat, name in enumerate(names):
        print(f"\n{name}: {'costliest decisions' if found.costliest[seat] else 'no clear mistake'}")
        for decision in found.costliest[seat]:
            print(_verdict(decision, names))
        if found.racers:
            print(f"  {found.racers[seat].summary(found.timed)}")


def _verdict(decision: Decision, names: list[str]) -> str:
    line = (
        f"{decision.number:4} {names[decision.move.seat]}: {_said(decision.move, names)} - {decision.verdict}"
    )
    if decision.better is None:
        return line
    return f"{line}; {_said(decision.better, names)} adds {decision.cost * 100:.0f} points of winning chance"


def _said(move: Move, names: list[str]) -> str:
    words = [move.type]
    for field, value in to_json(move).items():
        if field == "to":
            words.append(f"to {names[value]}")
        elif field not in ("seat", "type"):
            words.append("+".join(value) if isinstance(value, list) else str(value or "?"))
    return " ".join(words)
