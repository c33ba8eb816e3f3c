"""Whatever a file holds, reading it as a record fits in 512 MB."""

import json
import subprocess
import sys

import pytest

import happytable as ht
from happytable.cli.files import MAX_MEGABYTES
from tests.support.command import error_line, run
from tests.support.games import RECORDS
from tests.support.tiers import sample

LIMIT = MAX_MEGABYTES * 2**20
GOLDEN = json.loads((RECORDS / "turkey-3.json").read_text("utf-8"))
BEGUN = {**GOLDEN, "moves": GOLDEN["moves"][:1]}
# One emoji makes Python hold the whole text at four bytes a character.
COSTLIEST = {
    "lists": ('"notes": ["🦃",', "[" * 100 + "]" * 100 + ",", "0]"),
    "objects": ('"notes": ["🦃",', '{"":' * 100 + "0" + "}" * 100 + ",", "0]"),
    "key": ('"🦃', "ΐ", '": 0'),
    "name": ('"players": ["a", "b", "🦃', "\x7f", '"]'),
}

capped = pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces a cap on memory")


def cap_memory():
    import resource

    resource.setrlimit(resource.RLIMIT_AS, (512 * 2**20,) * 2)


@capped
@pytest.mark.parametrize("command", ["replay", "review"])
def test_a_file_over_the_limit_is_refused(command, tmp_path):
    (tmp_path / "big.json").write_text("[" + "[[]]," * 3_000_000 + "0]")
    assert "larger than 4 MB" in error_line(command, tmp_path / "big.json", preexec_fn=cap_memory)


@capped
# The commands read a file in the same way, but each prints the names in its own.
@pytest.mark.parametrize(
    ("command", "content"), sample([*(("replay", it) for it in COSTLIEST), ("review", "name")], every=5)
)
def test_the_costliest_file_within_the_limit_is_read(command, content, tmp_path):
    start, filler, end = (part.encode() for part in COSTLIEST[content])
    rest = {key: value for key, value in BEGUN.items() if not start.startswith(f'"{key}"'.encode())}
    start, end = b"{" + start, end + b"," + json.dumps(rest)[1:].encode()
    (tmp_path / "big.json").write_bytes(start + filler * ((LIMIT - len(start + end)) // len(filler)) + end)
    done = run(command, tmp_path / "big.json", preexec_fn=cap_memory)
    assert (done.returncode, done.stderr) == (0, "")


def test_the_limit_is_far_above_a_long_game_in_its_bulkiest_form():
    record = json.loads((RECORDS / "market-5-ends-on-shop.json").read_text("utf-8"))
    card = max((card for hand in record["setup"]["hands"] for card in hand), key=len)
    grabs = [{"seat": seat, "ms": 1234, "card": card, "outcome": "late"} for seat in range(5)]
    record["races"] = [{"after": number, "grabs": grabs} for number in range(len(record["moves"]))]
    assert len(json.dumps(record, indent=4).replace("\n", "\r\n").encode("utf-16")) < LIMIT / 5


def test_the_library_has_no_limit():
    assert ht.Match.from_record(json.dumps({**GOLDEN, "notes": "x" * LIMIT})).over


@capped
@pytest.mark.release
def test_the_library_calls_it_a_bad_record_when_memory_runs_out():
    program = "import happytable; happytable.Match.from_record('[' + '[[]],' * 5_000_000 + '0]')"
    done = subprocess.run(
        [sys.executable, "-c", program], capture_output=True, text=True, preexec_fn=cap_memory
    )
    assert done.stderr.endswith("BadRecord: not a record: it is too large to read\n")
