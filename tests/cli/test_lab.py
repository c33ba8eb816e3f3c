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
from scipy.stats import binomtest

import happytable as ht
from happytable.cli.tournaments import read_tournament
from happytable.lab import arena
from happytable.lab.findings import Findings
from happytable.lab.statistics import share
from happytable.lab.tournament import play_games
from tests.support.command import HAPPYTABLE, mistake, run
from tests.support.games import ROOT, both_games
from tests.support.processes import running

OWN_BOT = f"{ROOT / 'examples' / 'my_bot.py'}:Picky"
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

class Dies(Chatty):
    def choose(self, observation):
        os._exit(1)
"""


@pytest.fixture
def workshop(tmp_path):
    (tmp_path / "mine.py").write_text(BAD_BOTS)
    return tmp_path


def test_one_result_on_one_worker_two_workers_and_a_dask_cluster():
    asked = ["arena", "turkey", "--bots", f"{OWN_BOT},random,easy", "--games", 90, "--seed", 4, "--json"]
    with LocalCluster(n_workers=2, threads_per_worker=1, host="127.0.0.1", dashboard_address=None) as cluster:
        ways = [["--workers", 1], ["--workers", 2], ["--scheduler", cluster.scheduler_address]]
        one, two, dask = (json.loads(run(*asked, *way).stdout) for way in ways)
    assert one == two == dask
    assert (one["games"], [bot["name"] for bot in one["bots"]]) == (90, [OWN_BOT, "random", "easy"])
    assert sum(bot["win_share"] for bot in one["bots"]) == pytest.approx(1)
    assert one["bots"][0]["low"] > one["bots"][1]["high"]


def test_rows_and_records_agree_and_seats_rotate(tmp_path):
    flags = ["--option", "kids", "--csv", "games.csv", "--records", "records", "--games", 6]
    assert run("arena", "market", "--bots", "normal,easy,random", *flags, cwd=tmp_path).returncode == 0
    rows = list(csv.DictReader((tmp_path / "games.csv").read_text().splitlines()))
    assert [row["seat_1"] for row in rows] == list("012012")
    for row in rows:
        match = ht.Match.from_record((tmp_path / "records" / f"game-{row['game']}.json").read_bytes())
        seat = int(row["seat_2"])
        assert (match.players[seat], match.result.scores[seat]) == ("easy", int(row["score_2"]))
        assert match.options == {"kids": True}


def test_a_bot_that_prints_or_ignores_its_seed_spoils_nothing(workshop):
    asked = ["arena", "turkey", "--bots", "mine:Chatty,random,random", "--games", 20, "--seed", 1, "--json"]
    one, two = (json.loads(run(*asked, "--workers", n, cwd=workshop).stdout) for n in (1, 2))
    assert one == two


@pytest.mark.parametrize(
    ("bot", "told"), [("Raises", "raised IndexError"), ("Cheats", "played an illegal move")]
)
def test_a_foul_is_named_with_a_record_that_reproduces_it(workshop, bot, told):
    line = mistake("arena", "turkey", "--bots", f"easy,mine.py:{bot},easy", cwd=workshop)
    assert f"mine.py:{bot} in seat 1 {told}" in line
    record = json.loads((workshop / "foul-1.json").read_text())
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
        (["turkey", "--bots", "easy,easy,mine.py:Deep"], "(mine.py, line"),
        (["turkey", "--bots", "easy,easy,mine.py:Dies"], "worker process died"),
        (["turkey", "--bots", "easy,easy,easy", "--option", "kids"], "has no 'kids'"),
        (["turkey", "--bots", "easy,easy,easy", "--csv", "no/such.csv"], "cannot write"),
    ],
)
def test_mistakes(workshop, arguments, reason):
    assert reason in mistake("arena", *arguments, cwd=workshop)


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


def test_memory_stays_flat(monkeypatch):
    monkeypatch.setattr(arena, "LARGEST_BATCH", 5)
    tournament = read_tournament("market", ["random"] * 3, ["kids"], 1)._replace(keep_records=True)
    peaks = []
    with ThreadPoolExecutor(1) as executor:
        for games in (100, 100, 800):
            tracemalloc.start()
            assert sum(1 for _ in arena.run(tournament, games, arena.Crew(executor, 1))) == games
            peaks.append(tracemalloc.get_traced_memory()[1])
            tracemalloc.stop()
    assert peaks[2] < 2 * peaks[1]


@pytest.mark.parametrize(("wins", "games"), [(0, 10), (25, 100), (999, 1000)])
def test_intervals_are_wilsons(wins, games):
    assert share(wins, games)[1:] == pytest.approx(binomtest(wins, games).proportion_ci(method="wilson"))


@pytest.mark.parametrize(
    ("players", "inspections", "over_20"), [(3, 6.9, 0.88), (4, 5.1, 0.74), (5, 3.7, 0.65)]
)
def test_random_turkey_agrees_with_an_independent_simulation(players, inspections, over_20):
    findings = Findings({}, players)
    for game in play_games(
        read_tournament("turkey", ["random"] * players, [], 1)._replace(study=True), range(600)
    )[0]:
        findings.add(game)
    assert findings.estimate("Full rounds").value == pytest.approx(12.8, abs=0.1)
    assert findings.estimate("Inspections").value == pytest.approx(inspections, abs=0.2)
    assert findings.estimate("More than 20 fat tokens").value == pytest.approx(over_20, abs=0.05)


@both_games
def test_balance_writes_one_self_contained_report(tmp_path, game):
    assert run("balance", game, "--players", 3, "--games", 30, "--out", tmp_path / "r.html").returncode == 0
    report = (tmp_path / "r.html").read_text("utf-8")
    assert re.findall(r'(?:src|href)="(.{5})', report) == ["data:"] * 4
    assert all(
        part in report for part in ("Advantage by seat", "Shared wins", "decides the winner", "=true</th>")
    )
