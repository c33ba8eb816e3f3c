"""Both games in Safari's engine."""

import sys

import pytest
from selenium.webdriver.common.actions.action_builder import ActionBuilder
from selenium.webdriver.support.wait import WebDriverWait

import happytable as ht
from tests.support.games import both_games
from tests.support.laid import skip_to_near_the_end
from tests.support.page import modules
from tests.support.person import TEXT, WHERE, preferring
from tests.support.pocket import SHORT_TURKEY, STORED
from tests.support.site import FileServer
from tests.support.webkit import PACKAGES, PATIENCE_SECONDS, mini_browser, webkit

pytestmark = pytest.mark.webkit
NOTE_ERRORS = """
  window.errors = [];
  addEventListener("error", (event) => errors.push(event.message));
  addEventListener("unhandledrejection", (event) => errors.push(String(event.reason)));
  console.error = (text) => errors.push(text);"""
# Answers after the next frame, with where to tap. It watches the first rounds acted out, and skips the rest.
LOOK = f"""
  const [skipping, answer] = arguments;
  if (skipping) document.querySelector("[title='{TEXT["en"]["app.skip"]}']")?.click();
  requestAnimationFrame(() => setTimeout(() => answer(({WHERE})())));"""
# The game may have ended since the look.
CLICK_AT = """
  if (!document.querySelector(".results"))
    document.elementFromPoint(...arguments).closest("button")?.click();"""
TAPS_WATCHED = 3
# Answers with each order in which a frame's three calls came back, in thirty frames.
ORDERS_AFTER_PAINT = """
  (async ({ afterPaint }) => {
    const orders = new Set();
    for (let frame = 0; frame < 30; frame++) {
      await new Promise(requestAnimationFrame);
      let order = "";
      const call = (name) => new Promise((done) => afterPaint(() => done(order += name)));
      await Promise.all([..."abc"].map(call));
      orders.add(order);
    }
    return [...orders];
  })(window.lib).then(arguments[0]);"""


@pytest.fixture
def browser():
    if sys.platform != "linux":
        pytest.skip("WebKitGTK needs Linux")
    assert mini_browser(), f"this needs {PACKAGES}"
    with webkit() as driver:
        yield driver


def wait_for(browser, by, what):
    return WebDriverWait(browser, PATIENCE_SECONDS).until(lambda _: browser.find_element(by, what))


def click(browser, key):
    path = f"//*[self::button or self::a][starts-with(normalize-space(), {TEXT['en'][key]!r})]"
    wait_for(browser, "xpath", path).click()


def play_bots(browser, game, server=None):
    """From Home to the results. Returns the scores that they show."""
    browser.execute_script(NOTE_ERRORS)
    click(browser, f"{game}.name")
    click(browser, "home.play")
    return play_to_the_end(browser, server)


def play_to_the_end(browser, server):
    """At a server, it skips to near the end once this player has made a move."""
    taps = 0
    while (where := browser.execute_async_script(LOOK, taps >= TAPS_WATCHED)) != "over":
        if where and taps >= TAPS_WATCHED:
            # The driver has hung in a long run of its own mouse actions, so it makes only the first few.
            browser.execute_script(CLICK_AT, *where)
        elif where:
            mouse = ActionBuilder(browser, duration=0)
            mouse.pointer_action.move_to_location(*map(round, where)).click()
            mouse.perform()
            taps += 1
        if server and taps >= TAPS_WATCHED:
            (code,) = server.tables.runners
            if any(move.seat == 0 for move in server.state(code).playthrough.moves):
                skip_to_near_the_end(server, code, moves_left=12)
                server = None
    return browser.execute_script(
        "return [...document.querySelectorAll('.total')].map((each) => parseInt(each.textContent))"
    )


def review(browser):
    click(browser, "results.review")
    wait_for(browser, "css selector", ".chart")
    assert browser.execute_script("return errors") == []


@both_games
def test_a_game_against_bots_from_home_to_the_results_and_the_review(served, browser, game):
    browser.get(served.url)
    shown = play_bots(browser, game, served)
    (state,) = (runner.table.state for runner in served.tables.runners.values())
    assert (state.rules.name, "automatic" in state.record()) == (game, False)
    assert any(move.seat == 0 for move in state.playthrough.moves)
    assert shown == sorted(state.playthrough.state.result.scores, reverse=True)
    review(browser)


def test_house_rules_from_a_shared_link(served, browser):
    browser.get(f"{served.url}?rules=turkey&option=feed_cards=6&option=coops=3")
    browser.execute_script(NOTE_ERRORS)
    click(browser, "way.solo")
    shown = play_to_the_end(browser, served)
    (play,) = (runner.table.state.playthrough for runner in served.tables.runners.values())
    assert ht.to_json(play.options) == {"coops": 3, "feed_cards": 6}
    assert shown == sorted(play.state.result.scores, reverse=True)
    review(browser)


def test_paints_are_reported_in_order_so_a_tap_is_for_the_newest_basket(served, browser):
    browser.get(served.url)
    assert browser.execute_async_script(modules("lib/frame.ts") + ORDERS_AFTER_PAINT) == ["abc"]


@pytest.mark.pocket
def test_the_pocket_edition_with_the_network_cut(hurried_folder, browser):
    with FileServer(hurried_folder) as site:
        browser.get(site.url)
        wait_for(browser, "xpath", f"//*[text() = {TEXT['en']['pocket.offline.ready']!r}]")
    browser.execute_script(preferring(houseRules=SHORT_TURKEY))
    browser.refresh()
    shown = play_bots(browser, "turkey")
    (game,) = browser.execute_async_script(f"({STORED})().then(arguments[0])")["games"]
    assert shown == sorted(ht.Match.from_record(game["record"]).result.scores, reverse=True)
    review(browser)
