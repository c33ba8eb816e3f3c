"""The cells of an .xlsx file.

Anyone can send one to the server, so the work must have a bound. openpyxl's has none, since it builds an
object for every style and name.
"""

import io
import zipfile
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

MAX_SHEETS = 10
MAX_COLUMNS = 200
MAX_UNPACKED_BYTES = 4_000_000
MAX_TAGS = 200_000

Lines = Iterable[tuple[int, Sequence[str]]]
"""The number and the cells of each."""


class OtherSpreadsheet(Exception):
    """It is from LibreOffice or Numbers, or is Excel's binary kind."""


class _Package:
    """It counts what is read, since many sheets can name one part, and a part can understate its size."""

    def __init__(self, archive: zipfile.ZipFile) -> None:
        self._archive, self._bytes, self._tags = archive, MAX_UNPACKED_BYTES, MAX_TAGS

    def read(self, path: str) -> Element:
        with self._archive.open(path) as part:
            data = part.read(self._bytes + 1)
        self._bytes -= len(data)
        self._tags -= data.count(b"<") + data.count(b"=") // 4
        if self._bytes < 0 or self._tags < 0:
            raise ValueError("the workbook is too large")
        # Entities and namespaces are not expanded, since either can multiply a part's size.
        tree, parser = TreeBuilder(), expat.ParserCreate()
        parser.StartDoctypeDeclHandler = _refuse_entities
        parser.StartElementHandler, parser.EndElementHandler = tree.start, tree.end
        parser.CharacterDataHandler, parser.buffer_text = tree.data, True
        parser.Parse(data, True)
        return tree.close()

    def links(self, path: str) -> dict[str, tuple[str, str]]:
        """By id, the kind and the path of each part that this one refers to."""
        folder, slash, name = path.rpartition("/")
        links = {}
        for link in self.read(f"{folder}{slash}_rels/{name}.rels"):
            target = link.attrib["Target"]
            whole = target[1:] if target.startswith("/") else f"{folder[:200]}{slash}{target}"
            links[link.attrib["Id"]] = link.attrib["Type"].rpartition("/")[2], whole
        return links


def _refuse_entities(*_: object) -> None:
    raise ValueError("no workbook has a DOCTYPE")


def read_workbook(data: bytes) -> Iterator[Lines]:
    """Its visible sheets. A damaged workbook can raise nearly anything, here or as they are read."""
    archive = zipfile.ZipFile(io.BytesIO(data))
    parts = archive.infolist()
    if any(part.filename.endswith(("content.xml", ".iwa", "Index.zip", "workbook.bin")) for part in parts):
        raise OtherSpreadsheet
    # Only deflate can be unpacked a little at a time.
    packing = {part.compress_type for part in parts} - {zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED}
    if packing or sum(part.file_size for part in parts) > MAX_UNPACKED_BYTES:
        raise ValueError("the workbook is too large")
    package = _Package(archive)
    book = dict(package.links("").values())["officeDocument"]
    links = package.links(book)
    shared = dict(links.values()).get("sharedStrings")
    strings = list(map(_text, _within(package.read(shared), "si"))) if shared else []
    [listing] = _within(package.read(book), "sheets")
    visible = (sheet for sheet in listing if sheet.get("state", "visible") == "visible")
    linked = (links[value] for sheet in visible for key, value in sheet.items() if key.endswith(":id"))
    paths = islice((path for kind, path in linked if kind == "worksheet"), MAX_SHEETS)
    return (_lines(package.read(path), strings) for path in paths)


def _within(parent: Element, tag: str) -> list[Element]:
    """Some programs give every tag a prefix."""
    return [each for each in parent if each.tag.rpartition(":")[2] == tag]


def _text(string: Element) -> str:
    """Without the phonetic guides that Excel may keep beside a name."""
    runs = string, *_within(string, "r")
    text = "".join(each.text or "" for run in runs if len(run) for each in _within(run, "t"))[:100]
    return text.replace("_x000D_", "\r")


def _lines(sheet: Element, strings: list[str]) -> Lines:
    line = 0
    for row in (row for rows in _within(sheet, "sheetData") for row in rows):
        line, column = int(row.get("r") or line + 1), 0
        cells: list[str] = []
        for cell in row:
            column = _column(place) if (place := cell.get("r")) else column + 1
            if len(cells) < column <= MAX_COLUMNS and len(cell) and (value := _value(cell, strings)).strip():
                cells += [*[""] * (column - len(cells) - 1), value]
        if cells:
            yield line, cells


def _column(place: str) -> int:
    """From 1, for a place such as AB12."""
    column = 0
    for letter in place.rstrip("0123456789")[:3]:
        column = 26 * column + int(letter, 36) - 9
    return column


def _value(cell: Element, strings: list[str]) -> str:
    """A date is left as Excel's count of days, which is neither a seat number nor a name."""
    kind = cell.get("t", "n")
    if kind == "inlineStr":
        return "".join(map(_text, _within(cell, "is")[:1]))
    value = "".join(each.text or "" for each in _within(cell, "v"))[:100]
    if value and kind == "s":
        return strings[int(value)]
    return f"{float(value):.15g}" if value and kind == "n" else "" if kind == "b" else value
