"""The balance report: one HTML file that needs no other."""

from base64 import b64encode
from collections.abc import Callable, Iterable, Sequence
from html import escape
from typing import Any

from happytable.lab import plots
from happytable.lab.findings import Findings
from happytable.lab.statistics import Estimate
from happytable.lab.tournament import Tournament
from happytable.registry import GAMES

_STYLE = """
body { max-width: 52rem; margin: 2rem auto; padding: 0 1rem; font: 16px/1.45 system-ui, sans-serif }
img { width: 100%; max-width: 42rem } table { width: 100%; border-collapse: collapse; margin-block: 1em }
th, td { padding: .3em .5em; border-bottom: 1px solid #ccc; text-align: left } td { white-space: nowrap }
tbody th { font-weight: 400 } small { color: #555 }
"""


def report(tournament: Tournament, sides: Sequence[Findings]) -> str:
    players, length = len(tournament.entrants), GAMES[tournament.game].part("study").LENGTH
    title = f"Balance of {tournament.game} for {players} players"
    names = [entrant.name for entrant in tournament.entrants]
    labels = [side.label for side in sides]

    def table(corner: str, rows: Iterable[tuple[Any, str]], cell: Callable[[Findings, Any], str]) -> str:
        head = "".join(f"<th>{escape(text)}</th>" for text in (corner, *labels))
        body = (
            f"<tr><th>{escape(name)}</th>{''.join(f'<td>{cell(side, key)}</td>' for side in sides)}</tr>"
            for key, name in rows
        )
        return f"<table><thead><tr>{head}</tr></thead><tbody>{''.join(body)}</tbody></table>"

    def spread(measure: str) -> str:
        return _image(
            plots.distribution([(side.label, side.measures[measure]) for side in sides], measure), measure
        )

    positions = [(side.label, [each.as_share() for each in side.by_position]) for side in sides]
    parts = [
        f"<h1>{title}</h1><p>{sides[0].games:,} games under each set of options, from seed {tournament.seed}."
        f" The bots, which rotate through the seats: {escape(', '.join(names))}."
        " Ties are split. Brackets, bars and bands are 95% intervals.</p>",
        "<h2>Advantage by seat</h2>",
        _image(plots.by_position(positions), "Share of wins by place in the order of play"),
        table(
            "Place",
            ((at, str(at + 1)) for at in range(players)),
            lambda s, at: _share(s.by_position[at].as_share()),
        ),
        table("Bot", enumerate(names), lambda side, at: _share(side.by_entrant[at].as_share())),
        "<h2>Length, scores and ties</h2>",
        table("In a game", ((name, name) for name in sides[0].measures), _measure),
        spread(length),
        _image(
            plots.distribution([(side.label, side.scores) for side in sides], "Score"), "Every player's score"
        ),
        spread("Winning margin"),
        "<h2>How often each ruling decides the winner</h2>"
        "<p>The share of games in which the same moves have other winners under the alternative.</p>",
        table(
            "Ruling",
            ((name, name) for name in sides[0].decided),
            lambda s, name: _share(s.decided[name].as_share()),
        ),
        "<h2>How often each ruling comes up</h2>"
        "<p>A ruling that is only here would change the moves that follow, so no single game can be said to"
        " turn on it. Where it is an option, compare the two with --versus.</p>",
        table(
            "Ruling",
            ((name, name) for name in sides[0].arose),
            lambda s, name: _share(s.arose[name].as_share()),
        ),
    ]
    head = '<meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">'
    return (
        f'<!doctype html><html lang="en">{head}<title>{title}</title><style>{_STYLE}</style>\n'
        + "\n".join(parts)
    )


def _image(svg: bytes, description: str) -> str:
    return f'<img alt="{escape(description)}" src="data:image/svg+xml;base64,{b64encode(svg).decode()}">'


def _share(estimate: Estimate) -> str:
    return f"{estimate.value:.1%} <small>({estimate.low:.1%} to {estimate.high:.1%})</small>"


def _measure(side: Findings, name: str) -> str:
    estimate = side.estimate(name)
    if side.is_share(name):
        return _share(estimate)
    return f"{estimate.value:.2f} <small>({estimate.low:.2f} to {estimate.high:.2f})</small>"
