from itertools import product

import numpy as np
import pytest

import happytable as ht
from happytable import rl
from happytable.games.turkey.pieces import FEEDS
from happytable.registry import GAMES
from happytable.rl.conversion import ArrayConverter
from tests.support.games import OPTIONS
from tests.support.tiers import sample

HOUSE_RULES = [
    {"coops": 3, "feed_cards": 8, "rebound": 0, "set_points": [9, 0, 4, 0, 1]},
    {"coops": 4, "inspection_at": 2, "fines": [5, 0, 3], "refill_inspected": True},
]


def match_of(env, game, options):
    batch = env._batch
    setup = {"first": batch.farmer[game], "deck": [(*FEEDS, "slaughter")[card] for card in batch.deck[game]]}
    start = {"format": "happytable/1", "game": "turkey", "players": ["x"] * env.players, "moves": []}
    return ht.Match.from_record({**start, "options": options, "setup": setup})


@pytest.mark.parametrize(
    ("players", "options"), sample(product((3, 4, 5), [{}, OPTIONS["turkey"][-1], *HOUSE_RULES]), every=3)
)
def test_it_shows_and_rewards_what_the_engine_would_and_starts_again_by_itself(players, options):
    env = rl.vector_env("turkey", players, options, games=3, masked="raise")
    converter, rng, step, ended = (
        ArrayConverter(GAMES["turkey"], players, env._batch.options),
        np.random.default_rng(0),
        env.reset(seed=1),
        0,
    )
    matches = [match_of(env, game, options) for game in range(3)]
    for _ in range(80):
        actions = (step.masks * rng.random(step.masks.shape)).argmax(axis=-1)
        for game, match in enumerate(matches):
            for seen in [match.observe(seat) for seat in range(players)]:
                shown = {
                    "observation": step.observations[game, seen.seat],
                    "action_mask": step.masks[game, seen.seat],
                }
                np.testing.assert_equal(shown, converter.arrays(seen))
                if seen.legal_moves:
                    match.play(converter.moves(seen)[actions[game, seen.seat]])
        step = env.step(actions)
        assert list(step.done) == [match.over for match in matches]
        for game in np.flatnonzero(step.done):
            assert list(np.flatnonzero(step.rewards[game])) == matches[game].result.winners
            matches[game], ended = match_of(env, game, options), ended + 1
    assert ended >= 3


def test_masked_actions_are_replaced_or_raise_and_bad_arrays_are_refused():
    lenient, strict = (rl.vector_env("turkey", games=2, masked=masked) for masked in ("replace", "raise"))
    waiting = np.full((2, 4), 26)
    with pytest.raises(RuntimeError, match="reset"):
        strict.step(waiting)
    for env in (lenient, strict):
        env.reset(seed=0)
    assert lenient.step(waiting).replaced.sum(axis=1).tolist() == [1, 1]
    for actions, reason in ((waiting, "masked"), (waiting + 1, "from 0 to 26"), (waiting[0], "shaped")):
        with pytest.raises(ValueError, match=reason):
            strict.step(actions)
