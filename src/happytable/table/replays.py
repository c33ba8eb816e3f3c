"""A recorded game as frames for the page, with everything face up."""

from typing import Any, Generic, TypeVar

import msgspec

from happytable.core.playthrough import Playthrough
from happytable.core.types import Move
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


class Replay(msgspec.Struct):
    game: str
    players: list[str]
    frames: list[Frame[Any, Any, Any]]


def replay_of(played: Playthrough) -> Replay:
    playthrough = Playthrough(played.game, played.names, played.options, played.setup)
    seats = range(len(playthrough.names))

    def frame(move: Move | None, since: int) -> Frame[Any, Any, Any]:
        cards = [list(playthrough.game.own_cards(playthrough.state, seat)) for seat in seats]
        return Frame(
            move, playthrough.witnessed(seats, since), playthrough.game.view(playthrough.state, None), cards
        )

    frames = [frame(None, 0)]
    for move in played.moves:
        since = len(playthrough.events)
        playthrough.play(move)
        frames.append(frame(move, since))
    return Replay(playthrough.game.name, playthrough.names, frames)
