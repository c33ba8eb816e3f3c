"""What runs in the process of one of the user's own bots. The server itself never loads their code."""

import sys
from io import TextIOWrapper
from typing import Any

from happytable import bot_loading
from happytable.core.errors import IllegalMove
from happytable.core.types import Bot
from happytable.core.words import quote
from happytable.table.jobs import Question

MAX_SEATS = 200
"""The number of seats whose bot objects are kept. One that has been dropped is made again."""

_loaded: list[Any] = []
_bots: dict[tuple[str, int], Bot] = {}


def load(where: str) -> str | None:
    """Returns what went wrong, if anything did."""
    # This process is killed at the end, which would lose what a bot has printed to a file or a pipe.
    if isinstance(sys.stdout, TextIOWrapper):
        sys.stdout.reconfigure(line_buffering=True)
    try:
        _loaded.append(bot_loading.load(bot_loading.spec_from_path(where)))
    except BaseException as error:
        return bot_loading.describe(error)
    return None


def choose(question: Question) -> int | str:
    """The move's index among the legal moves, or what the bot did instead.

    As in the arena, one object plays a seat for a whole game, so it may remember things.
    """
    key, legal = question.game_and_seat, question.observation.legal_moves.copy()
    try:
        bot = _bots[key] = _bots.pop(key) if key in _bots else bot_loading.new_bot(_loaded[0], question.seed)
        if len(_bots) > MAX_SEATS:
            del _bots[next(iter(_bots))]
        move = question.rules.read_own_move(bot.choose(question.observation), key[1])
        return legal.index(move) if move in legal else f"played an illegal move: {quote(move)}"
    except IllegalMove as error:
        return f"played an illegal move: {error}"
    except BaseException as error:
        return f"raised {bot_loading.describe(error)}"
