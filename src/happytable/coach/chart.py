"""The chart of winning chances.

The experts' network expects everyone to play as an expert does, and races to go by lot. A second, smaller
network corrects it for how the players have played so far. training/chart.py fits it to a mixture of tables.
"""

from functools import cache
from typing import Any, Protocol

from happytable.core.playthrough import Playthrough
from happytable.support.arrays import Array
from happytable.support.network import Correction, trained_weights


class Chart(Protocol):
    """What each game's `coach.chart` module supplies."""

    def features(self, play: Playthrough, record: dict[str, Any]) -> Array:
        """Shaped (seats, positions, features). The first is the log of the experts' estimate.

        A position's may know every pile and hand, but no later move, undealt card or unrevealed pick.
        """


def chances(play: Playthrough, record: dict[str, Any]) -> list[list[float]]:
    """Each seat's, at the start and after each move."""
    chart: Chart = play.game.part("coach.chart")
    rows = _correction(play.game.name).chances(chart.features(play, record)).T
    if result := play.state.result:
        rows[-1] = [(seat in result.winners) / len(result.winners) for seat in range(len(play.names))]
    return [[round(chance, 4) for chance in row] for row in rows.tolist()]


@cache
def _correction(game: str) -> Correction:
    return Correction(trained_weights(f"happytable.games.{game}.coach", Correction.FILE))
