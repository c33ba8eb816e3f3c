"""Finished games of every kind, each with its known result."""

import json
from pathlib import Path

import pytest

import happytable as ht

RECORDS = sorted((Path(__file__).parents[1] / "records").glob("*.json"))


@pytest.mark.parametrize("path", RECORDS, ids=lambda path: path.stem)
def test_a_record_replays_to_its_result(path):
    match = ht.Match.from_record(path.read_bytes())
    assert ht.to_json(match.result) == json.loads(path.read_bytes())["result"]
