"""A file or pasted text as rows of cells, and only so many that they can be understood quickly."""

import codecs
import csv
import io
import re
from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple

from happytable.classroom.workbook import MAX_COLUMNS, Lines, OtherSpreadsheet, read_workbook

Unreadable = Literal["empty", "not_a_list", "other_spreadsheet", "encoding"]

MAX_CELL_LENGTH = 1000
MAX_WORDS = 14_000
"""In all sheets together. It is room for the largest class with a mark in every column."""
WORDS_PER_ROW = 10
"""What a row counts for, beside its cells."""
_WORD = re.compile(r"[^\s,，、;；]{1,10}|[,，、;；]")
_UNSEEN = re.compile("[\u200b\u200e\u200f\u202a-\u202e\ufeff\x1a]")


class Row(NamedTuple):
    line: int
    cells: list[str]

    def at(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""


class Sheet(NamedTuple):
    rows: list[Row]
    first_unread: Row | None


def read_sheets(data: bytes) -> list[Sheet] | Unreadable:
    """Blank rows are left out, and so are the blank cells that end a row."""
    if data.startswith(b"PK\x03\x04"):
        try:
            return _sheets(read_workbook(data))
        except OtherSpreadsheet:
            return "other_spreadsheet"
        except Exception:
            return "not_a_list"
    if data.startswith(b"\xd0\xcf\x11\xe0"):
        return "other_spreadsheet"
    text = _decode(data)
    if data.startswith((b"%PDF", b"{\\rtf")) or (b"\0" in data if text is None else "\0" in text):
        return "not_a_list"
    if text is None:
        return "encoding"
    # Many school systems export a web page and call it .xls.
    if re.match(r"\s*<(!doctype|\?xml|html|head|meta|style|table)", text, re.IGNORECASE):
        return "other_spreadsheet"
    return _sheets([_split(text)])


def _decode(data: bytes) -> str | None:
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data.decode("utf-16", "replace")
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        # Other code pages would pass for Big5, but as its rare characters, which lie outside A1 to C6.
        leads = re.findall(rb"([\x80-\xff]).?", data)
        common = sum(b"\xa1" <= lead <= b"\xc6" for lead in leads)
        return data.decode("cp950", "replace") if common >= 0.75 * len(leads) else None


def _split(text: str) -> Lines:
    lines = io.StringIO(text, newline=None).readlines()
    mark = max("\t;,，", key=lambda mark: sum(mark in line for line in lines))
    reader = csv.reader(lines, delimiter=mark, skipinitialspace=True, strict=True)
    try:
        ends = [(cells, reader.line_num) for cells in reader]
    except csv.Error:
        # A stray quotation mark must not swallow the lines below it.
        return (
            (number, next(csv.reader([line[:10_000]], delimiter=mark, skipinitialspace=True)))
            for number, line in enumerate(lines, start=1)
            if not line.isspace()
        )
    return [(ends[index - 1][1] + 1 if index else 1, cells) for index, (cells, _) in enumerate(ends)]


def _sheets(given: Iterable[Lines]) -> list[Sheet]:
    sheets: list[Sheet] = []
    room = MAX_WORDS
    for lines in given:
        rows: list[Row] = []
        for row in (Row(line, _tidy(cells)) for line, cells in lines if any(map(str.strip, cells))):
            room -= WORDS_PER_ROW + sum(len(_WORD.findall(cell)) or 1 for cell in row.cells)
            if room < 0:
                return [*sheets, Sheet(rows, row)]
            if row.cells:
                rows.append(row)
        sheets.append(Sheet(rows, None))
    return sheets


def _tidy(given: Sequence[str]) -> list[str]:
    cells = [
        cell and " ".join(_UNSEEN.sub("", cell[:MAX_CELL_LENGTH]).split()) for cell in given[:MAX_COLUMNS]
    ]
    while cells and not cells[-1]:
        cells.pop()
    return cells
