"""What a match and an observation look like at a prompt."""

import json
from itertools import islice

import happytable as ht
from tests.support.games import RECORDS, both_games, wander


def after(name, moves, **changes):
    record = json.loads((RECORDS / f"{name}.json").read_bytes())
    return ht.Match.from_record({**record, "moves": record["moves"][:moves], **changes})


def test_turkey():
    assert str(after("turkey-3-house-short", 14, players=["Ada", "小明", "B\not"])).splitlines() == [
        "turkey, coops=4, rebound=1, set_points=1,3,6,10,20, feed_cards=8",
        "round 4, diet chocolate, 25 left in the deck",
        "coop 1: corn corn chocolate chocolate",
        "coop 2: -",
        "coop 3: beer chocolate",
        "coop 4: candy corn corn",
        "seat  cake  candy  corn  beer  chocolate  weight  fat  points  player",
        "   0     1      0     1     1          1       4    2      10  Ada (farmer, has picked)",
        "   1     0      1     0     0          0       1    2       1  小明 (to pick)",
        "   2     2      0     0     0          0       2    3       2  B\\not (to pick)",
    ]


def test_the_market():
    assert str(after("market-3-house-kids-singles", None, players=["Ada", "小明", "Bot"])).splitlines() == [
        "market, kids=true, singles=true",
        "basket: fish+milk+flour",
        "seat 0, Ada: score 18, cards 0",
        "seat 1, 小明: score 12, cards 5",
        "  carrot+fish  bokchoy+carrot+flour  bokchoy+fish+milk+flour  carrot+fish+milk+flour",
        "  bokchoy+carrot+fish+milk+flour",
        "seat 2, Bot: score 12, cards 3",
        "  bokchoy+flour  fish+flour  bokchoy+fish+flour",
        "won by Ada",
    ]


def test_a_pick_that_is_still_secret_is_not_drawn():
    drawn = set()
    for coop in (1, 2, None):
        match = after("turkey-3", 1)
        match.play({"seat": 0, "type": "pick", "coop": coop})
        drawn.add(str(match))
    assert len(drawn) == 1


@both_games
def test_an_observations_repr_is_one_short_line(game):
    seen = next(islice(wander(game), 50, None)).observe(1)
    counts = f"legal moves: {len(seen.legal_moves)}, events: {len(seen.events)}"
    assert repr(seen) == f"<Observation of seat 1, phase: {seen.view.phase}, {counts}>"
