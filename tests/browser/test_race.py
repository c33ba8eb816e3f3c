"""The market under a finger."""

import json
import re
from dataclasses import replace

import pytest
from playwright.sync_api import expect

from happytable.games.market.pieces import CALLS, INGREDIENTS
from tests.support.laid import LONG_NAMES, TOKEN, early_race, lay_table, position
from tests.support.person import NEXT_TAP, PHONE, PHONE_ON_ITS_SIDE, TABLET, TV
from tests.support.proxy import delaying_proxy
from tests.support.served import EASY_RACE, Served
from tests.support.tour import Visitor, market

BOXES = "all => all.map(each => each.getBoundingClientRect().toJSON())"


def fits(match, seat):
    return match.legal_moves(seat)[:1] and match.legal_moves(seat)[0].type == "shop"


def two_can_buy(match, view):
    return early_race(match, view) and fits(match, 0) and fits(match, 1)


def in_a_race(server, person, wanted=two_can_buy, players=3, **settings):
    match = position("market", players, wanted)
    code, others = lay_table(server, match, **settings)
    me = person(token=TOKEN)
    me.page.goto(f"{server.url}?t={code}")
    me.sees(".held.playable")
    return me, match, code, others


def card_button(me, card):
    name = me.text("app.comma").join(me.text(f"market.ingredient.{each}") for each in card)
    return me.page.get_by_role("button", name=name, exact=True).first


# Reacts a set time after the next basket is painted, as a player would.
REACT = f"""async (ms) => {{
  while (!document.querySelector(".doing-race .the-basket .good")) await new Promise(requestAnimationFrame);
  await new Promise((done) => setTimeout(done, ms));
  ({NEXT_TAP})().dispatchEvent(new PointerEvent("pointerdown", {{ bubbles: true }}));
}}"""


def test_the_lagged_but_quicker_player_takes_the_basket(served, person):
    code, others = lay_table(served, position("market", 3, two_can_buy))
    arrivals, runner = [], served.tables.runners[code]
    receive = runner.receive
    runner.receive = lambda connection, data: (
        b'"grab"' in data and arrivals.append(json.loads(data)["seat"]),
        receive(connection, data),
    )
    far, near = person(token=TOKEN), person(token="f" * 32)
    others[1].close()
    with delaying_proxy(served.port, one_way=0.16) as port:
        far.page.goto(f"http://127.0.0.1:{port}/?t={code}")
        near.page.goto(f"{served.url}?t={code}")
        near.tap("claim.ask.one", names="小明")
        far.tap("claim.allow")
        near.sees(".held")
        near.sees(".seat-0 .weak-signal")
        far.tap("menu.title")
        far.tap("menu.pause")
        for each, reaction in ((far, 600), (near, 760)):
            each.sees(".cover")
            each.page.evaluate(f"void ({REACT})({reaction})")
        far.tap("menu.resume")
        far.sees(".takes, .clearance")
    assert arrivals == [1, 0]
    expect(near.page.locator(".shout")).to_contain_text(re.compile(r"Ada.*by 0\.\d\d\ss"))


@pytest.mark.parametrize(("cards", "smallest_icon"), [(22, 24), (40, 20)])
def test_a_large_hand_fits_a_small_phone(served, person, cards, smallest_icon):
    code, _others = lay_table(served, position("market", 5, early_race))
    hand = served.state(code).playthrough.state.hands[0]
    hand += list(CALLS)[6:][: cards - len(hand)]
    me = person(token=TOKEN)
    me.page.goto(f"{served.url}?t={code}")
    expect(me.page.locator(".held")).to_have_count(cards)
    for box in me.page.locator(".held, .the-basket, .shopper, .pass").evaluate_all(BOXES):
        assert min(box["width"], box["height"]) >= 44
        assert (box["left"] >= 0, box["right"] <= 360, box["bottom"] <= 560) == (True, True, True)
    assert min(box["width"] for box in me.page.locator(".good").evaluate_all(BOXES)) >= smallest_icon
    assert me.page.evaluate("document.documentElement.scrollHeight") <= 560


def test_cards_never_move_and_a_gift_fills_a_vacated_place(served, person):
    me, match, code, others = in_a_race(served, person, lambda m, v: two_can_buy(m, v) and v.supplier == 2)
    before = me.page.locator(".held").evaluate_all(BOXES)
    card_button(me, match.legal_moves(0)[0].card).tap()
    me.page.locator(".takes").last.tap()
    expect(me.page.locator(".held")).to_have_count(len(before) - 2)
    state = served.state(code).playthrough.state
    others[1].until("play", lambda play: play["events"] and play["events"][-1]["type"] == "gave")
    state.owes_checkout[1] = True
    others[1].move({"type": "give", "card": state.hands[1][0], "to": 0})
    expect(me.page.locator(".held")).to_have_count(len(before) - 1)
    assert all(box in before for box in me.page.locator(".held").evaluate_all(BOXES))


def test_a_tap_shows_before_the_server_answers_and_a_wrong_card_bounces(tmp_path, person):
    with Served(tmp_path, race=replace(EASY_RACE, lock=60)) as server:
        me, match, code, _others = in_a_race(server, person)
        view = match.observe(0).view
        wrong = next(card for card in view.hand if card not in CALLS[view.basket] and card != view.basket)
        touch = """async (card) => {
          card.dispatchEvent(new PointerEvent("pointerdown"));
          await new Promise(requestAnimationFrame);
          return getComputedStyle(card).backgroundColor;
        }"""
        # The answer is held back, so that only the tap can have changed the card.
        runner, grabs = server.tables.runners[code], []
        runner.receive = lambda *message: grabs.append(message)
        assert card_button(me, wrong).evaluate(touch) == "rgb(255, 212, 92)"  # Gold.
        me.sees(".held.reaching")
        while not any(b'"grab"' in data for _, data in grabs):
            me.next_frame()
        del runner.receive
        server.call(lambda: [runner.receive(*message) for message in grabs])
        expect(me.page.locator(".wrong .extra, .wrong .missing")).to_have_count(
            len(set(wrong) ^ set(view.basket))
        )
        expect(me.page.locator(".held.playable")).to_have_count(0)
        me.page.goto("about:blank")


def test_calling_it_yourself(served, person):
    me, match, *_ = in_a_race(served, person, call_it=True)
    card = match.legal_moves(0)[0].card
    card_button(me, card).tap()
    me.sees(".pass[aria-disabled=false]")
    me.tap(f"market.word.{CALLS[match.observe(0).view.basket][card][0]}")
    me.sees(".takes, .clearance")


def test_alone_with_bots_the_race_waits_while_the_rules_are_open(served, person):
    me = person()
    me.open_table(served.url, "market", "solo")
    me.sees(".held")
    me.tap("rules.title")
    me.sees(".cover")
    me.tap("app.close")
    me.sees(".held")


def overlap(one, other):
    return all(
        min(one[end], other[end]) - max(one[start], other[start]) > 0.5
        for start, end in (("left", "right"), ("top", "bottom"))
    )


@pytest.mark.parametrize(("size", "query"), [(PHONE, ""), (PHONE_ON_ITS_SIDE, ""), (TV, "&screen=1")])
def test_stickers_and_lines_cover_no_basket_card_or_control_and_move_nothing(served, person, size, query):
    me = person(size, token=TOKEN)
    visitor = Visitor(me, served, 5, LONG_NAMES)
    match = market.sit_with_boba(visitor, query)
    fixed = me.page.locator(".the-basket, .held, .pass, .shopper")
    before = fixed.evaluate_all(BOXES)
    # They would otherwise fade while a slow machine was measuring them.
    me.page.evaluate("void (performance.now = ((now) => () => now)(performance.now()))")
    market.chatter(visitor, match)
    assert fixed.evaluate_all(BOXES) == before
    said = me.page.locator(".sticker, .spoken:visible").evaluate_all(BOXES)
    kept_clear = me.page.locator(".the-basket, .held, .pass").evaluate_all(BOXES)
    assert len(said) == 2
    assert not any(overlap(one, other) for one in said for other in kept_clear)


# For each shelf: which way each good lies from its middle, on the screen.
LAYOUTS = """all => all.flatMap((shelf) => [...shelf.children].map((good) => {
  const [whole, one] = [shelf, good].map((each) => each.getBoundingClientRect());
  const across = (one.left + one.right - whole.left - whole.right) / one.width;
  const down = (one.top + one.bottom - whole.top - whole.bottom) / one.height;
  return [good.classList[2], Math.round(across), Math.round(down / 2)];
}))"""


def test_from_every_side_of_a_tablet_the_cards_are_laid_out_like_the_one_basket(served, person):
    code, _others = lay_table(served, position("market", 4, early_race, {"kids": True}), mine=4)
    me = person(TABLET, token=TOKEN).visit(served.url, code)
    me.sees(".held.playable")
    places = {name: (n % 2 * 2 - 1, n // 2 - 1) for n, name in enumerate(INGREDIENTS)}
    expect(me.page.locator(".the-basket")).to_have_count(1)
    for name, *place in me.page.locator(".shelf").evaluate_all(LAYOUTS):
        assert tuple(place) == places[name]
