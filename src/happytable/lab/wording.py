"""The balance report's headings and notes, and how it writes numbers."""

from collections.abc import Sequence
from typing import NamedTuple

from happytable.core.options import as_text
from happytable.lab.figures import Balance, Difference, Figure
from happytable.lab.measures import Measure, Topic
from happytable.lab.trials import usual_reaction


class Section(NamedTuple):
    heading: str
    note: str


TOPICS: dict[Topic, Section] = {
    "seats": Section(
        "Advantage by seat",
        "The first seat starts the game, and the others follow clockwise. A fair share is {fair}.",
    ),
    "bots": Section("The bots", "A fair share is {fair} for each bot."),
    "skill": Section(
        "Skill and luck",
        "From {skill_games:,} extra games for each figure. Luck alone would give {fair}, and skill alone"
        " 100%. The bot is not tuned to house rules, so a fall may also mean that they reward another style.",
    ),
    "speed": Section(
        "Speed and skill",
        "From {skill_games:,} extra games for each figure, raced in simulated time. A bot finds a card in a"
        " median of {pace:g} s, and a quicker one in a fifth less. A fair share is {fair}.",
    ),
    "comebacks": Section(
        "Comebacks",
        "The share of games won by a player who was behind, or last, on points after half of the moves."
        " Sharing the lead is not being behind. If the lead meant nothing, about {unfair} of wins would be"
        " from behind.",
    ),
    "course": Section("Length, scores and ties", "The table's numbers are averages for one game."),
    "decides": Section(
        "How often each ruling decides the winner",
        "The share of games in which the same moves have other winners under the alternative.",
    ),
    "arises": Section(
        "How often each ruling comes up",
        "Some of these are only counted, because the same moves could not be made under an alternative.",
    ),
}


def with_reactions(names: Sequence[str], reaction: Sequence[float] | None) -> list[str]:
    if reaction is None:
        return list(names)
    return [f"{name} at {seconds:g} s" for name, seconds in zip(names, reaction, strict=True)]


def listed(words: Sequence[str], last: str) -> str:
    return f"{', '.join(words[:-1])} {last} {words[-1]}" if len(words) > 1 else words[0]


def player_counts(balance: Balance) -> list[int]:
    return sorted({column.players for column in balance.columns})


def title(balance: Balance) -> str:
    return f"Balance of {balance.game} for {listed([*map(str, player_counts(balance))], 'and')} players"


def note(balance: Balance, topic: Topic) -> str:
    shares = [100 / players for players in player_counts(balance)]
    return TOPICS[topic].note.format(
        fair=listed([f"{share:.3g}%" for share in shares], "or"),
        unfair=listed([f"{100 - share:.3g}%" for share in shares], "or"),
        skill_games=balance.skill_games,
        pace=usual_reaction(balance.columns[balance.base].reaction),
    )


def unswept(balance: Balance) -> str:
    """The options that every column of a sweep has."""
    shared = {name: value for name, value in balance.columns[0].options.items() if name != balance.sweep}
    return " and ".join(as_text(shared)) if balance.sweep else ""


def method(balance: Balance) -> str:
    reaction = balance.columns[balance.base].reaction
    bots = with_reactions(balance.bots, reaction)
    who = ", ".join(bots)
    if len(set(bots)) == 1:
        count = "" if balance.sweep == "players" else f"{len(bots)} "
        who = f"{count}{balance.bots[0]} bots" + (f" at {reaction[0]:g} s" if reaction else "")
    rules = f" Every column has {kept}." if (kept := unswept(balance)) else ""
    if balance.sweep == "players":
        rules += " Shares of the wins have no differences, since a fair share changes with the players."
    if reaction:
        rules += (
            " Races go to the quickest, and those times are each bot's median to find a card in the base."
        )
    elif "speed" in balance.measures:
        rules += " Races go by lot, except under Speed and skill."
    return (
        f"{balance.games:,} games a column from seed {balance.seed}, played by {who}, with ties split.{rules}"
        " Bots change their play with the rules, so a change can come from tactics that people do not share."
        " Ranges are 95% intervals, and differences between shares are in percentage points."
        " A star marks a difference beyond noise. It allows for the number of comparisons, so a few"
        " intervals will leave out zero and yet have no star."
    )


def amount(value: float, measure: Measure) -> str:
    return f"{value:.1%}" if measure.unit == "share" else f"{value:.2f}"


def bare(value: float, measure: Measure, signed: bool = False) -> str:
    """With no percent sign."""
    sign = "+" if signed else ""
    text = f"{100 * value:{sign}z.1f}" if measure.unit == "share" else f"{value:{sign}z.2f}"
    return text if float(text) else text.removeprefix("+")


def interval(estimate: Figure | Difference, measure: Measure, signed: bool = False) -> str:
    return f"{bare(estimate.low, measure, signed)} to {bare(estimate.high, measure, signed)}"
