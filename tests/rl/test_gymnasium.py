import warnings

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

import happytable as ht
from happytable import rl
from tests.support.games import ROOT, both_games, every_count


class First:
    made = 0

    def __init__(self, seed=None):
        First.made += 1
        self.seats = set()

    def choose(self, observation):
        self.seats.add(observation.seat)
        return observation.legal_moves[0]


def episode(env, seed):
    seen, info = env.reset(seed=seed)
    rewards, ended = [], False
    while not ended:
        assert seen in env.observation_space
        assert env.action_masks().tolist() == info["action_mask"].astype(bool).tolist()
        seen, reward, ended, cut_short, info = env.step(env.action_masks().argmax())
        assert (cut_short, info["replaced"]) == (False, False)
        rewards.append(reward)
    return rewards


@both_games
@every_count
def test_gymnasiums_own_check_passes_without_a_warning(game, players):
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        check_env(rl.single_env(game, players))


@both_games
def test_an_episode_is_a_lawful_game_with_one_step_for_each_move_and_a_seed_repeats_it(game):
    env = rl.single_env(game, options={"open_piles": True} if game == "turkey" else {"kids": True})
    totals = set()
    for seed in range(30):
        *earlier, last = episode(env, seed)
        record = env.to_record()
        winners = ht.Match.from_record(record).result.winners
        assert (any(earlier), last) == (False, (0 in winners) / len(winners))
        assert len(earlier) + 1 == max(1, sum(move.seat == 0 for move in record.moves))
        totals.add(last > 0)
    assert totals == {False, True}
    episode(env, seed)
    assert env.to_record() == record
    assert record.options
    with pytest.raises(RuntimeError, match="reset"):
        env.step(0)


def test_a_game_that_ends_before_the_learners_first_move_is_one_step_of_waiting():
    env = rl.single_env("market", 5, {"kids": True}, "random", masked="raise")
    seed = next(seed for seed in range(5000) if env.reset(seed=seed) and env.to_record().result)
    assert episode(env, seed) == [0]


def test_opponents_are_levels_classes_files_or_objects():
    kept, before = First(), First.made
    env = rl.single_env("turkey", 5, opponents=["easy", First, f"{ROOT}/examples/my_bot.py:Picky", kept])
    episode(env, 1), episode(env, 2)
    assert (First.made - before, kept.seats) == (2, {4})


@pytest.mark.parametrize(
    ("opponents", "complaint"),
    [
        ("hard", "must be one of random, easy"),
        (["easy", "easy"], "or 3 bots, not 2"),
        ([], "or 3 bots, not 0"),
        (None, "must be a name, a class or a function"),
        (dict, "dict has no choose"),
        ("gone.py:Bot", "cannot load the bot"),
    ],
)
def test_bad_opponents_are_refused_at_once(opponents, complaint):
    with pytest.raises(ValueError, match=complaint):
        rl.single_env("turkey", opponents=opponents)


def test_an_opponents_illegal_move_is_not_blamed_on_the_learner():
    class Cheat(First):
        def choose(self, observation):
            return {"seat": 0, "type": "pick", "coop": 1}

    with pytest.raises(ht.IllegalMove, match=r"the opponent in seat \d"):
        episode(rl.single_env("turkey", opponents=Cheat), 1)


@both_games
@pytest.mark.parametrize("make", [rl.env, rl.parallel_env, rl.single_env])
def test_the_state_is_every_seats_observation_and_a_render_ends_with_the_position(game, make):
    env = make(game, 3, render_mode="ansi")
    env.reset(seed=1)
    match, twin = ht.Match.from_record(env.to_record()), rl.env(game, 3)
    twin._dealt = match._play
    seen = [twin.observe(agent)["observation"] for agent in twin.possible_agents]
    assert env.state() in env.state_space
    np.testing.assert_equal(env.state(), np.concatenate(seen))
    assert env.render().endswith(str(match).partition("\n")[2] + "\n")


def test_the_vector_environments_state_is_likewise():
    env = rl.vector_env("turkey", games=3)
    step = env.step(env.reset(seed=1).masks.argmax(axis=-1))
    np.testing.assert_equal(env.state(), step.observations.reshape(3, -1))


@both_games
def test_gymnasium_makes_it_by_its_id_and_by_its_spec(game):
    opponents = [lambda seed: First(), "easy"]
    direct = rl.single_env(game, 3, opponents=opponents)
    made = gymnasium.make(direct.spec.id, players=3, opponents=opponents)
    envs = [direct, made, gymnasium.make(made.spec), gymnasium.make(direct.spec)]
    for env in envs:
        episode(env, 1)
    assert direct.spec.id == f"happytable/{game}-v0"
    assert [env.to_record() for env in envs] == [direct.to_record()] * 4
    assert gymnasium.make_vec(direct.spec.id, 2).reset(seed=1)[0].shape[0] == 2
