import csv
import json
import os
import re
import signal
import subprocess
import tracemalloc
from concurrent.futures import ThreadPoolExecutor

import pytest
from distributed import LocalCluster

import happytable as ht
from happytable.cli.tournaments import typed_options
from happytable.lab import pool
from happytable.lab.standings import Wins
from happytable.lab.tournament import read_tournament
from tests.support.command import HAPPYTABLE, error_line, run, run_in_process
from tests.support.games import ROOT
from tests.support.processes import running
from tests.support.tiers import for_release

OWN_BOT = f"{ROOT / 'examples' / 'my_bot.py'}:Picky"
PIPES = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "encoding": "utf-8"}
BAD_BOTS = """
import os, random

class Chatty:
    def __init__(self, seed): pass
    def choose(self, observation):
        print("thinking", flush=True)
        return random.choice(observation.legal_moves)

class Raises(Chatty):
    def choose(self, observation):
        return observation.legal_moves[0 if observation.view.round < 3 else 99]

class Cheats(Chatty):
    def choose(self, observation):
        return {"seat": observation.seat, "type": "pick", "coop": 9}

class Seedless:
    def choose(self, observation): pass

class Deep(Chatty):
    def choose(self, observation):
        return random.choice([])

class Counted:
    def __init__(self, seed): print("dealt", flush=True)
    def choose(self, observation): return observation.legal_moves[0]

class Dies(Chatty):
    def choose(self, observation):
        os._exit(1)
"""


@pytest.fixture
def bots_folder(tmp_path):
    (tmp_path / "mine.py").write_text(BAD_BOTS)
    return tmp_path


@pytest.mark.parametrize("size", [1, for_release(2)])
def test_one_result_on_one_worker_two_workers_and_a_dask_cluster(size):
    asked = ["arena", "turkey", "--bots", f"{OWN_BOT},random,easy", "--games", 90, "--seed", 4, "--json"]
    with LocalCluster(n_workers=size, threads_per_worker=1, host="127.0.0.1", dashboard_address=None) as dask:
        ways = [["--workers", 1], ["--workers", 2], ["--scheduler", dask.scheduler_address]]
        one, two, remote = (json.loads(run_in_process(*asked, *way).stdout) for way in ways)
    assert one == two == remote
    assert (one["games"], [bot["name"] for bot in one["bots"]]) == (90, [OWN_BOT, "random", "easy"])
    assert sum(bot["win_share"] for bot in one["bots"]) == pytest.approx(1)
    assert one["bots"][0]["low"] > one["bots"][1]["high"]


def test_rows_and_records_agree_and_seats_rotate(tmp_path):
    flags = ["--option", "kids", "--csv", "games.csv", "--records", "records", "--games", 6]
    done = run_in_process("arena", "market", "--bots", "normal,easy,random", *flags, cwd=tmp_path)
    assert done.returncode == 0
    rows = list(csv.DictReader((tmp_path / "games.csv").read_text().splitlines()))
    assert [row["seat_1"] for row in rows] == list("012012")
    for row in rows:
        match = ht.Match.from_record((tmp_path / "records" / f"game-{row['game']}.json").read_bytes())
        seat = int(row["seat_2"])
        assert (match.players[seat], match.result.scores[seat]) == ("easy", int(row["score_2"]))
        assert match.options == {"kids": True}


def test_a_bot_that_prints_or_ignores_its_seed_spoils_nothing(bots_folder):
    asked = ["arena", "turkey", "--bots", "mine:Chatty,random,random", "--games", 20, "--seed", 1, "--json"]
    one, two = (
        run(*asked, "--workers", 1, cwd=bots_folder),
        run_in_process(*asked, "--workers", 2, cwd=bots_folder),
    )
    assert json.loads(one.stdout) == json.loads(two.stdout)


@pytest.mark.parametrize(
    ("bot", "told"), [("Raises", "raised IndexError"), ("Cheats", "played an illegal move")]
)
def test_a_bots_error_is_named_with_a_record_that_reproduces_it(bots_folder, bot, told):
    line = error_line("arena", "turkey", "--bots", f"easy,mine.py:{bot},easy", cwd=bots_folder)
    assert f"mine.py:{bot} in seat 1 {told}" in line
    record = json.loads((bots_folder / "foul-1.json").read_text())
    match, namespace = ht.Match.from_record(record), {}
    exec(BAD_BOTS, namespace)
    with pytest.raises((IndexError, ht.IllegalMove)):
        match.play(namespace[bot](record["foul"]["seed"]).choose(match.observe(record["foul"]["seat"])))


@pytest.mark.parametrize(
    ("arguments", "reason"),
    [
        (["chess", "--bots", "easy,easy,easy"], "game must be"),
        (["turkey", "--bots", "easy,easy"], "3, 4 or 5"),
        (["turkey", "--bots", "easy,easy,hard"], "'hard'"),
        (["turkey", "--bots", "easy,easy,lost.py:X"], "No such file"),
        (["turkey", "--bots", "easy,easy,mine.py:X"], "no attribute 'X'"),
        (["turkey", "--bots", "easy,easy,mine.py:Seedless"], "must be made with seed="),
        (["turkey", "--bots", "easy,easy,easy", "--option", "kids"], "has no 'kids'"),
        (["turkey", "--bots", "easy,easy,easy", "--csv", "no/such.csv"], "cannot write"),
        (["turkey", "--bots", "easy,easy,easy", "--records", "-"], "a folder"),
        (["turkey", "--bots", "easy,easy,easy", "--scheduler", "127.0.0.1:port"], "must be an address"),
        (["turkey", "--bots", "easy,easy,easy", "--csv", "-", "--json"], "both want standard output"),
    ],
)
def test_bad_arguments_of_arena(bots_folder, arguments, reason):
    assert reason in error_line("arena", *arguments, cwd=bots_folder, run=run_in_process)


@pytest.mark.parametrize(("bot", "reason"), [("Deep", "(mine.py, line"), ("Dies", "worker process died")])
def test_a_failure_in_a_worker_gets_one_line(bots_folder, bot, reason):
    assert reason in error_line("arena", "turkey", "--bots", f"easy,easy,mine.py:{bot}", cwd=bots_folder)


def test_ctrl_c_reports_what_is_done(tmp_path):
    os.mkfifo(tmp_path / "rows")
    flags = ["--bots", "random,random,random", "--games", "100000000", "--json", "--csv", tmp_path / "rows"]
    with running([*HAPPYTABLE, "arena", "turkey", *flags], stdout=subprocess.PIPE) as process:
        with (tmp_path / "rows").open() as rows:
            assert rows.readline()
            process.send_signal(signal.SIGINT)
            rows.read()
        assert 0 < json.loads(process.stdout.read())["games"] < 100_000_000
        assert process.wait() == 130


@pytest.mark.parametrize("few", [30, for_release(100)])
def test_memory_stays_flat(monkeypatch, few):
    monkeypatch.setattr(pool, "MAX_BATCH_SIZE", 5)
    tournament = read_tournament("market", ["random"] * 3, {"kids": True}, 1)._replace(keep_records=True)
    peaks = []
    with ThreadPoolExecutor(1) as executor:
        for games in (few, few, 8 * few):
            tracemalloc.start()
            wins = Wins(tournament)
            pool.Pool(executor, 1).play(tournament, games, wins.add)
            assert wins.games == games
            peaks.append(tracemalloc.get_traced_memory()[1])
            tracemalloc.stop()
    assert peaks[2] < 2 * peaks[1]


def test_csv_on_standard_output_is_only_csv(bots_folder):
    flags = ["--bots", "mine:Chatty,random,random", "--games", 3, "--seed", 1, "--workers", 1, "--csv"]
    piped, filed = (run("arena", "turkey", *flags, to, cwd=bots_folder) for to in ("-", "games.csv"))
    assert piped.stdout == (bots_folder / "games.csv").read_text()
    assert [row["game"] for row in csv.DictReader(piped.stdout.splitlines())] == ["1", "2", "3"]
    assert piped.stderr.endswith(filed.stdout)
    assert not (bots_folder / "-").exists()


def test_a_closed_pipe_ends_it_quietly():
    flags = ["--bots", "random,random,random", "--games", "100000000", "--csv", "-", "--workers", "1"]
    with running([*HAPPYTABLE, "arena", "turkey", *flags], **PIPES) as process:
        assert process.stdout.readline().startswith("game,")
        process.stdout.close()
        assert process.stderr.read() == ""


@pytest.mark.parametrize(
    ("typed", "options"),
    [
        (["set_points=1,3,6,10,20", "fines=1"], {"set_points": [1, 3, 6, 10, 20], "fines": [1]}),
        ([" Rebound = 0", "open_piles"], {"rebound": 0, "open_piles": True}),
        (["slaughter_tie=heaviest", "open_piles=False"], {"slaughter_tie": "heaviest", "open_piles": False}),
    ],
)
def test_options_as_they_are_typed(typed, options):
    assert typed_options("turkey", typed) == options


@pytest.mark.parametrize(
    ("flag", "typed", "options"),
    [
        ("--option", "rebound=6", {"rebound": 6}),
        ("--option", "rebond=1", {"rebond": 1}),
        ("--versus", "set_points=1,3", {"set_points": [1, 3]}),
        ("--sweep", "coops=2..5", {"coops": 2}),
    ],
)
def test_a_bad_option_gets_the_line_that_the_library_gives(flag, typed, options):
    with pytest.raises(ValueError, match="options: ") as refusal:
        ht.Match.new("turkey", options=options)
    assert (
        error_line("balance", "turkey", "--json", flag, typed, run=run_in_process)
        == f"happytable: {refusal.value}"
    )


@pytest.mark.parametrize(
    ("arguments", "reason"),
    [
        ([], "give --out a file"),
        (["--out", "-"], "give --out a file"),
        (["--json", "--option", "rebound=1", "--option", "REBOUND=3"], "rebound is given twice"),
        (["--json", "--sweep", "rebound=0..1", "--sweep", "coops=3..4"], "one option at a time"),
    ],
)
def test_bad_arguments_of_balance(tmp_path, arguments, reason):
    assert reason in error_line("balance", "turkey", *arguments, cwd=tmp_path, run=run_in_process)


@pytest.mark.parametrize("game", ["turkey", for_release("market")])
def test_balance_writes_one_self_contained_report(tmp_path, game):
    done = run_in_process("balance", game, "--players", 3, "--games", 30, "--out", tmp_path / "r.html")
    report = (tmp_path / "r.html").read_text("utf-8")
    assert re.findall(r'(?:src|href)="(.{5})', report) == ["data:"] * 4
    assert report.index(done.stdout.splitlines()[0]) < report.index("Advantage by seat")
    assert all(
        part in report for part in ("Skill and luck", "Comebacks", "decides the winner", "difference<")
    )
    assert "Wins of normal" not in report


def test_the_commands_print_what_the_library_returns():
    flags = ["--games", 6, "--seed", 2, "--workers", 1, "--option", "kids", "--json"]
    same = {"games": 6, "seed": 2, "workers": 1, "options": {"kids": True}}
    printed = run_in_process("arena", "market", "--bots", "easy,normal,random", *flags).stdout
    assert json.loads(printed) == ht.to_json(ht.arena("market", ["easy", "normal", "random"], **same))
    printed = run_in_process("balance", "market", "--sweep", "going_out_bonus=4..5", *flags).stdout
    assert json.loads(printed) == ht.to_json(ht.balance("market", sweep={"going_out_bonus": [4, 5]}, **same))


def test_ctrl_c_writes_the_report_so_far(bots_folder):
    flags = ["--bots", "mine:Counted,random,random", "--sweep", "rebound=0..2", "--games", "100000000"]
    command = [*HAPPYTABLE, "balance", "turkey", *flags, "--workers", "1", "--json", "--out", "r.html"]
    with running(command, cwd=bots_folder, **PIPES) as process:
        # Only three batches are handed out ahead, so by now several have been counted.
        for _ in range(45):
            assert process.stderr.readline() == "dealt\n"
        process.send_signal(signal.SIGINT)
        printed, said = process.communicate()
    found = json.loads(printed)
    assert (process.returncode, len(found["columns"])) == (130, 3)
    assert said.replace("dealt", "").strip() == f"Interrupted after {found['games']} of 100000000 games."
    assert f"{found['games']:,} games a column" in (bots_folder / "r.html").read_text("utf-8")
