"""A hint for turkey: the search's best move, and the true fact that most likely explains it."""

from typing import Any

import numpy as np

from happytable.core.types import Move, Observation
from happytable.games.turkey.bots.card_counting import piles_after
from happytable.games.turkey.bots.expert import PLAYOUTS
from happytable.games.turkey.bots.search import Search
from happytable.games.turkey.bots.simple import fed
from happytable.games.turkey.bots.units import token_unit
from happytable.games.turkey.coach.types import Hint, Why
from happytable.games.turkey.moves import Diet, Eat, Pick
from happytable.games.turkey.pieces import FEED_INDEX, Cards, score
from happytable.games.turkey.views import View


def hint(observation: Observation, seed: int, effort: float = 1.0) -> Hint:
    outcomes = Search(observation, PLAYOUTS * effort, np.random.default_rng(seed)).outcomes()
    move = observation.legal_moves[int(outcomes.mean(axis=1).argmax())]
    return Hint(move, *_Facts(observation, move.seat).explain(move))


class _Facts:
    def __init__(self, observation: Observation, seat: int) -> None:
        self.view: View = observation.view
        self.piles = piles_after(observation.events, self.view.players)
        self.pile = self.piles[seat]
        self.rivals = [rival for rival in range(self.view.players) if rival != seat]
        self.heaviest = all(sum(self.pile) > sum(self.piles[rival]) for rival in self.rivals)
        self.fat_to_spare = max(self.view.fat[rival] for rival in self.rivals) - self.view.fat[seat]
        options = self.view.options
        self.at_risk = [
            coop
            for coop, cards in enumerate(self.view.coops, 1)
            if len(set(cards)) == options.inspection_at - 1 and options.fines[0]
        ]
        """Where one more feed brings the farmer, if he would fine the heaviest."""

    def gain(self, cards: Cards) -> int:
        return score(fed(self.pile, cards), self.view.options) - score(self.pile, self.view.options)

    def explain(self, move: Move) -> tuple[Why, dict[str, Any]]:
        if isinstance(move, Eat):
            points = self.gain(move.feed)
            return ("portion", {"count": points}) if points > 0 else ("best_chance", {})
        if isinstance(move, Diet):
            return self.naming(move.feed)
        assert isinstance(move, Pick)
        return self.dieting() if move.coop is None else self.eating(move.coop)

    def naming(self, feed: str) -> tuple[Why, dict[str, Any]]:
        held, fattest = self.pile[FEED_INDEX[feed]], max(self.rivals, key=self.view.fat.__getitem__)
        alone = self.view.fat.count(self.view.fat[fattest]) == 1
        if self.fat_to_spare > 0 and alone and not self.piles[fattest][FEED_INDEX[feed]]:
            return "diet_denies", {"seat": fattest, "feed": feed}
        return ("diet_suits", {"count": held, "feed": feed}) if held else ("best_chance", {})

    def dieting(self) -> tuple[Why, dict[str, Any]]:
        held = self.pile[FEED_INDEX[self.view.diet or ""]]
        if not held:
            return "best_chance", {}
        if self.heaviest and self.at_risk:
            return "heaviest_diet", {"coop": self.at_risk[0]}
        return "fattest_diet" if self.fat_to_spare < 0 else "sheds", {"count": held}

    def eating(self, coop: int) -> tuple[Why, dict[str, Any]]:
        cards = self.view.coops[coop - 1]
        if self.heaviest and coop in self.at_risk:
            return "eat_the_risk", {"coop": coop}
        if self.fat_to_spare < 0 and len(cards) == min(map(len, self.view.coops)):
            return "fattest_light", {}
        # Under house rules a larger set may score less.
        if self.gain(cards) <= 0:
            return "best_chance", {}
        points = {"count": self.gain(cards)}
        if self.fat_to_spare >= 3 * token_unit(self.view.options) and len(cards) > 1:
            return "room_to_eat", {**points, "spare": self.fat_to_spare}
        as_good = sum(self.gain(each) >= self.gain(cards) for each in self.view.coops)
        return "most_points" if as_good == 1 else "points", points
