"""What a turkey sees of its own. The rest is the engine's view for a spectator."""

from happytable.games.turkey.rules import State
from happytable.games.turkey.views import laid_out
from happytable.table.games.turkey.messages import OwnView


def own_view(position: State, seat: int, turn: int, clock_waits: bool = False) -> OwnView:
    pile, sets = laid_out(position.options.set_points, *position.piles[seat])
    return OwnView(seat, turn, pile, sets, position.picks.get(seat), position.legal_moves(seat), clock_waits)
