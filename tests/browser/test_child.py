"""A child who cannot read, alone: the hand, the voice and the bots that wait."""

from playwright.sync_api import expect

from tests.support.drilling import filling_a_basket, see_the_outcome, solve, stored_progress, think
from tests.support.laid import finish
from tests.support.person import follow_the_hand
from tests.support.speech import give_voices, spoken
from tests.support.wire import Wire

HIDE_ALL_TEXT = """
const sheet = new CSSStyleSheet();
sheet.replaceSync("* { -webkit-text-fill-color: transparent !important; text-shadow: none !important }");
document.adoptedStyleSheets = [sheet];
"""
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


def tap_picture(me, key):
    me.control(key).locator("img").tap()


def tap_at_the_hand(me):
    hand = me.page.locator(".pointed")
    expect(hand).to_have_count(1)
    expect(hand).to_be_in_viewport()
    hand.tap()


def test_with_all_text_hidden_pictures_lead_through_the_lesson_a_game_and_a_level(served, person):
    me = person(language="zh-TW")
    me.context.add_init_script(HIDE_ALL_TEXT)
    me.page.clock.install()
    me.page.goto(served.url)
    expect(me.page.locator("h1")).to_have_css("-webkit-text-fill-color", "rgba(0, 0, 0, 0)")
    tap_picture(me, "market.name")
    tap_picture(me, "home.child")
    tap_at_the_hand(me)
    me.sees(".next.pointed")
    expect(me.page.locator(".pointed")).to_have_count(1)
    assert follow_the_hand(me) >= 10

    tap_at_the_hand(me)
    me.sees(".game")
    assert follow_the_hand(me) > 2
    seats = served.state(me.code).lobby.seats
    assert [(seat.young, seat.bot) for seat in seats] == [(True, None)] + [(False, "easy")] * 3

    for screen in (".ladder", ".intro", ".drill"):
        tap_at_the_hand(me)
        me.sees(screen)
    think(me, 10_000)
    with filling_a_basket(me):
        tap_at_the_hand(me)
    for _ in range(9):
        solve(me)
    see_the_outcome(me)
    expect(me.page.locator(".prize .star:not(.unwon)")).to_have_count(2)
    assert [(run["number"], run["score"]) for run in stored_progress(me)[0]["runs"][1:]] == [(1, 2)]

    me.page.goto(served.url)
    expect(me.page.locator(".play.pointed")).to_be_in_viewport(ratio=1)


def test_the_hand_leads_a_child_through_turkey_and_nobody_is_eaten(served, person):
    me = person()
    me.context.add_init_script(HIDE_ALL_TEXT + HURRY_THE_HAND)
    me.page.goto(served.url)
    me.choose_on_home("turkey", "solo", child=True)
    me.sees(".game")
    assert follow_the_hand(me) > 5
    expect(me.page.locator(".results")).to_contain_text(me.text("turkey.slaughtered.gentle"))


def test_a_child_who_switches_game_is_led_through_its_lesson_and_back_to_the_table(served, person):
    me = person()
    me.page.goto(served.url)
    me.choose_on_home("turkey", "solo", child=True)
    me.sees(".game")
    code = me.code
    finish(served, [me])
    me.tap("evening.change_game", game=me.text("market.name"))
    expect(me.page.locator(".pointed")).to_have_text(me.text("way.learn"))
    tap_at_the_hand(me)
    me.sees(".next.pointed")
    follow_the_hand(me)
    for screen in (".lobby", ".game"):
        tap_at_the_hand(me)
        me.sees(screen)
    lobby = served.state(code).lobby
    assert (me.code, lobby.seats[0].young, lobby.settings.options) == (code, True, {"kids": True})


def test_the_next_to_play_alone_is_not_taken_for_the_child(served, person):
    me = person()
    me.page.goto(served.url)
    for young in (True, False):
        me.tap("home.child")
        me.choose_on_home("turkey", "solo")
        me.sees(".game")
        expect(me.page.locator("html")).to_have_class("juice gentle" if young else "")
        assert served.state(me.code).lobby.seats[0].young == young
        me.tap("menu.title")
        me.tap("app.home")
        me.sees(".home")


def test_after_a_family_game_the_hand_still_leads_a_child_to_the_lesson_and_their_own_stars(served, person):
    me = person()
    me.page.clock.install()
    me.page.goto(f"{served.url}?practice=market&do=level&n=1")
    me.tap("lobby.start")
    for _ in range(10):
        solve(me)
    see_the_outcome(me)
    me.open_table(served.url, "market")
    me.sit("Mum")
    me.page.goto(served.url)
    me.tap("home.child")
    tap_at_the_hand(me)
    expect(me.control("way.solo")).to_have_attribute("aria-pressed", "true")
    expect(me.page.locator(".pointed")).to_have_text(me.text("home.teach"))
    me.tap("way.phones")
    expect(me.page.locator(".pointed")).to_have_count(0)
    me.tap("home.practice")
    expect(me.page.locator(".rung.pointed b")).to_have_text("2")
    me.tap("progress.of", name="Cat")
    me.tap("progress.erase")
    me.page.locator("dialog .primary").last.tap()
    assert len(stored_progress(me)) == 1
    me.page.goto(served.url)
    me.choose_on_home("market", "solo")
    me.sees(".game")
    assert served.state(me.code).lobby.seats[0].name == "Cat"


def test_in_a_level_the_voice_repeats_the_question_and_not_the_last_answer(served, person):
    me = person()
    give_voices(me, "en-US")
    me.page.clock.install()
    me.page.goto(served.url)
    me.page.locator(".chip.child").evaluate("(duck) => [duck.click(), duck.click()]")
    me.page.goto(f"{served.url}?practice=market&do=level&n=1")
    me.tap("lobby.start")
    solve(me)
    me.tap("app.hear_again")
    assert spoken(me)["said"][-1] == me.text("market.practice.find.buy")


def test_the_market_waits_for_a_child_who_has_put_the_device_down(served, person):
    me = person()
    me.page.goto(served.url)
    me.choose_on_home("market", "solo", child=True)
    me.sees(".game")
    me.page.evaluate("""() => {
      for (const value of [true, false]) {
        Object.defineProperty(document, "hidden", { value, configurable: true });
        document.dispatchEvent(new Event("visibilitychange"));
      }
    }""")
    me.page.locator(".cover .pointed").tap()
    expect(me.page.locator(".cover")).to_have_count(0)


def test_a_grandparent_is_given_time_alone_or_in_the_lobby(served, person):
    me = person()
    me.page.goto(served.url)
    me.choose_on_home("market", "solo", switches=["market.option.relaxed"])
    me.sees(".game")
    seats = served.state(me.code).lobby.seats
    assert [(seat.young, seat.bot, seat.strength) for seat in seats] == [(False, None, None)] + [
        (False, "easy", 9)
    ] * 3

    me.open_table(served.url, "market")
    me.sit("Ada")
    Wire(served.url, me.code, "other").do("sit", name="Ama", face="frog")
    chip = me.page.get_by_role("group", name=me.text("preset.more_time.who")).get_by_text("Ama")
    chip.tap()
    me.sees(".chip[aria-pressed=true] .face")
    ada, ama = served.state(me.code).lobby.delays_ms()
    assert ada > ama == 0


def test_the_voice_reads_the_lesson_again_on_request_and_makes_the_calls(served, person):
    me = person(language="zh-TW")
    give_voices(me, "en-US", "zh-TW")
    me.page.goto(served.url)
    me.tap("market.name")
    me.tap("home.child")
    me.tap("way.learn")
    me.tap("app.hear_again")
    goal = me.text("market.lesson.child.goal")
    assert spoken(me)["said"] == [me.text("home.child.hello"), goal, goal]
    follow_the_hand(me)
    heard = spoken(me)
    in_the_lesson = len(heard["said"])
    for call in ("我要買", "我要退", "我要換"):
        assert any(text.startswith(call) for text in heard["said"])
    assert heard["said"][-2].endswith(me.text("market.lesson.child.end"))
    assert heard["said"][-1] == me.text("lesson.won")

    tap_at_the_hand(me)
    me.sees(".game")
    follow_the_hand(me)
    heard = spoken(me)
    assert sum(me.text("market.do.race") in text for text in heard["said"][in_the_lesson:]) == 1
    assert (heard["longestQueue"], heard["languages"]) == (1, ["zh-TW"])


def test_the_voice_is_offered_only_once_the_device_has_one_for_the_language(served, person):
    me = person(language="zh-TW")
    give_voices(me, "en-US")
    me.page.goto(served.url)
    me.tap("home.child")
    me.tap("display.title")
    me.sees("[role=switch]")
    expect(me.page.get_by_role("switch", name=me.text("display.voice"))).to_have_count(0)
    me.tap("app.close")
    me.tap("way.learn")
    me.sees(".next")
    expect(me.control("app.hear_again")).to_have_count(0)
    assert spoken(me)["said"] == []
    me.page.evaluate("addVoice('zh-TW')")
    me.tap("app.hear_again")
    assert spoken(me)["said"] == [me.text("turkey.lesson.goal.gentle")]
