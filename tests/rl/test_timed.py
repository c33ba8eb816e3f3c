"""The market's environments, when each seat has a speed."""

import pickle

import pytest
from pettingzoo.test import api_test, parallel_api_test

import happytable as ht
from happytable import rl

KIDS = {"kids": True}


def single(env, seed):
    env.reset(seed=seed)
    while not env.step(env.action_masks().argmax())[2]:
        pass


def in_turn(env, seed):
    env.reset(seed=seed)
    for _ in env.agent_iter():
        seen, _, ended, *_ = env.last()
        env.step(None if ended else seen["action_mask"].argmax())


def parallel(env, seed):
    seen, _ = env.reset(seed=seed)
    while env.agents:
        seen, *_ = env.step({agent: each["action_mask"].argmax() for agent, each in seen.items()})


@pytest.mark.parametrize(
    ("make", "play"), [(rl.single_env, single), (rl.env, in_turn), (rl.parallel_env, parallel)]
)
def test_the_first_seat_wins_when_it_is_quick_and_loses_when_it_is_slow(make, play):
    def wins(own):
        env, won = make("market", 4, KIDS, reaction=[own, 3, 3, 3], masked="raise"), 0
        for seed in range(30):
            play(env, seed)
            record = env.to_record()
            assert sum(len(race["grabs"]) for race in record.races) == sum(
                m.type == "shop" for m in record.moves
            )
            won += 0 in ht.Match.from_record(record).result.winners
        env.reset(seed=1)
        twin = pickle.loads(pickle.dumps(env))
        for each in (env, twin):
            play(each, None)
        assert twin.to_record() == env.to_record()
        return won

    assert wins(1) >= 18
    assert wins(9) <= 3


@pytest.mark.filterwarnings("ignore::UserWarning:pettingzoo")
def test_pettingzoos_own_tests():
    api_test(rl.env("market", 3, KIDS, reaction=[1, 2, 9]), num_cycles=100)
    parallel_api_test(rl.parallel_env("market", 3, KIDS, reaction=[1, 2, 9]))
