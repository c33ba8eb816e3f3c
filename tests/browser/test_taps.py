"""A tap means what was under the finger when the person decided."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.finger import Finger, middle
from tests.support.laid import TOKEN, early_race, late_pick, lay_table, position
from tests.support.proxy import delaying_proxy
from tests.support.wire import Wire

IS_AT = "([selector, x, y]) => Boolean(document.elementFromPoint(x, y).closest(selector))"


def test_a_double_or_triple_tap_on_a_diet_picks_nothing(served, person):
    match = position("turkey", 3, lambda m, v: v.phase == "diet" and m.to_move == [0] and v.round > 1)
    code, _others = lay_table(served, match)
    me = person(token=TOKEN, hasty=True).visit(served.url, code)
    spot, finger = middle(me.page.locator(".option").last), Finger(me)
    finger.tap(*spot, after=0)
    me.sees(".pickable[aria-disabled=false]")
    finger.tap(*spot, after=0.3)
    finger.tap(*spot, after=0.3)
    assert me.page.locator(".chosen").count() == 0
    finger.tap(*middle(me.page.locator(".coop").first), after=0.6)
    me.sees(".chosen")


def test_a_tap_that_is_too_late_for_skip_opens_nothing(served, person):
    match = position("turkey", 3, lambda m, v: v.phase == "pick" and m.to_move == [0] and v.round > 1)
    code, _others = lay_table(served, match)
    me = person(token=TOKEN, quick=False).visit(served.url, code)
    me.page.locator(".pickable[aria-disabled=false]").first.tap()
    spot = middle(me.control("app.skip"))
    me.sees(".recap")
    assert me.page.evaluate(IS_AT, [".status", *spot])


def test_a_claim_that_appears_under_a_finger_is_not_granted(served, person):
    code, others = lay_table(served, position("turkey", 3, late_pick))
    others[1].close()
    host, spare = person(token=TOKEN), Wire(served.url, code, "spare")
    host.visit(served.url, code).sees(".pile")
    clock = host.context.new_cdp_session(host.page)
    clock.send("Animation.setPlaybackRate", {"playbackRate": 0})
    spare.do("claim", seats=[1])
    assert not host.page.evaluate(IS_AT, ["button", *middle(host.control("claim.allow"))])
    clock.send("Animation.setPlaybackRate", {"playbackRate": 1})
    host.tap("claim.allow")
    host.sees_no(".request")


def buying(match, view):
    move = early_race(match, view) and 1 in match.to_move and match.legal_moves(1)[0]
    return move and move.type == "shop" and len(move.card) > len(view.basket) and len(move.card) < 6


def a_card_to_buy_with(served, person, script="", **settings):
    match = position("market", 3, buying)
    code, others = lay_table(served, match, mine=0, guest=TOKEN, **settings)
    me = person(token=TOKEN, hasty=True)
    me.context.add_init_script(script)
    me.visit(served.url, code).sees(".held.playable")
    name = ", ".join(me.text(f"market.ingredient.{each}") for each in match.legal_moves(1)[0].card)
    me.page.get_by_role("button", name=name, exact=True).first.tap()
    return me, others


def test_a_double_tap_on_the_push_chooses_no_other_gift(served, person):
    me, _others = a_card_to_buy_with(served, person, call_it=True)
    me.sees(".doing-race .held.selected")
    me.take_a_turn()
    me.sees(".doing-push")
    spot, finger = middle(me.page.locator(".held").last), Finger(me)
    finger.tap(*spot, after=1)
    me.sees(".takes")
    finger.tap(*spot, after=0.3)
    expect(me.page.locator(".held").last).not_to_have_class(re.compile("selected"))
    finger.tap(*spot, after=0.6)
    expect(me.page.locator(".held").last).to_have_class(re.compile("selected"))


@pytest.mark.parametrize("offset", [-3_600_000, 1.7e12])
def test_a_grab_is_sent_whatever_clock_stamps_its_event(served, person, offset):
    stamp = f"""Object.defineProperty(Event.prototype, "timeStamp", {{
      get: () => performance.now() + {offset} }})"""
    me, _others = a_card_to_buy_with(served, person, stamp)
    me.sees(".takes")


def test_switches_on_a_slow_link_all_stay_on(served, person):
    me = person()
    me.open_table(served.url, "turkey")
    me.sit("Ada")
    with delaying_proxy(served.port, one_way=0.4, only_sockets=True) as port:
        far = person(token=me.page.evaluate("JSON.parse(localStorage['happytable.token'])"))
        far.visit(f"http://127.0.0.1:{port}/", me.code)
        names = [me.text(key) for key in ("turkey.option.hints", "option.lock")]
        for each in (me, far):
            each.page.get_by_text(me.text("option.title"), exact=True).tap()
        for name in names:
            far.page.get_by_role("switch", name=name).tap()
        far.tap("house.title")
        far.page.get_by_role("switch", name=me.text("turkey.house.refill_inspected")).tap()
        far.tap("app.done")
        for each in (me, far):
            each.sees(".differences")
            for name in reversed(names):
                expect(each.page.get_by_role("switch", name=name)).to_be_checked()
        far.page.goto("about:blank")
