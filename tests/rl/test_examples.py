import json
import subprocess
import sys

import pytest

from tests.support.command import run_in_process
from tests.support.games import ROOT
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


@pytest.mark.release
def test_a_short_run_of_the_learner_beats_random_in_the_arena(tmp_path):
    subprocess.run([sys.executable, EXAMPLES / "learn_turkey.py", "30"], cwd=tmp_path, check=True)
    assert against_random("learn_turkey.py:Learnt", cwd=tmp_path)["bots"][0]["low"] > 0.3
