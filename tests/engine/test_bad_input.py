"""Mistakes get a reason and change nothing; an editor's marks make no difference."""

import json
import pickle
import re

import pytest

import happytable as ht
from tests.support.games import RECORDS, both_games, finished


def golden(name):
    return json.loads((RECORDS / f"{name}.json").read_text("utf-8"))


def shouted(value):
    if isinstance(value, dict):
        return {key: shouted(item) for key, item in reversed(value.items())}
    if isinstance(value, list):
        return [shouted(item) for item in value]
    return f" {value.upper()} " if isinstance(value, str) else value


@pytest.mark.parametrize("name", ["turkey-4-heaviest", "market-3-kids"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"])
def test_a_record_that_went_through_an_editor_reads_as_the_clean_one(name, encoding):
    record = golden(name)
    edited = {**shouted(record), "players": record["players"], "notes": {"unknown": "keys are ignored"}}
    text = json.dumps(edited, indent=1, ensure_ascii=False).replace("\n", "\r\n")
    assert ht.Match.from_record(text.encode(encoding)).to_record() == ht.Match.from_record(record).to_record()


@pytest.mark.parametrize(
    ("name", "spoil", "reason"),
    [
        ("turkey-3", lambda r: r.pop("setup"), "no 'setup'"),
        ("turkey-3", lambda r: r.update(format="happytable/2"), "format"),
        ("turkey-3", lambda r: r.update(format="happytable-backup/1"), "not a record: it is a backup"),
        ("turkey-3", lambda r: r.update(format="happytable-progress/1"), "it is exported progress"),
        ("turkey-3", lambda r: r.update(game="chess"), "game must be"),
        ("turkey-3", lambda r: r.update(players=["a", "b"]), "players"),
        ("turkey-3", lambda r: r.update(options={"kids": True}), "options: turkey has no 'kids'"),
        ("turkey-3", lambda r: r.update(options={"open_piles": 1}), "true or false"),
        ("turkey-3", lambda r: r["setup"].update(first=3), "setup: first"),
        ("turkey-3", lambda r: r["setup"]["deck"].pop(), "71 cards"),
        ("turkey-3", lambda r: r["setup"]["deck"].reverse(), "slaughter card among its last 9"),
        ("turkey-3", lambda r: r["moves"][1].pop("coop"), "move 2: pick needs 'coop'"),
        ("turkey-3", lambda r: r["moves"][1].update(coop=True), "move 2: coop must be a whole number"),
        ("turkey-3", lambda r: r["moves"].append(r["moves"][0]), r"move \d+: the game is over"),
        ("market-3-kids", lambda r: r["setup"].pop("without"), "setup: without"),
        ("market-4-wild", lambda r: r["setup"].update(without="fish"), "children's game"),
        ("market-4-wild", lambda r: r["setup"]["hands"][0].pop(), "seat 0"),
        ("market-4-wild", lambda r: r["setup"]["hands"][0].__setitem__(0, ["fish"]), "option singles"),
        ("market-4-wild", lambda r: r["moves"].pop(0), "move 1"),
    ],
)
def test_a_bad_record_names_the_field_or_the_move(name, spoil, reason):
    record = golden(name)
    spoil(record)
    with pytest.raises(ht.BadRecord, match=reason):
        ht.Match.from_record(record)


@pytest.mark.parametrize(
    "text", [b"", b"[]", b"\xff\xfe\xfd", b"[" * 100_000, b"9" * 5000, b'{"a": 1, "a": 2}']
)
def test_what_is_no_record_at_all(text):
    with pytest.raises(ht.BadRecord):
        ht.Match.from_record(text)


def test_a_records_own_result_is_not_believed():
    record = golden("turkey-3")
    assert ht.to_json(ht.Match.from_record({**record, "result": {"winners": [9]}}).result) == record["result"]


@pytest.mark.parametrize(
    "arguments",
    [
        ("chess",),
        ("turkey", 2),
        ("turkey", 6),
        ("turkey", "4"),
        ("turkey", 4, "x"),
        ("market", 4, 1, {"x": 1}),
    ],
)
def test_bad_arguments_to_new(arguments):
    with pytest.raises(ValueError, match=r"must be|has no"):
        ht.Match.new(*arguments)


@both_games
@pytest.mark.parametrize(
    "move",
    [
        None,
        "pass",
        {},
        {"type": "pass"},
        {"type": "pass", "seat": -1},
        {"type": "pick", "seat": 0, "coop": 6},
    ],
)
def test_a_malformed_move_changes_nothing(game, move):
    match = ht.Match.new(game, 3, seed=1)
    before = match.to_record()
    with pytest.raises(ht.IllegalMove):
        match.play(move)
    assert match.to_record() == before


@both_games
def test_a_match_can_be_pickled_and_a_copy_is_independent(game):
    assert pickle.loads(pickle.dumps(finished(game))).result == finished(game).result
    match = ht.Match.new(game, seed=1)
    match.copy().play_out([ht.make_bot(game, "random", 1)] * 4)
    assert match.to_record() == ht.Match.new(game, seed=1).to_record()


@pytest.mark.parametrize(
    ("slip", "reason"),
    [
        (lambda: ht.Match.new("turkey").play_out(["normal"] * 4), "not a bot"),
        (
            lambda: ht.Match.new("turkey").play_out([ht.make_bot("market", "normal")] * 4),
            "not an observation",
        ),
        (lambda: ht.Match.from_record("game.json"), "file's name"),
        (lambda: ht.make_bot("turkey", "easy", seed="x"), "seed must be"),
    ],
)
def test_common_slips(slip, reason):
    with pytest.raises(ValueError, match=reason):
        slip()


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        (b"", "it is empty"),
        (b"\xef\xbb\xbf \r\n", "it is empty"),
        ("".encode("utf-16"), "it is empty"),
        (b"<!doctype html>\n<html>", "it begins with '<!doctype html>', and a record begins with '{'"),
        (b"\x89PNG\r\n\x1a\n", "it is not text"),
        ('{"players": ["小明"]}'.encode("big5"), "save it as UTF-8"),
        (b'{"game": "turkey"\n "moves": []}', "at line 2, column 2, near '\"moves\": []}'; look there"),
        ("{“game”: 1}", "at line 1, column 2, near '“game”"),
        (b'{"game": "tur\nkey"}', "at line 1, column 14"),
        (b"{}\n{}", "more after the end of the record, at line 2, column 1"),
    ],
)
def test_a_broken_file_is_explained_in_plain_words(text, reason):
    with pytest.raises(ht.BadRecord, match=re.escape(reason)):
        ht.Match.from_record(text)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("escaped", [False, True])
def test_a_record_cut_at_any_byte_is_said_to_be_cut_short(encoding, escaped):
    record = {"players": ["小明", 'a"}', "🦃"], "options": {"kids": True}, "moves": [None, -1.5e-9, {}]}
    content = json.dumps(record, indent=1, ensure_ascii=escaped).encode(encoding)
    for length in range(len("{".encode(encoding)), len(content)):
        with pytest.raises(ht.BadRecord, match="cut short"):
            ht.Match.from_record(content[:length])
