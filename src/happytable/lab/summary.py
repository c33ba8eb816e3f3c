"""The sentences that open a balance report: what changed beyond noise, and what did not."""

from collections.abc import Sequence
from itertools import groupby
from math import ceil

from happytable.lab.figures import Balance, Column
from happytable.lab.measures import Measure, Topic
from happytable.lab.wording import amount

MOST_CHANGES = 5
HEADLINES = ("length", "skill", "comeback", "winning_margin", "shared_wins")
WATCHED: dict[Topic, str] = {
    "seats": "any seat's wins",
    "skill": "the value of skill",
    "comebacks": "comebacks",
}


def summarise(balance: Balance, alike: bool) -> list[str]:
    """`alike` says that each game measured exactly the same in every column."""
    changed = [key for key in balance.measures if _changed_in(balance, key)]
    if not changed:
        return [f"{_compared(balance)}, nothing changed beyond noise.", _what_was_missed(balance, alike)]
    told = _worth_telling(balance, changed)
    sentences = [
        f"{_compared(balance)}, there was a change beyond noise"
        f" in {len(changed)} of the {len(balance.measures)} figures.",
        *(_change(balance, key) for key in told),
    ]
    unsteady = {each.topic for key, each in balance.measures.items() if _may_have_changed(balance, key)}
    if steady := [words for topic, words in WATCHED.items() if topic not in unsteady]:
        sentences.append(f"These {balance.games:,} games show no clear change in {_listed(steady, 'or')}.")
    return sentences


def _compared(balance: Balance) -> str:
    base = balance.columns[balance.base]
    others = [column for column in balance.columns if column is not base]
    if balance.sweep:
        return f"With {balance.sweep} at {_values(others)} in place of {base.value}"
    new, old = (column.label if column.options else "the default rules" for column in (others[0], base))
    return f"With {new} in place of {old}"


def _changed_in(balance: Balance, key: str) -> list[Column]:
    return [
        column for column in balance.columns if (each := column.figures[key].difference) and each.beyond_noise
    ]


def _may_have_changed(balance: Balance, key: str) -> bool:
    """A difference that is only suggestive is claimed neither way."""
    differences = filter(None, (column.figures[key].difference for column in balance.columns))
    return any(each.beyond_noise or not each.low <= 0 <= each.high for each in differences)


def _what_was_missed(balance: Balance, alike: bool) -> str:
    if alike:
        return f"All {balance.games:,} games measured exactly the same, though people might play differently."
    differences = (column.figures["seat_1"].difference for column in balance.columns)
    # An interval's whole width is about what a change needs if it is to be starred more often than not.
    width = max(each.high - each.low for each in differences if each)
    return (
        f"With {balance.games:,} games a column, a seat's share of the wins could move by about"
        f" {ceil(100 * min(width, 1))} in 100 and not be noticed."
    )


def _worth_telling(balance: Balance, changed: list[str]) -> list[str]:
    """The seat that changed most stands for them all, since their shares add up to one."""

    def size(key: str) -> float:
        usual = balance.columns[balance.base].figures[key].value
        return max(abs(column.figures[key].value - usual) for column in _changed_in(balance, key))

    def about(*topics: Topic) -> list[str]:
        return [key for key in changed if balance.measures[key].topic in topics]

    largest = [max(keys, key=size) for keys in (about("seats"), about("bots")) if keys]
    headlines = [key for key in HEADLINES if key in changed]
    rest = about("course") + about("comebacks", "decides", "arises")
    return list(dict.fromkeys([*largest, *headlines, *rest]))[:MOST_CHANGES]


def _change(balance: Balance, key: str) -> str:
    measure, columns = balance.measures[key], _changed_in(balance, key)
    base = balance.columns[balance.base]
    usual = base.figures[key].value

    def moved(column: Column, start: str = "") -> str:
        value = column.figures[key].value
        place = f" at {column.value}" if balance.sweep else ""
        return f"{'rose' if value > usual else 'fell'}{start} to {amount(value, measure)}{place}"

    ends = columns
    if balance.sweep:
        below = [column for column in columns if column.value < base.value]
        ends = below[:1] + columns[len(below) :][-1:]
    moves = [moved(ends[0], f" from {amount(usual, measure)}"), *map(moved, ends[1:])]
    extent = f" (clear at {_values(columns)})" if len(columns) > len(ends) else ""
    return f"{_subject(measure)} {' and '.join(moves)}{extent}."


def _subject(measure: Measure) -> str:
    ruling = measure.label.partition(" (instead")[0]
    subjects = {"decides": f'Games decided by "{ruling}"', "arises": f'Games in which "{ruling}" came up'}
    return subjects.get(measure.topic, measure.label)


def _values(columns: Sequence[Column]) -> str:
    """Such as "0, 1 and 3 to 5"."""
    parts = []
    for _, run in groupby(enumerate(column.value for column in columns), lambda pair: pair[1] - pair[0]):
        values = [str(value) for _, value in run]
        parts += [f"{values[0]} to {values[-1]}"] if len(values) > 2 else values
    return _listed(parts, "and")


def _listed(words: Sequence[str], last: str) -> str:
    return f"{', '.join(words[:-1])} {last} {words[-1]}" if len(words) > 1 else words[0]
