"""The `happytable` command. Each subcommand is a module with a function of the same name."""

import sys
from collections.abc import Sequence


def main(default: Sequence[str] = ("serve",), unseen: bool = False) -> None:
    """`default` goes before arguments that name no command. If output is `unseen`, a window shows it."""
    try:
        # The import is here so that Ctrl-C prints no traceback while the commands are loading.
        from happytable.cli.app import run

        run(default, unseen)
    except KeyboardInterrupt:
        sys.exit(130)
