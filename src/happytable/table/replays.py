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
    play = Playthrough(played.game, played.names, played.options, played.setup)
    seats = range(len(play.names))

    def frame(move: Move | None, since: int) -> Frame[Any, Any, Any]:
        cards = [list(play.game.own_cards(play.state, seat)) for seat in seats]
        return Frame(move, play.witnessed(seats, since), play.game.view(play.state, None), cards)

    frames = [frame(None, 0)]
    for move in played.moves:
        since = len(play.events)
        play.play(move)
        frames.append(frame(move, since))
    return Replay(play.game.name, play.names, frames)
