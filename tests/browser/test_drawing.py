"""The page touches only what has changed, and times a reaction from the paint."""

import json
from dataclasses import replace

import pytest

from tests.support.laid import TOKEN, early_race, late_pick, lay_table, position
from tests.support.served import EASY_RACE, Served

# Lists the elements that were changed, less those that show round trips.
WATCH = """() => {
  window.seen = { touched: [] };
  new MutationObserver((changes) => {
    for (const { target, attributeName } of changes) {
      const element = target.closest ? target : target.parentElement;
      if (!element?.matches(".link") && !(attributeName === "aria-label" && element.matches(".shopper")))
        seen.touched.push(element);
    }
  }).observe(document.body, { subtree: true, childList: true, attributes: true, characterData: true });
}"""


def at_rest(server, person, game, wanted, sees, fake_clock=False):
    code, others = lay_table(server, position(game, 4, wanted))
    me = person(token=TOKEN, quick=False)
    if fake_clock:
        me.page.clock.install()
    me.page.goto(f"{server.url}?t={code}")
    me.sees(sees)
    me.page.wait_for_load_state("networkidle")
    me.next_frame()
    me.page.evaluate(WATCH)
    return me, others


@pytest.mark.parametrize(
    ("game", "wanted", "sees"), [("market", early_race, ".held.playable"), ("turkey", late_pick, ".pickable")]
)
def test_four_idle_seconds_touch_nothing(served, person, game, wanted, sees):
    me, _others = at_rest(served, person, game, wanted, sees, fake_clock=True)
    me.page.clock.run_for(4000)
    assert me.page.evaluate("seen.touched.length") == 0


def test_the_timer_runs_down_with_no_animation(served, person):
    me, _others = at_rest(served, person, "market", early_race, ".pip.lit", fake_clock=True)
    me.page.wait_for_function("() => document.getAnimations().length === 0")
    assert me.page.locator(".pip.lit").count() == 5
    me.page.clock.fast_forward(450_100)
    me.page.wait_for_function("() => document.querySelectorAll('.pip.lit').length === 2")


def test_a_rivals_pass_touches_only_that_rival(served, person):
    me, others = at_rest(served, person, "market", early_race, ".held.playable")
    for wire in others.values():
        wire.catch_up()
    seat, rival = next((seat, wire) for seat, wire in others.items() if wire.own["task"] == "race")
    rival.do("pass", seat=seat, race=rival.view["race"])
    me.sees(".shopper.passed")
    # The keeper may yawn.
    elsewhere = "seen.touched.filter((each) => !each.closest('.shopper.passed, #announcer, .keeper, .cry'))"
    assert me.page.evaluate(f"{elsewhere}.map((each) => each.className)") in ([], ["counter"])


# Makes the frame that uncovers the basket slow after its script has run, as layout is on a slow phone.
SLOW_LAYOUT = """() => {
  const basket = document.querySelector(".the-basket");
  new MutationObserver((_, watcher) => {
    if (!basket.querySelector(".good")) return;
    watcher.disconnect();
    new ResizeObserver((_, sizes) => {
      sizes.disconnect();
      for (const from = performance.now(); performance.now() < from + 500; );
      window.laidOut = performance.now();
    }).observe(basket);
  }).observe(basket, { subtree: true, childList: true });
}"""


def test_a_reaction_is_timed_from_after_the_frame_that_showed_the_basket(tmp_path, person):
    with Served(tmp_path, race=replace(EASY_RACE, countdown=0)) as server:
        code, _others = lay_table(server, position("market", 3, early_race))
        me, sent = person(token=TOKEN), []
        me.page.on("websocket", lambda socket: socket.on("framesent", sent.append))
        me.page.goto(f"{server.url}?t={code}")
        me.tap("menu.title")
        me.tap("menu.pause")
        me.sees(".cover")
        me.page.locator(".covered").wait_for(state="attached")
        me.page.evaluate(SLOW_LAYOUT)
        me.tap("menu.resume")
        me.sees(".held.playable")
        touch = """(card) => {
          const touch = new PointerEvent("pointerdown");
          card.dispatchEvent(touch);
          return touch.timeStamp - laidOut;
        }"""
        since_the_layout = me.page.locator(".held").first.evaluate(touch)
        while not (grabs := [json.loads(text) for text in sent if '"grab"' in text]):
            me.next_frame()
        assert 0 < grabs[0]["ms"] <= since_the_layout
        me.page.goto("about:blank")
