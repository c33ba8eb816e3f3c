"""A balance report's figures as tables, for a terminal, a notebook and the page."""

import re
import textwrap
from collections.abc import Iterator
from html import escape

from msgspec.structs import replace

from happytable.lab.figures import Balance, Difference
from happytable.lab.measures import Measure, Topic
from happytable.lab.wording import TOPICS, amount, bare, interval, method, note, title
from happytable.support.text import printable

TEXT_WIDTH = 100
LABEL_WIDTH = 44
COLUMNS_PER_BLOCK = 6
STYLE = """
.balance .scroll { overflow-x: auto; margin-block: 1em }
.balance table { width: 100%; border-collapse: collapse; font-variant-numeric: tabular-nums }
.balance th, .balance td { padding: .3em .5em; border-bottom: 1px solid #8886; text-align: right }
.balance th:first-child { text-align: left } .balance tbody th { font-weight: 400 }
.balance td { white-space: nowrap } .balance small { display: block; opacity: .75; font-weight: 400 }
.balance .changed { font-weight: 700; background: #f5b30033 }
.balance .sweep th:first-child { min-width: 14em } .balance .sweep td { vertical-align: top }
.balance .sweep span { display: block } .balance .sweep th + th { white-space: nowrap }
"""


class PrintableBalance(Balance, frozen=True):
    def __repr__(self) -> str:
        first, *_, last = (column.label for column in self.columns)
        compared = f"{first} to {last}" if self.sweep else f"{last} against {first}"
        return f"<Balance {self.game}, {self.games:,} games a column: {compared}>"

    def __str__(self) -> str:
        return as_text(self)

    def _repr_html_(self) -> str:
        return as_html(self)


def topics(balance: Balance) -> dict[Topic, dict[str, Measure]]:
    grouped: dict[Topic, dict[str, Measure]] = {}
    for key, measure in balance.measures.items():
        grouped.setdefault(measure.topic, {})[key] = measure
    return grouped


def _narrowed(balance: Balance, measures: dict[str, Measure]) -> Balance:
    """To the columns that have any of these. A sweep of reactions plays the extra games only for its base."""
    kept = [column for column in balance.columns if column.figures.keys() & measures]
    return replace(balance, columns=kept, base=kept.index(balance.columns[balance.base]))


def as_html(balance: Balance, plots: dict[Topic, str] | None = None, level: int = 3) -> str:
    """`plots` has HTML to go above a topic's table, and `level` is that of the title."""
    verdict, *changes = map(escape, balance.summary)
    parts = [
        f"<h{level}>{title(balance)}</h{level}><p><b>{verdict}</b></p>",
        f"<ul>{''.join(f'<li>{sentence}</li>' for sentence in changes)}</ul>",
        f"<p>{escape(method(balance))}</p>",
    ]
    if balance.sweep:
        base = escape(balance.columns[balance.base].label)
        parts.append(
            f"<p>Each column is a value of {balance.sweep}, and wide tables scroll sideways."
            f" A signed number under a figure is its difference from {base}, with the interval of that"
            " difference.</p>"
        )
    for topic, measures in topics(balance).items():
        parts += [
            f"<h{level + 1}>{TOPICS[topic].heading}</h{level + 1}><p>{note(balance, topic)}</p>",
            (plots or {}).get(topic, ""),
            _html_table(_narrowed(balance, measures), TOPICS[topic].heading, measures),
        ]
    return f'<style>{STYLE}</style><div class="balance">\n' + "\n".join(parts) + "</div>"


def _html_table(balance: Balance, name: str, measures: dict[str, Measure]) -> str:
    head = "".join(f'<th scope="col">{breakable(text)}</th>' for text in _headings(balance))
    rows = []
    for key, measure in measures.items():
        cells = "".join(_html_cells(balance, key, measure))
        rows.append(f'<tr><th scope="row">{escape(measure.label)}</th>{cells}</tr>')
    return (
        f'<div class="scroll" role="group" aria-label="{name}" tabindex="0">'
        f'<table class="{"sweep" if balance.sweep else "pair"}" style="--columns: {len(balance.columns)}">'
        f"<thead><tr>{head}</tr></thead><tbody>{''.join(rows)}</tbody></table></div>"
    )


def _html_cells(balance: Balance, key: str, measure: Measure) -> Iterator[str]:
    for column in balance.columns:
        if (figure := column.figures.get(key)) is None:
            yield "<td></td>"
            continue
        value, difference = amount(figure.value, measure), figure.difference
        if not (balance.sweep and difference):
            yield f"<td>{value}<small>{interval(figure, measure)}</small></td>"
        if difference:
            tag = '<td class="changed">' if difference.beyond_noise else "<td>"
            above = f"<span>{value}</span>" if balance.sweep else ""
            span = interval(difference, measure, signed=True)
            yield f"{tag}{above}{_change(difference, measure)}<small>{span}</small></td>"


def breakable(label: str) -> str:
    """As HTML. An option has no spaces at which a narrow column could wrap it."""
    return re.sub(r"([_=,])(?=\S)", r"\1<wbr>", escape(label))


def as_text(balance: Balance) -> str:
    paragraphs = [
        title(balance),
        summary_as_text(balance),
        textwrap.fill(printable(method(balance)), TEXT_WIDTH),
    ]
    for topic, measures in topics(balance).items():
        shown = _narrowed(balance, measures)
        corner, *headings = _headings(shown)
        rows = [headings, *(_text_cells(shown, key, measure) for key, measure in measures.items())]
        labels = [corner if balance.sweep else "", *(printable(each.label) for each in measures.values())]
        blocks = [
            _aligned(labels, [row[start : start + COLUMNS_PER_BLOCK] for row in rows])
            for start in range(0, len(headings), COLUMNS_PER_BLOCK)
        ]
        heading = textwrap.fill(f"{TOPICS[topic].heading}. {note(balance, topic)}", TEXT_WIDTH)
        paragraphs.append("\n".join([heading, *blocks]))
    return "\n\n".join(paragraphs)


def summary_as_text(balance: Balance) -> str:
    verdict, *changes = map(printable, balance.summary)
    return "\n".join([verdict, *(f"- {sentence}" for sentence in changes)])


def _text_cells(balance: Balance, key: str, measure: Measure) -> list[str]:
    if balance.sweep:
        found = (column.figures.get(key) for column in balance.columns)
        return [
            amount(each.value, measure) + (_star(each.difference) or " ") if each else "" for each in found
        ]
    figures = [column.figures[key] for column in balance.columns]
    difference = figures[1].difference
    assert difference is not None
    return [
        *(amount(each.value, measure) for each in figures),
        f"{_change(difference, measure)} ({interval(difference, measure, signed=True)})",
    ]


def _aligned(labels: list[str], rows: list[list[str]]) -> str:
    widths = [max(map(len, cells)) for cells in zip(*rows, strict=True)]
    lines = []
    for label, row in zip(labels, rows, strict=True):
        *above, last = textwrap.wrap(label, LABEL_WIDTH, subsequent_indent="  ") or [""]
        lines += [*above, "  ".join([last.ljust(LABEL_WIDTH), *map(str.rjust, row, widths)]).rstrip()]
    return textwrap.indent("\n".join(lines), "  ")


def _headings(balance: Balance) -> list[str]:
    if not balance.sweep:
        return ["Figure", *(column.label for column in balance.columns), "difference"]
    values = [f"{column.value:g}" for column in balance.columns]
    values[balance.base] += " (base)"
    return [balance.sweep, *values]


def _change(difference: Difference, measure: Measure) -> str:
    return bare(difference.value, measure, signed=True) + _star(difference)


def _star(difference: Difference | None) -> str:
    return "*" if difference and difference.beyond_noise else ""
