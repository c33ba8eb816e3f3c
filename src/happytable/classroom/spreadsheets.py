"""A file or pasted text as rows of cells."""

import codecs
import csv
import io
import re
import warnings
import zipfile
from collections.abc import Iterable, Sequence
from itertools import islice
from typing import Literal, NamedTuple

Unreadable = Literal["empty", "not_a_list", "other_spreadsheet", "encoding"]

MOST_SHEETS = 10
MOST_ROWS = 1000
MOST_COLUMNS = 200
MOST_UNPACKED = 4_000_000
_UNSEEN = re.compile("[\u200b\u200e\u200f\u202a-\u202e\ufeff\x1a]")


class Row(NamedTuple):
    line: int
    cells: list[str]

    def at(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""


def read_sheets(data: bytes) -> list[list[Row]] | Unreadable:
    """Blank rows are left out, and so are the blank cells that end a row."""
    if data.startswith(b"PK\x03\x04"):
        try:
            return _workbook(data)
        except Exception:  # A damaged workbook can raise nearly anything.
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
    return [_rows(_split(text))]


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


def _split(text: str) -> Iterable[tuple[int, Sequence[str]]]:
    lines = io.StringIO(text, newline=None).readlines()
    mark = max("\t;,，", key=lambda mark: sum(mark in line for line in lines))
    reader = csv.reader(lines, delimiter=mark, skipinitialspace=True, strict=True)
    try:
        ends = [(cells, reader.line_num) for cells in reader]
    except csv.Error:
        # A stray quotation mark must not swallow the lines below it.
        alone = (csv.reader([line[:10_000]], delimiter=mark, skipinitialspace=True) for line in lines)
        return enumerate(map(next, alone), start=1)
    return [(ends[index - 1][1] + 1 if index else 1, cells) for index, (cells, _) in enumerate(ends)]


def _workbook(data: bytes) -> list[list[Row]] | Unreadable:
    parts = zipfile.ZipFile(io.BytesIO(data)).infolist()
    if any(part.filename.endswith(("content.xml", ".iwa", "Index.zip", "workbook.bin")) for part in parts):
        return "other_spreadsheet"
    # Only deflate has a bound on how far a part that understates its size can swell.
    packing = {part.compress_type for part in parts} - {zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED}
    if packing or sum(part.file_size for part in parts) > MOST_UNPACKED:
        return "not_a_list"

    import openpyxl  # It loads NumPy, which the server's own process must not.

    sheets = []
    with warnings.catch_warnings(action="ignore"):
        book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True, keep_links=False)
        for sheet in [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"][:MOST_SHEETS]:
            values = sheet.iter_rows(max_row=MOST_ROWS, max_col=MOST_COLUMNS, values_only=True)
            texts = (["" if value is None else str(value)[:100] for value in row] for row in values)
            sheets.append(_rows(enumerate(texts, start=1)))
    return sheets


def _rows(lines: Iterable[tuple[int, Sequence[str]]]) -> list[Row]:
    rows = (Row(line, _tidy(cells)) for line, cells in lines if any(cells))
    return list(islice((row for row in rows if row.cells), MOST_ROWS))


def _tidy(given: Sequence[str]) -> list[str]:
    cells = [" ".join(_UNSEEN.sub("", cell[:1000]).split()) for cell in given[:MOST_COLUMNS]]
    while cells and not cells[-1]:
        cells.pop()
    return cells
