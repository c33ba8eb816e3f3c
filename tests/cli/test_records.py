import json

import pytest

import happytable as ht
from happytable.coach.review import review
from tests.support.command import error_line, run, run_in_process
from tests.support.games import RECORDS
from tests.support.tiers import for_release

GOLDEN = json.loads((RECORDS / "turkey-3.json").read_text("utf-8"))


@pytest.mark.parametrize("name", ["turkey-5-shared-win", "market-4-wild"])
def test_replay_tells_the_game_or_prints_only_the_result(name):
    path = RECORDS / f"{name}.json"
    record = json.loads(path.read_text("utf-8"))
    assert json.loads(run_in_process("replay", path, "--json").stdout) == record["result"]
    assert (
        record["players"][record["result"]["winners"][0]]
        in run_in_process("replay", path).stdout.splitlines()[-1]
    )


def test_an_unfinished_record_from_standard_input():
    unfinished = json.dumps({**GOLDEN, "moves": GOLDEN["moves"][:3]})
    assert run("replay", "-", "--json", input=unfinished).stdout == "null\n"
    assert "Unfinished: waiting for" in run_in_process("replay", "-", input=unfinished).stdout


@pytest.mark.parametrize("command", ["replay", "review"])
def test_names_stay_text_in_the_terminal(command):
    record = {**GOLDEN, "players": ["\x1b[2J", "[bold]x", "a\nb"], "moves": GOLDEN["moves"][:4]}
    told = run_in_process(command, "-", input=json.dumps(record)).stdout
    assert "\x1b" not in told
    assert all(name in told for name in (r"\x1b[2J", "[bold]x", r"a\nb"))


@pytest.mark.parametrize("moves", [12, for_release(len(GOLDEN["moves"]))])
def test_review_gives_the_same_verdicts_as_the_page(tmp_path, moves):
    record = {**GOLDEN, "moves": GOLDEN["moves"][:moves]}
    (tmp_path / "game.json").write_text(json.dumps(record))
    printed = run_in_process("review", tmp_path / "game.json", "--json").stdout
    assert json.loads(printed) == ht.to_json(review(record))


@pytest.mark.parametrize("command", ["replay", "review"])
def test_a_bad_file_gets_one_line(command, tmp_path):
    (tmp_path / "bad.json").write_text(json.dumps({**GOLDEN, "moves": GOLDEN["moves"][1:]}))
    assert "move 1:" in error_line(command, tmp_path / "bad.json", run=run_in_process)
    assert "cannot read" in error_line(command, tmp_path / "missing.json", run=run_in_process)
    assert "folder" in error_line(command, tmp_path, run=run_in_process)
    assert "Missing argument" in error_line(command, run=run_in_process)
