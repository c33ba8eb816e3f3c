"""What the games of a comparison add up to."""

from collections import defaultdict

from msgspec.structs import replace

from happytable.core.options import as_text
from happytable.core.types import to_json
from happytable.lab.comparison import Comparison
from happytable.lab.figures import Balance, Column, Difference, Figure
from happytable.lab.measures import AGAINST_A_FAIR_SHARE, ORDINALS, Measure, name_measures
from happytable.lab.printout import PrintableBalance
from happytable.lab.statistics import Differences, Tally, beyond_noise
from happytable.lab.stopping import uninterrupted
from happytable.lab.summary import summarise
from happytable.lab.trials import trials_of
from happytable.lab.wording import TOPICS
from happytable.registry import GAMES

MIN_GAMES = 2
"""A mean needs two for its interval."""


class Findings:
    def __init__(self, comparison: Comparison) -> None:
        self.comparison = comparison
        self.games = 0
        self.tallies = [defaultdict[str, Tally](Tally) for _ in comparison.columns]
        self._differences = [defaultdict[str, Differences](Differences) for _ in comparison.columns]
        self._example: dict[str, float] = {}

    def add(self, columns: list[dict[str, float]]) -> None:
        base = columns[self.comparison.base]
        self._example = self._example or {key: value for each in columns for key, value in each.items()}
        with uninterrupted():
            self.games += 1
            for measures, tallies, differences in zip(columns, self.tallies, self._differences, strict=True):
                for key, value in measures.items():
                    tallies[key].add(value)
                    if measures is not base and key in base:
                        differences[key].add(value - base[key])

    def balance(self) -> Balance:
        comparison, measures = self.comparison, self._measures()
        base, sweep = comparison.columns[comparison.base], comparison.sweep and comparison.sweep.name
        compared = {
            (column, key): each
            for column, differences in enumerate(self._differences)
            for key, each in differences.items()
            if sweep != "players" or measures[key].topic not in AGAINST_A_FAIR_SHARE
        }
        changed = beyond_noise({place: each.p_value() for place, each in compared.items()})
        differences = {
            place: _difference(each, measures[place[1]], place in changed) for place, each in compared.items()
        }
        balance = PrintableBalance(
            game=base.game,
            bots=[spec.name for spec in base.bots],
            seed=base.seed,
            games=self.games,
            skill_games=self.tallies[comparison.base]["skill"].total(),
            summary=[],
            sweep=sweep,
            base=comparison.base,
            columns=[self._column(at, measures, differences) for at in range(len(comparison.columns))],
            measures=measures,
        )
        alike = not any(each.squares() for each in compared.values())
        return replace(balance, summary=summarise(balance, alike))

    def _measures(self) -> dict[str, Measure]:
        game = GAMES[self.comparison.columns[0].game]
        measures = name_measures(game, self._example)
        measures |= {key: trial.measure() for key, trial in trials_of(game).items()}
        measures |= {key: Measure(f"Wins of {who}", "bots", "share") for key, who in self._teams().items()}
        return dict(sorted(measures.items(), key=lambda named: list(TOPICS).index(named[1].topic)))

    def _teams(self) -> dict[str, str]:
        """Their names, by key."""
        comparison, teams = self.comparison, {}
        for column in comparison.columns:
            names = [spec.name for spec in column.bots]
            for key, (place, *others) in comparison.teams(column).items():
                speed = f" at {column.reaction[place]:g} s" if column.reaction else ""
                if place == comparison.swept_bot:
                    teams[key] = f"the {ORDINALS[place]} bot ({names[place]})"
                elif not others:
                    teams[key] = f"{names[place]}{speed}"
                else:
                    count = (
                        "" if len(column.bots) != len(comparison.columns[0].bots) else f"{len(others) + 1} "
                    )
                    teams[key] = f"the {count}{names[place]} bots{speed} together"
        return teams

    def _column(
        self, at: int, measures: dict[str, Measure], differences: dict[tuple[int, str], Difference]
    ) -> Column:
        column, sweep, tallies = self.comparison.columns[at], self.comparison.sweep, self.tallies[at]
        value = sweep.values[at] if sweep else None
        label = (
            f"{sweep.name}={value:g}" if sweep else " and ".join(as_text(column.options)) or "default rules"
        )
        figures = {
            key: _figure(tallies[key], measure, differences.get((at, key)))
            for key, measure in measures.items()
            if key in tallies
        }
        return Column(label, column.options, value, figures, len(column.bots), to_json(column.reaction))


def _figure(tally: Tally, measure: Measure, difference: Difference | None) -> Figure:
    return Figure(*(tally.as_share() if measure.unit == "share" else tally.as_mean()), difference)


def _difference(paired: Differences, measure: Measure, changed: bool) -> Difference:
    return Difference(*(paired.between_shares() if measure.unit == "share" else paired.as_mean()), changed)
