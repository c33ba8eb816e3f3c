"""Fuzz a reader with atheris: `python -m tests.fuzz messages|records [libFuzzer's flags]`.

Anything but a clean refusal is a finding, and belongs in the tests for bad input.
"""

import json
import sys
import tempfile
from contextlib import suppress
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["happytable"]):
    import happytable as ht
    from tests.support.games import RECORDS
    from tests.support.virtual import VirtualTable

MESSAGES = [
    {"type": "sit", "name": "小明", "face": "cat"},
    {
        "type": "set_seat",
        "seat": 1,
        "name": "x",
        "young": True,
        "settings": {"delay_ms": 5},
        "skill": {"games": 2},
    },
    {"type": "configure", "settings": {"options": {"kids": True}, "first": 1, "cap_ms": 9, "pace": "brisk"}},
    {"type": "move", "seat": 0, "turn": 10_000, "move": {"type": "diet", "feed": "corn"}},
    {"type": "move", "seat": 0, "turn": 10_000, "move": {"type": "open", "card": ["fish", "milk"], "to": 1}},
    {"type": "grab", "seat": 0, "race": 10_000, "card": ["fish", "milk"], "ms": 1.5, "food": "milk"},
    {"type": "push", "seat": 0, "race": 10_000},
]


def records(data):
    with suppress(ht.BadRecord):
        ht.to_json(ht.Match.from_record(data).to_record())


def messages(data):
    for game, started in (("turkey", True), ("market", True), ("market", False)):
        table = VirtualTable(game)
        host, _ = table.seat("ab")
        if started:
            host.do("start")
        table.runner.receive(host.connection, data)
        # A table that fails closes its pages.
        assert not host.closed
        table.restart()


if __name__ == "__main__":
    _, reader, *flags = sys.argv
    seeds = {
        "messages": [json.dumps({**each, "id": "x"}).encode() for each in MESSAGES],
        "records": [json.dumps(json.loads(path.read_bytes())).encode() for path in RECORDS.glob("*.json")],
    }
    with tempfile.TemporaryDirectory() as corpus:
        for number, seed in enumerate(seeds[reader]):
            Path(corpus, str(number)).write_bytes(seed)
        atheris.Setup([reader, corpus, *flags], {"messages": messages, "records": records}[reader])
        atheris.Fuzz()
