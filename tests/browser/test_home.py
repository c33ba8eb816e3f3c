"""Home is short, and a first move is near."""

import pytest

from tests.support.person import PHONE, PHONE_ON_ITS_SIDE, TABLET, WHERE
from tests.support.wire import Wire, new_table

SIDES = """() => [...document.querySelectorAll("a, button, input, select, summary")]
  .filter((control) => control.checkVisibility())
  .map((control) => control.getBoundingClientRect())
  .map(({ width, height }) => Math.round(Math.min(width, height)))"""
COUNT_TAPS = 'addEventListener("pointerdown", () => (window.touches = (window.touches ?? 0) + 1), true)'


def test_a_first_visit_has_twelve_controls_that_a_finger_can_hit_and_offers_to_teach(served, person):
    me = person()
    me.page.goto(served.url)
    me.reads("home.teach")
    for width, height in (PHONE, PHONE_ON_ITS_SIDE, TABLET):
        me.page.set_viewport_size({"width": width, "height": height})
        sides = me.page.evaluate(SIDES)
        assert (len(sides) <= 12, min(sides) >= 44) == (True, True), sides


def adult(me, _):
    me.page.locator(".play").tap()


def child(me, _):
    me.tap("home.child")
    me.page.locator(".play").tap()


def four_round_a_tablet(me, _):
    me.tap("way.shared")
    me.page.locator(".play").tap()
    for seat in range(4):
        if seat:
            me.tap("lobby.add_here")
        me.tap("identity.sit")
        me.sees_no(".identity")
    me.start()


def guest(me, url):
    host = Wire(url, code := new_table(url, "turkey", "host"), "host")
    me.tap("home.have_code")
    me.page.get_by_label(me.text("home.code")).fill(code)
    me.tap("home.join")
    me.tap("identity.sit")
    me.sees(".lobby:not(.doorway)")
    host.do("start")


@pytest.mark.parametrize(("who", "taps"), [(adult, 1), (child, 2), (four_round_a_tablet, 10), (guest, 3)])
def test_the_taps_before_a_first_move(served, person, who, taps):
    me = person(TABLET if who is four_round_a_tablet else PHONE)
    me.context.add_init_script(COUNT_TAPS)
    me.page.goto(served.url)
    who(me, served.url)
    me.page.wait_for_function(WHERE)
    assert me.page.evaluate("touches") == taps
