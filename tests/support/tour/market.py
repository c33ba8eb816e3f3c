"""The market's board."""

from tests.support.laid import early_race, position


def screens(visitor):
    person, players, visit = visitor.person, visitor.players, visitor.visit
    racing = position("market", players, lambda m, v: early_race(m, v) and len(v.basket) == 3)
    for hand in (22, 40):
        visit(racing, ".held.playable", hand=hand)
        yield f"market-{hand}-cards"
    person.tap("rules.title")
    yield "market-rules"
    visit(position("market", players, lambda m, v: v.owes_checkout[0] and v.actor is None), ".takes")
    yield "market-checkout"
    visit(position("market", players, lambda m, v: v.phase == "clear" and v.actor == 0), ".clearance")
    yield "market-clearance"
    visit(racing, ".the-basket .good", "&screen=1")
    yield "market-big-screen"
    for_children = position("market", players, early_race, {"kids": True})
    visit(for_children, ".held.playable", mine=players - 1)
    yield "market-tablet"
    visit(for_children, ".held.playable", mine=2, hand=20)
    yield "market-for-two"
    yield from visitor.lesson("market")
