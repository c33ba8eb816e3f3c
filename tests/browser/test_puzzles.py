"""Win in One, with the real engine's puzzles."""

import json

from playwright.sync_api import expect

from tests.support.legibility import illegible
from tests.support.person import DESKTOP
from tests.support.solving import answer, picks_after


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
