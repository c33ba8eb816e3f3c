"""The extra games of a balance report, in which one bot meets others that differ in skill or in speed."""

from collections.abc import Sequence
from statistics import median
from typing import NamedTuple

from happytable.bot_loading import read_bot_spec
from happytable.core.game import Game
from happytable.core.turn_order import Reaction
from happytable.lab.measures import Measure, Topic
from happytable.lab.tournament import BotError, Tournament
from happytable.registry import GAMES

EVERY = 2
"""Each trial is played for one game in this many."""
USUAL_REACTION = 2.0
"""Everyone's, where speed is studied and no reactions were given."""
A_FIFTH_QUICKER = 0.8


class Trial(NamedTuple):
    label: str
    topic: Topic
    bot: str
    rivals: str
    time: float = 1
    """The bot's reaction over its rivals'."""

    def measure(self) -> Measure:
        return Measure(f"Wins of {self.label}", self.topic, "share")

    def under(self, column: Tournament, reaction: Reaction | None) -> Tournament:
        """It has the column's rules and number of players, and the middle of these reactions."""
        game, others = GAMES[column.game], len(column.bots) - 1
        bots = (read_bot_spec(game, self.bot), *[read_bot_spec(game, self.rivals)] * others)
        pace = usual_reaction(reaction)
        timed = reaction or self.topic == "speed"
        return column._replace(bots=bots, reaction=(pace * self.time, *[pace] * others) if timed else None)


_TRIALS = {
    "skill": Trial("one normal bot among random ones", "skill", "normal", "random"),
    "speed": Trial("a quicker normal bot among normal ones", "speed", "normal", "normal", A_FIFTH_QUICKER),
    "skill_without_speed": Trial("a normal bot among random ones as quick", "speed", "normal", "random"),
    "speed_without_skill": Trial(
        "a quicker random bot among normal ones", "speed", "random", "normal", A_FIFTH_QUICKER
    ),
}


def trials_of(game: Game) -> dict[str, Trial]:
    return {key: trial for key, trial in _TRIALS.items() if game.is_a_race or trial.topic != "speed"}


def play(column: Tournament, reaction: Reaction | None, number: int) -> dict[str, float] | BotError:
    """By key, the lone bot's share of one game. With reactions, two of the trials are the same game."""
    shares: dict[object, float] = {}
    found = {}
    for key, trial in trials_of(GAMES[column.game]).items():
        tournament = trial.under(column, reaction)
        if (line_up := (tournament.bots, tournament.reaction)) not in shares:
            if isinstance(played := tournament.play(number), BotError):
                return played
            shares[line_up] = played.shares[0]
        found[key] = shares[line_up]
    return found


def usual_reaction(reaction: Sequence[float] | None) -> float:
    return median(reaction) if reaction else USUAL_REACTION
