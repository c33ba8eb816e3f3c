"""Checking the rules' options that a page asks for, whether in a lobby or from a link."""

from typing import Any

from happytable.core.game import Game
from happytable.core.types import to_json
from happytable.table.protocol.refusals import Refusal


def checked_options(rules: Game, given: object) -> dict[str, Any]:
    """Returns them as a record has them, without defaults. A refusal's `why` is for programmers."""
    try:
        options: dict[str, Any] = to_json(rules.read_options(given))
    except ValueError as error:
        raise Refusal("bad_option", why=str(error)) from None
    return options
