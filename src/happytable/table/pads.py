"""Answering a score pad, on which people enter the end of a game that they played with the box."""

from collections.abc import Mapping
from typing import Any

import msgspec

from happytable.table.options import AskedOptions, checked_options
from happytable.table.plugin import Plugin
from happytable.table.protocol.refusals import Refusal


class AskedPad(AskedOptions, frozen=True):
    entered: dict[str, Any]
    """In the form that the game's plug-in reads."""


def answer_pad(plugins: Mapping[str, Plugin], asked: AskedPad) -> msgspec.Struct:
    if (plugin := plugins.get(asked.game)) is None:
        raise Refusal("no_such_game")
    try:
        answer = plugin.score_pad(checked_options(plugin.rules, asked.options), asked.entered)
    except msgspec.ValidationError as error:
        raise Refusal("malformed", why=str(error)[:200]) from None
    if answer is None:
        raise Refusal("no_such_game")
    return answer
