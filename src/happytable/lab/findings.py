"""What many games under one set of options add up to."""

from collections import defaultdict
from typing import Any

from happytable.lab.statistics import Estimate, Tally
from happytable.lab.tournament import Played


class Findings:
    def __init__(self, options: dict[str, Any], players: int) -> None:
        self.label = (
            ", ".join(f"{name}={str(value).lower()}" for name, value in options.items()) or "default rules"
        )
        self.games = 0
        self.by_position = [Tally() for _ in range(players)]
        """Win shares, counting clockwise from the first player."""
        self.by_entrant = [Tally() for _ in range(players)]
        self.scores = Tally()
        self.measures: defaultdict[str, Tally] = defaultdict(Tally)
        self.arose: defaultdict[str, Tally] = defaultdict(Tally)
        self.decided: defaultdict[str, Tally] = defaultdict(Tally)

    def add(self, game: Played) -> None:
        self.games += 1
        for entrant, (seat, share, score) in enumerate(
            zip(game.seats, game.shares, game.scores, strict=True)
        ):
            self.by_position[seat - game.first].add(share)
            self.by_entrant[entrant].add(share)
            self.scores.add(score)
        best, second, *_ = ranked = sorted(game.scores, reverse=True)
        measures = {
            **game.measures,
            "Moves": game.moves,
            "Winning score": best,
            "Winning margin": best - second,
            "Highest score less lowest": best - ranked[-1],
            "Shared wins": sum(map(bool, game.shares)) > 1,
        }
        for name, value in measures.items():
            self.measures[name].add(value)
        for name, bearing in game.rulings.items():
            self.arose[name].add(bearing.arose)
            if bearing.decided is not None:
                self.decided[name].add(bearing.decided)

    def is_share(self, measure: str) -> bool:
        return all(isinstance(value, bool) for value in self.measures[measure])

    def estimate(self, measure: str) -> Estimate:
        return (
            self.measures[measure].as_share() if self.is_share(measure) else self.measures[measure].as_mean()
        )
