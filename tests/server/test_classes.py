"""Classes on a real server: making them, keeping them, and deleting them."""

import json
import time

import pytest

from happytable.requests.request import MAX_UPLOAD_BYTES
from happytable.server.limits import Rate
from tests.support.served import Served
from tests.support.virtual_class import KEY
from tests.support.wire import Wire, new_table, post, token_of

NAME = "歐陽小明"


def create(server, **fields):
    return post(server.url, "new_class", {"token": token_of("t"), "game": "turkey", "key": KEY, **fields})


def opened(server, code, name="t"):
    wire = Wire(server.url, code, name)
    wire.until("overview" if name == "t" else "pupil")
    return wire


def lead(teacher, kind, **fields):
    teacher.do(kind, activity=teacher.latest["overview"]["activity"]["number"], **fields)


def in_a_round(server, names=(NAME, "Ben", "Cy")):
    teacher, pupils = opened(server, code := create(server).json()["code"]), []
    teacher.do("class.list", pupils=[{"number": n, "name": name} for n, name in enumerate(names, start=1)])
    for number in range(1, len(names) + 1):
        pupils.append(opened(server, code, f"p{number}"))
        pupils[-1].do("class.join", number=number, face="cat")
    lead(teacher, "class.deal", game="turkey", preset="box")
    for pupil in pupils:
        pupil.catch_up()
    return code, teacher, pupils


def play(pupils, moves):
    for _ in range(moves):
        for pupil in pupils:
            pupil.catch_up()
        assert next(pupil for pupil in pupils if pupil.own.get("choices")).move() is None
    for pupil in pupils:
        pupil.catch_up()


def files_naming(folder, name):
    """Not the lock, which Windows would refuse to read."""
    files = (each for each in folder.rglob("*") if each.is_file() and each.suffix != ".lock")
    return [each.name for each in files if name.encode() in each.read_bytes()]


def count(server, table):
    async def look():
        return server.storage.connection.execute(f"SELECT count(*) FROM {table}").fetchone()[0]

    return server.run(look())


def refusal(response):
    return response.json()["code"]


def test_a_new_class_has_six_digits_and_belongs_to_whoever_made_it(served):
    code = create(served, game="market").json()["code"]
    assert (len(code), code.isdigit()) == (6, True)
    overview = opened(served, code).latest["overview"]
    assert (overview["code"], overview["game"], overview["pupils"]) == (code, "market", [])
    other = opened(served, f"{code[:3]} {code[3:]}", "other")
    assert other.attempt("class.pause", on=True) == "teacher_only"
    other.do("class.key", key=KEY)
    assert other.latest["overview"]["devices"] == 2
    assert files_naming(served.folder, KEY) == []
    assert Wire(served.url, "000000").goodbye() == "no_such_table"


def test_a_round_goes_on_after_a_restart(tmp_path):
    with Served(tmp_path) as server:
        code, teacher, pupils = in_a_round(server)
        play(pupils, 6)
        teacher.do("class.pause", id="once", on=False)
        before = [(pupil.latest["pupil"], pupil.view, pupil.own) for pupil in pupils]
    with Served(tmp_path, seed=2) as server:
        teacher, pupils = opened(server, code), [opened(server, code, f"p{n}") for n in (1, 2, 3)]
        teacher.do("class.pause", id="once", on=True)
        play(pupils, 0)
        assert [(pupil.latest["pupil"], pupil.view, pupil.own) for pupil in pupils] == before
        play(pupils, 6)


def test_a_finished_game_is_counted_but_is_on_nobodys_list(served):
    _, teacher, pupils = in_a_round(served)
    while not pupils[0].view["farm"]["result"]:
        play(pupils, 1)
    teacher.do("class.report", before=None, after=None)
    assert [row["games"] for row in teacher.latest["report"]["rows"]] == [1, 1, 1]
    assert [count(served, table) for table in ("games", "game_players", "tables")] == [0, 0, 0]


def test_deleting_a_class_leaves_no_name_in_any_file_and_spares_the_rest(served):
    other, *_ = in_a_round(served, ["Kept"])
    code, teacher, pupils = in_a_round(served)
    play(pupils, 6)
    assert files_naming(served.folder, NAME)
    teacher.do("class.delete")
    assert {wire.goodbye() for wire in (teacher, *pupils)} == {"class_deleted"}
    assert files_naming(served.folder, NAME) == []
    assert Wire(served.url, code, "t").goodbye() == "no_such_table"
    assert opened(served, other).latest["overview"]["pupils"][0]["name"] == "Kept"
    assert count(served, "classes") == 1


@pytest.mark.parametrize(("days", "kept"), [(199, True), (201, False)])
def test_a_class_outlasts_a_table_and_goes_after_200_days(tmp_path, days, kept):
    with Served(tmp_path) as server:
        code, table = in_a_round(server)[0], new_table(server.url)

        async def age():
            for index in ("classes", "tables"):
                server.storage.connection.execute(f"UPDATE {index} SET touched = touched - {days * 86400}")

        server.run(age())
    with Served(tmp_path) as server:
        server.run(server.app.tables.sweep())
        server.run(server.app.classes.sweep())
        assert Wire(server.url, table).goodbye() == "no_such_table"
        assert (count(server, "classes"), bool(files_naming(tmp_path, NAME))) == (kept, kept)
        if kept:
            began = int(time.time())
            assert opened(server, code).latest["overview"]["pupils"][0]["name"] == NAME
            server.let_it_read()
            assert server.storage.connection.execute("SELECT touched FROM classes").fetchone()[0] >= began


def test_a_class_that_is_open_is_not_swept_away(served):
    teacher = opened(served, create(served).json()["code"])

    async def age_and_sweep():
        served.storage.connection.execute("UPDATE classes SET touched = 0")
        await served.app.classes.sweep()

    served.run(age_and_sweep())
    teacher.do("class.configure", name="三年二班")
    assert count(served, "classes") == 1


def test_a_server_keeps_so_many_classes_and_a_deletion_makes_room(limited):
    server = limited(classes=2)
    code, _ = (create(server).json()["code"] for _ in range(2))
    assert refusal(create(server)) == "too_many_tables"
    opened(server, code).do("class.delete")
    assert create(server).status_code == 200


def test_an_address_may_make_only_so_many_classes_and_read_so_many_lists(limited):
    server = limited(new_classes=Rate(1, 0), class_lists=Rate(1, 0))
    assert (create(server).status_code, refusal(create(server))) == (200, "too_many_tables")
    assert (read_list(server, b"").status_code, refusal(read_list(server, b""))) == (200, "too_fast")
    assert len(new_table(server.url)) == 5


def test_a_class_needs_a_game_and_a_whole_key(served):
    asked = [{"game": "chess"}, {"key": "SHORT"}, {"key": None}, {"token": "x"}]
    assert [refusal(create(served, **each)) for each in asked] == ["no_such_game", *["malformed"] * 3]
    assert count(served, "classes") == 0


def read_list(server, file):
    return post(server.url, "class_list", None, content=file)


def test_a_class_list_is_read_and_not_kept(limited):
    server = limited()
    found = read_list(server, f"座號,姓名\n１,{NAME}\n3,陳大文\n3,林小美\n".encode("big5")).json()
    assert found["pupils"] == [{"number": 1, "name": NAME}, {"number": 3, "name": "陳大文"}]
    assert [(each["line"], each["why"]) for each in found["problems"]] == [(4, "repeated")]
    assert refusal(read_list(server, b"x" * (MAX_UPLOAD_BYTES + 1))) == "too_large"
    assert files_naming(server.folder, NAME) == []


MALFORMED = [
    "",
    "[]",
    '{"type": 7, "id": "x"}',
    '{"type": "class.", "id": "x"}',
    '{"type": "class.join", "id": "x", "number": 0, "face": "cat"}',
    '{"type": "class.join", "id": "x", "number": 100, "face": "cat"}',
    '{"type": "class.join", "id": "x", "number": 5, "face": "cat", "name": "\\ud800"}',
    '{"type": "class.run", "id": "x", "rush": 1, "pupil": 1, "start": -1, "items": []}',
    '{"type": "class.move", "id": "x", "pupil": 1, "group": 100}',
    '{"type": "class.deal", "id": "x", "activity": 1, "game": "turkey", "preset": "none"}',
    '{"type": "class.list", "id": "x", "pupils": ' + "[" * 1500 + "]" * 1500 + "}",
]


def test_a_malformed_message_is_refused_at_a_table_and_away_from_one(served):
    _, teacher, pupils = in_a_round(served)
    rows = count(served, "log")
    for wire in (teacher, pupils[0]):
        for message in MALFORMED:
            wire.send(message)
            answer = wire.until("answer")
            assert (answer["id"], answer["refused"]["code"]) == (
                "x" if "id" in message else None,
                "malformed",
            )
    assert count(served, "log") == rows
    play(pupils, 1)
    pupils[0].send(json.dumps({"type": "class.key", "id": "x", "key": "x" * 5000}))
    assert pupils[0].goodbye() == "too_large"
