"""A recorded game as frames for the page, with everything face up."""

from collections.abc import Mapping
from typing import Any, Generic, TypeVar

import msgspec

from happytable.core.playthrough import Playthrough
from happytable.core.records import read_record, write_record
from happytable.core.types import Move, Result, to_json
from happytable.table.plugin import Plugin
from happytable.table.protocol.notices import EventT, ViewT

CardT = TypeVar("CardT")


class Frame(msgspec.Struct, Generic[ViewT, CardT, EventT]):
    move: Move | None
    """The move that led here; None for the first frame."""
    events: list[EventT]
    view: ViewT
    """A spectator's."""
    cards: list[list[CardT]]
    """Each seat's pile or hand."""
    scores: list[int]


class Replay(msgspec.Struct):
    game: str
    players: list[str]
    frames: list[Frame[Any, Any, Any]]
    result: Result | None
    house_rules: dict[str, Any]
    record: Any
    """In its plainest form, for the page to send back when a move is retried."""


def read_replay(record: bytes, plugins: Mapping[str, Plugin | type[Plugin]]) -> Replay:
    """Raises BadRecord."""
    played = read_record(record, {name: plugin.rules for name, plugin in plugins.items()})
    playthrough = Playthrough(played.game, played.names, played.options, played.setup)
    seats = range(len(playthrough.names))

    def frame(move: Move | None, since: int) -> Frame[Any, Any, Any]:
        game, position = playthrough.game, playthrough.state
        cards = [list(game.own_cards(position, seat)) for seat in seats]
        scores = (
            position.result.scores if position.result else [game.points(position, seat) for seat in seats]
        )
        return Frame(move, playthrough.witnessed(seats, since), game.view(position, None), cards, scores)

    frames = [frame(None, 0)]
    for move in played.moves:
        since = len(playthrough.events)
        playthrough.play(move)
        frames.append(frame(move, since))
    house_rules = plugins[played.game.name].lobby.house_rules(to_json(played.options))
    return Replay(
        played.game.name, played.names, frames, played.state.result, house_rules, write_record(played)
    )
