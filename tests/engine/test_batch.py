"""The batch simulator against the engine, move for move."""

import numpy as np
import pytest

import happytable as ht
from happytable.games.turkey import batch as sim
from happytable.games.turkey import packed
from happytable.games.turkey.pieces import FEEDS, Options
from tests.support.games import OPTIONS, every_count

GAMES = 40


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
    picks = rng.choice(6, (batch.players, len(picking)), p=[0.35, 0.25, 0.1, 0.05, 0.05, 0.2])
    for (seat, index), pick in np.ndenumerate(picks):
        matches[picking[index]].play({"seat": seat, "type": "pick", "coop": None if pick == 5 else pick + 1})
    meal = batch.meal(eating)
    taken = rng.integers(meal.least, meal.most + 1)
    for game, (seat, _, size, first, last, least, most), count in zip(
        eating, zip(*meal, strict=True), taken, strict=True
    ):
        assert len(matches[game].legal_moves(seat)) == most - least + 1
        portion = [FEEDS[first]] * count + [FEEDS[last]] * (size - count)
        matches[game].play({"seat": seat, "type": "eat", "feed": portion})
    batch.name_diet(naming, diets)
    batch.pick(picking, picks)
    batch.eat(eating, meal, taken)


@every_count
@pytest.mark.parametrize("options", OPTIONS["turkey"])
def test_it_plays_as_the_engine_does(players, options):
    rng, games = np.random.default_rng([players, OPTIONS["turkey"].index(options)]), np.arange(GAMES)
    batch = sim.Batch(players, Options(**options), GAMES)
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
