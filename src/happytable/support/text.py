"""Text from outside, made safe to print."""

import unicodedata
from collections.abc import Sequence

_DIRECTION_CONTROLS = frozenset("\u061c\u200e\u200f\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")


def is_control(letter: str) -> bool:
    """Whether a character can break a line, drive a terminal or reorder the text around it."""
    return unicodedata.category(letter) in ("Cc", "Cs", "Zl", "Zp") or letter in _DIRECTION_CONTROLS


def printable(text: str) -> str:
    return text.translate({ord(letter): ascii(letter)[1:-1] for letter in set(text) if is_control(letter)})


def columns(rows: Sequence[Sequence[object]]) -> list[str]:
    """Lines with their cells aligned right. The last cell is left as it is, so it may be in any script."""
    widths = [max(len(str(cell)) for cell in column) for column in zip(*rows, strict=True)]
    return ["  ".join([*map(str.rjust, map(str, row[:-1]), widths), str(row[-1])]) for row in rows]
