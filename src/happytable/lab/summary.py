"""The sentences that open a balance report: what changed beyond noise, and what did not."""

from collections.abc import Sequence
from itertools import groupby
from math import ceil, hypot

from happytable.core.options import as_text
from happytable.lab.figures import Balance, Column, Difference, Figure
from happytable.lab.measures import Measure, Topic, without_alternative
from happytable.lab.trials import usual_reaction
from happytable.lab.wording import amount, interval, listed, unswept

MAX_CHANGES = 5
HEADLINES = ("length", "skill", "speed", "comeback", "winning_score", "winning_margin", "shared_wins")
WATCHED: dict[Topic, str] = {"seats": "a seat's wins", "skill": "skill", "comebacks": "comebacks"}


def summarise(balance: Balance, alike: bool) -> list[str]:
    """`alike` says that each game measured exactly the same in every column."""
    changed = [key for key in balance.measures if _changed_in(balance, key)]
    if alike:
        same = f"All {balance.games:,} games measured exactly the same, though people might play differently."
        return [f"{_compared(balance)}, nothing changed beyond noise.", same, *_speed(balance)]
    verdict = "these are the main changes beyond noise" if changed else "nothing changed beyond noise"
    return [
        f"{_compared(balance)}, {verdict}.",
        *(_change(balance, key) for key in _main_changes(balance, changed)),
        *(_quiet_values(balance) if changed else []),
        *_steady_topics(balance, changed),
        *(_seats_by_players(balance) if balance.sweep == "players" else []),
        *_speed(balance),
    ]


def _speed(balance: Balance) -> list[str]:
    """What speed is worth beside skill, in both columns of a pair or in the base of a sweep."""
    if "speed" not in balance.measures:
        return []
    sentences = []
    for column in [balance.columns[balance.base]] if balance.sweep else balance.columns:
        speed, skill = column.figures["speed"], column.figures["skill_without_speed"]
        verdict = "noise hides whether speed or skill is worth more"
        if _exceeds(speed, skill):
            verdict = "a little speed is worth more than skill"
        elif _exceeds(skill, speed):
            verdict = "skill is worth more than a little speed"
        quicker, as_quick = (_with_range(each, balance.measures["speed"]) for each in (speed, skill))
        rules = _rules(column) + (f" for {column.players} players" if balance.sweep == "players" else "")
        sentences.append(
            f"With {rules}, {verdict}. At {usual_reaction(column.reaction):g} s to find a card,"
            f" a normal bot wins {quicker} if it is a fifth quicker than other normal ones, and"
            f" {as_quick} among random ones as quick, where {1 / column.players:.1%} is fair."
        )
    return sentences


def _with_range(figure: Figure, measure: Measure) -> str:
    return f"{amount(figure.value, measure)} ({interval(figure, measure)})"


def _exceeds(one: Figure, other: Figure) -> bool:
    """By Newcombe's interval for the difference of two shares."""
    return one.value - other.value > hypot(one.value - one.low, other.high - other.value)


def _seats_by_players(balance: Balance) -> list[str]:
    shares = [
        f"{column.figures['seat_1'].value:.1%} with {column.players} (against {1 / column.players:.1%})"
        for column in balance.columns
    ]
    return [f"Beside its fair share, the first seat wins {listed(shares, 'and')}."]


def _rules(column: Column) -> str:
    return " and ".join(as_text(column.options)) or "the default rules"


def _compared(balance: Balance) -> str:
    base = balance.columns[balance.base]
    others = [column for column in balance.columns if column is not base]
    if balance.sweep:
        kept = f", and {rules} throughout" if (rules := unswept(balance)) else ""
        return f"With {balance.sweep} at {_values(others)} in place of {base.value:g}{kept}"
    return f"With {_rules(others[0])} in place of {_rules(base)}"


def _changed_in(balance: Balance, key: str) -> list[Column]:
    return [column for column in balance.columns if (each := _difference(column, key)) and each.beyond_noise]


def _difference(column: Column, key: str) -> Difference | None:
    return column.figures[key].difference if key in column.figures else None


def _quiet_values(balance: Balance) -> list[str]:
    """The values of a sweep that changed nothing."""
    quiet = [
        column
        for column in balance.columns
        if column is not balance.columns[balance.base]
        and not any(each.difference and each.difference.beyond_noise for each in column.figures.values())
    ]
    return [f"Nothing changed beyond noise with {balance.sweep} at {_values(quiet)}."] if quiet else []


def _steady_topics(balance: Balance, changed: list[str]) -> list[str]:
    """With how far each might still have moved, since a few games can hide a great deal."""
    steady = {}
    for topic, words in WATCHED.items():
        keys = [key for key, measure in balance.measures.items() if measure.topic == topic]
        differences = [
            each for column in balance.columns for key in keys if (each := _difference(column, key))
        ]
        if differences and not any(key in changed for key in keys):
            most = max(max(-each.low, each.high) for each in differences)
            steady[words] = str(ceil(100 * most))
    if not steady:
        return []
    hidden = f"a change of up to {listed(list(steady.values()), 'and')} percentage points"
    return [f"There is no clear change in {listed(list(steady), 'or')}, though noise could hide {hidden}."]


def _main_changes(balance: Balance, changed: list[str]) -> list[str]:
    """The seat that changed most stands for them all, since their shares add up to one."""

    def size(key: str) -> float:
        usual = balance.columns[balance.base].figures[key].value
        # Rounded, so that of two teams whose changes mirror each other, the first is told.
        return round(max(abs(column.figures[key].value - usual) for column in _changed_in(balance, key)), 9)

    def about(*topics: Topic) -> list[str]:
        return [key for key in changed if balance.measures[key].topic in topics]

    largest = [max(keys, key=size) for keys in (about("seats"), about("bots")) if keys]
    headlines = [key for key in HEADLINES if key in changed]
    rest = [*sorted(about("decides"), key=size, reverse=True), *about("course", "comebacks")]
    told = [key for key in dict.fromkeys([*largest, *headlines, *rest]) if key != "moves"]
    # The others mostly repeat one of those.
    return (told or changed)[:MAX_CHANGES]


def _change(balance: Balance, key: str) -> str:
    measure, columns = balance.measures[key], _changed_in(balance, key)
    base = balance.columns[balance.base]
    usual = base.figures[key].value

    def moved(column: Column, start: str = "") -> str:
        value = column.figures[key].value
        place = f" with {column.label}" if balance.sweep else ""
        return f"{'rose' if value > usual else 'fell'}{start} to {amount(value, measure)}{place}"

    ends = columns
    if balance.sweep:
        below = [column for column in columns if column.value < base.value]
        ends = below[:1] + columns[len(below) :][-1:]
    moves = [moved(ends[0], f" from {amount(usual, measure)}"), *map(moved, ends[1:])]
    extent = f"; it changed beyond noise at {_values(columns)}" if len(columns) > len(ends) else ""
    return f"{_subject(measure)} {' and '.join(moves)}{extent}."


def _subject(measure: Measure) -> str:
    ruling = without_alternative(measure.label)
    subjects = {"decides": f'Games decided by "{ruling}"', "arises": f'Games in which "{ruling}" came up'}
    return subjects.get(measure.topic, measure.label)


def _values(columns: Sequence[Column]) -> str:
    """Such as "0, 1 and 3 to 5"."""
    parts = []
    for _, run in groupby(enumerate(column.value for column in columns), lambda pair: pair[1] - pair[0]):
        values = [f"{value:g}" for _, value in run]
        parts += [f"{values[0]} to {values[-1]}"] if len(values) > 2 else values
    return listed(parts, "and")
