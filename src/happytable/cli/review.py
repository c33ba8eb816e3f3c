"""`happytable review`."""

import json
from typing import Annotated

import typer

from happytable.cli.files import read_record_file
from happytable.cli.progress import progress_bar
from happytable.core.types import to_json


def review(
    file: Annotated[str, typer.Argument(help='A record, or "-" for standard input.')],
    as_json: Annotated[bool, typer.Option("--json", help="Print the whole review as JSON.")] = False,
) -> None:
    """Give the coach's verdict on each decision of a record."""
    from happytable.coach import review as coach

    fields = read_record_file(file).fields
    with progress_bar("Reviewing") as progress:
        found = coach.review(fields, progress)
    print(json.dumps(to_json(found)) if as_json else found)
