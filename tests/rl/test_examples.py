import json
import subprocess
import sys

import pytest

import happytable as ht
from happytable.bot_loading import load, spec_from_path
from tests.support.command import run_in_process
from tests.support.games import ROOT, both_games, finished
from tests.support.openspiel import need_openspiel

EXAMPLES = ROOT / "examples"


def against_random(bot, **how):
    line_up = f"{EXAMPLES / bot},random,random,random"
    return json.loads(
        run_in_process(
            "arena", "turkey", "--bots", line_up, "--games", 400, "--seed", 1, "--json", **how
        ).stdout
    )


def test_a_bot_in_twenty_lines():
    assert len((EXAMPLES / "my_bot.py").read_text().splitlines()) <= 20
    assert against_random("my_bot.py:Picky")["bots"][0]["low"] > 0.25


def test_openspiels_searches_play_both_games():
    need_openspiel()
    told = subprocess.check_output([sys.executable, EXAMPLES / "openspiel_search.py", "3"], text=True)
    assert [round(sum(json.loads(line.partition("returns")[2])), 6) for line in told.splitlines()] == [1] * 4


def test_a_search_in_forty_lines_finds_a_winning_gift_that_normal_misses():
    assert len((EXAMPLES / "search.py").read_text().splitlines()) <= 42
    searcher = load(spec_from_path(f"{EXAMPLES / 'search.py'}:Searcher"))
    record = ht.to_json(finished("market", 3, {"kids": True}, 21, "normal").to_record())
    seen = ht.Match.from_record({**record, "moves": record["moves"][:37]}).observe(0)
    # Seat 2 has one card and is a point behind. Normal's gift lets it win.
    assert ht.make_bot("market", "normal", 1).choose(seen).card == ("carrot", "milk", "flour")
    assert searcher(1, playouts=60).choose(seen).card == ("bokchoy", "carrot", "apple", "milk")


@pytest.mark.release
@both_games
def test_the_search_beats_normal(game):
    bots = [f"{EXAMPLES / 'search.py'}:Searcher", *["normal"] * 3]
    assert ht.arena(game, bots, games=160, seed=1).bots[0].low > 0.25


def test_what_the_learner_writes_plays_in_the_arena_with_any_number_of_players(tmp_path):
    subprocess.run([sys.executable, EXAMPLES / "learn_turkey.py", "2"], cwd=tmp_path, check=True)
    for players in (3, 5):
        bots = f"{EXAMPLES / 'learn_turkey.py'}:Learnt" + ",random" * (players - 1)
        played = run_in_process("arena", "turkey", "--bots", bots, "--games", 3, "--workers", 1, cwd=tmp_path)
        assert "3 games of turkey" in played.stdout


@pytest.mark.release
def test_a_short_run_of_the_learner_beats_random_in_the_arena(tmp_path):
    subprocess.run([sys.executable, EXAMPLES / "learn_turkey.py", "30"], cwd=tmp_path, check=True)
    assert against_random("learn_turkey.py:Learnt", cwd=tmp_path)["bots"][0]["low"] > 0.5
