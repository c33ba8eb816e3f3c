"""A QR code in the terminal.

Half blocks make a code half as tall, but East Asian terminals may draw them two columns wide while a space
stays one. So a code is made of coloured spaces where it can be, and never mixes the two kinds.
"""

import os
import sys
from itertools import zip_longest
from typing import TextIO, cast

import segno
from rich.console import Console
from rich.style import Style
from rich.text import Text

BORDER = 2
LINES_BELOW = 2
COLOURS = ("#ffffff", "#000000")
"""Of a light module and a dark one, whatever the terminal's own colours are."""


def print_qr(url: str, console: Console | None = None) -> None:
    # The colours are the code itself, so NO_COLOR does not apply.
    console = console or Console(no_color=False)
    code = segno.make_qr(url)
    rows = [list(row) for row in code.matrix_iter(border=BORDER)]
    has_blocks = console.encoding.startswith("utf")
    if console.color_system is None:
        # A log cannot hold colours. Without blocks either, the address printed above has to do.
        if has_blocks:
            code.terminal(cast(TextIO, console.file), border=BORDER, compact=True)
        return
    fits = len(rows) + LINES_BELOW <= console.height and 2 * len(rows) <= console.width
    lines = _in_spaces(rows) if fits or not has_blocks or _is_windows_console() else _in_half_blocks(rows)
    console.print(Text("\n").join(lines), soft_wrap=True)


def _is_windows_console() -> bool:
    """There the font decides how wide a block is. Windows Terminal draws it one column wide."""
    return sys.platform == "win32" and "WT_SESSION" not in os.environ


def _in_spaces(rows: list[list[int]]) -> list[Text]:
    return [Text.assemble(*(("  ", Style(bgcolor=COLOURS[dark])) for dark in row)) for row in rows]


def _in_half_blocks(rows: list[list[int]]) -> list[Text]:
    """Every cell is the same character, so at double width the code is stretched but stays in line."""
    pairs = zip_longest(rows[::2], rows[1::2], fillvalue=[0] * len(rows))
    return [Text.assemble(*map(_half_block, upper, lower)) for upper, lower in pairs]


def _half_block(upper: int, lower: int) -> tuple[str, Style]:
    return "▄", Style(bgcolor=COLOURS[upper], color=COLOURS[lower])
