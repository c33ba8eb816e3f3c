"""The `happytable` command. Each subcommand is a module with a function of the same name."""

from happytable.cli.app import main

__all__ = ["main"]
