"""What the coach needs of the market; see happytable.coach.review.Evaluation."""

from random import Random
from typing import Any

from msgspec.structs import replace

from happytable.core.coaching import MoveComparison
from happytable.core.playthrough import Playthrough
from happytable.core.types import Move, Observation
from happytable.games.market.bots import expert, win_chances
from happytable.games.market.bots.hidden_hands import HiddenHands
from happytable.games.market.coach.races import read_races, study_races
from happytable.games.market.moves import Give

PLAYOUTS = 640
DRAWINGS, FEW_DRAWINGS = 100, 20
NEARLY_WON = 0.9


def compare(observation: Observation, move: Move, rng: Random) -> MoveComparison:
    best = expert.best_move(observation, PLAYOUTS, rng)
    hidden = HiddenHands(observation)
    with_best, as_played = expert.outcomes(
        hidden, [best, move], DRAWINGS if best != move else FEW_DRAWINGS, rng
    )
    worst = as_played.mean()
    if worst > NEARLY_WON:
        worst = expert.outcomes(hidden, observation.legal_moves, FEW_DRAWINGS, rng).mean(axis=1).min()
    return MoveComparison(best, with_best, as_played, float(worst), _move_to_explain(hidden, move, best, rng))


def _move_to_explain(hidden: HiddenHands, move: Move, best: Move, rng: Random) -> Move | None:
    if (
        not (isinstance(move, Give) and isinstance(best, Give))
        or move.card == best.card
        or move.to == best.to
    ):
        return None
    halfway: list[Move] = [replace(move, card=best.card), replace(move, to=best.to)]
    return halfway[int(expert.outcomes(hidden, halfway, FEW_DRAWINGS, rng).mean(axis=1).argmax())]


def extras(play: Playthrough, record: dict[str, Any], automatic: list[int]) -> dict[str, Any]:
    races = read_races(record.get("races"), play)
    network = win_chances.training_for(play.options)
    return {"racers": study_races(play, races, automatic), "timed": bool(races), "network": network}
