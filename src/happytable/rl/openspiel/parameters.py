"""A game's options as OpenSpiel's parameters.

Those cannot be lists, and a comma would end one in a game's name, so a list is a string such as `[3;2;1]`.
"""

from collections.abc import Mapping
from typing import Any

from happytable.core.game import Game
from happytable.core.options import options_of


def defaults(game: Game) -> dict[str, Any]:
    return {
        name: f"[{';'.join(map(str, option.default))}]" if option.kind == "numbers" else option.default
        for name, option in options_of(game.options).items()
    }


def read(game: Game, parameters: Mapping[str, Any]) -> Any:
    given = {name: value for name, value in parameters.items() if name != "players"}
    for name, value in given.items():
        if (option := game.option(name)).kind == "numbers":
            if not isinstance(value, str) or "," in value:
                raise ValueError(f"options: OpenSpiel takes {name} as a string like {defaults(game)[name]}")
            given[name] = option.from_text(value.replace(";", ","))
    return game.read_options(given)
