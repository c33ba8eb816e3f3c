import json

import pytest

import happytable as ht
from happytable.coach.review import review
from tests.support.command import mistake, run
from tests.support.games import RECORDS

GOLDEN = json.loads((RECORDS / "turkey-3.json").read_text("utf-8"))


@pytest.mark.parametrize("name", ["turkey-5-shared-win", "market-4-wild"])
def test_replay_tells_the_game_or_prints_only_the_result(name):
    path = RECORDS / f"{name}.json"
    record = json.loads(path.read_text("utf-8"))
    assert json.loads(run("replay", path, "--json").stdout) == record["result"]
    assert record["players"][record["result"]["winners"][0]] in run("replay", path).stdout.splitlines()[-1]


def test_an_unfinished_record_from_standard_input():
    unfinished = json.dumps({**GOLDEN, "moves": GOLDEN["moves"][:3]})
    assert run("replay", "-", "--json", input=unfinished).stdout == "null\n"
    assert "Unfinished: waiting for" in run("replay", "-", input=unfinished).stdout


@pytest.mark.parametrize("command", ["replay", "review"])
def test_names_stay_text_in_the_terminal(command):
    record = {**GOLDEN, "players": ["\x1b[2J", "[bold]x", "a\nb"], "moves": GOLDEN["moves"][:4]}
    told = run(command, "-", input=json.dumps(record)).stdout
    assert "\x1b" not in told
    assert all(name in told for name in (r"\x1b[2J", "[bold]x", r"a\nb"))


def test_review_gives_the_same_verdicts_as_the_page():
    assert json.loads(run("review", RECORDS / "turkey-3.json", "--json").stdout) == ht.to_json(review(GOLDEN))


@pytest.mark.parametrize("command", ["replay", "review"])
def test_mistakes(command, tmp_path):
    (tmp_path / "bad.json").write_text(json.dumps({**GOLDEN, "moves": GOLDEN["moves"][1:]}))
    assert "move 1:" in mistake(command, tmp_path / "bad.json")
    assert "cannot read" in mistake(command, tmp_path / "missing.json")
    assert "folder" in mistake(command, tmp_path)
    assert "Missing argument" in mistake(command)
