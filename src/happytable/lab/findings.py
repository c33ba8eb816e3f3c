"""What the games of a comparison add up to."""

from collections import defaultdict

from msgspec.structs import replace

from happytable.core.options import as_text
from happytable.lab.comparison import SKILLED, UNSKILLED, Comparison
from happytable.lab.figures import Balance, Column, Difference, Figure
from happytable.lab.measures import Measure, name_measures
from happytable.lab.printout import PrintableBalance
from happytable.lab.statistics import Differences, Tally, beyond_noise
from happytable.lab.stopping import uninterrupted
from happytable.lab.summary import summarise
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
        base = self._example = columns[self.comparison.base]
        with uninterrupted():
            self.games += 1
            for measures, tallies, differences in zip(columns, self.tallies, self._differences, strict=True):
                for key, value in measures.items():
                    tallies[key].add(value)
                    if measures is not base:
                        differences[key].add(value - base[key])

    def balance(self) -> Balance:
        comparison, measures = self.comparison, self._measures()
        changed = beyond_noise(
            {
                (column, key): each.p_value()
                for column, differences in enumerate(self._differences)
                for key, each in differences.items()
            }
        )
        columns = [self._column(at, measures, changed) for at in range(len(comparison.columns))]
        balance = PrintableBalance(
            game=comparison.tournament.game,
            bots=[spec.name for spec in comparison.tournament.bots],
            seed=comparison.tournament.seed,
            games=self.games,
            skill_games=self.tallies[0]["skill"].total(),
            summary=[],
            sweep=comparison.sweep,
            base=comparison.base,
            columns=columns,
            measures=measures,
        )
        alike = not any(each.squares() for column in self._differences for each in column.values())
        return replace(balance, summary=summarise(balance, alike))

    def _measures(self) -> dict[str, Measure]:
        tournament = self.comparison.tournament
        measures = name_measures(GAMES[tournament.game], self._example)
        measures["skill"] = Measure(f"Wins of one {SKILLED} bot among {UNSKILLED} ones", "skill", "share")
        for key, team in self.comparison.teams().items():
            name = tournament.bots[team[0]].name
            who = name if len(team) == 1 else f"the {len(team)} {name} bots together"
            measures[key] = Measure(f"Wins of {who}", "bots", "share")
        return dict(sorted(measures.items(), key=lambda named: list(TOPICS).index(named[1].topic)))

    def _column(self, at: int, measures: dict[str, Measure], changed: set[tuple[int, str]]) -> Column:
        options, swept = self.comparison.columns[at], self.comparison.sweep
        rules = GAMES[self.comparison.tournament.game].read_options(options)
        value = getattr(rules, swept) if swept else None
        label = " and ".join(as_text({swept: value} if swept else options)) or "default rules"
        figures = {key: self._figure(at, key, each, (at, key) in changed) for key, each in measures.items()}
        return Column(label, options, value, figures)

    def _figure(self, column: int, key: str, measure: Measure, changed: bool) -> Figure:
        tally, is_share = self.tallies[column][key], measure.unit == "share"
        difference = None
        if paired := self._differences[column].get(key):
            difference = Difference(*(paired.between_shares() if is_share else paired.as_mean()), changed)
        return Figure(*(tally.as_share() if is_share else tally.as_mean()), difference)
