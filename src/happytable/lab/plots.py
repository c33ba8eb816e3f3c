"""The balance report's plots, as SVG. Their keys are HTML, where they wrap and cover nothing."""

import io
from collections.abc import Mapping, Sequence
from math import ceil

from matplotlib import rc_context
from matplotlib.axes import Axes
from matplotlib.figure import Figure as Canvas
from matplotlib.ticker import MaxNLocator

from happytable.lab.figures import Figure
from happytable.lab.measures import ORDINALS
from happytable.lab.statistics import Estimate, Tally, share

COLOURS = ("#1f6fc4", "#b93a19", "#1d7a46", "#7a3fb0", "#8a6500")
MARKERS = "os^Dv"
SYMBOLS = "●■▲◆▼"
"""The markers as text."""
MAX_BINS = 25


def by_seat(columns: Sequence[Sequence[Figure]]) -> bytes:
    axes, seats = _axes("Seat, in order of play", "Share of wins", shares=True), range(len(columns[0]))
    axes.axhline(1 / len(seats), color="grey", linestyle=":")
    for side, shares in enumerate(columns):
        axes.errorbar(
            [seat - 0.1 + side / 5 for seat in seats],
            [each.value for each in shares],
            [[each.value - each.low for each in shares], [each.high - each.value for each in shares]],
            fmt=MARKERS[side],
            color=COLOURS[side],
            capsize=4,
        )
    axes.set_xticks(seats, ORDINALS[: len(seats)])
    return _svg(axes)


def distribution(columns: Sequence[Tally], what: str) -> bytes:
    least, most = int(min(map(min, columns))), int(max(map(max, columns)))
    width = ceil((most - least + 1) / MAX_BINS)
    axes = _axes(what if width == 1 else f"{what}, in steps of {width}", "Share of games", shares=True)
    starts = range(least, most + 1, width)
    for side, tally in enumerate(columns):
        counts = [sum(tally[start + step] for step in range(width)) for start in starts]
        middles = [start + (width - 1) / 2 if width > 1 else start for start in starts]
        _line(axes, side, middles, [share(count, tally.total()) for count in counts])
    axes.set_ylim(bottom=0)
    return _svg(axes)


def sweep(
    swept: str,
    lines: Sequence[Mapping[float, Figure]],
    up: str,
    shares: bool,
    fair: Mapping[float, float] | None,
) -> bytes:
    """Each line, and the fair share, is by the swept value."""
    axes = _axes(swept, up, shares)
    if fair:
        axes.plot([*fair], [*fair.values()], color="grey", linestyle=":")
    for number, figures in enumerate(lines):
        _line(axes, number, [*figures], [*figures.values()])
    return _svg(axes)


def _line(axes: Axes, style: int, across: Sequence[float], points: Sequence[Figure | Estimate]) -> None:
    colour = COLOURS[style]
    whole = all(isinstance(value, int) for value in across)
    axes.xaxis.set_major_locator(MaxNLocator(6, steps=[1, 2, 5, 10], integer=whole, min_n_ticks=1))
    axes.plot(across, [each.value for each in points], color=colour, marker=MARKERS[style], markersize=3.5)
    lows, highs = [each.low for each in points], [each.high for each in points]
    axes.fill_between(across, lows, highs, color=colour, alpha=0.15, linewidth=0)


def _axes(across: str, up: str, shares: bool) -> Axes:
    # Small enough that a phone shows the text at about its own size.
    axes = Canvas(figsize=(4, 2.6), layout="constrained").subplots()
    axes.set(xlabel=across, ylabel=up)
    if shares:
        axes.yaxis.set_major_locator(MaxNLocator(6, steps=[1, 2, 5, 10]))
        axes.yaxis.set_major_formatter(lambda value, _: f"{100 * value:g}%")
    axes.spines[["top", "right"]].set_visible(False)
    return axes


def _svg(axes: Axes) -> bytes:
    assert isinstance(axes.figure, Canvas)
    drawn = io.BytesIO()
    # A fixed salt and no date, so that a seed gives the same file.
    with rc_context({"svg.hashsalt": "happytable"}):
        axes.figure.savefig(drawn, format="svg", metadata={"Date": None, "Creator": None})
    return drawn.getvalue()
