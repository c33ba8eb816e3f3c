"""What holds in every game, at every player count, under every option."""

import json
import os
import subprocess
import sys
from collections import Counter
from itertools import combinations_with_replacement, islice
from random import Random

import pytest

import happytable as ht
from happytable.games.market import moves as market
from happytable.games.market.pieces import BASKETS
from happytable.games.turkey import moves as turkey
from happytable.games.turkey.pieces import COOPS, FEEDS
from tests.support.games import ROOT, VARIANTS, every_variant, finished, wander
from tests.support.redraw import redraw
from tests.support.tiers import sample

sample_of_variants = pytest.mark.parametrize(("game", "players", "options"), sample(VARIANTS, every=5))


def cards_in_play(match, shed):
    views = [match.observe(seat).view for seat in range(len(match.players))]
    if match.game == "market":
        shown = [*views[0].offered, *(card for bought in views[0].bought for card in bought)]
        return Counter([*shown, *(card for view in views for card in view.hand)])
    deck, view = match.to_record().setup.deck, views[0]
    heaps = [*view.coops, *(each.piles[each.seat] for each in views), deck[len(deck) - view.cards_left :]]
    return Counter(card for heap in heaps for card in heap) + shed + Counter(slaughter=match.over)


@sample_of_variants
def test_cards_are_conserved_and_the_game_ends(game, players, options):
    for seed in range(3):
        shed, piles, seen, at_first = Counter(), [], 0, None
        for moves, match in enumerate(wander(game, players, options, seed)):
            events = match.observe(None).events
            for event in events[seen:]:
                if event.type == "dieted":
                    shed[event.feed] += piles[event.seat].count(event.feed)
            if game == "turkey":
                piles = [match.observe(seat).view.piles[seat] for seat in range(players)]
            seen, at_first = len(events), at_first or cards_in_play(match, shed)
            assert cards_in_play(match, shed) == at_first
            assert moves < 500
        assert match.to_move == []
        assert {match.result.scores[seat] for seat in match.result.winners} == {max(match.result.scores)}


def conceivable(game, players, seat):
    if game == "turkey":
        portions = [each for size in range(4) for each in combinations_with_replacement(FEEDS, size)]
        named = [turkey.Diet(seat, feed) for feed in FEEDS] + [turkey.Pick(seat, c) for c in (*COOPS, None)]
        return named + [turkey.Eat(seat, portion) for portion in portions]
    played = [kind(seat, card) for kind in (market.Open, market.Shop, market.Offer) for card in BASKETS]
    gifts = [market.Give(seat, card, to) for card in BASKETS for to in range(-1, players + 1)]
    return [*played, *gifts, market.Pass(seat), *(market.Clear(seat, basket) for basket in BASKETS)]


@sample_of_variants
def test_the_listed_moves_are_exactly_the_accepted_ones(game, players, options):
    candidates = [conceivable(game, players, seat) for seat in range(players)]
    for match in islice(wander(game, players, options, seed=players), 0, None, 1 if game == "turkey" else 3):
        before = [match.observe(seat) for seat in range(players)]
        assert match.to_move == [seat for seat in range(players) if match.legal_moves(seat)]
        for seat in range(players):
            legal = set(match.legal_moves(seat))
            assert len(legal) == len(match.legal_moves(seat))
            for move in legal:
                match.copy().play(ht.to_json(move))
            for move in candidates[seat]:
                try:
                    move in legal or match.play(move)
                except ht.IllegalMove:
                    continue
                assert move in legal
        assert [match.observe(seat) for seat in range(players)] == before


@every_variant
def test_records_round_trip_finished_or_not(game, players, options):
    for match in wander(game, players, options):
        if match.over or len(match.to_record().moves) % 20 == 0:
            loaded = ht.Match.from_record(json.loads(json.dumps(ht.to_json(match.to_record()))))
            assert loaded.to_record() == match.to_record()
            assert loaded.observe(0) == match.observe(0)


def all_records():
    return json.dumps(
        [ht.to_json(finished(*variant, seed=5, level="normal").to_record()) for variant in VARIANTS]
    )


def test_a_seed_gives_the_same_game_in_another_process():
    program = "from tests.engine.test_properties import all_records; print(all_records())"
    environment = {**os.environ, "PYTHONHASHSEED": "123"}
    told = subprocess.check_output([sys.executable, "-c", program], cwd=ROOT, env=environment, text=True)
    assert told.strip() == all_records()


@every_variant
def test_redrawing_all_that_is_hidden_leaves_the_observation_unchanged(game, players, options):
    rng, differed = Random(1), False
    for match in islice(wander(game, players, options), 0, None, 7):
        for viewer in (None, rng.randrange(players)):
            twin = redraw(match, viewer, rng)
            differed |= twin.to_record() != match.to_record()
            assert twin.observe(viewer) == match.observe(viewer)
    assert differed


def test_races_in_play_out_favour_no_seat():
    wins = Counter(seat for seed in range(400) for seat in finished("market", seed=seed).result.winners)
    assert wins == pytest.approx(dict.fromkeys(range(4), 103), abs=30)
