"""The batch simulator against the engine, move for move."""

from itertools import product

import numpy as np
import pytest

import happytable as ht
from happytable.games.turkey import batch as sim
from happytable.games.turkey import packed
from happytable.games.turkey.game import TURKEY
from happytable.games.turkey.pieces import FEEDS, cards_of
from tests.support.games import OPTIONS, mixture
from tests.support.tiers import sample

GAMES = 40
GAMES_A_MIXTURE = 8


def assert_same(batch, matches):
    for game, match in enumerate(matches):
        views = [match.observe(seat).view for seat in range(batch.players)]
        view = views[0]
        assert ("diet", "pick", "eat", "over")[batch.phase[game]] == view.phase
        assert (batch.farmer[game], batch.cards_left[game]) == (view.farmer, view.cards_left)
        assert tuple(batch.fat[:, game]) == view.fat
        assert list(batch.coops[:, game]) == [packed.pack(cards) for cards in view.coops]
        assert list(batch.piles[:, game]) == [packed.pack(each.piles[each.seat]) for each in views]


def advance(batch, matches, rng):
    naming, picking, eating = (batch.in_phase(phase) for phase in (sim.DIET, sim.PICK, sim.EAT))
    diets = sim.random_diets(batch, naming, rng)
    for game, feed in zip(naming, diets, strict=True):
        matches[game].play({"seat": batch.farmer[game], "type": "diet", "feed": FEEDS[feed]})
    # Crowding a few coops makes for large heaps and many portions.
    odds = np.array([*[7, 5, 2, 1, 1][: batch.options.coops], 4])
    picks = rng.choice(len(odds), (batch.players, len(picking)), p=odds / odds.sum())
    for (seat, index), pick in np.ndenumerate(picks):
        coop = None if pick == batch.question_mark else pick + 1
        matches[picking[index]].play({"seat": seat, "type": "pick", "coop": coop})
    meal = batch.meal(eating)
    taken, share = sim.random_portions(batch, meal, rng), sim.first_share(meal.cards, meal.size)
    for game, seat, portion, feed, least, most in zip(
        eating, meal.seat, packed.counts(taken).T, *share[:3], strict=True
    ):
        counts = {move.feed.count(FEEDS[feed]) for move in matches[game].legal_moves(seat)}
        assert counts == set(range(least, most + 1))
        matches[game].play({"seat": seat, "type": "eat", "feed": cards_of(portion)})
    batch.name_diet(naming, diets)
    batch.pick(picking, picks)
    batch.eat(eating, meal, taken)


@pytest.mark.parametrize(("players", "options"), sample(product((3, 4, 5), OPTIONS["turkey"]), every=5))
def test_it_plays_as_the_engine_does(players, options):
    play_both(players, options, GAMES, np.random.default_rng([players, OPTIONS["turkey"].index(options)]))


@pytest.mark.parametrize("seed", sample(range(90), every=5))
def test_it_does_so_under_any_mixture_of_house_rules(seed):
    play_both(3 + seed % 3, mixture("turkey", seed), GAMES_A_MIXTURE, np.random.default_rng(seed))


def play_both(players, options, count, rng):
    batch, games = sim.Batch(players, TURKEY.read_options(options), count), np.arange(count)
    batch.shuffle_and_start(games, rng)
    start = {
        "format": "happytable/1",
        "game": "turkey",
        "players": ["x"] * players,
        "options": options,
        "moves": [],
    }
    decks = [[(*FEEDS, "slaughter")[card] for card in deck] for deck in batch.deck]
    matches = [
        ht.Match.from_record({**start, "setup": {"first": batch.farmer[g], "deck": decks[g]}}) for g in games
    ]
    while (batch.phase != sim.OVER).any():
        advance(batch, matches, rng)
        assert_same(batch, matches)
    slaughtered, scores, shares = batch.result(games)
    assert list(slaughtered.argmax(axis=0)) == [match.result.slaughtered for match in matches]
    assert scores.T.tolist() == [match.result.scores for match in matches]
    assert [list(np.flatnonzero(row)) for row in shares.T] == [match.result.winners for match in matches]
