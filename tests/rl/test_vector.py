from itertools import product

import numpy as np
import pytest

import happytable as ht
from happytable import rl
from happytable.games.turkey.bots import observed_batches, simple
from happytable.games.turkey.bots.batch_bots import BatchBots
from happytable.games.turkey.pieces import FEEDS
from happytable.registry import GAMES
from happytable.rl.conversion import ArrayConverter
from tests.support.games import OPTIONS, wander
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


@pytest.mark.parametrize("level", ["easy", "normal"])
@pytest.mark.parametrize(("players", "options"), [(4, {}), (3, HOUSE_RULES[0]), (5, HOUSE_RULES[1])])
def test_a_batch_bot_values_every_move_as_the_ordinary_one_does(level, players, options):
    bot, bots, games = ht.make_bot("turkey", level), None, np.array([0])
    for match in (each for seed in range(2) for each in wander("turkey", players, options, seed)):
        for seen in map(match.observe, match.to_move[:1]):
            now, seats, phase = observed_batches.present(seen), np.array([seen.seat]), seen.view.phase
            bots = bots or BatchBots(now, [level] * players)
            bots._batch = now
            if phase == "diet":
                bots.begin_round(games)
                worth = bots.diets(games, seats)
            else:
                worth = (
                    bots.picks(games, seats)
                    if phase == "pick"
                    else bots.portions(games, now.meal(games))[::-1]
                )
            prospects = simple._Prospects(seen.view, seen.seat, bot._rival_weights(seen))
            expected = [prospects.worth(move) for move in seen.legal_moves]
            assert list(worth[np.isfinite(worth)]) == pytest.approx(expected, abs=1e-4)


@pytest.mark.parametrize(("opponents", "share"), [("random", 0.25), ("easy", 0.107), ("normal", 0.03)])
def test_a_random_learner_wins_against_opponents_what_it_does_in_the_arena(opponents, share):
    env, rng = (
        rl.vector_env("turkey", opponents=opponents, games=1000, masked="raise"),
        np.random.default_rng(0),
    )
    step, won, playing = env.reset(seed=1), 0, np.ones(1000, bool)
    while playing.any():
        assert [each.shape for each in step] == [(1000, 110), (1000, 27), (1000,), (1000,), (1000,)]
        assert not step.masks[:, -1].any(), "it never waits"
        step = env.step((step.masks * rng.random(step.masks.shape)).argmax(axis=-1))
        won, playing = won + step.rewards[playing].sum(), playing & ~step.done
    assert won / 1000 == pytest.approx(share, abs=3 * (share * (1 - share) / 1000) ** 0.5)


def test_against_opponents_a_masked_action_is_replaced_and_a_seed_repeats():
    env = rl.vector_env("turkey", 3, HOUSE_RULES[0], ["Easy", "normal"], games=4)
    runs = [[env.reset(seed=1), *(env.step(np.full(4, 26)) for _ in range(20))] for _ in range(2)]
    np.testing.assert_equal(*runs)
    assert runs[0][1].replaced.all()
    with pytest.raises(ValueError, match=r"shaped \(4,\)"):
        env.step(np.zeros((4, 3), int))


@pytest.mark.parametrize(
    ("opponents", "reason"),
    [("expert", "among random, easy, normal, not 'expert'"), (["easy"] * 2, "or 3 bots")],
)
def test_bad_opponents(opponents, reason):
    with pytest.raises(ValueError, match=reason):
        rl.vector_env("turkey", opponents=opponents)
