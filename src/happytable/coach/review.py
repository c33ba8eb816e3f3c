"""The coach's review of a recorded game."""

from collections.abc import Iterator, Mapping
from random import Random
from typing import Any, Protocol, cast

from happytable.coach.types import Decision, Progress, Review
from happytable.core.playthrough import Playthrough
from happytable.core.records import Record, read_record, record_fields
from happytable.core.types import Move, Observation, to_json
from happytable.registry import GAMES
from happytable.support.arrays import Array

COSTLIEST = 3
NOISE = 3.0
"""Standard errors. A game has about a hundred decisions, so two would blame a few by luck alone."""
SMALLEST_MISTAKE = 0.03
"""Below this the network's own error, which no sampling shows, could explain the gap."""


class Evaluation(Protocol):
    """What each game's `coach.evaluation` module gives the coach."""

    def chances(self, play: Playthrough, rng: Random) -> Array:
        """By seat. It may know every pile and hand, but no undealt card or unrevealed pick."""

    def compare(self, observation: Observation, move: Move, rng: Random) -> tuple[Move, Array, Array]:
        """The best move, and paired samples of the chance of winning with it and with `move`.

        They are other samples than those that chose it, since the best of many looks better than it is.
        """

    def extras(self, play: Playthrough, record: dict[str, Any], automatic: list[int]) -> dict[str, Any]:
        """The review's fields that the game fills in itself."""


def review(record: Record | Mapping[str, Any] | str | bytes, progress: Progress | None = None) -> Review:
    """Judge a game, finished or not. The same record always gets the same review. Raises BadRecord."""
    fields = record_fields(record)
    play = read_record(fields, GAMES)
    evaluation, rng = _evaluation(play), Random(0)
    decisions = []
    automatic = given if isinstance(given := fields.get("automatic"), list) else []
    for number, (move, before) in enumerate(zip(play.moves, positions(play), strict=False), start=1):
        if number in automatic:
            decisions.append(Decision(number, move, "automatic"))
        else:
            decisions.append(_judge(number, move, before.observe(move.seat), evaluation, rng))
        if progress:
            progress(number, len(play.moves))
    return Review(
        game=play.game.name,
        players=play.names,
        result=play.state.result,
        chances=chances(play),
        decisions=decisions,
        costliest=[_costliest(decisions, seat) for seat in range(len(play.names))],
        options=to_json(play.options),
        **evaluation.extras(play, fields, automatic),
    )


def positions(play: Playthrough) -> Iterator[Playthrough]:
    """The game at its start and after each move. It is one object, moving on."""
    again = Playthrough(play.game, play.names, play.options, play.setup)
    yield again
    for move in play.moves:
        again.play(move)
        yield again


def chances(play: Playthrough) -> list[list[float]]:
    evaluation, rng = _evaluation(play), Random(0)
    rows: list[list[float]] = []
    for position in positions(play):
        if position.events[-1].type == "picked":
            rows.append(rows[-1])
        else:
            rows.append([round(float(chance), 4) for chance in evaluation.chances(position, rng)])
    return rows


def _evaluation(play: Playthrough) -> Evaluation:
    return cast(Evaluation, play.game.part("coach.evaluation"))


def _judge(
    number: int, move: Move, observation: Observation, evaluation: Evaluation, rng: Random
) -> Decision:
    if len(observation.legal_moves) == 1:
        return Decision(number, move, "forced")
    best, with_best, as_played = evaluation.compare(observation, move, rng)
    if best == move:
        return Decision(number, move, "best")
    gains = with_best - as_played
    gain, error = float(gains.mean()), float(gains.std() / len(gains) ** 0.5)
    if gain < SMALLEST_MISTAKE or gain <= NOISE * error:
        return Decision(number, move, "fine")
    return Decision(
        number, move, "mistake", best, round(gain, 4), round(error, 4), round(float(as_played.mean()), 4)
    )


def _costliest(decisions: list[Decision], seat: int) -> list[Decision]:
    mistakes = [each for each in decisions if each.move.seat == seat and each.verdict == "mistake"]
    return sorted(mistakes, key=lambda each: -each.cost)[:COSTLIEST]
