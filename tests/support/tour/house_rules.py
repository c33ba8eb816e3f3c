"""House rules, from a link to a replay."""

from tests.support.games import finished
from tests.support.laid import early_race, position

TURKEY = {"coops": 3, "inspection_at": 4, "fines": [3, 2, 1], "rebound": 0, "set_points": [1, 3, 6, 10, 99]}
MARKET = {"singles": True, "going_out_bonus": 12}
LINK = "?rules=turkey&name=阿嬤家 Sunday&option=coops=4&option=fines=3,2,1&option=set_points=1,3,6,10,20"


def screens(visitor):
    person, players, visit = visitor.person, visitor.players, visitor.visit
    person.page.goto(visitor.server.url + LINK)
    person.sees(".differences")
    yield "house-link"
    person.tap("house.keep")
    person.tap("way.phones")
    person.sees(".doorway .differences")
    person.sit(visitor.names[0])
    person.sees("svg.qr")
    person.tap("house.shorter")
    person.sees(".differences li:nth-child(4)")
    person.page.locator(".differences").scroll_into_view_if_needed()
    yield "house-lobby"
    person.page.locator(".options summary").tap()
    person.tap("house.title")
    person.sees(".house-rule")
    yield "house-sheet"
    person.page.locator(".naming").scroll_into_view_if_needed()
    yield "house-naming"
    picking = position("turkey", players, lambda m, v: v.phase == "pick" and v.round > 4, {"coops": 4})
    visit(picking, ".pickable[aria-disabled=false]")
    person.sees("#toast:not(:empty)")
    yield "house-four-coops"
    sharing = position("turkey", players, lambda m, v: v.meal and len(m.legal_moves(0)) > 4, TURKEY)
    visit(sharing, ".option")
    person.sees("#toast:not(:empty)")
    yield "house-portions"
    person.tap("rules.title")
    yield "house-rules-page"
    visit(position("market", 3, lambda m, v: early_race(m, v) and len(v.hand) > 20, MARKET), ".held")
    yield "house-singles"
    visit(finished("market", players, MARKET, level="normal"), ".results:not(.counting)")
    yield "house-results"
    person.tap("results.review")
    person.sees(".replay .differences")
    yield "house-replay"
