import pickle
from collections import Counter
from copy import deepcopy
from itertools import islice
from random import Random

import pytest

import happytable as ht
from happytable.core.records import write_record
from tests.support.games import both_games
from tests.support.openspiel import need_openspiel
from tests.support.tiers import sample

need_openspiel()

import pyspiel  # noqa: E402

import happytable.rl.openspiel  # noqa: E402


def wander(name, seed=0):
    state, rng = pyspiel.load_game(f"happytable_{name}").new_initial_state(), Random(seed)
    while not state.is_terminal():
        yield state
        if state.is_chance_node():
            state.apply_action(rng.choices(*zip(*state.chance_outcomes(), strict=True))[0])
        else:
            state.apply_action(rng.choice(state.legal_actions()))
    yield state


@both_games
@pytest.mark.parametrize("players", sample([4, 3, 5], every=3))
def test_openspiels_own_test(game, players):
    loaded = pyspiel.load_game(f"happytable_{game}", {"players": players})
    pyspiel.random_sim_test(loaded, num_sims=1, serialize=True, verbose=False)


@pytest.mark.parametrize(
    "name",
    [
        "turkey(refill_inspected=True,slaughter_tie=heaviest)",
        "turkey(coops=3,feed_cards=6,fines=[1],set_points=[1;3;6;10;20])",
        "market(players=5,kids=True,going_out_bonus=7)",
    ],
)
def test_options_are_parameters(name):
    pyspiel.random_sim_test(
        pyspiel.load_game(f"happytable_{name}"), num_sims=1, serialize=True, verbose=False
    )
    *_, end = wander(name)
    assert end.sequence.play.options != end.sequence.game.options()


@pytest.mark.parametrize(
    ("game", "parameters", "reason"),
    [
        ("turkey", {"inspection_at": 4}, "cannot hold inspection_at=4"),
        ("market", {"singles": True}, "cannot hold singles"),
        ("turkey", {"fines": "[6]"}, "fines must be a list of 1 to 3 whole numbers, each from 0 to 5"),
        ("turkey", {"fines": "3,2"}, r"as a string like \[2;1\]"),
    ],
)
def test_an_option_that_it_cannot_take_is_refused_by_name(game, parameters, reason):
    with pytest.raises(ValueError, match=reason):
        pyspiel.load_game(f"happytable_{game}", parameters)


def test_a_market_dealt_by_chance_nodes_is_a_lawful_game():
    *_, end = wander("market")
    winners = ht.Match.from_record(write_record(end.sequence.play)).result.winners
    assert end.returns() == [(seat in winners) / len(winners) for seat in range(4)]


def test_the_slaughter_card_is_equally_likely_in_each_of_the_last_nine_places():
    odds = [dict(s.chance_outcomes()).get(5, 0) for s in wander("turkey", 2) if s.is_chance_node()][1:]
    assert odds[:62] == [0] * 62
    assert odds[62:] == pytest.approx([1 / (9 - place) for place in range(len(odds) - 62)])


def test_the_first_hand_is_dealt_as_if_it_were_dealt_again_until_it_could_open():
    state = pyspiel.load_game("happytable_market(players=5,kids=True)").new_initial_state()
    state.apply_action(0)
    state.apply_action(0)
    pairs = sum(chance for card, chance in state.chance_outcomes() if card < 15)
    without_a_pair = 16 * 15 * 14 * 13 * 12 * 11 / (26 * 25 * 24 * 23 * 22 * 21)
    assert pairs == pytest.approx(10 / 26 / (1 - without_a_pair))


@pytest.mark.parametrize(
    "name",
    sample(["turkey", "market(players=3)", "market(players=5)", "market(kids=True,players=5)"], every=3),
)
def test_a_resampled_state_differs_only_in_what_the_player_cannot_know(name):
    rng, differed = Random(1), Counter()
    for state in wander(name):
        if rng.random() < 0.15:
            seat = rng.randrange(state.num_players())
            twin = state.resample_from_infostate(seat, rng.random)
            assert twin.information_state_string(seat) == state.information_state_string(seat)
            assert twin.observation_tensor(seat) == state.observation_tensor(seat)
            differed[twin.history() != state.history()] += 1
            # It is drawn from the information state alone: the twin's twin is the same again.
            again = (each.resample_from_infostate(seat, lambda: 0.5).history() for each in (state, twin))
            assert next(again) == next(again)
    assert differed[True]


@pytest.mark.parametrize("name", ["turkey", "turkey(fines=[3;1])", "market(players=3,kids=True)"])
def test_a_restored_state_has_the_same_strings_and_so_the_same_place_in_a_policys_table(name):
    def shown(state):
        seats = range(state.num_players())
        seen = [(state.information_state_string(seat), state.observation_string(seat)) for seat in seats]
        return str(state), str(state.get_game()), state.history(), state.serialize(), seen

    for state in islice(wander(name), 0, None, 17):
        game = state.get_game()
        for twin in (
            state.clone(),
            deepcopy(state),
            pickle.loads(pickle.dumps(state)),
            game.deserialize_state(state.serialize()),
            pyspiel.deserialize_game_and_state(pyspiel.serialize_game_and_state(game, state))[1],
        ):
            assert shown(twin) == shown(state)
