"""The environments keep their spaces under house rules, or refuse an option by name."""

import pytest
from pettingzoo.test import api_test

import happytable as ht
from happytable import rl


@pytest.mark.filterwarnings("ignore::UserWarning")
@pytest.mark.parametrize(
    ("game", "options"),
    [
        ("turkey", {"coops": 3, "inspection_at": 2, "fines": [5, 5, 5], "feed_cards": 6}),
        ("market", {"going_out_bonus": 20, "kids": True}),
    ],
)
def test_the_spaces_are_those_of_the_box(game, options):
    env, box = rl.env(game, 3, options), rl.env(game, 3)
    assert (env.observation_spaces, env.action_spaces) == (box.observation_spaces, box.action_spaces)
    api_test(env, num_cycles=100)


class First(rl.PolicyBot):
    def policy(self, observation, action_mask):
        return action_mask.argmax()


def as_a_bot(game, players, options):
    match = ht.Match.new(game, players, 0, options)
    First().choose(match.observe(match.to_move[0]))


@pytest.mark.parametrize(
    ("make", "game", "options", "named"),
    [
        *((make, "market", {"singles": True}, "singles") for make in (rl.env, rl.parallel_env, as_a_bot)),
        *(
            (make, "turkey", {"inspection_at": 4}, "inspection_at=4")
            for make in (rl.env, rl.parallel_env, rl.vector_env, as_a_bot)
        ),
    ],
)
def test_an_option_that_the_encoding_cannot_hold_is_refused_by_name(make, game, options, named):
    with pytest.raises(ValueError, match=f"encoding v0 cannot hold {named}"):
        make(game, 4, options)
