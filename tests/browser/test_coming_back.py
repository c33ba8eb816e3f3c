"""What brings a player back: the coach's lesson, a rank, and rivals who match them."""

from playwright.sync_api import expect

import happytable as ht
from tests.support.drilling import stored_progress
from tests.support.finger import Finger, middle
from tests.support.games import finished
from tests.support.laid import TOKEN, finish, late_pick, lay_table, position

SET_STRENGTH = """(strength) => {
  const progress = JSON.parse(localStorage["happytable.progress"]);
  progress[0].runs[0].report.skill.strength = strength;
  localStorage["happytable.progress"] = JSON.stringify(progress);
}"""


def test_home_gives_the_level_of_a_first_game(served, person):
    me = person()
    for chosen, level in (({}, 20), ({"switches": ["market.option.relaxed"]}, 9), ({"child": True}, 9)):
        me.page.goto(served.url)
        me.choose_on_home("market", "solo", **chosen)
        me.sees(".game")
        assert served.state(me.code).lobby.seats[1].strength == level
        me.page.goto(served.url)
        me.reads("rivals.level", n=level)


def test_a_game_alone_is_kept_once_and_sets_the_rivals_at_the_next_table(served, person):
    me = person()
    me.page.goto(served.url)
    me.tap("preset.title")
    me.tap("rivals.stronger")
    me.tap("app.done")
    me.tap("market.name")
    me.tap("preset.title")
    me.page.get_by_role("button", name="2", exact=True).tap()
    me.tap("app.done")
    me.page.locator(".play").tap()
    me.sees(".game")
    finish(served, [me])
    me.page.reload()
    me.page.locator(".rank-chip").tap()
    expect(me.page.locator(".latest li")).to_have_count(1)
    ((run,),) = (each["runs"] for each in stored_progress(me))
    assert (run["report"]["players"], run["report"]["skill"]["games"]) == (3, 1)

    # Python and JavaScript round a half differently.
    me.page.evaluate(SET_STRENGTH, 12.5)
    me.page.goto(served.url)
    me.reads("home.practice")
    me.reads("rivals.level", n=12)
    me.page.locator(".play").tap()
    me.sees(".game")
    assert [seat.strength for seat in served.state(me.code).lobby.seats] == [None, 12, 12]

    finish(served, [me])
    me.tap("evening.change_game", game=me.text("turkey.name"))
    served.until(lambda: served.state(me.code).lobby.settings.strength == 2)


def test_the_results_give_a_lesson_to_try_again_which_does_not_count(served, person):
    record = ht.to_json(finished("turkey", 4).to_record())
    me = person()
    # The table is opened from Home, as most are, but its game is one that is known to have a mistake.
    me.page.route("**/api/record", lambda route: route.fulfill(json=record))
    me.open_table(served.url, "turkey", "solo")
    me.sees(".game")
    finish(served, [me])
    me.sees(".tip .marked.check")
    expect(me.control("results.rematch")).to_be_in_viewport()
    me.tap("coach.again")
    me.sees(".game")
    finish(served, [me])
    me.reads("progress.uncounted.retry")


def swipe(me, selector, dx, dy):
    scrubber = me.page.locator(selector)
    scrubber.scroll_into_view_if_needed()
    Finger(me).swipe(*middle(scrubber), dx, dy)


def test_the_replay_is_not_scrubbed_by_scrolling_and_keeps_its_place_after_back(served, person):
    code, _others = lay_table(served, finished("turkey", 3, {"feed_cards": 6}))
    me = person(token=TOKEN)
    me.page.goto(f"{served.url}?replay={code}&seat=0")
    me.sees(".chart")
    slider = me.page.get_by_role("slider")
    for scrubber in (".rail", ".chart"):
        swipe(me, scrubber, 4, -60)
        expect(slider).to_have_value("0")
    swipe(me, ".chart", 32, 4)
    expect(slider).not_to_have_value("0")
    at, again = slider.input_value(), me.control("coach.retry")
    again.tap()
    me.sees(".game")
    me.page.go_back()
    expect(slider).to_have_value(at)
    expect(again).to_be_in_viewport()


def test_a_new_phone_is_told_to_wait_and_then_offered_its_seat_before_the_next_game(served, person):
    code, others = lay_table(served, position("turkey", 3, late_pick), mine=0)
    me = person().visit(served.url, code)
    me.reads("claim.wait")
    others[1].close()
    expect(me.page.locator(".seat-bar > *").first).to_have_text(me.text("claim.ask.one", names="小明"))
    me.tap("claim.ask.one", names="小明")
    me.sees_no(".seat-bar button")
