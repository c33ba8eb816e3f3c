"""The market under a finger."""

from dataclasses import replace

import pytest
from playwright.sync_api import expect

from happytable.games.market.moves import Give, Shop
from happytable.games.market.pieces import CALLS, INGREDIENTS
from tests.support.finger import Finger, middle
from tests.support.laid import LONG_NAMES, TOKEN, early_race, lay_table, position
from tests.support.person import PHONE, PHONE_ON_ITS_SIDE, TABLET, TV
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


def call_of(match, seat):
    """A fitting card, and its food's place."""
    card = match.legal_moves(seat)[0].card
    return card, f"[data-food={CALLS[match.observe(0).view.basket][card][1]}]"


def assert_in_reach(me, selector):
    boxes = me.page.locator(selector).evaluate_all(BOXES)
    assert boxes
    for box in boxes:
        assert min(box["width"], box["height"]) >= 43.5
        assert box["top"] + box["height"] * 0.6 >= PHONE[1] / 3


def test_by_hand_one_thumb_calls_pushes_and_slides_the_gift_without_leaving_the_lower_screen(served, person):
    me, match, code, _others = in_a_race(served, person, players=5, call_it=True)
    (card, place), finger = call_of(match, 0), Finger(me)
    assert_in_reach(me, ".held, .food-place, .pass")
    card_button(me, card).tap()
    me.page.locator(place).tap()
    me.sees(".pushable")
    x, y = middle(me.page.locator(".pushable"))
    finger.slide([((x, y), (x, y + 80))])
    me.next_frame()
    me.sees(".doing-push")
    finger.slide([((x, y), (x, y - 80))])
    me.sees(".takes")
    assert_in_reach(me, ".takes")
    gift = served.state(code).playthrough.state.hands[0][-1]
    finger.slide([(middle(card_button(me, gift)), middle(me.page.locator(".seat-3")))])
    me.sees_no(".takes")
    served.until(lambda: served.state(code).playthrough.moves[-1].type == "give")
    assert served.state(code).playthrough.moves[-2:] == [Shop(0, card), Give(0, gift, 3)]


def test_a_card_that_is_being_slid_goes_back_when_someone_else_takes_the_basket(served, person):
    me, match, _, others = in_a_race(served, person, call_it=True)
    (card, place), rival = call_of(match, 0), others[1]
    Finger(me).slide([(middle(card_button(me, card)), middle(me.page.locator(place)))], lift=False)
    me.sees(".selected")
    me.sees(".sliding")
    theirs = match.legal_moves(1)[0].card
    rival.catch_up()
    food = CALLS[match.observe(0).view.basket][theirs][1]
    rival.do("grab", seat=1, race=rival.view["race"], card=theirs, ms=900, food=food)
    me.sees_no(".sliding, [data-under-card]")


def test_at_a_clearance_a_slipping_tap_chooses_a_food_and_only_a_swipe_pushes(served, person):
    code, _others = lay_table(served, position("market", 3, lambda m, v: v.phase == "clear" and v.actor == 0))
    me = person(token=TOKEN).visit(served.url, code)
    foods, finger = me.page.locator(".pickers button"), Finger(me)
    for place, up in ((0, 0), (1, 20), (5, 80)):
        expect(me.page.locator(".pickers [aria-pressed=true]")).to_have_count(min(place, 2))
        x, y = middle(foods.nth(place))
        finger.slide([((x, y), (x, y - up))])
    me.sees(".takes")
    assert served.state(code).playthrough.state.basket == INGREDIENTS[:2]


def test_by_hand_with_keys(served, person):
    me, match, *_ = in_a_race(served, person, call_it=True)
    card, place = call_of(match, 0)
    for key, focused in (("Enter", ".food-place"), ("Escape", ".selected"), ("Enter", ".food-place")):
        (me.page.keyboard if key == "Escape" else card_button(me, card)).press(key)
        me.sees(f"{focused}:focus")
    me.page.keyboard.press(me.page.locator(place).get_attribute("aria-keyshortcuts"))
    me.sees(".push:focus")
    me.page.keyboard.press("Enter")
    me.sees(".takes")


def test_five_share_a_tablet_with_the_full_deck_and_two_slide_at_once(served, person):
    match = position("market", 5, lambda m, v: sum(v.scores) == 2 and not any(v.owes_checkout) and fits(m, 1))
    code, _others = lay_table(served, match, mine=5, call_it=True)
    me = person((900, 600), token=TOKEN).visit(served.url, code)
    expect(me.page.locator(".held")).to_have_count(61)
    assert min(min(box["width"], box["height"]) for box in me.page.locator(".held").evaluate_all(BOXES)) >= 44
    assert min(box["width"] for box in me.page.locator(".good").evaluate_all(BOXES)) >= 20
    me.sees(".panel-1 .playable")
    card, place = call_of(match, 1)
    rival = next(seat for seat in match.to_move if seat != 1)
    start, end = middle(card_button(me, card)), middle(me.page.locator(place))
    # A touch on the basket could be anyone's.
    for spot in (start, end):
        me.page.touchscreen.tap(*spot)
    me.sees(".panel-1 .doing-race .selected")
    astray = middle(me.page.locator(f".panel-{rival} .held").first), middle(me.page.locator(".keeper"))
    Finger(me).slide([(start, end), astray])
    me.sees(".panel-1 .doing-push")
    assert [
        (grab["seat"], grab["outcome"]) for grab in served.state(code).record()["races"][-2]["grabs"]
    ] == [(1, "won")]
    me.sees_no(".sliding")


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
