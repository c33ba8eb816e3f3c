import pickle
from itertools import islice
from random import Random

import numpy as np
import pytest
from pettingzoo.test import api_test, parallel_api_test, parallel_seed_test, seed_test

import happytable as ht
from happytable import rl
from happytable.registry import GAMES
from happytable.rl.conversion import ArrayConverter
from tests.support.games import OPTIONS, both_games, every_count, wander
from tests.support.redraw import redraw
from tests.support.tiers import sample

pytestmark = pytest.mark.filterwarnings("ignore::UserWarning:pettingzoo")


@both_games
@pytest.mark.parametrize("players", sample([4, 3, 5], every=3))
def test_pettingzoos_own_tests(game, players):
    api_test(rl.env(game, players), num_cycles=400)
    parallel_api_test(rl.parallel_env(game, players))
    seed_test(lambda: rl.env(game, players))
    parallel_seed_test(lambda: rl.parallel_env(game, players))


@both_games
@pytest.mark.parametrize("make", [rl.env, rl.parallel_env])
def test_options_survive_a_reseed_and_a_pickle(game, make):
    env = make(game, 3, OPTIONS[game][-1])
    for seed in (1, None, 2):
        env.reset(seed=seed, options={"junk": 1})
        assert pickle.loads(pickle.dumps(env)).to_record().options == OPTIONS[game][-1]


@both_games
@every_count
def test_observations_are_unchanged_by_what_is_hidden_and_each_legal_move_has_its_own_action(game, players):
    converter, rng = ArrayConverter(GAMES[game], players, GAMES[game].options()), Random(0)
    for match in islice(wander(game, players), 0, None, 3):
        seat = rng.randrange(players)
        ours, twins = (converter.arrays(each.observe(seat)) for each in (match, redraw(match, seat, rng)))
        np.testing.assert_equal(ours, twins)
        assert ours["action_mask"][:-1].sum() == len(match.legal_moves(seat))


@both_games
def test_a_parallel_game_is_a_lawful_one_and_its_winners_share_a_reward_of_one(game):
    env = rl.parallel_env(game, render_mode="ansi", masked="raise")
    seen, _ = env.reset(seed=1)
    while env.agents:
        seen, rewards, *_ = env.step(
            {a: env.action_space(a).sample(seen[a]["action_mask"]) for a in env.agents}
        )
    winners = ht.Match.from_record(env.to_record()).result.winners
    assert list(rewards.values()) == [(seat in winners) / len(winners) for seat in range(4)]
    assert env.render().count("\n") > 50


def test_a_masked_action_is_replaced_and_flagged_or_else_raises():
    lenient, strict = rl.env("turkey"), rl.env("turkey", masked="raise")
    for env in (lenient, strict):
        env.reset(seed=1)
    agent = lenient.agent_selection
    lenient.step(26)
    assert (lenient.infos[agent], lenient.to_record().moves[0].type) == ({"replaced": True}, "diet")
    with pytest.raises(ht.IllegalMove, match="masked"):
        strict.step(26)
    with pytest.raises(ValueError, match="from 0 to 26"):
        lenient.step(27)


@both_games
def test_a_policy_is_a_bot(game):
    class Lowest(rl.PolicyBot):
        def policy(self, observation, action_mask):
            assert observation.shape == rl.env(game).observation_space("player_0")["observation"].shape
            return action_mask.argmax()

    assert ht.Match.new(game, seed=1).play_out([Lowest(seed=1)] * 4).winners
