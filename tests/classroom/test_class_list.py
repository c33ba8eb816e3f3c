import datetime
import io
import random
import zipfile
from pathlib import Path

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from happytable.classroom.class_list import ClassList, Listed, Problem, read_class_list
from happytable.classroom.limits import MAX_NAME_LENGTH, MAX_PUPIL_NUMBER, MAX_PUPILS
from happytable.classroom.workbook import MAX_TAGS, MAX_UNPACKED_BYTES
from happytable.support.text import is_control
from happytable.table.lobby.names import read_name

LISTS = Path(__file__).parent / "lists"
THREE = {1: "王小明", 2: "李小華", 7: "陳小美"}
FIVE = {1: "王小明", 2: "許功蓋", 4: "王明", 21: "陳小美", 22: "Mary Ann Lee"}


def read(given):
    """In text, | stands for the end of a line."""
    found = read_class_list(given.replace("|", "\n").encode() if isinstance(given, str) else given)
    return {each.number: each.name for each in found.pupils}, {each.line: each.why for each in found.problems}


def workbook(*sheets, hidden=()):
    book, file = openpyxl.Workbook(), io.BytesIO()
    for index, rows in enumerate(sheets):
        sheet = book.create_sheet()
        sheet.sheet_state = "hidden" if index in hidden else "visible"
        for row in rows:
            sheet.append(row)
    book.save(file)
    return file.getvalue()


def zipped(name, content, start=b""):
    file = io.BytesIO(start)
    with zipfile.ZipFile(file, "a", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(name, content)
    return file.getvalue()


@pytest.mark.parametrize("path", sorted(LISTS.iterdir()), ids=lambda path: path.name)
def test_the_samples(path):
    assert read_class_list(path.read_bytes()) == ClassList([Listed(*each) for each in FIVE.items()], [])


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp950"])
def test_any_order_of_columns_however_it_is_saved(encoding):
    chance = random.Random(encoding)
    others = {
        "序號": "{}",
        "學號": "11200{}",
        "班級": "3",
        "性別": "女",
        "家長姓名": "王大明",
        "電話": "0900000000",
    }
    for mark in "\t,;，":
        for end in ("\n", "\r\n", "\r"):
            columns = chance.sample([*others, "座號", "姓　名"], 8)
            rows = [["快樂國小三年一班"], [], columns]
            for place, (number, name) in enumerate(FIVE.items(), start=1):
                cells = {**others, "座號": str(number), "姓　名": name}
                rows.append([cells[column].format(place) for column in columns])
            text = end.join(map(mark.join, [*rows, ["王大同"]]))
            pupils, problems = read(text.encode(encoding))
            assert (pupils, list(problems)) == (FIVE, [9])


@pytest.mark.parametrize(
    "text",
    [
        "1 王小明|2.李小華|07、陳小美",
        "1王小明|２　李小華|7號 陳小美",
        "(1)王小明|2) 李小華|No. 7 陳小美",
        "1,王小明|2，李小華|7\t陳小美",
        "1.0,王小明|2.0,李小華|7.0,陳小美",
        "1.0 王小明|2. 李小華|7 - 陳小美",
        "1 王小明, 2 李小華, 7 陳小美",
        "1.王小明\t7.陳小美|2.李小華",
        "1 王小明 7 陳小美|2 李小華",
        "王小明 1|李小華 2|陳小美 7",
        "7\t陳小美|1\t王小明|2\t李小華",
        "3年1班|1 王小明|2 李小華|3|4 (轉出)|7 陳小美|合計 28 人|導師：王大明",
        "Class 3A|1 王小明|2 李小華|7 陳小美|男生 14 人 女生 14 人|導師 王大明",
        "1 王小明 男 A100000000|2 李小華 女 2016/1/1|7 陳小美 0900-000-000",
        "3,1,1,王小明,男|3,1,2,李小華,女|3,1,7,陳小美,女",
        "三年一班,1,112001,王小明|三年一班,2,112002,李小華|三年一班,7,112007,陳小美",
        "1,1,王小明|2,2,李小華|7,7,陳小美",
        "1,王小明,,7,陳小美|2,李小華",
        "座 號  姓 名  備註|1 王小明 班長|2 李小華|7 陳小美",
        "Seat No. Student Name|1 王小明|2 李小華|7 陳小美",
        "No.,Name,Seat|1,王小明,1|2,李小華,2|3,陳小美,7",
        "座號 No.,姓名(Name),1,2|1,王小明,90,80|2,李小華|7,陳小美",
        "序號,姓名|1,王小明|2,李小華|7,陳小美",
        ",姓名|1,王小明|2,李小華|7,陳小美",
        '"座|號","備註","姓名"|"1","甲,|乙","王小明"|2,,李小華|7,,陳小美',
        "座號,姓名,座號,姓名|1,王小明,7,陳小美|2,李小華,8,",
        "姓名,座號,姓名,座號|王小明,1,陳小美,7|李小華,2",
        "座號,姓名|1,王小明|2,李小華||三年一班名單|姓名,座號|陳小美,7",
        "座號,姓名|1,王小明|2,李小華|7,陳小美|座號,姓名|8,|9,",
        "座號,姓名,姓名,座號,姓名,姓名|1,王小明,王大明,7,陳小美,陳大美|2,李小華,李大華",
        "1,王小明|座號,姓名|2,李小華|7,陳小美",
        "序號,座號,姓名|1,1,王小明|2,2,李小華|3,7,陳小美|4,,|合計,28,|導師,,王大明",
        "\u200b1\u00a0,王小明\ufeff|2, 李 小 華 |7,陳小美",
    ],
)
def test_forms_of_one_list(text):
    assert read(text) == (THREE, {})


@pytest.mark.parametrize("form", ["1 {}", '1,"{}"', "座號\t姓名|1\t{}"])
@pytest.mark.parametrize(
    "name",
    [
        "=1+1",
        "Mary Ann Lee",
        "Lee, Mary",
        "O'Brien",
        "Pupil 2",
        "王小明 Ming",
        "小明·大同",
        "班小明",
        "王國中",
    ],
)
def test_a_name_stays_as_it_is(form, name):
    assert read(form.format(name)) == ({1: name}, {})


@pytest.mark.parametrize(
    ("text", "numbers", "problems"),
    [
        ("1 王小明||李小華|7 陳小美", [1, 7], {3: "no_number"}),
        ("3 年 1 班|1 王小明|2 李小華(導師代填)", [1], {1: "bad_name", 3: "bad_name"}),
        ("李小華|1 王小明", [1], {1: "no_number"}),
        (
            "座號,姓名|0,甲一|100,乙二|1.5,丙三|x,丁四|1,王小明",
            [1],
            dict.fromkeys([2, 3, 4, 5], "bad_number"),
        ),
        ("112001 王小明|112002 李小華", [], {1: "bad_number", 2: "bad_number"}),
        ("1E+00,王小明|7E+00,陳小美", [], {1: "bad_number", 2: "bad_number"}),
        ("代碼,姓名|1,王小明|7,陳小美", [], {2: "no_number", 3: "no_number"}),
        ("1 王小明|1 李小華", [1], {2: "repeated"}),
        (
            "1 甲一|2 乙二|3 丙三|1 丁四|2 戊五|3 己六|4 庚七",
            [1, 2, 3],
            dict.fromkeys([4, 5, 6, 7], "repeated"),
        ),
        (
            "座號,姓名|1,王小明|2,A100000000|3,2016/1/1|4,#N/A|5,王?明",
            [1],
            dict.fromkeys([3, 4, 5, 6], "bad_name"),
        ),
        (f"1 王小明|2 {'明' * (MAX_NAME_LENGTH + 1)}|7 陳小美", [1, 7], {2: "bad_name"}),
        ("1 王小明|2 李小華0900000000|7 陳小美", [1, 7], {2: "bad_name"}),
        ("1,1,王小明|2,3,李小華", [], {1: "no_number", 2: "no_number"}),
        ("1,王小明,王大明|2,李小華,李大華", [], {1: "bad_name", 2: "bad_name"}),
        ("1,王小明,90,很好|2,李小華,80,不錯", [], {1: "no_number", 2: "no_number"}),
        ("1 王小明 李小華|7 陳小美", [7], {1: "bad_name"}),
        ("座號,家長|1,王大明|2,李大華", [], {2: "bad_name", 3: "bad_name"}),
        ("座號,姓名|1,王小明,7,陳小美|2,李小華", [2], {2: "bad_name"}),
        ('座號,姓名,備註|1,王小明,"甲|乙"|,李小華', [1], {4: "no_number"}),
        ('座號,姓名,備註|1,王小明,"甲|2,李小華,|,陳小美', [1, 2], {4: "no_number"}),
    ],
)
def test_what_cannot_be_read_is_named_by_its_line(text, numbers, problems):
    pupils, found = read(text)
    assert (list(pupils), found) == (numbers, problems)


def test_a_padded_name_is_told_from_the_sex_beside_it():
    assert read("1 王　明　男|2 王　男　男|3 歐陽　小美　女") == ({1: "王明", 2: "王男", 3: "歐陽小美"}, {})


def test_a_problem_shows_its_line_without_private_numbers_or_controls():
    text = f"座號,姓名,證號,生日,住址\n,王\x1b小明,A100000000,105/1/1,{'路' * 80}"
    assert read_class_list(text.encode()).problems == [Problem(2, "no_number", "王小明 … … ".ljust(60, "路"))]


@pytest.mark.parametrize("character", [b"\xfa\x40", b"\x88\x62", b"\x95\xda"])
def test_a_character_outside_big5_costs_one_line(character):
    data = "1,王小明\n2,李小華\n3,王*明\n7,陳小美".encode("cp950").replace(b"*", character)
    assert read(data) == (THREE, {3: "bad_name"})


@pytest.mark.parametrize(
    "text",
    [
        "王小明|李小華||王　明",
        "三年一班名單|王小明|李小華|王明|合計 3 人|導師：王大明",
        "王小明、李小華、王明",
        "學號,姓名|112001,王小明|112002,李小華|112003,王明",
    ],
)
def test_names_alone_are_numbered_in_order(text):
    pupils = [Listed(1, "王小明"), Listed(2, "李小華"), Listed(3, "王明")]
    assert read_class_list(text.replace("|", "\n").encode()) == ClassList(pupils, [], numbered_by_order=True)


@pytest.mark.parametrize("text", ["1|2|7", "座號|1|2|7|合計 28 人", "座號,姓名|1,|2,|7,", "1, 2, 7"])
def test_numbers_alone(text):
    assert read(text) == ({1: "", 2: "", 7: ""}, {})


def test_the_limits():
    pupils, problems = read("|".join(f"{number} 王小明" for number in range(1, 500)))
    assert list(pupils) == list(range(1, MAX_PUPILS + 1))
    assert len(problems) == 100
    assert (problems[MAX_PUPILS + 1], problems[MAX_PUPIL_NUMBER + 1]) == ("too_many", "bad_number")


def test_a_workbook_is_read_from_its_first_visible_list_by_excels_row_numbers():
    born = datetime.date(2016, 1, 1)
    rows = [
        ["三年一班"],
        [],
        [None, "座號", "姓名", "生日"],
        *([None, *each, born] for each in THREE.items()),
    ]
    data = workbook([[9, "王大明"]], [["請看下一頁"]], [*rows, [None, 8, born]], [[5, "李大華"]], hidden=[0])
    assert read(data) == (THREE, {7: "bad_name"})


def with_sheet(xml):
    file = io.BytesIO()
    with (
        zipfile.ZipFile(io.BytesIO(workbook())) as old,
        zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as new,
    ):
        for name in old.namelist():
            new.writestr(name, xml if name.endswith("sheet1.xml") else old.read(name))
    return file.getvalue()


def sheet(cells, before=""):
    return with_sheet(f"{before}<worksheet><sheetData><row>{cells}</row></sheetData></worksheet>")


def test_a_formula_gives_its_value_and_a_name_in_two_styles_is_one_name_without_its_reading():
    name = "<r><t>王</t></r><r><rPr><b/></rPr><t>小明_x000D_</t></r><rPh><t>ㄨㄤˊ</t></rPh>"
    cells = f'<c><f>ROW()+6</f><v>7.0</v></c><c t="inlineStr"><is>{name}</is></c>'
    assert read(sheet(cells)) == ({7: "王小明"}, {})


def test_a_workbook_with_entities_or_too_many_tags_is_refused():
    cell = '<c t="str"><v>1 {}</v></c>'
    assert read(sheet(cell.format("Mary"))) == ({1: "Mary"}, {})
    for data in (
        sheet(cell.format("&m;"), '<!DOCTYPE worksheet [<!ENTITY m "Mary">]>'),
        sheet(cell.format("Mary") + "<c/>" * MAX_TAGS),
    ):
        assert read_class_list(data).unreadable == "not_a_list"


def test_the_largest_class_is_read_with_all_its_marks_and_a_longer_text_says_where_reading_stopped():
    marks = ",95" * 190
    pupils, problems = read("座號,姓名|" + "|".join(f"{n},王小明{marks}" for n in range(1, 61)))
    assert (len(pupils), problems) == (60, {})
    pupils, problems = read("座號,姓名|1,王小明|" + "2|" * 5000 + "3,李小華")
    assert (pupils, [*problems.values()]) == ({1: "王小明"}, ["too_many"])


def test_a_workbook_that_unpacks_too_large_is_refused():
    data = zipped("padding", bytes(MAX_UNPACKED_BYTES), workbook([[1, "王小明"]]))
    assert read_class_list(data).unreadable == "not_a_list"


@pytest.mark.parametrize(
    ("data", "why"),
    [
        (b"", "empty"),
        (b"\xef\xbb\xbf \r\n,,\r\n", "empty"),
        ("座號,姓名".encode(), "empty"),
        (b"\x89PNG\r\n\x1a\n\0\0", "not_a_list"),
        (b"%PDF-1.7\n1 0 obj", "not_a_list"),
        (b"PK\x03\x04cut short", "not_a_list"),
        (zipped("word/document.xml", ""), "not_a_list"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1", "other_spreadsheet"),
        (b"<html><table>", "other_spreadsheet"),
        (zipped("content.xml", ""), "other_spreadsheet"),
        (zipped("Index/Document.iwa", ""), "other_spreadsheet"),
        ("1,Renée".encode("cp1252"), "encoding"),
        ("座号,姓名\n1,王小明".encode("gbk"), "encoding"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_that_is_no_list(data, why):
    assert read_class_list(data) == ClassList([], [], unreadable=why)


PIECES = ["座號", "姓名", "序號", "王小明", "Mary", "合計", "100", *'127０²,,\t\n\n\r ".、號\x1b\u202e\u2028']


@settings(max_examples=100, derandomize=True, database=None, deadline=None)
@given(st.binary() | st.lists(st.sampled_from(PIECES), max_size=40).map(lambda each: "".join(each).encode()))
def test_any_bytes_give_a_sound_answer(data):
    found = read_class_list(data)
    numbers = [each.number for each in found.pupils]
    assert numbers == sorted(set(numbers) & set(range(1, MAX_PUPIL_NUMBER + 1)))
    assert all(read_name(each.name) == each.name[:MAX_NAME_LENGTH] for each in found.pupils if each.name)
    assert not any(is_control(letter) for each in found.problems for letter in each.text)
    assert bool(found.unreadable) != bool(found.pupils or found.problems)
