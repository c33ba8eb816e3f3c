"""The balance report's plots, as SVG."""

import io
from collections.abc import Sequence

from matplotlib import rc_context
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator, PercentFormatter

from happytable.lab.statistics import Estimate, Tally, share

_STYLES = (("#b93a19", "o"), ("#1f6fc4", "s"))


def _axes(across: str, up: str) -> Axes:
    axes = Figure(figsize=(6.4, 3.2), layout="constrained").subplots()
    axes.set(xlabel=across, ylabel=up)
    axes.yaxis.set_major_formatter(PercentFormatter(1))
    axes.spines[["top", "right"]].set_visible(False)
    return axes


def _svg(axes: Axes) -> bytes:
    axes.legend(frameon=False)
    assert isinstance(axes.figure, Figure)
    drawn = io.BytesIO()
    # A fixed salt and no date, so that a seed gives the same file.
    with rc_context({"svg.hashsalt": "happytable"}):
        axes.figure.savefig(drawn, format="svg", metadata={"Date": None, "Creator": None})
    return drawn.getvalue()


def by_position(series: Sequence[tuple[str, list[Estimate]]]) -> bytes:
    axes, players = _axes("Place in the order of play", "Share of wins"), len(series[0][1])
    axes.axhline(1 / players, color="grey", linestyle=":", label="a fair share")
    for side, ((label, shares), (colour, marker)) in enumerate(zip(series, _STYLES, strict=False)):
        places = [place + 0.9 + side / 5 for place in range(players)]
        errors = [[each.value - each.low for each in shares], [each.high - each.value for each in shares]]
        axes.errorbar(
            places, [each.value for each in shares], errors, fmt=marker, color=colour, capsize=4, label=label
        )
    axes.set_xticks(range(1, players + 1))
    return _svg(axes)


def distribution(series: Sequence[tuple[str, Tally]], what: str) -> bytes:
    axes = _axes(what, "How often")
    axes.xaxis.set_major_locator(MaxNLocator(integer=True))
    for (label, tally), (colour, marker) in zip(series, _STYLES, strict=False):
        values = range(int(min(tally)), int(max(tally)) + 1)
        middle, low, high = zip(*(share(tally[value], tally.total()) for value in values), strict=True)
        axes.plot(values, middle, color=colour, marker=marker, markersize=3, label=label)
        axes.fill_between(values, low, high, color=colour, alpha=0.15, linewidth=0)
    return _svg(axes)
