"""Whatever is pickled or copied comes back saying, and doing, the same as its original."""

import pickle
import subprocess
import sys
from copy import deepcopy
from itertools import islice

import numpy as np
import pytest

import happytable as ht
from happytable import rl
from tests.support.games import OPTIONS, ROOT, both_games, wander

each_way = pytest.mark.parametrize("restore", [deepcopy, lambda thing: pickle.loads(pickle.dumps(thing))])


@both_games
@each_way
def test_a_match_and_all_that_it_gives(game, restore):
    for options in ({}, *OPTIONS[game]):
        match = next(islice(wander(game, options=options), 6, None))
        twin = restore(match)
        assert (str(twin), twin.options) == (str(match), match.options)
        for give in (ht.Match.to_record, lambda each: each.observe(1), lambda each: each.observe(None).view):
            for restored in (give(twin), restore(give(match))):
                assert restored == give(match)
                assert (repr(restored), ht.to_json(restored)) == (repr(give(match)), ht.to_json(give(match)))
    found = ht.review(match)
    assert (restore(found), str(restore(found))) == (found, str(found))


@both_games
@each_way
@pytest.mark.parametrize("level", ["random", "easy", "normal", "expert"])
def test_a_bot_makes_the_same_moves(game, restore, level):
    bot = ht.make_bot(game, level, 1)
    twin = restore(bot)
    for match in islice(wander(game), 8):
        seen = match.observe(match.to_move[0])
        assert twin.choose(restore(seen)) == bot.choose(seen)


@both_games
@each_way
def test_an_environment_goes_on_in_the_same_way(game, restore):
    env = rl.single_env(game, options=OPTIONS[game][-1])
    env.reset(seed=1)
    twin = restore(env)
    for _ in range(3):
        ended = False
        while not ended:
            # Mostly masked, so that the environment's own lots are drawn too.
            _, _, ended, *_ = step = env.step(7)
            np.testing.assert_equal(twin.step(7), step)
        np.testing.assert_equal(twin.reset(), env.reset())


def test_an_environment_with_a_bot_from_a_file_is_restored_in_another_process():
    env = rl.single_env("turkey", opponents=f"{ROOT}/examples/my_bot.py:Picky")
    env.reset(seed=1)
    program = "import pickle, sys; print(pickle.load(sys.stdin.buffer).step(7)[0].tolist())"
    printed = subprocess.check_output([sys.executable, "-c", program], input=pickle.dumps(env))
    assert printed.decode().strip() == str(env.step(7)[0].tolist())
