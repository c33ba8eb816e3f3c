"""The rules of thumb of the `easy` and `normal` turkeys. Any number here may be an array, for a batch."""

from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import Any

from happytable.games.turkey.bots.units import point_unit, token_unit
from happytable.games.turkey.pieces import Options

_SHARED = 0.45
"""How often a coop turns out to be shared."""
_EATEN = 0.9
"""The share of the cards dealt that end up in piles."""
_INSPECTIONS = {2: 5, 3: 1, 4: 0.15}
"""By `inspection_at`: roughly how often they come, where the box's rules give 1."""

Number = Any


class Appraisal:
    """What things are worth to one turkey, in points on the scale of the box's."""

    def __init__(
        self,
        options: Options,
        cards_left: Number,
        fat_lead: Number,
        rival_weights: Sequence[Number],
        tanh: Callable[[Number], Number],
    ) -> None:
        """`fat_lead` is over the fattest rival, and `rival_weights` has the heaviest first."""
        fines_to_come = 1 + _INSPECTIONS[options.inspection_at] * cards_left / 14
        self._point, token = point_unit(options), token_unit(options)
        self._tanh = tanh
        self._token_cost = 7 * ((1 + tanh(fat_lead / token / fines_to_come + 0.5)) / 2)
        self.rebound_cost = options.rebound / token * (1 + self._token_cost)
        dearer = [(more - less) / token for more, less in pairwise((*options.fines, 0))]
        self._rivals = list(zip(dearer, rival_weights, strict=False))
        """What outweighing each rival adds to a fine, with that rival's weight."""

    def of_pile(self, points: Number, weight: Number) -> Number:
        tokens = sum(more * ((1 + self._tanh((weight - 1 - rival) / 2)) / 2) for more, rival in self._rivals)
        return points / self._point - self._token_cost * tokens * 2


def of_coop(eaten_alone: Number, best_half: Number) -> Number:
    return (1 - _SHARED) * eaten_alone + _SHARED * best_half


def guessed_weight(forgotten_rounds: Number, options: Options, players: int) -> Number:
    """What a rival is likely to have eaten in so many rounds."""
    return forgotten_rounds * _EATEN * options.coops / players
