"""The market's board."""

from dataclasses import replace

from msgspec import structs

from happytable.games.market.pieces import CALLS
from tests.support.laid import early_race, position
from tests.support.person import MIN_TABLET_WIDTH
from tests.support.served import EASY_RACE

BOBA_SPEAKS_AFTER = 11
"""The number of purchases at which one more makes Boba say that it is glad."""


def can_buy(match, seat):
    return any(move.type == "shop" and len(move.card) < 6 for move in match.legal_moves(seat))


def wrong_cards(view):
    return [card for card in view.hand if card not in (*CALLS[view.basket], view.basket)]


def first_race(players, options=None):
    def wanted(match, view):
        return view.phase == "race" and 0 in match.to_move and not view.owes_checkout[0] and wrong_cards(view)

    return position("market", players, wanted, options)


def racing(players):
    return position("market", players, lambda m, v: early_race(m, v) and len(v.basket) == 3)


def rival_can_buy(players, purchases):
    def wanted(match, view):
        return early_race(match, view) and can_buy(match, 1) and sum(map(len, view.bought)) == purchases

    return position("market", players, wanted)


def rival_buys(visitor, match):
    rival = visitor.others[1]
    rival.catch_up()
    card = next(move.card for move in match.legal_moves(1) if move.type == "shop" and len(move.card) < 6)
    rival.do("grab", seat=1, race=rival.view["race"], card=card, ms=900)


def sit_with_boba(visitor, query=""):
    """The second seat looks like a bot to the page, but its socket still plays it."""
    match = rival_can_buy(visitor.players, BOBA_SPEAKS_AFTER)
    code = visitor.lay(match)
    state = visitor.server.state(code)
    first, second, *rest = state.lobby.seats
    boba = structs.replace(second, name="Boba", face="bot")
    state.lobby = structs.replace(state.lobby, seats=(first, boba, *rest))
    visitor.person.page.goto(f"{visitor.server.url}?t={code}{query}")
    visitor.person.sees(".the-basket .good")
    visitor.person.page.wait_for_load_state("networkidle")
    return match


def chatter(visitor, match):
    # It would otherwise fade before a slow machine had looked.
    visitor.person.page.evaluate("void (performance.now = ((now) => () => now)(performance.now()))")
    rival_buys(visitor, match)
    last = visitor.players - 1
    visitor.others[last].do("sticker", seat=last, name="clap")
    visitor.person.sees(".sticker")
    visitor.person.sees(".spoken:visible")


def play_a_wrong_card(visitor, code, match):
    """The lock lasts as long as at a real table, so that it can be looked at."""
    visitor.server.tables.runners[code].table._driver._referee._timing = replace(EASY_RACE, lock=3)
    view = match.observe(0).view
    with visitor.person.glimpses(".held.wrong"):
        visitor.person.page.locator(".panel-0 .held").nth(view.hand.index(wrong_cards(view)[0])).tap()


def screens(visitor):
    person, players, visit = visitor.person, visitor.players, visitor.visit
    match = racing(players)
    opening = first_race(players)
    code = visit(opening, ".held.playable")
    yield "market-race"
    play_a_wrong_card(visitor, code, opening)
    yield "market-lock"
    chatter(visitor, sit_with_boba(visitor))
    yield "market-chatter"
    for hand in (22, 40):
        visit(match, ".held.playable", hand=hand)
        yield f"market-{hand}-cards"
    person.tap("rules.title")
    yield "market-rules"
    visit(match, ".held.playable", call_it=True)
    person.page.locator(".held").first.tap()
    person.sees(".food-places.ready")
    yield "market-by-hand"
    visit(position("market", players, lambda m, v: v.owes_checkout[0] and v.actor is None), ".takes")
    yield "market-checkout"
    visit(position("market", players, lambda m, v: v.phase == "clear" and v.actor == 0), ".clearance")
    person.page.locator(".pickers button").first.tap()
    yield "market-clearance"
    watched = sit_with_boba(visitor, "&screen=1")
    yield "market-big-screen"
    chatter(visitor, watched)
    yield "market-big-screen-chatter"
    yield from shared(visitor)
    yield from visitor.lesson("market")


def shared(visitor):
    """The lobby lets only two share a phone, with the children's deck."""
    person, players, visit = visitor.person, visitor.players, visitor.visit
    tablet = min(person.page.viewport_size.values()) >= MIN_TABLET_WIDTH
    options = {"kids": not tablet}
    match = first_race(players, options)
    most = players if tablet else 2
    for people in range(2, most + 1):
        code = visit(match, ".panel-0 .held.playable", mine=people, pace="brisk")
        if people == most:
            play_a_wrong_card(visitor, code, match)
        yield f"market-shared-by-{people}"
    paying = position("market", players, lambda m, v: v.owes_checkout[0] and 1 in m.to_move, options)
    visit(paying, ".takes", mine=most, pace="brisk", call_it=True)
    person.page.locator(".doing-race .held.playable").first.tap()
    person.sees(".food-places.ready")
    yield "market-shared-checkout"
