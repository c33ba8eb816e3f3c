"""The market's board."""

from tests.support.laid import early_race, position

SMALLEST_TABLET, TV_WIDTH = 600, 1600


def can_buy(match, seat):
    return any(move.type == "shop" and len(move.card) < 6 for move in match.legal_moves(seat))


def racing(players):
    return position("market", players, lambda m, v: early_race(m, v) and len(v.basket) == 3)


def rival_can_buy(players, purchases):
    def wanted(match, view):
        return early_race(match, view) and can_buy(match, 1) and sum(map(len, view.bought)) >= purchases

    return position("market", players, wanted)


def screens(visitor):
    person, players, visit = visitor.person, visitor.players, visitor.visit
    match = racing(players)
    visit(position("market", players, lambda m, v: v.phase == "race" and 0 in m.to_move), ".held.playable")
    yield "market-race"
    for hand in (22, 40):
        visit(match, ".held.playable", hand=hand)
        yield f"market-{hand}-cards"
    person.tap("rules.title")
    yield "market-rules"
    visit(match, ".held.playable", call_it=True)
    person.page.locator(".held").first.tap()
    person.sees(".calls")
    yield "market-calls"
    visit(position("market", players, lambda m, v: v.owes_checkout[0] and v.actor is None), ".takes")
    yield "market-checkout"
    visit(position("market", players, lambda m, v: v.phase == "clear" and v.actor == 0), ".clearance")
    person.page.locator(".pickers button").first.tap()
    yield "market-clearance"
    visit(rival_can_buy(players, 12), ".the-basket .good", "&screen=1")
    yield "market-big-screen"
    yield from shared(visitor)
    yield from visitor.lesson("market")


def shared(visitor):
    """The lobby lets only two share a phone."""
    person, players, visit = visitor.person, visitor.players, visitor.visit
    kids = {"kids": True}
    match = position("market", players, lambda m, v: v.phase == "race" and 0 in m.to_move, kids)
    most = min(players, 4) if min(person.page.viewport_size.values()) >= SMALLEST_TABLET else 2
    for people in range(2, most + 1):
        visit(match, ".held", mine=people, pace="brisk")
        person.sees(".the-basket .good")
        yield f"market-shared-by-{people}"
    paying = position("market", players, lambda m, v: v.owes_checkout[0] and 1 in m.to_move, kids)
    visit(paying, ".takes", mine=most, pace="brisk", call_it=True)
    person.page.locator(".doing-race .held.playable").first.tap()
    person.sees(".calls")
    yield "market-shared-checkout"


def scenes(visitor):
    match, watching = (
        rival_can_buy(visitor.players, 8),
        visitor.person.page.viewport_size["width"] >= TV_WIDTH,
    )
    visitor.visit(match, ".the-basket .good", "&screen=1" if watching else "")
    rival = visitor.others[1]
    rival.catch_up()
    card = next(move.card for move in match.legal_moves(1) if move.type == "shop" and len(move.card) < 6)
    rival.do("grab", seat=1, race=rival.view["race"], card=card, ms=900)
    yield "market-purchase", 1.5
