"""Turkey for the balance report; see happytable.core.studies.

Fat and scores never change which moves are legal, so a ruling on them is tried by replaying the same moves.
"""

from collections import Counter
from typing import Literal

from happytable.core.playthrough import Playthrough
from happytable.core.studies import Bearing
from happytable.core.types import Event
from happytable.games.turkey import events as ev
from happytable.games.turkey.pieces import sets_of
from happytable.games.turkey.rules import Result, State, Why

HOUSE_RULE = {"refill_inspected": True}
LENGTH = "Full rounds"
TOKENS_IN_THE_BOX = 20


class _FinesTheFarthest(State):
    when = "inspection"

    def fine_the_heaviest(self, why: Literal["inspection", "final"]) -> list[Event]:
        if why != self.when:
            return super().fine_the_heaviest(why)
        return self.fine_in_order(self.lightest_first(self.nearest_first())[::-1], why)


class _FinesTheFarthestAtTheEnd(_FinesTheFarthest):
    when = "final"


class _SlaughtersTheFarthest(State):
    def fattest(self) -> int:
        return max(reversed(self.nearest_first()), key=self.fat.__getitem__)


class _RunsOutOfTokens(State):
    def fine(self, seat: int, tokens: int, why: Why, place: int | None = None) -> list[Event]:
        return super().fine(seat, min(tokens, TOKENS_IN_THE_BOX - sum(self.fat)), why, place)


class _Watched(State):
    tied_for_lightest = False

    def force_feed(self, coop: int) -> Event:
        lightest, next_lightest = sorted(map(self.weight, range(self.players)))[:2]
        self.tied_for_lightest |= lightest == next_lightest
        return super().force_feed(coop)


def _replayed(kind: type[State], play: Playthrough) -> State:
    state = kind(len(play.names), play.options, play.setup.first, play.setup.deck)
    for move in play.moves:
        state.play(move)
    return state


def measures(play: Playthrough) -> dict[str, int]:
    kinds = Counter(map(type, play.events))
    return {
        LENGTH: kinds[ev.Revealed],
        "Inspections": kinds[ev.Inspected],
        "Diets tried": kinds[ev.Dieted],
        "More than 20 fat tokens": sum(play.state.fat) > TOKENS_IN_THE_BOX,
    }


def rulings(play: Playthrough) -> dict[str, Bearing]:
    result: Result = play.state.result

    def instead(kind: type[State]) -> Bearing:
        other = _replayed(kind, play).result
        assert other is not None
        return Bearing(other != result, other.winners != result.winners)

    watched = _replayed(_Watched, play)
    assert isinstance(watched, _Watched)
    meals = [event for event in play.events if isinstance(event, ev.Ate)]
    return {
        "A slaughter tie goes to the nearest (instead: the farthest)": instead(_SlaughtersTheFarthest),
        "An inspection's fines go to the nearest of equals (instead: the farthest)": instead(
            _FinesTheFarthest
        ),
        "The last fines go to the nearest of equals (instead: the farthest)": instead(
            _FinesTheFarthestAtTheEnd
        ),
        "Fat tokens never run out (instead: none after the 20th)": instead(_RunsOutOfTokens),
        "Sets of two and four score 3 and 10 (instead: 2 and 7)": _with_odd_sets_only(play.state, result),
        "Ties share the win (instead: any tie-break)": Bearing(*[len(result.winners) > 1] * 2),
        "A tie for lightest feeds the nearest": Bearing(watched.tied_for_lightest, None),
        "An inspected coop stays empty": Bearing(
            not play.options.refill_inspected and any(type(event) is ev.Inspected for event in play.events),
            None,
        ),
        "A turkey may eat nothing": Bearing(any(not meal.feed for meal in meals), None),
        "The eater chooses the portion": Bearing(any(move.type == "eat" for move in play.moves), None),
    }


def _with_odd_sets_only(state: State, result: Result) -> Bearing:
    """As if only sets of 1, 3 and 5 scored, so that a set of two or four is a smaller one and a single."""
    loss = {2: 1, 4: 3}
    scores = {
        seat: result.scores[seat] - sum(loss.get(len(each), 0) for each in sets_of(pile))
        for seat, pile in enumerate(state.piles)
        if seat != result.slaughtered
    }
    winners = [seat for seat, points in scores.items() if points == max(scores.values())]
    return Bearing(
        any(points != result.scores[seat] for seat, points in scores.items()), winners != result.winners
    )
