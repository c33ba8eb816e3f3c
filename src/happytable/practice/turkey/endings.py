"""Every way in which a last round can end, found by playing it out on the engine."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from happytable.core.types import Move
from happytable.games.turkey.moves import Pick
from happytable.games.turkey.pieces import COOPS
from happytable.games.turkey.rules import Result, State

SOLVER = 0
PICKS = tuple(Pick(SOLVER, coop) for coop in (*COOPS, None))


class Ending(NamedTuple):
    moves: tuple[Move, ...]
    """The solver's pick, and the portions that follow."""
    fed: State
    """After the meals, when the farmer has moved on."""
    result: Result

    @property
    def won(self) -> bool:
        return self.result.winners == [SOLVER]


def endings(position: State, moves: tuple[Move, ...]) -> Iterator[Ending]:
    """After the last of `moves`, for every choice of portions."""
    position = position.copy()
    position.play(moves[-1])
    if position.phase == "eat":
        for portion in position.legal_moves(position.eaters[0]):
            yield from endings(position, (*moves, portion))
    else:
        yield Ending(moves, position, thanksgiving(position))


def thanksgiving(fed: State) -> Result:
    """The next card is the slaughter, so it does not matter which diet is named."""
    last = fed.copy()
    last.play(last.legal_moves(last.farmer)[0])
    assert last.result is not None
    return last.result


def only_winner(outcomes: Sequence[Sequence[Ending]]) -> int | None:
    """The index of the one pick that always wins alone, provided that no other ever does.

    So a right answer needs no second move, and a wrong one is wrong however the portions go.
    """
    hopeful = [index for index, each in enumerate(outcomes) if any(ending.won for ending in each)]
    return hopeful[0] if len(hopeful) == 1 and all(ending.won for ending in outcomes[hopeful[0]]) else None
