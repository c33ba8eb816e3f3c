"""On a shared device, a pile shows only after its owner's own act."""

from playwright.sync_api import expect

from tests.support.laid import TOKEN, lay_table, position
from tests.support.person import DESKTOP


def two_to_pick(served, person, *size, **how):
    match = position("turkey", 3, lambda m, v: v.phase == "pick" and v.round > 2 and not any(v.picked))
    code, _others = lay_table(served, match, mine=2)
    device = person(*size, token=TOKEN, **how).visit(served.url, code)
    device.control("turkey.it_is_me", name="Ada").click()
    device.sees(".pile")
    return device


def only_the_curtain_shows(device, name):
    device.reads("turkey.hand_to", name=name)
    device.next_frame()
    assert device.page.locator(".pile").count() == 0


def test_a_second_enter_does_not_lift_the_next_players_curtain(served, person):
    device = two_to_pick(served, person, DESKTOP, has_touch=False)
    device.page.locator(".pick").first.press("Enter")
    device.sees(".curtain")
    device.page.keyboard.press("Enter")
    device.next_frame()
    only_the_curtain_shows(device, "小明")


def test_when_one_of_two_leaves_the_others_pile_stays_hidden(served, person):
    device = two_to_pick(served, person)
    device.tap("menu.title")
    device.tap("seat.change", name="Ada")
    device.tap("seat.leave")
    device.tap("seat.leave")
    expect(device.page.locator(".perch.mine")).to_have_count(1)
    only_the_curtain_shows(device, "小明")


def test_carrying_on_after_a_pause_shows_the_curtain(served, person):
    device = two_to_pick(served, person)
    device.tap("menu.title")
    device.tap("menu.pause")
    device.sees_no("dialog[open]")
    device.tap("menu.resume")
    only_the_curtain_shows(device, "Ada")


def test_the_markets_childrens_game_leaves_turkeys_piles_closed(served, person):
    me = person()
    me.context.add_init_script("localStorage['happytable.forChildren'] = '[\"market\"]'")
    me.open_table(served.url, "turkey", "solo")
    assert not served.state(me.code).playthrough.options.open_piles
