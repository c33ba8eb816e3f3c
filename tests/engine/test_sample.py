"""`Match.sample`: a lawful game that gives the same observation, and knows nothing more."""

from collections import Counter
from itertools import islice, permutations
from math import sqrt
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

import happytable as ht
from happytable.games.market import events as market
from happytable.games.market.gift_routes import Departure, GiftRoutes
from happytable.games.market.pieces import CLEARANCE_CARD as SIX
from happytable.games.turkey import events as turkey
from happytable.table.games.market.lesson import card
from tests.support.games import RECORDS, both_games, mixture, wander
from tests.support.redraw import redraw


def after(moves, *arguments):
    return next(islice(wander(*arguments), moves, None))


def assert_as_likely(counts, chances, draws):
    """Within four standard errors, and never when it is impossible."""
    for key in {*counts, *chances}:
        chance = chances.get(key, 0)
        assert abs(counts[key] / draws - chance) <= 4 * sqrt(chance * (1 - chance) / draws) + 1e-9, key


@both_games
@settings(max_examples=60, derandomize=True, deadline=None, database=None)
@given(st.integers(3, 5), st.integers(0, 10**6), st.floats(0, 1), st.integers(0, 5))
def test_a_sample_is_lawful_looks_the_same_and_is_blind_to_secrets(game, players, seed, done, viewer):
    *_, end = wander(game, players, options := mixture(game, seed), seed)
    match = after(round(done * len(end.to_record().moves)), game, players, options, seed)
    seat = viewer if viewer < players else None
    seen = match.observe(seat)
    sampled = ht.Match.sample(seen, seed)
    assert ht.Match.from_record(ht.to_json(sampled.to_record())).observe(seat) == seen
    twin = redraw(match, seat, Random(seed))
    assert ht.Match.sample(twin.observe(seat), seed).to_record() == sampled.to_record()
    assert sampled.play_out([ht.make_bot(game, "random", seed)] * players, seed).winners
    assert match.observe(seat) == seen


@pytest.mark.parametrize("file", sorted(RECORDS.glob("*.json")), ids=lambda file: file.stem)
def test_a_finished_game_keeps_its_result(file):
    match = ht.Match.from_record(file.read_bytes())
    assert ht.Match.sample(match.observe(1), 1).result == match.result


def test_each_turkey_card_and_secret_pick_is_as_likely_as_it_should_be():
    match = next(
        each
        for seed in range(20)
        for each in wander("turkey", 3, {"feed_cards": 6, "coops": 3}, seed)
        if (view := each.observe(0).view).cards_left < 9 and view.phase == "pick" and view.picked[1]
    )
    seen, draws = match.observe(0), 1500
    left = match.to_record().setup.deck[-seen.view.cards_left :]
    records = [ht.Match.sample(seen, seed).to_record() for seed in range(draws)]
    for place in (-len(left), -1):
        counts = Counter(record.setup.deck[place] for record in records)
        assert_as_likely(counts, {feed: left.count(feed) / len(left) for feed in left}, draws)
    picks = Counter(next(move.coop for move in record.moves[::-1] if move.seat == 1) for record in records)
    assert_as_likely(picks, dict.fromkeys([1, 2, 3, None], 1 / 4), draws)


def test_hands_are_dealt_as_if_again_until_the_first_could_open():
    match = ht.Match.new("market", 5, 1, {"kids": True})
    first, draws = match.observe(None).view.first, 1000
    hands = [ht.Match.sample(match.observe(None), seed).to_record().setup.hands for seed in range(draws)]
    pair = next(held for held in hands[0][first] if len(held) == 2)
    holders = Counter(next((seat for seat in range(5) if pair in each[seat]), None) for each in hands)
    # The 26 cards include 10 pairs. The first hand has 6, and the others and the cards set aside 4 each.
    with_the_first = 6 / 26 / (1 - 16 * 15 * 14 * 13 * 12 * 11 / (26 * 25 * 24 * 23 * 22 * 21))
    chances = dict.fromkeys([*range(5), None], (1 - with_the_first) / 5) | {first: with_the_first}
    assert_as_likely(holders, chances, draws)


def test_a_gift_stays_where_it_was_put_until_a_secret_gift_may_pass_it_on():
    hands = [
        "CA BC BA BF BM BCA BCF BCM BAF BAM",
        "CAF CF CM AF AM FM BFM CAM",
        "CFM AFM BCAF BCAM BCFM BAFM CAFM BCAFM",
    ]
    setup = {"first": 0, "without": "flour", "hands": [[*map(card, hand.split())] for hand in hands]}
    start = {"format": "happytable/1", "game": "market", "players": [*"abc"], "options": {"kids": True}}
    match, gift, draws = ht.Match.from_record({**start, "setup": setup, "moves": []}), card("BC"), 1000

    def holders():
        samples = (ht.Match.sample(match.observe(0), seed) for seed in range(draws))
        return Counter(1 if gift in each.observe(1).view.hand else 2 for each in samples)

    match.play({"seat": 0, "type": "open", "card": card("CA")})
    match.play({"seat": 0, "type": "give", "card": gift, "to": 1})
    match.play({"seat": 1, "type": "shop", "card": card("CAF")})
    assert holders() == {1: draws}
    match.play({"seat": 1, "type": "give", "card": card("CF"), "to": 2})
    assert_as_likely(holders(), {1: 7 / 8, 2: 1 / 8}, draws)


def every_history(hands, departures):
    """For each way to play physical cards, whether each card that left a hand was a gift from seat 0."""
    if not departures:
        yield ()
        return
    (_, seat, to, shown), *later = departures
    for piece in [(shown, True)] if seat == 0 else hands[seat]:
        if shown in (None, piece[0]):
            moved = [hand.copy() for hand in hands]
            if seat != 0:
                moved[seat].remove(piece)
            if to is not None:
                moved[to].append(piece)
            yield from ((piece[1], *rest) for rest in every_history(moved, later))


def test_routes_are_as_likely_as_a_count_of_every_history_makes_them():
    a, b, c, d, e = (card(letters) for letters in ("CA", "BC", "BA", "BF", "BM"))
    unseen, secret = [SIX, SIX, d, e, card("ML")], None
    steps = [(0, 1, a), (0, 1, SIX), (0, 2, b), (1, 2, secret), (0, 1, c), (2, 3, secret), (1, 3, secret)]
    steps += [(2, 1, secret), (3, None, a), (1, None, SIX), (3, 2, secret), (2, 0, d), (1, 2, secret)]
    departures = [Departure(event, *step) for event, step in enumerate(steps)]
    histories = Counter()
    for dealt in permutations([(face, False) for face in unseen]):
        histories.update(every_history([[], [*dealt[:2]], [*dealt[2:4]], [*dealt[4:]]], departures))
    routes, rng, draws = GiftRoutes(0, departures, [9, 2, 2, 1], Counter(unseen)), Random(1), 20_000
    drawn = Counter(tuple(label is not None for label in routes.draw(rng)) for _ in range(draws))
    assert len(histories) > 20
    assert_as_likely(drawn, {key: count / histories.total() for key, count in histories.items()}, draws)


def with_view(**changes):
    return lambda seen: replace(seen, view=replace(seen.view, **changes))


def with_events(change):
    return lambda seen: replace(seen, events=change(seen.events))


def with_first(kind, **changes):
    def change(events):
        index = next(index for index, event in enumerate(events) if type(event) is kind)
        return [*events[:index], replace(events[index], **changes), *events[index + 1 :]]

    return with_events(change)


def shown_by_a_rival(seen):
    """A card that is still in one's own hand."""
    return replace(seen, events=[*seen.events, market.Offered(1, min(seen.view.hand, key=len))])


@pytest.mark.parametrize(
    ("game", "spoil", "reason"),
    [
        ("turkey", ht.to_json, "needs an Observation"),
        ("turkey", lambda seen: replace(seen, view=None), "its view is None"),
        ("turkey", lambda seen: replace(seen, seat=1), "its seat is 1, but its view's is 0"),
        ("turkey", lambda seen: replace(seen, legal_moves=[None]), "legal_moves are not those of its view"),
        ("turkey", with_view(players=7), "players must be 3, 4 or 5"),
        ("turkey", with_view(cards_left=3), "its view has cards_left=3, but its events lead to"),
        ("turkey", with_events(lambda events: []), "must begin with the first round"),
        ("turkey", with_events(lambda events: events[:4]), "its events stop after 4"),
        ("turkey", with_events(lambda events: None), "must begin with the first round"),
        (
            "turkey",
            with_events(lambda events: events + [turkey.Dealt(1, "corn")] * 15),
            "'corn', and the deck has 14",
        ),
        ("turkey", with_events(lambda events: [*events, turkey.SlaughterDrawn(1)]), "not among the last 9"),
        ("turkey", with_first(turkey.Dealt, coop=4), "event 3 is .*coop=4.*, where the rules give .*coop=1"),
        ("turkey", with_first(turkey.DietNamed, seat=9), "event 2 is an illegal diet: seat must be"),
        ("market", with_events(lambda events: events[1:]), "must begin with the hand of seat 0"),
        ("market", with_first(market.HandDealt, hand=(SIX,)), "seat 0 is dealt 1 cards"),
        ("market", with_first(market.Purchased, seat=-1), "in event 2, a seat must be from 0 to 3"),
        ("market", with_first(market.Purchased, card=("tea",)), "event 2 needs a card"),
        ("market", with_first(market.Purchased, card=["milk"]), "a value has the wrong type"),
        ("market", with_view(without="milk"), "without='milk', with kids=False"),
        ("market", with_view(scores=(9, 9, 9, 9)), r"its view has scores=\(9, 9, 9, 9\)"),
        ("market", shown_by_a_rival, "seat 1 cannot hold"),
    ],
)
def test_an_observation_that_no_game_could_give_is_refused_in_a_line(game, spoil, reason):
    with pytest.raises(ValueError, match=reason) as refusal:
        ht.Match.sample(spoil(after(20, game).observe(0)))
    assert "\n" not in str(refusal.value)


@both_games
def test_whatever_is_done_to_its_events_a_sample_agrees_with_them_or_is_refused(game):
    rng, refused = Random(1), 0
    seen, other = (after(40, game, 4, None, seed).observe(0) for seed in (0, 1))
    for _ in range(300):
        events, at = seen.events.copy(), rng.randrange(len(seen.events))
        events[at : at + rng.randrange(2)] = rng.sample(other.events + seen.events, rng.randrange(2))
        try:
            assert ht.Match.sample(replace(seen, events=events), 1).observe(0).events == events
        except ValueError:
            refused += 1
    assert refused > 150
