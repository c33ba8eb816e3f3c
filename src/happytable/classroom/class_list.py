"""A teacher's class list, as schools keep them. A line that is in doubt is named, never guessed at."""

import re
import unicodedata
from collections.abc import Callable, Iterator
from itertools import pairwise
from typing import Literal, NamedTuple

import msgspec

from happytable.classroom.limits import MAX_NAME_LENGTH, MAX_PUPIL_NUMBER, MAX_PUPILS
from happytable.classroom.spreadsheets import Row, Sheet, read_sheets
from happytable.classroom.spreadsheets import Unreadable as Unreadable
from happytable.classroom.workbook import MAX_COLUMNS
from happytable.support.text import is_control
from happytable.table.lobby.names import read_name
from happytable.table.protocol.refusals import Refusal

Why = Literal["no_number", "bad_number", "repeated", "bad_name", "too_many"]

MAX_PROBLEMS = 100
MAX_TEXT_LENGTH = 60

# Headings, the most trusted first.
_NUMBERS = ("(學生|班級|新)?座號|座位號?碼?|座[号次]|seat(no|number)?", "號碼|號次?|no|num|number|#")
_SERIALS = ("編號", "序號?|項次", "學號|id|student(id|no|number)")
_NAMES = (
    "(學生|幼兒|中文)(姓名|名字)|(student|pupil|full)s?name",
    "姓名",
    "名字|names?",
    "學生|student|pupil|英文姓?名字?|(first|english)name",
)

_HAN = "[\u3400-\u9fff\uf900-\ufaff\U00020000-\U000323af]"
_SEX = "[男女][生性]?"
_SEAT = re.compile(r"(?:no\.?|[#(第'])? ?0*([0-9]{1,3})(?:[.,]0+)? ?[號.、)]?", re.IGNORECASE)
_FIGURE = re.compile(r"\d[\d.,Ee+]*")
_NUMBER_FIRST = re.compile(
    rf"(?<![^\s,，、;；])(?:[(（#第]|No\. ?)?(\d+)"
    rf"(?: ?(?:號[.、:：]?|[-.．、:：)）])(?!\d)|(?![年月])(?={_HAN}|[A-Z][a-z]| ))"
)
_LEFT = re.compile(r"[(（]?(已?轉[出學]|休學|空號?|缺號?|[-—–]+)[)）]?")
_TITLE = re.compile(
    r"年.{0,4}班|.班$|班[級別]|年級|學[年期]|..(國[小中]|[小中]學)|名[單冊條]|一覽表"
    r"|[導老教]師|[合總小共]計|人數|[應實]到|製表|列印|備註|[:：]"
    r"|^[共男女]生? ?\d|\d ?[人位名頁]$|^[人位名共第頁年班]$|^sep=|^#.* "
    r"|\b(class|grade|school|list|roster|teacher|total|page|students|pupils|boys|girls)\b",
    re.IGNORECASE,
)
_NO_NAME = re.compile(
    rf"^({_SEX}|[MF]|(?i:(fe)?male)|#[A-Z/0]+[!?]?|[-?？*.]+)$|轉[出學]"
    r"|^[-(（#]?[\d①-⑳]|(\d\D*){4}|\d[ ,;.、]+\w|\w@\w+\."
    rf"|{_HAN}[,，、;；]"
    # What a character outside Big5 turns into.
    rf"|\ufffd|{_HAN}\?|\?{_HAN}"
)
_PRIVATE = re.compile(r"[A-Za-z]?\d(?:[-/.年月]?\d){4,}日?")


class Listed(msgspec.Struct, frozen=True):
    number: int
    name: str


class Problem(msgspec.Struct, frozen=True):
    line: int
    why: Why
    text: str


class ClassList(msgspec.Struct, frozen=True):
    pupils: list[Listed]
    problems: list[Problem]
    numbered_by_order: bool = False
    unreadable: Unreadable | None = None


class _Layout(NamedTuple):
    blocks: list[tuple[int | None, int | None]]
    """The columns of a number and its name. A printed list has several side by side."""
    doubts: dict[int, Why]
    """Columns that could as well hold the number or the name."""


_Entry = tuple[int, Why | tuple[int | None, str]]
"""A line, with what is wrong with it or its number (None in a list of names only) and name."""


def read_class_list(data: bytes) -> ClassList:
    sheets = read_sheets(data)
    if isinstance(sheets, str):
        return ClassList([], [], unreadable=sheets)
    lists = [each for each in map(_read_sheet, sheets) if each.pupils or each.problems]
    if not lists:
        return ClassList([], [], unreadable="not_a_list" if any(rows[1:] for rows, _ in sheets) else "empty")
    # A sheet of instructions can pass for a list of names, or of numbers.
    return min(
        lists,
        key=lambda each: (not each.pupils, each.numbered_by_order, not any(p.name for p in each.pupils)),
    )


def _read_sheet(sheet: Sheet) -> ClassList:
    pupils: dict[int, str] = {}
    faults: dict[int, Why] = {}
    by_order, clashes = False, 0
    entries = list(_entries(sheet.rows))
    if any(isinstance(entry, tuple) and entry[1] for _, entry in entries):
        # Beside names, a number alone is a pupil who has left.
        entries = [(line, entry) for line, entry in entries if isinstance(entry, str) or entry[1]]
    for place, (line, entry) in enumerate(entries, start=1):
        if isinstance(entry, str):
            faults.setdefault(line, entry)
            continue
        number, name = entry[0] or place, entry[1]
        # After three clashes running this is another class, whose pupils must not fill the gaps.
        if number in pupils or clashes >= 3:
            clashes += pupils.get(number) != name
            faults.setdefault(line, "repeated")
        elif len(pupils) == MAX_PUPILS or number > MAX_PUPIL_NUMBER:
            faults.setdefault(line, "too_many")
        else:
            pupils[number], clashes = name, 0
            by_order |= entry[0] is None
    cells = dict(sheet.rows)
    problems = [Problem(line, faults[line], _excerpt(cells[line])) for line in sorted(faults)[:MAX_PROBLEMS]]
    if unread := sheet.first_unread:
        problems[MAX_PROBLEMS - 1 :] = [Problem(unread.line, "too_many", _excerpt(unread.cells))]
    return ClassList([Listed(*pupil) for pupil in sorted(pupils.items())], problems, by_order)


def _entries(given: list[Row]) -> Iterator[_Entry]:
    rows = [Row(line, _typed(cells[-1]) if len(cells) == 1 else cells) for line, cells in given]
    starts = _header_rows(rows)
    if not starts:
        rows = list(map(_retyped, given))
        if len(rows) == 1 and any(all(map(kind, rows[0].cells)) for kind in (_seat, _name)):
            rows = [Row(rows[0].line, [cell]) for cell in rows[0].cells]
        yield from _read_rows(rows, _layout_of_cells([row for row in rows if not _is_title(row)]))
        return
    for start, end in pairwise([*starts, len(rows)]):
        body = rows[start + 1 : end]
        layout = _layout_of_header(rows[start].cells, [row for row in body if not _is_title(row)])
        if start == starts[0]:
            number, name = layout.blocks[0]
            body = [row for row in rows[:start] if _seat(row.at(number)) and _name(row.at(name))] + body
        yield from _read_rows(body, layout)


def _read_rows(rows: list[Row], layout: _Layout) -> Iterator[_Entry]:
    clear = []
    for row in rows:
        held = [row.at(column) for block in layout.blocks for column in block]
        if _is_title(row) and not any(_seat(row.at(n)) and row.at(name) for n, name in layout.blocks):
            continue
        if doubt := next((why for column, why in layout.doubts.items() if row.at(column)), None):
            yield row.line, doubt
        elif not any(held) and any(map(_name, row.cells)):
            yield row.line, "no_number"
        else:
            clear.append(row)
    for numbers, names in layout.blocks:
        for row in clear:
            number, name = row.at(numbers), row.at(names)
            if numbers is not None and not _seat(number):
                if number or name:
                    yield (
                        row.line,
                        "bad_number" if re.search(r"\d", number) or (number and name) else "no_number",
                    )
            elif name and not _LEFT.fullmatch(name):
                yield row.line, (_seat(number), _name(name)) if _name(name) else "bad_name"
            elif number and not name:
                yield row.line, (_seat(number), "")


def _header_rows(rows: list[Row]) -> list[int]:
    found = {
        index: bool(_headed(row.cells, _NUMBERS + _SERIALS)) + bool(_headed(row.cells, _NAMES))
        for index, row in enumerate(rows)
        if not _seat(row.at(0))
    }
    halves = [
        index for index, kinds in found.items() if kinds == 1 and not any(map(_seat, rows[index].cells))
    ]
    whole = [index for index, kinds in found.items() if kinds == 2]
    return whole or [index for index in halves if rows[index].cells == rows[halves[0]].cells]


def _headed(cells: list[str], headings: tuple[str, ...]) -> list[int]:
    """The columns with the most trusted heading that is there. It may be in two languages."""
    plain = [
        re.sub(r"\(.*\)|[^\w#]|_", "", unicodedata.normalize("NFKC", cell[:40]).lower()) for cell in cells
    ]
    words = [re.sub(rf"^({_HAN}+)[a-z]+$|^[a-z]+({_HAN}+)$", r"\1\2", cell) for cell in plain]
    found = ([column for column, word in enumerate(words) if re.fullmatch(each, word)] for each in headings)
    return next(filter(None, found), [])


def _layout_of_header(header: list[str], rows: list[Row]) -> _Layout:
    seats, words = _columns(rows, _seat), _columns(rows, _name)
    names = _headed(header, _NAMES)
    serials = [column for column in _headed(header, _SERIALS) if column in seats]
    unheaded = [column - 1 for column in names if column - 1 in seats and not header[column - 1]]
    numbers = _headed(header, _NUMBERS) or serials or unheaded
    doubts: dict[int, Why] = {column: "bad_name" for column in words if column >= len(header) or not names}
    if not names:
        return _Layout([(column, None) for column in numbers or [0]], doubts)
    if not numbers:
        counting = [column for column in seats if _rises(rows, column)]
        return _Layout([(None, names[0])], doubts | dict.fromkeys(names[1:] + counting, "no_number"))
    each, over = divmod(len(names), len(numbers))
    if over:
        return _Layout([(numbers[0], names[0])], doubts | dict.fromkeys(numbers + names, "no_number"))
    return _Layout(list(zip(numbers, names[::each], strict=True)), doubts)


def _layout_of_cells(rows: list[Row]) -> _Layout:
    numbered = [row for row in rows if any(_seat(cell) or _FIGURE.fullmatch(cell) for cell in row.cells)]
    rows = numbered or rows
    seats = _columns(rows, _seat) or _columns(rows, _FIGURE.fullmatch)[:1]
    numbers = sorted({tuple(_seat(row.at(each)) for row in rows): each for each in seats}.values())
    names = _columns(rows, _name)
    if not numbers:
        return _Layout([(None, min(names, default=0))], dict.fromkeys(names[1:], "no_number"))
    if not names:
        others = [column for column in range(max(len(row.cells) for row in rows)) if column != numbers[0]]
        return _Layout([(numbers[0], None)], dict.fromkeys(others, "bad_name"))
    order = sorted(numbers + names)
    pairs = [(left, right) for left, right in pairwise(order) if left in numbers and right in names]
    # Marks beside a remark look like a second block, but they do not count upwards.
    pairs = pairs[:1] + [pair for pair in pairs[1:] if _rises(rows, pair[0])] or [(numbers[0], names[0])]
    spare = [column for column in order if not any(column in pair for pair in pairs)]
    return _Layout(list(pairs), {each: "no_number" if each in numbers else "bad_name" for each in spare})


def _columns(rows: list[Row], fits: Callable[[str], object]) -> list[int]:
    """Those whose cells mostly fit, without the ones that say the same all the way down, as a class does."""
    fitting, varied = [], []
    for column in range(max((len(row.cells) for row in rows), default=0)):
        cells = [cell for row in rows if (cell := row.at(column))]
        good = list(filter(fits, cells))
        if good and 2 * len(good) >= len(cells):
            fitting.append(column)
            if len(set(good)) > min(len(good) / 2, 12) or 2 * len(cells) < len(rows):
                varied.append(column)
    return varied or fitting


def _rises(rows: list[Row], column: int) -> bool:
    seats = [seat for row in rows if (seat := _seat(row.at(column)))]
    return seats == sorted(set(seats))


def _retyped(row: Row) -> Row:
    """With no header, a cell may hold both a number and a name."""
    filled = [cell for cell in row.cells if cell]
    both = re.match(r"\d+ \D", filled[0]) or _NUMBER_FIRST.match(filled[0])
    if len(filled) == 1 and not both:
        return Row(row.line, row.cells[:-1] + _typed(filled[0]))
    return Row(row.line, _typed(", ".join(filled))) if both and not any(map(_seat, filled)) else row


def _typed(text: str) -> list[str]:
    """The cells of a line that was typed with spaces."""
    headings = re.sub(r"(?i)([座姓學性序號班]|seat|student) (?=[號名別碼級]|n[oua]|id)", r"\1", text).split()
    if len(headings) > 1 and _headed(headings, _NAMES[:3]) and not re.search(r"\d|[:：]", text):
        return headings[:MAX_COLUMNS]
    cells: list[str] = []
    for part in re.split(r"[\t，、;；]|(?<![A-Za-z]),|,(?! ?[A-Za-z])", _NUMBER_FIRST.sub("\\1\t", text)):
        for index, word in enumerate(part.split()):
            if not index or _apart(cells[-1], word):
                cells.append(word)
            else:
                cells[-1] += f" {word}"
    # "1 Pupil 2" ends in a name, not in a second number.
    if len(cells) == 3 and _seat(cells[0]) and _seat(cells[2]) and cells[1].isascii() and _name(cells[1]):
        return [cells[0], f"{cells[1]} {cells[2]}"]
    return cells[:MAX_COLUMNS]


def _apart(before: str, word: str) -> bool:
    before = before[-40:].replace(" ", "")
    if re.fullmatch(rf"(?![男女人]){_HAN} {_HAN}{{1,2}}", f"{before} {word}"):
        return False
    alone = any(re.match(rf"{_SEX}$|[-(（#]?\d|(\D*\d){{4}}", each) for each in (before, word))
    return alone or bool(re.match(rf"{_HAN}{{3,}} {_HAN}|{_HAN}{{2}} {_HAN}{{3}}", f"{before} {word}"))


def _is_title(row: Row) -> bool:
    """Or a footer. A row with a pupil in it is neither, though it may name the class."""
    titled = any(_TITLE.search(text) for text in (*row.cells, " ".join(row.cells)))
    return titled and (len(row.cells) == 1 or not any(map(_name, row.cells)) or _labelled(row))


def _labelled(row: Row) -> bool:
    return bool(
        re.match(r"(班級)?[導老教]師|製表|列印|備註|[合總小共]計|(?i:teacher|total)\b", "".join(row.cells))
    )


def _seat(cell: str) -> int | None:
    match = _SEAT.fullmatch(unicodedata.normalize("NFKC", cell))
    return int(match[1]) if match and 1 <= int(match[1]) <= MAX_PUPIL_NUMBER else None


def _name(cell: str) -> str:
    """Empty if the cell cannot be a pupil's name."""
    name = cell.replace(" ", "") if re.fullmatch(rf"({_HAN} ?){{2,4}}", cell) else cell
    try:
        name = read_name(name)
    except Refusal:
        return ""
    return "" if len(name) > MAX_NAME_LENGTH or _NO_NAME.search(name) or _TITLE.search(name) else name


def _excerpt(cells: list[str]) -> str:
    text = _PRIVATE.sub("…", " ".join(filter(None, cells)))
    return "".join(letter for letter in text if not is_control(letter))[:MAX_TEXT_LENGTH].strip()
