"""Turkey for the balance report; see happytable.core.studies.

Fat and scores never change which moves are legal, so a ruling on them is tried by replaying the same moves.
"""

from collections import Counter
from typing import Literal

from msgspec.structs import replace

from happytable.core.playthrough import Playthrough
from happytable.core.studies import RulingEffect
from happytable.core.types import Event
from happytable.games.turkey import events as ev
from happytable.games.turkey.rules import Result, State, Why

HOUSE_RULE = {"refill_inspected": True}
TOKENS_IN_THE_BOX = 20
MEASURES = {
    "length": "Full rounds",
    "inspections": "Inspections",
    "diets": "Diets tried",
    "many_tokens": f"Games with more than {TOKENS_IN_THE_BOX} fat tokens",
    "spread": "The gap from the winner to the lowest survivor",
}
RULINGS = {
    "slaughter_tie": "A slaughter tie goes to the nearest of equals (instead: the farthest)",
    "inspection_tie": "An inspection's fines go to the nearest of equals (instead: the farthest)",
    "last_fines_tie": "The last fines go to the nearest of equals (instead: the farthest)",
    "endless_tokens": f"Fat tokens never run out (instead: none after the {TOKENS_IN_THE_BOX}th)",
    "even_sets": "Sets of two and four have their own points (instead: those of a smaller set and a single)",
    "lightest_tie": "A tie for lightest feeds the nearest",
    "empty_coop": "An inspected coop stays empty",
    "empty_meal": "A turkey may eat nothing",
    "chosen_portion": "The eater chooses the portion",
}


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
        order = self.nearest_first()
        if self.options.slaughter_tie == "heaviest":
            order = tuple(self.lightest_first(order))
        return max(reversed(order), key=self.fat.__getitem__)


class _ScoresOddSetsOnly(State):
    def end(self) -> list[Event]:
        one, _, three, _, five = self.options.set_points
        self.options = replace(self.options, set_points=(one, one + one, three, three + one, five))
        return super().end()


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
    result: Result = play.state.result
    survivors = [points for seat, points in enumerate(result.scores) if seat != result.slaughtered]
    return {
        "length": kinds[ev.Revealed],
        "inspections": kinds[ev.Inspected],
        "diets": kinds[ev.Dieted],
        "many_tokens": sum(result.fat) > TOKENS_IN_THE_BOX,
        "spread": max(survivors) - min(survivors),
    }


def rulings(play: Playthrough) -> dict[str, RulingEffect]:
    result: Result = play.state.result

    def instead(kind: type[State]) -> RulingEffect:
        other = _replayed(kind, play).result
        assert other is not None
        return RulingEffect(other != result, other.winners != result.winners)

    watched = _replayed(_Watched, play)
    assert isinstance(watched, _Watched)
    meals = [event for event in play.events if isinstance(event, ev.Ate)]
    return {
        "slaughter_tie": instead(_SlaughtersTheFarthest),
        "inspection_tie": instead(_FinesTheFarthest),
        "last_fines_tie": instead(_FinesTheFarthestAtTheEnd),
        "endless_tokens": instead(_RunsOutOfTokens),
        "even_sets": instead(_ScoresOddSetsOnly),
        "lightest_tie": RulingEffect(watched.tied_for_lightest, None),
        "empty_coop": RulingEffect(
            not play.options.refill_inspected and any(type(event) is ev.Inspected for event in play.events),
            None,
        ),
        "empty_meal": RulingEffect(any(not meal.feed for meal in meals), None),
        "chosen_portion": RulingEffect(any(move.type == "eat" for move in play.moves), None),
    }
