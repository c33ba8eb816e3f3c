"""The balance report: one HTML file that needs no other."""

from base64 import b64encode
from collections.abc import Iterable, Mapping, Sequence
from html import escape

from happytable.lab import plots, printout
from happytable.lab.figures import Balance, Figure
from happytable.lab.measures import Topic
from happytable.lab.statistics import Tally
from happytable.lab.wording import title

PLOTTED = ("length", "winning_score", "winning_margin")
_STYLE = """
body { max-width: 56rem; margin: 1.5rem auto; padding: 0 1rem; font: 16px/1.45 system-ui, sans-serif;
  background: #fff; color: #111; overflow-wrap: break-word }
h1 { font-size: 1.6rem; line-height: 1.2 } h2 { font-size: 1.25rem; margin: 2rem 0 0 }
.plots { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(20rem, 100%), 1fr)); gap: 1rem }
figure { margin: 0 } img { width: 100% } figcaption { font-size: .875rem }
figcaption span { display: inline-block; margin-right: 1em }
.pair td { width: 9rem } .pair td:nth-child(3) { width: 12rem } .sweep { font-size: .875rem }
.scroll:has(.sweep) { width: max-content; min-width: 100%; max-width: max(100%, 50vw + 50% - 1.5rem) }
.balance .sweep tbody th { width: 14em }
.sweep th:first-child { position: sticky; left: 0; z-index: 1; background: #fff;
  box-shadow: inset -1px 0 #ccc }
@media (max-width: 36rem) {
  .pair tr { display: grid; grid-template-columns: repeat(3, minmax(0, 1fr)) }
  .sweep tr { display: grid; grid-template-columns: repeat(var(--columns), 6.25rem) }
  .balance .scroll tr > * { width: auto; padding-inline: .25em }
  .balance .scroll tbody th { grid-column: 1 / -1; width: calc(100vw - 2rem); padding: .5em 0 0; border: 0;
    box-shadow: none }
  thead th { align-content: end; font-size: .875rem } thead th:first-child { display: none }
}
"""


def report(balance: Balance, tallies: Sequence[Mapping[str, Tally]]) -> str:
    drawn = _sweep_plots(balance, balance.sweep) if balance.sweep else _pair_plots(balance, tallies)
    above = {topic: f'<div class="plots">{"".join(figures)}</div>' for topic, figures in drawn.items()}
    head = '<meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">'
    return (
        f'<!doctype html><html lang="en">{head}<title>{title(balance)}</title>\n'
        f"<main>{printout.as_html(balance, above, level=1)}</main><style>{_STYLE}</style>\n"
    )


def _pair_plots(balance: Balance, tallies: Sequence[Mapping[str, Tally]]) -> dict[Topic, list[str]]:
    labels, seats = [column.label for column in balance.columns], printout.topics(balance)["seats"]

    def spread(key: str) -> str:
        what = balance.measures[key].label
        return _figure(plots.distribution([each[key] for each in tallies], what), what, labels)

    shares = plots.by_seat([[column.figures[key] for key in seats] for column in balance.columns])
    return {"seats": [_figure(shares, "Share of wins by seat", labels)], "course": [*map(spread, PLOTTED)]}


def _sweep_plots(balance: Balance, swept: str) -> dict[Topic, list[str]]:
    topics = printout.topics(balance)
    fair = {column.value: 1 / column.players for column in balance.columns}

    def by_value(key: str) -> dict[float, Figure]:
        return {column.value: column.figures[key] for column in balance.columns if key in column.figures}

    def plot(keys: Iterable[str], up: str, fair: Mapping[float, float] | None = None) -> str:
        measures = {key: balance.measures[key] for key in keys}
        lines = [*map(by_value, measures)]
        svg = plots.sweep(swept, lines, up, all(each.unit == "share" for each in measures.values()), fair)
        return _figure(svg, f"{up} by {swept}", [each.label for each in measures.values()])

    of_wins: list[Topic] = ["seats", "bots", "skill", "speed"]
    varied = [topic for topic in of_wins if any(len(by_value(key)) > 1 for key in topics.get(topic, ()))]
    return {
        **{topic: [plot(topics[topic], "Share of wins", fair)] for topic in varied},
        "comebacks": [plot(topics["comebacks"], "Share of games")],
        "course": [plot([key], "Average") for key in PLOTTED],
    }


def _figure(svg: bytes, description: str, labels: Sequence[str]) -> str:
    key = "".join(
        f'<span style="color: {colour}">{symbol} {printout.breakable(label)}</span>'
        for label, colour, symbol in zip(labels, plots.COLOURS, plots.SYMBOLS, strict=False)
    )
    image = f'<img alt="{escape(description)}" src="data:image/svg+xml;base64,{b64encode(svg).decode()}">'
    return f"<figure><figcaption>{key}</figcaption>{image}</figure>"
