import pytest

import happytable as ht
from happytable.games.market.bots import expert as market_expert
from happytable.games.turkey.bots import card_counting
from happytable.games.turkey.bots import expert as turkey_expert
from happytable.games.turkey.pieces import FEEDS
from tests.support.games import OPTIONS, both_games, every_count, wander
from tests.support.tiers import for_release

EXPERTS = {"turkey": turkey_expert.Expert, "market": market_expert.Expert}


def share(game, make, rival, games):
    wins = 0
    for seed in range(games):
        bots = [make(seed), *(ht.make_bot(game, rival, seed * 3 + n) for n in range(3))]
        winners = ht.Match.new(game, 4, seed).play_out(bots, seed).winners
        wins += (0 in winners) / len(winners)
    return wins / games


@both_games
@every_count
@pytest.mark.parametrize("level", ["random", "easy", "normal", "expert"])
def test_every_level_finishes_a_game_and_a_seed_repeats(game, players, level):
    records = []
    for _ in range(2):
        match = ht.Match.new(game, players, 1, OPTIONS[game][-players + 2])
        bot = EXPERTS[game](seed=2, effort=0.05) if level == "expert" else ht.make_bot(game, level, 2)
        match.play_out([bot] * players, 3)
        records.append(match.to_record())
    assert records[0] == records[1]


@both_games
@pytest.mark.parametrize(("level", "below"), [("easy", "random"), ("normal", "easy")])
@pytest.mark.parametrize("games", [100, for_release(300)])
def test_each_quick_level_beats_the_one_below(game, level, below, games):
    assert share(game, lambda seed: ht.make_bot(game, level, seed), below, games) > 0.3


@pytest.mark.parametrize(("game", "effort", "mark"), [("turkey", 0.15, 0.7), ("market", 0.5, 0.45)])
@pytest.mark.parametrize("games", [15, for_release(30)])
def test_the_expert_crushes_random_even_on_a_small_budget(game, effort, mark, games):
    assert share(game, lambda seed: EXPERTS[game](seed, effort), "random", games) > mark


@both_games
@pytest.mark.parametrize("level", ["random", "easy", "normal", "expert"])
def test_a_bot_with_nothing_to_choose_says_so(game, level):
    with pytest.raises(ValueError, match="no move"):
        ht.make_bot(game, level).choose(ht.Match.new(game).observe(None))


def test_random_passes_only_when_it_must():
    bot = ht.make_bot("market", "random", 0)
    for match in wander("market"):
        for seat in match.to_move:
            assert bot.choose(match.observe(seat)).type != "pass" or len(match.legal_moves(seat)) == 1


def test_normal_does_not_go_out_behind():
    declined = 0
    for match in (match for seed in range(40) for match in wander("market", 3, {"kids": True}, seed)):
        for seen in map(match.observe, match.to_move):
            view, first = seen.view, seen.legal_moves[0]
            if first.type == "shop" and len(view.hand) == 1 and view.scores[view.seat] + 5 < max(view.scores):
                assert ht.make_bot("market", "normal", 0).choose(seen).type == "pass"
                declined += 1
    assert declined


def test_a_spectators_memory_knows_every_pile_and_the_deck():
    for match in wander("turkey", options={"open_piles": True}):
        seen, deck = match.observe(None), match.to_record().setup.deck
        piles = [[pile.count(feed) for feed in FEEDS] for pile in seen.view.piles]
        assert card_counting.piles_after(seen.events, 4) == piles
        assert card_counting.undealt(seen.events, seen.view.options) == [
            deck[71 - seen.view.cards_left :].count(f) for f in FEEDS
        ]
