"""The coach's review of a recorded game."""

from collections.abc import Collection, Iterator, Mapping
from random import Random
from typing import Any, Protocol, cast

from msgspec.structs import replace

from happytable.coach.chart import chances
from happytable.coach.habits import costly_habits
from happytable.coach.printout import PrintableReview
from happytable.coach.types import Decision, Explanation, Habit, Progress, Review
from happytable.core.coaching import Fact, MoveComparison, ReasonText
from happytable.core.playthrough import Playthrough
from happytable.core.records import Record, read_automatic, read_record, record_fields
from happytable.core.types import Move, Observation, to_json
from happytable.registry import GAMES

COSTLIEST = 3
NOISE = 3.0
"""Standard errors. A game has about a hundred decisions, so two would blame a few by luck alone."""
MIN_MISTAKE_COST = 0.03
"""Below this the network's own error, which no sampling shows, could explain the gap."""


class Evaluation(Protocol):
    """What each game's `coach.evaluation` module gives the coach."""

    def compare(self, observation: Observation, move: Move, rng: Random) -> MoveComparison: ...

    def extras(self, play: Playthrough, record: dict[str, Any], automatic: list[int]) -> dict[str, Any]:
        """The review's fields that the game fills in itself."""


class Reasons(Protocol):
    """What each game's `coach.reasons` module gives the coach."""

    REASONS: Mapping[str, ReasonText]
    HABITS: Mapping[str, str]

    def explain(self, observation: Observation, move: Move, better: Move) -> Fact: ...


def review(record: Record | Mapping[str, Any] | str | bytes, progress: Progress | None = None) -> Review:
    """Judge a game, finished or not. The same record always gets the same review. Raises BadRecord."""
    for step in reviewing(record):
        if isinstance(step, Review):
            return step
        if progress:
            progress(*step)
    raise AssertionError("a review is the last step")


def reviewing(
    record: Record | Mapping[str, Any] | str | bytes, seats: Collection[int] | None = None
) -> Iterator[tuple[int, int] | Review]:
    """Yields the moves judged and the moves in all, after each, and last the review.

    With `seats` it is quicker: it has only their decisions, judged just the same, and no chart.
    """
    fields = record_fields(record)
    play = read_record(fields, GAMES)
    decisions = []
    automatic = read_automatic(fields)
    for number, (move, before) in enumerate(zip(play.moves, play.positions(), strict=False), start=1):
        if seats is not None and move.seat not in seats:
            continue
        if number in automatic:
            decisions.append(Decision(number, move, "automatic"))
        else:
            decisions.append(_judge(number, move, before, Random(number)))
        yield number, len(play.moves)
    yield PrintableReview(
        game=play.game.name,
        players=play.names,
        result=play.state.result,
        chances=chances(play, fields) if seats is None else [],
        decisions=[_without_details(decision) for decision in decisions],
        costliest=[_costliest(decisions, seat) for seat in range(len(play.names))],
        habits=[_habits(play, decisions, seat) for seat in range(len(play.names))],
        options=to_json(play.options),
        **_evaluation(play).extras(play, fields, automatic),
    )


def _evaluation(play: Playthrough) -> Evaluation:
    return cast(Evaluation, play.game.part("coach.evaluation"))


def _reasons(play: Playthrough) -> Reasons:
    return cast(Reasons, play.game.part("coach.reasons"))


def _judge(number: int, move: Move, before: Playthrough, rng: Random) -> Decision:
    """Any move but the best has all the fields of a mistake, for the sake of habits."""
    observation = before.observe(move.seat)
    if len(observation.legal_moves) == 1:
        return Decision(number, move, "forced")
    best, with_best, as_played, with_worst, to_explain = _evaluation(before).compare(observation, move, rng)
    lost = max(with_best.mean(), as_played.mean()) < MIN_MISTAKE_COST
    won = min(with_worst, as_played.mean()) > 1 - MIN_MISTAKE_COST
    decision = Decision(number, move, "best", decided="lost" if lost else "won" if won else None)
    if best == move:
        return decision
    gains = with_best - as_played
    gain, error = float(gains.mean()), float(gains.std() / len(gains) ** 0.5)
    return replace(
        decision,
        verdict="fine" if gain < MIN_MISTAKE_COST or gain <= NOISE * error else "mistake",
        better=best,
        cost=round(gain, 4),
        error=round(error, 4),
        chance=round(float(as_played.mean()), 4),
        reason=_explanation(before, observation, move, to_explain or best),
    )


def _explanation(play: Playthrough, observation: Observation, move: Move, better: Move) -> Explanation:
    reasons = _reasons(play)
    code, params = reasons.explain(observation, move, better)
    name = play.names[params["seat"]] if "seat" in params else ""
    return Explanation(code, params, reasons.REASONS[code].sentence.format(name=name, **params))


def _without_details(decision: Decision) -> Decision:
    if decision.verdict == "mistake":
        return decision
    return Decision(decision.number, decision.move, decision.verdict, decided=decision.decided)


def _habits(play: Playthrough, decisions: list[Decision], seat: int) -> list[Habit]:
    close_calls = [each for each in decisions if each.move.seat == seat and each.verdict == "fine"]
    return costly_habits(close_calls, _reasons(play).REASONS, _reasons(play).HABITS)


def _costliest(decisions: list[Decision], seat: int) -> list[Decision]:
    mistakes = [each for each in decisions if each.move.seat == seat and each.verdict == "mistake"]
    return sorted(mistakes, key=lambda each: -each.cost)[:COSTLIEST]
