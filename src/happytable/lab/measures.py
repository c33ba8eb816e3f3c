"""What the balance report measures in a finished game, and what it calls each measure."""

from typing import Literal

import msgspec

from happytable.core.game import Game
from happytable.core.playthrough import Playthrough
from happytable.core.studies import Study

Topic = Literal["seats", "bots", "skill", "speed", "comebacks", "course", "decides", "arises"]
AGAINST_A_FAIR_SHARE: tuple[Topic, ...] = ("seats", "bots", "skill", "speed", "comebacks")
"""These must change with the number of players, so a difference between two numbers would say nothing."""
ORDINALS = ("first", "second", "third", "fourth", "fifth")


class Measure(msgspec.Struct, frozen=True):
    label: str
    topic: Topic
    unit: Literal["share", "mean"]
    """A share of the games or of the wins, from 0 to 1, or a number's mean over the games."""


def measure(play: Playthrough) -> dict[str, float]:
    """By key. What either happens or does not is True or False."""
    study: Study = play.game.part("study")
    result, players, rulings = play.state.result, len(play.names), study.rulings(play)
    best, second, *_ = sorted(result.scores, reverse=True)
    in_turn = [(play.setup.first + turn) % players for turn in range(players)]
    halfway = _points_halfway(play)
    winners = [halfway[seat] for seat in result.winners]
    return {
        **{f"seat_{n}": (seat in result.winners) / len(winners) for n, seat in enumerate(in_turn, 1)},
        "comeback": max(winners) < max(halfway),
        "comeback_from_last": max(winners) == min(halfway) < max(halfway),
        **study.measures(play),
        "winning_score": best,
        "winning_margin": best - second,
        "shared_wins": len(winners) > 1,
        "moves": len(play.moves),
        **{f"{key}_decides": each.decided for key, each in rulings.items() if each.decided is not None},
        **{f"{key}_arises": each.arose for key, each in rulings.items()},
    }


def _points_halfway(play: Playthrough) -> list[int]:
    state, _ = play.game.start(play.setup, len(play.names), play.options)
    for move in play.moves[: len(play.moves) // 2]:
        state.play(move)
    return [play.game.points(state, seat) for seat in range(len(play.names))]


def without_alternative(ruling: str) -> str:
    return ruling.partition(" (instead")[0]


def name_measures(game: Game, example: dict[str, float]) -> dict[str, Measure]:
    """For the keys that `measure` gave for any one game."""
    study: Study = game.part("study")
    totals = {
        **study.MEASURES,
        "winning_score": "The winning score",
        "winning_margin": "The winning margin",
        "shared_wins": "Shared wins",
        "moves": "Moves",
    }
    labels: dict[Topic, dict[str, str]] = {
        "seats": {f"seat_{n}": f"Wins of the {nth} seat" for n, nth in enumerate(ORDINALS, 1)},
        "comebacks": {"comeback": "Comebacks from behind", "comeback_from_last": "Comebacks from last"},
        "course": totals,
        "decides": {f"{key}_decides": ruling for key, ruling in study.RULINGS.items()},
        "arises": {f"{key}_arises": without_alternative(ruling) for key, ruling in study.RULINGS.items()},
    }
    return {
        key: Measure(label, topic, "share" if topic == "seats" or type(example[key]) is bool else "mean")
        for topic, named in labels.items()
        for key, label in named.items()
        if key in example
    }
