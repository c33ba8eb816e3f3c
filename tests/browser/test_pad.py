"""The score pad, at a kitchen table."""

from playwright.sync_api import expect

from tests.support.person import DESKTOP
from tests.support.score_pad import KEY, keep_pad, shown, tap_in

PILES = [[3, 2, 2, 1, 1], [4, 4, 1, 0, 0], [1, 1, 0, 0, 0]]


def open_pad(me, served, *kept, **more):
    me.page.goto(f"{served.url}?pad=turkey")
    me.sees(".pad-players")
    if kept:
        keep_pad(me, *kept, **more)
        me.page.reload()
    return me


def test_a_game_is_tapped_in_corrected_and_cleared(served, person):
    me = person()
    me.page.goto(served.url)
    me.tap("home.pad")
    me.tap("turkey.pad.players", count=3)
    me.page.get_by_label(me.text("turkey.pad.name", n=1)).fill("<b>Ada")
    me.tap("turkey.pad.begin")
    me.reads("turkey.pad.needs_farmer")
    me.tap("turkey.pad.holds", name="Blue")
    me.tap("turkey.pad.begin")
    for pile, fat, way in zip(PILES, (0, 1, 3), ("next", "next", "finish"), strict=True):
        tap_in(me, pile, fat)
        me.page.reload()
        me.tap(f"turkey.pad.{way}")
    assert shown(me, ".pad-fines li") == [
        "Blue Weight 9 + 2 Same weight as <b>Ada, but Blue comes first, clockwise from the turkey on duty.",
        "<b>Ada Weight 9 + 1",
        "Yellow Weight 2",
    ]
    assert shown(me, ".pad-slaughter p") == [
        "Blue is Thanksgiving dinner!",
        "Blue and Yellow are tied on fat tokens, with 3 each.",
        "Clockwise from the turkey on duty, Blue comes first, and gets no points.",
    ]
    assert shown(me, ".pad-sets li") == [
        "<b>Ada 22 points 15 6 1",
        "Blue 0 points 6 3 3 3",
        "Yellow 3 points 3",
    ]
    assert shown(me, ".pad-winners") == ["<b>Ada wins! 22 points"]

    me.tap("turkey.pad.correct")
    me.page.locator(".pad-flock button").nth(1).tap()
    me.page.locator(".feed-fat .pad-fewer").tap()
    me.tap("turkey.pad.finish")
    assert shown(me, ".pad-sets .pad-score") == ["22 points", "15 points", "0 points"]

    me.tap("turkey.pad.new_game")
    me.tap("turkey.pad.new_game")
    expect(me.page.locator(".pad input").first).to_have_value("<b>Ada")
    me.sees_no(".pad-farmer[aria-pressed=true]")
    me.page.locator(".pad-farmer").first.tap()
    me.tap("turkey.pad.begin")
    assert shown(me, ".pad-count") == ["0"] * 6


def test_every_quick_tap_counts_and_so_does_every_key_press(served, person):
    me = open_pad(person(hasty=True), served, [[0] * 5] * 3, [0] * 3, page="counts")
    tap_in(me, [11, 0, 3, 0, 0], 2)
    for _ in range(3):
        me.page.locator(".feed-corn .pad-fewer").press("Enter")
    me.page.keyboard.press("Enter")
    assert shown(me, ".pad-count") == ["11", "0", "0", "0", "0", "2"]
    expect(me.page.locator("#announcer p").last).to_have_text("corn: 0")


def test_a_miscount_is_told_gently_and_house_rules_change_the_answer(served, person):
    me = person(DESKTOP, "zh-TW")
    me.context.add_init_script("localStorage['happytable.preset'] = '\"child\"'")
    open_pad(me, served, [[1, 0, 0, 7, 0], [0, 1, 0, 7, 0], [0, 0, 0, 1, 0]], [0, 0, 9])
    me.reads("turkey.pad.too_many", feed="果汁", count=15, most=14)
    me.page.locator(".pad-trouble .chip").last.tap()
    me.page.locator(".feed-beer .pad-fewer").tap()
    me.tap("turkey.pad.finish")
    me.reads("turkey.say.farewell", name="小黃")
    assert shown(me, ".pad-winners") == ["小紅和小藍並列第一！ 9 分"]
    me.tap("house.title")
    me.page.get_by_label(me.text("turkey.house.set_points.2")).select_option("10")
    me.tap("app.done")
    me.page.reload()
    assert shown(me, ".pad-winners b") == ["16 分"]


def test_a_late_answer_is_not_shown_and_a_failed_request_is_tried_again(served, person):
    me, held = person(), []
    me.page.route("**/api/pad", lambda route: held.append(route))
    open_pad(me, served, PILES, [0, 0, 9], page="counts")
    with me.page.expect_request("**/api/pad"):
        me.tap("turkey.pad.finish")
    me.tap("turkey.pad.correct")
    me.page.locator(".feed-fat .pad-more").tap()
    me.page.locator(".feed-cake .pad-fewer").tap()
    with me.page.expect_request("**/api/pad"):
        me.tap("turkey.pad.finish")
    me.reads("results.counting")
    with me.page.expect_request_finished():
        held[0].continue_()
    me.next_frame()
    me.sees_no(".pad-winners")
    held[1].fulfill(body="Not an answer")
    me.reads("app.unreachable")
    me.page.unroute("**/api/pad")
    me.tap("app.try_again")
    assert shown(me, ".pad-winners") == ["Red wins! 21 points"]


def test_garbage_in_storage_leaves_a_pad_that_works(served, person):
    me = open_pad(person(), served)
    for garbage in ("{", "null", "7", '{"turkeys": "x", "players": 9, "farmer": 4, "page": "outcome"}'):
        me.page.evaluate("([key, text]) => localStorage.setItem(key, text)", [KEY, garbage])
        me.page.reload()
        expect(me.page.locator(".pad-players li")).to_have_count(4)
    options = {"fines": "many", "set_points": [None], "feed_cards": [3], "unknown": 1}
    keep_pad(me, [PILES[0], [1, "x", -2], None], [None, 1e9, 5], [{}], options=options, seat=7)
    me.page.reload()
    assert shown(me, ".pad-sets .pad-score") == ["22 points", "1 point", "0 points"]
    me.page.goto(f"{served.url}?pad=market")
    me.reads("pad.none")
