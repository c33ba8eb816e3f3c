"""Reads the command line, runs a command and reports its errors."""

import io
import sys
from collections.abc import Sequence
from typing import Annotated, Any

import typer

from happytable import __version__
from happytable.cli.arena import arena
from happytable.cli.balance import balance
from happytable.cli.errors import UserError
from happytable.cli.puzzle import puzzle
from happytable.cli.replay import replay
from happytable.cli.review import review
from happytable.cli.serve import serve
from happytable.desktop.opening import show_failure
from happytable.support.extras import MissingExtra
from happytable.support.text import printable

app = typer.Typer(
    help="Happy Turkey Day and Mom's Happy Hours. With no command, it serves them.",
    add_completion=False,
    context_settings={"help_option_names": ["-h", "--help"]},
    pretty_exceptions_enable=False,
)
for command in (serve, replay, review, arena, balance, puzzle):
    app.command()(command)

# Typer has no name for this class that all its versions share. It is Click's in some, and its own in others.
UsageError: Any = typer.BadParameter.__base__


def _print_version(asked: bool) -> None:
    if asked:
        print(f"happytable {__version__}")
        raise typer.Exit


@app.callback()
def _options(
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, is_eager=True, help="Print the version.")
    ] = False,
) -> None:
    """Typer takes the options that come before a command from a callback's parameters."""


def run(default: Sequence[str], unseen: bool) -> None:
    arguments = sys.argv[1:]
    if not arguments or (arguments[0].startswith("-") and arguments[0] not in ("-h", "--help", "--version")):
        arguments = [*default, *arguments]
    elif unseen and arguments[0] == "serve":
        arguments.append("--window")
    windowed = unseen or (arguments[0] == "serve" and "--window" in arguments)
    for stream in (sys.stdout, sys.stderr):
        # A name in another script must not crash a terminal that cannot show it.
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    try:
        status = app(arguments, prog_name="happytable", standalone_mode=False)
    except (UserError, MissingExtra) as error:
        _fail(str(error), 1, windowed)
    except UsageError as error:
        _fail(error.format_message(), 2, windowed)
    except typer.Abort:
        sys.exit(130)
    else:
        sys.exit(status)


def _fail(message: str, status: int, windowed: bool) -> None:
    print(f"happytable: {printable(message)}", file=sys.stderr, flush=True)
    if windowed:
        show_failure("arguments", message)
    sys.exit(status)
