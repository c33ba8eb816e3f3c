"""Each player's feats, worked out afresh from a record by watching the public `Match` move by move.

A feat's value is `(whoever made the moves, by the player's own moves)`, and 0 or None is no feat.
"""

from collections import Counter

import happytable as ht

LOWEST_IS_BEST = {"narrow_escape", "fastest_hand"}
FACTS = {
    *("good_company", "feast_star", "explorer"),
    *("never_wrong", "first_home", "big_buy", "good_eye", "presents"),
}
"""Every other kind is a superlative."""


def feats_in(record):
    """By seat, a dict from (game, kind) to those two values."""
    game, automatic = record["game"], set(record.get("automatic", ()))
    measure = {"turkey": _turkey, "market": _market}[game](record)
    seats = [(measure(seat, set()), measure(seat, automatic)) for seat in range(len(record["players"]))]
    return [{(game, kind): (whole[kind], own[kind]) for kind in whole} for whole, own in seats]


def _turkey(record):
    match = ht.Match.from_record(record | {"moves": [], "options": record["options"] | {"open_piles": True}})
    rounds = []
    for number, move in enumerate(record["moves"], start=1):
        match.play(move)
        piles = [Counter(pile) for pile in match.observe(None).view.piles]
        if move["type"] == "diet":
            rounds.append({"before": piles, "picks": {}, "eats": {}})
        else:
            rounds[-1][move["type"] + "s"][move["seat"]] = number, move.get("coop")
        rounds[-1]["after"] = piles
    seen = match.observe(None)
    end, players = seen.view, len(piles)
    fines = [event.seat for event in seen.events if event.type == "fined" and event.why == "inspection"]
    inspections = sum(event.type == "inspected" for event in seen.events)

    def escape(seat):
        by_weight = end.options.slaughter_tie == "heaviest"
        rank = [(len(end.piles[n]) * by_weight, -((n - end.farmer) % players)) for n in range(players)]
        doomed = end.result.slaughtered
        return 0 if seat == doomed else end.fat[doomed] - end.fat[seat] + (rank[seat] < rank[doomed])

    def measure(seat, automatic):
        meals, diners, shed, coops, alone = [], [], [0], set(), True
        for each in rounds[:-1]:
            (pick, coop), (eat, _) = each["picks"][seat], each["eats"].get(seat, (None, None))
            alone &= not {pick, eat} & automatic
            if pick in automatic:
                continue
            coops.add(coop)
            shed.append((each["before"][seat] - each["after"][seat]).total())
            if (meal := each["after"][seat] - each["before"][seat]) and eat not in automatic:
                meals.append(meal)
                diners.append([other for _, other in each["picks"].values()].count(coop))
        eaten = sum(meals, Counter())
        return {
            "balanced_diet": alone * sum(len(each.feed) == 5 for each in end.sets[seat]),
            "narrow_escape": alone * escape(seat),
            "farmers_friend": alone * (inspections - fines.count(seat)),
            "feast_star": len(rounds[:-1]) * (seat == end.result.slaughtered),
            "biggest_meal": max((meal.total() for meal in meals), default=0),
            "best_dieter": max(shed),
            "lone_diner": diners.count(1),
            "table_mate": len(diners) - diners.count(1),
            "sweet_tooth": eaten["cake"] + eaten["candy"] + eaten["chocolate"],
            "corn_lover": eaten["corn"],
            "explorer": len(coops - {None}),
            "good_company": players - 1,
        }

    return measure


def _market(record):
    match, moves = ht.Match.from_record(record | {"moves": []}), []
    for number, move in enumerate(record["moves"], start=1):
        basket = set(match.observe(None).view.basket) if move["type"] == "shop" else set()
        card = set(move.get("card", ()))
        moves.append(move | {"number": number, "step": (len(card - basket), len(basket - card))})
        match.play(move)

    def measure(seat, automatic):
        cards = [move for move in moves if move["seat"] == seat and "card" in move]
        own = [move for move in cards if move["number"] not in automatic]
        bought = [len(move["card"]) for move in own if move["type"] in ("open", "shop")]
        steps = [move["step"] for move in own if move["type"] == "shop"]
        grabs = [grab for race in record["races"] for grab in race["grabs"] if grab["seat"] == seat]
        times = [grab["ms"] for grab in grabs if grab["outcome"] in ("won", "late")]
        received = sum(move.get("to") == seat for move in moves)
        return {
            "fastest_hand": min(times, default=None),
            "never_wrong": len(grabs) * (len(times) == len(grabs)),
            "good_eye": len(times),
            "clearance": bought.count(6),
            "fullest_basket": sum(bought),
            "big_buy": max(bought, default=0),
            "most_generous": sum(move["type"] == "give" for move in own),
            "one_more": steps.count((1, 0)),
            "thrifty": steps.count((0, 1)),
            "swapper": steps.count((1, 1)),
            "first_home": len(own) * (own == cards and not match.observe(seat).view.hand),
            "most_popular": received,
            "presents": received,
            "good_company": len(record["players"]) - 1,
        }

    return measure
