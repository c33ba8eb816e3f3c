"""The command line's entry point."""

import io
import sys
from typing import Any

import typer

from happytable.cli.arena import arena
from happytable.cli.balance import balance
from happytable.cli.mistakes import Mistake
from happytable.cli.replay import replay
from happytable.cli.review import review
from happytable.cli.serve import serve
from happytable.support.extras import MissingExtra
from happytable.support.text import printable

app = typer.Typer(
    help="Happy Turkey Day and Mom's Happy Hours. With no command, it serves them.",
    add_completion=False,
    context_settings={"help_option_names": ["-h", "--help"]},
    pretty_exceptions_enable=False,
)
for command in (serve, replay, review, arena, balance):
    app.command()(command)

# Typer has no name for this class that all its versions share. It is Click's in some, and its own in others.
UsageError: Any = typer.BadParameter.__base__


def main() -> None:
    arguments = sys.argv[1:]
    if not arguments or (arguments[0].startswith("-") and arguments[0] not in ("-h", "--help")):
        arguments.insert(0, "serve")
    for stream in (sys.stdout, sys.stderr):
        # A name in another script must not crash a terminal that cannot show it.
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    try:
        status = app(arguments, prog_name="happytable", standalone_mode=False)
    except (Mistake, MissingExtra) as mistake:
        _fail(str(mistake), 1)
    except UsageError as error:
        _fail(error.format_message(), 2)
    except typer.Abort:
        sys.exit(130)
    else:
        sys.exit(status)


def _fail(message: str, status: int) -> None:
    print(f"happytable: {printable(message)}", file=sys.stderr)
    sys.exit(status)
