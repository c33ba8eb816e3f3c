"""Win in One, with the real engine's puzzles, and the hand that leads a child through turkey."""

import json

import pytest
from playwright.sync_api import expect

from tests.support.legibility import illegible
from tests.support.person import DESKTOP

pytestmark = pytest.mark.browser
HURRY_THE_HAND = """
const [now, later] = [performance.now.bind(performance), setTimeout.bind(window)];
let skipped = 0;
performance.now = () => now() + skipped;
window.setTimeout = (act, ms) => {
  if (!(ms > 3000 && ms <= 4001)) return later(act, ms);
  return later(() => {
    skipped += ms;
    act();
  });
};
"""


def picks_after(me, act):
    """Returns the right pick and the wrong ones, of the puzzle that `act` fetches."""
    with me.page.expect_response(
        lambda response: response.url.endswith("api/practice") and "puzzle" in response.request.post_data
    ) as fetched:
        act()
    answers = fetched.value.json()["answers"]
    me.sees(".board:not(.unmeasured) .pickable.open")
    [right] = [answer["coop"] for answer in answers if answer["verdict"] == "won"]
    return right, [answer["coop"] for answer in answers if answer["verdict"] != "won"]


def answer(me, coop):
    me.page.locator(f".coop-{coop}" if coop else ".diet").tap()
    me.sees(".verdict")


def runs(me):
    """Each one's score and wrong answers."""
    learners = json.loads(me.page.evaluate("localStorage['happytable.progress'] ?? '[]'"))
    return [(run["score"], run["items"][0][2]) for learner in learners for run in learner["runs"]]


def test_a_star_for_a_first_try_and_one_run_for_each_puzzle(served, person):
    me = person(language="zh-TW")
    me.page.goto(f"{served.url}?practice=turkey")
    right, wrong = picks_after(me, lambda: me.tap("turkey.practice.idea.set"))
    assert picks_after(me, me.page.reload) == (right, wrong)
    assert illegible(me.page) == []

    def solve():
        answer(me, right)
        me.reads("turkey.practice.star")
        assert illegible(me.page) == []
        me.tap("turkey.practice.next")

    right, wrong = picks_after(me, solve)
    answer(me, wrong[0])
    me.tap("turkey.practice.retry")
    me.sees(".missed")
    right, wrong = picks_after(me, me.page.reload)
    answer(me, wrong[0])
    me.tap("practice.back")
    expect(me.page.locator(".idea").first.locator(".star:not(.unwon)")).to_have_count(1)
    assert runs(me) == [(1, 0), (0, 1), (0, 1)]


def test_the_daily_puzzle_by_keyboard_counts_only_the_first_time(served, person):
    me = person(DESKTOP, has_touch=False)
    me.page.clock.set_fixed_time("2027-03-05T12:00:00")
    me.page.goto(f"{served.url}?practice=turkey")
    keys = me.page.keyboard

    def press(coop):
        expect(me.page.locator(".pickable:focus")).to_have_count(1)
        keys.press(str(coop or 0))
        expect(me.page.locator(".verdict .button")).to_be_focused()
        expect(me.page.locator("#announcer")).to_contain_text(me.page.locator(".reason p").first.inner_text())
        keys.press("Enter")

    for misses in (1, 0):
        right, wrong = picks_after(me, lambda: me.control("turkey.practice.daily").press("Enter"))
        for coop in (*wrong[:misses], right):
            press(coop)
        me.reads("turkey.practice.daily.tried")
    assert runs(me) == [(0, 1)]


def test_the_hand_leads_a_child_through_each_kind_of_decision(served, person):
    me = person()
    me.context.add_init_script(HURRY_THE_HAND)
    me.page.goto(served.url)
    me.choose_on_home("turkey", "solo", preset="child")
    followed = set()
    while len(followed) < 2:
        hand = me.page.wait_for_selector(".board .pointed")
        followed.add(hand.evaluate("(hand) => hand.matches('.option')"))
        hand.tap()
        me.next_frame()
