"""What a seat is called, and which face it has."""

import unicodedata
from itertools import chain, count
from typing import get_args

from happytable.support.text import is_control
from happytable.table.lobby.lobby import Lobby
from happytable.table.protocol.choices import Face
from happytable.table.protocol.refusals import Refusal

MAX_NAME_LENGTH = 24
BOT_NAMES = ("Mochi", "Boba", "Taro", "Pudding", "Tofu")
_BLANK_LETTERS = frozenset("\u115f\u1160\u3164\uffa0\u2800\ufffc\U0001d159")
"""Unicode calls these letters and symbols, but they draw nothing."""
_PASTED_MARKS = "\u200b\u200e\u200f\ufeff "
"""Copied text often has these invisible marks at either end."""


def read_name(given: str, longest: int = MAX_NAME_LENGTH) -> str:
    name = " ".join(unicodedata.normalize("NFC", given).split()).strip(_PASTED_MARKS)
    if not any(map(_visible, name)) or len(name) > longest or any(map(is_control, name)):
        raise Refusal("bad_name", most=longest)
    return name


def _visible(letter: str) -> bool:
    return unicodedata.category(letter)[0] not in "CMZ" and letter not in _BLANK_LETTERS


def name_of(face: Face) -> str:
    """The default name. Like a bot's, it is stored in English and each page translates it."""
    return face.title()


def free_faces(lobby: Lobby) -> list[Face]:
    taken = {"bot", *(seat.face for seat in lobby.everyone)}
    return [face for face in get_args(Face) if face not in taken]


def free_bot_name(lobby: Lobby, wanted: str | None = None) -> str:
    """The wanted one, or else the next after it."""
    taken = {seat.name for seat in lobby.seats}
    first = BOT_NAMES.index(wanted) if wanted in BOT_NAMES else 0
    return next((name for name in BOT_NAMES[first:] + BOT_NAMES if name not in taken), BOT_NAMES[0])


def numbered(name: str, lobby: Lobby) -> str:
    """Returns the name, with a number after it if it is taken."""
    taken = {seat.name for seat in lobby.seats}
    choices = (f"{name[: MAX_NAME_LENGTH - 2]} {number}" for number in count(2))
    return next(each for each in chain([name], choices) if each not in taken)
