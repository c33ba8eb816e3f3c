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


@both_games
@each_way
@pytest.mark.parametrize("make", [rl.parallel_env, rl.env, rl.single_env])
@pytest.mark.parametrize("used", [False, True])
def test_copies_deal_their_own_games_unless_there_was_a_seed(game, restore, make, used):
    def different_deals(env):
        deals = set()
        for twin in [restore(env) for _ in range(8)]:
            for _ in range(10):
                twin.reset()
                deals.add(twin.to_record().setup)
        return len(deals)

    env = make(game)
    if used:
        env.reset()
    assert different_deals(env) == 80
    env.reset(seed=1)
    assert different_deals(env) == 10


def test_a_generator_that_is_assigned_decides_the_deals_as_a_seed_does():
    envs = [rl.single_env("turkey") for _ in range(2)]
    for env in envs:
        env.np_random = np.random.default_rng(1)
        env.reset()
    assert envs[0].to_record() == envs[1].to_record()


@each_way
@pytest.mark.parametrize("seed", [None, 1])
def test_copies_of_a_vector_environment_deal_their_own_games_unless_there_was_a_seed(restore, seed):
    def later(env, step):
        ended = np.zeros(env.games, bool)
        while not ended.all():
            step = env.step(step.masks.argmax(axis=-1))
            ended |= step.done
        return step.observations

    env = rl.vector_env("turkey", games=32)
    first = env.reset(seed)
    twin = restore(env)
    assert np.array_equal(later(env, first), later(twin, first)) == bool(seed)
    assert np.array_equal(env.reset().observations, twin.reset().observations) == bool(seed)


@each_way
def test_a_match_keeps_what_a_table_added_to_its_record(restore):
    record = ht.to_json(next(islice(wander("market", 3, {"kids": True}), 4, None)).to_record())
    grab = {"seat": 1, "ms": 812, "card": ["apple", "fish"], "outcome": "wrong"}
    record |= {"automatic": [2, 3], "races": [{"after": 1, "grabs": [grab]}]}
    match, found = ht.Match.from_record(record), ht.review(record)
    assert found.timed
    assert [each.number for each in found.decisions if each.verdict == "automatic"] == [2, 3]
    match.to_record().races.clear()
    for twin in (match, match.copy(), restore(match), ht.Match.from_record(match.to_record())):
        assert (ht.to_json(twin.to_record()), ht.review(twin)) == (record, found)


@pytest.mark.parametrize("junk", ["x", 7, None, {"1": 1}, [True, "1", [1], 0, 5], [object()]])
def test_notes_that_make_no_sense_are_dropped_and_never_mark_a_later_move(junk):
    record = ht.to_json(next(islice(wander("turkey"), 4, None)).to_record())
    match = ht.Match.from_record(record | {"automatic": junk, "races": junk})
    assert ht.to_json(match.to_record()) == record
