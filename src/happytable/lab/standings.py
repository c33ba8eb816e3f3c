"""Who won how much of a tournament."""

from html import escape
from typing import Any

import msgspec

from happytable.core.options import as_text
from happytable.core.types import to_json
from happytable.lab.statistics import share
from happytable.lab.tournament import PlayedGame, Tournament
from happytable.lab.wording import with_reactions
from happytable.support.text import printable


class Standing(msgspec.Struct, frozen=True):
    """A bot's share of the wins, ties split, with its 95% interval."""

    name: str
    win_share: float
    low: float
    high: float


class Standings(msgspec.Struct, frozen=True, omit_defaults=True):
    games: int
    bots: list[Standing]
    """In the order given."""
    game: str
    seed: int
    options: dict[str, Any]
    reaction: list[float] | None = None

    def __repr__(self) -> str:
        shares = ", ".join(f"{name} {value}" for name, value, _ in self._rows())
        return f"<Standings {self.game}, {self.games:,} games: {shares}>"

    def __str__(self) -> str:
        width = max(len(name) for name, _, _ in self._rows())
        rows = (f"  {name:{width}}  {value:>6}  ({interval})" for name, value, interval in self._rows())
        return "\n".join([self._heading(), *rows])

    def _repr_html_(self) -> str:
        rows = (f"<tr>{''.join(f'<td>{escape(cell)}</td>' for cell in row)}</tr>" for row in self._rows())
        return f"<p>{escape(self._heading())}</p><table>{''.join(rows)}</table>"

    def _heading(self) -> str:
        rules = f" with {', '.join(as_text(self.options))}" if self.options else ""
        played = f"{self.games:,} games of {self.game}{rules}, seed {self.seed}"
        return f"{played}. Share of wins, with 95% intervals:"

    def _rows(self) -> list[tuple[str, str, str]]:
        names = with_reactions([bot.name for bot in self.bots], self.reaction)
        return [
            (printable(name), f"{bot.win_share:.1%}", f"{bot.low:.1%} to {bot.high:.1%}")
            for name, bot in zip(names, self.bots, strict=True)
        ]


class Wins:
    """The standings while they are being counted."""

    def __init__(self, tournament: Tournament) -> None:
        self._tournament = tournament
        self._wins = [0.0] * len(tournament.bots)
        self.games = 0

    def add(self, game: PlayedGame) -> None:
        # One statement, so that Ctrl-C cannot leave a game half counted.
        self.games, self._wins = self.games + 1, [*map(sum, zip(self._wins, game.shares, strict=True))]

    def standings(self) -> Standings:
        tournament = self._tournament
        bots = [
            Standing(spec.name, *share(won, self.games))
            for spec, won in zip(tournament.bots, self._wins, strict=True)
        ]
        return Standings(
            self.games,
            bots,
            tournament.game,
            tournament.seed,
            tournament.options,
            to_json(tournament.reaction),
        )
