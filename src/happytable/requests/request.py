"""What a request is, and how its body is read."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

import msgspec

from happytable.core.game import Game
from happytable.table.plugin import Plugin
from happytable.table.protocol.refusals import Refusal

Plugins = Mapping[str, Plugin]
MAX_UPLOAD_BYTES = 256 * 1024


class Request(NamedTuple):
    name: str
    body: type
    """A struct, or `bytes` for a file."""
    answer: Any
    """The type of what it returns."""
    function: Callable[[Plugins, Any], object] | None = None
    """Its answer, if the games alone can give it. Otherwise each edition has a method of the same name."""
    slow: bool = False
    """It waits for a worker. It must also be safe to repeat, since a crowded server may hang up on it."""
    max_bytes: int = 4096
    """Of its body, on a server."""

    def read(self, body: bytes) -> Any:
        if self.body is bytes:
            return body
        try:
            return msgspec.json.decode(body, type=self.body)
        except (ValueError, RecursionError) as error:
            raise Refusal("malformed", why=str(error)[:200]) from None


def plugin_of(plugins: Plugins, game: str) -> Plugin:
    if game not in plugins:
        raise Refusal("no_such_game")
    return plugins[game]


def rules_of(plugins: Plugins) -> dict[str, Game]:
    return {name: plugin.rules for name, plugin in plugins.items()}
