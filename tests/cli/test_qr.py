"""The terminal's QR code, read back from what a terminal would draw."""

import io
from types import SimpleNamespace

import pytest
import segno
from rich.console import Console
from rich.text import Text

from happytable.cli import qr

URL = "http://192.168.1.5:8088/"
CODE = [list(row) for row in segno.make_qr(URL).matrix_iter(border=2)]


def printed(encoding="utf-8", height=24, terminal=True):
    file = io.TextIOWrapper(io.BytesIO(), encoding, newline="")
    colours = "256" if terminal else None
    qr.print_qr(URL, Console(file=file, width=80, height=height, color_system=colours, no_color=False))
    file.seek(0)
    return file.read()


def drawn(output, block_width):
    """Whether each half of each cell is dark."""
    console, picture = Console(), []
    for line in Text.from_ansi(output.rstrip("\n")).split():
        upper, lower = [], []
        for offset, letter in enumerate(line.plain):
            style = line.get_style_at_offset(console, offset)
            below, width = {" ": (style.bgcolor, 1), "▄": (style.color, block_width)}[letter]
            upper += [style.bgcolor.get_truecolor() == (0, 0, 0)] * width
            lower += [below.get_truecolor() == (0, 0, 0)] * width
        picture += [upper, lower]
    return picture


def scaled(across, down):
    return [[dark for dark in row for _ in range(across)] for row in CODE for _ in range(down)]


@pytest.mark.parametrize("block_width", [1, 2])
def test_where_there_is_room_it_is_square_however_wide_blocks_are(block_width):
    assert drawn(printed(height=40), block_width) == scaled(2, 2)


@pytest.mark.parametrize("block_width", [1, 2])
def test_in_a_short_window_it_is_half_as_tall_and_stays_in_line(block_width):
    assert drawn(printed(), block_width)[:-1] == scaled(block_width, 1)


def test_a_windows_console_never_gets_blocks(monkeypatch):
    monkeypatch.setattr(qr, "sys", SimpleNamespace(platform="win32"))
    monkeypatch.delenv("WT_SESSION", raising=False)
    assert drawn(printed(), 2) == scaled(2, 2)


@pytest.mark.parametrize("encoding", ["cp950", "ascii"])
def test_nor_does_a_terminal_without_unicode(encoding):
    assert drawn(printed(encoding), 2) == scaled(2, 2)


def test_redirected_output_has_no_escape_codes():
    assert set(printed(terminal=False)) == set(" ▀▄█\n")
    assert printed("cp950", terminal=False) == ""
