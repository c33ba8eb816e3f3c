"""Checking the rules' options and the settings that a page asks for, whether in a lobby or from a link."""

from collections.abc import Collection
from typing import Any, TypeVar

import msgspec

from happytable.core.game import Game
from happytable.core.types import to_json
from happytable.core.words import quote
from happytable.table.protocol.refusals import Refusal

Changed = TypeVar("Changed", bound=msgspec.Struct)


def checked_options(rules: Game, given: object) -> dict[str, Any]:
    """Returns them as a record has them, without defaults. A refusal's `why` is for programmers."""
    try:
        options: dict[str, Any] = to_json(rules.read_options(given))
    except ValueError as error:
        raise Refusal("bad_option", why=str(error)) from None
    return options


def changed(old: Changed, changes: dict[str, Any], settable: Collection[str]) -> Changed:
    try:
        for name in changes:
            if name not in settable:
                raise ValueError(f"this game has no setting {quote(name)}")
        return msgspec.convert({**to_json(old), **changes}, type(old))
    except ValueError as error:
        raise Refusal("malformed", why=str(error)[:200]) from None
