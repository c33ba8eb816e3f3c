"""Installing, and going from one build to the next."""

import json

import pytest
from playwright.sync_api import expect

from tests.support.drilling import practised, stored_progress
from tests.support.pocket import (
    another_tab,
    begin_turkey,
    cut_the_network,
    moves_stored,
    play_on,
    until_started,
    visit_once,
)
from tests.support.releases import SECOND, released_site
from tests.support.site import next_build

pytestmark = pytest.mark.pocket
NEW_WORDS = "Play the new bots"
# Resolves to how the new version's download ended.
LOOK_FOR_AN_UPDATE = """async () => {
  const registration = await (await navigator.serviceWorker.getRegistration()).update();
  const worker = registration.installing ?? registration.waiting;
  while (worker?.state === "installing")
    await new Promise((changed) => worker.addEventListener("statechange", changed));
  return worker?.state ?? "redundant";
}"""
# Resolves to how many files it cleared.
CLEAR = """async (name) => {
  const cache = await caches.open(`happytable ${location.href}`);
  const keys = (await cache.keys()).filter(({ url }) => url.includes(name));
  return (await Promise.all(keys.map((key) => cache.delete(key)))).length;
}"""


def build_of(me):
    return me.page.locator("html").get_attribute("data-build")


def test_a_new_version_arrives_whole_and_between_games_with_the_stored_game(site, person, tmp_path):
    me = person()
    visit_once(me, site)
    first, progress = build_of(me), practised(me)
    begin_turkey(me)

    site.folder = next_build(tmp_path, {"way.solo": NEW_WORDS})
    (changed,) = (file for file in site.folder.glob("*.js") if NEW_WORDS in file.read_text("utf-8"))
    site.cuts_short = lambda path: path == f"/{changed.name}"
    assert me.page.evaluate(LOOK_FOR_AN_UPDATE) == "redundant"
    site.reachable = False
    me.page.reload()
    play_on(me)
    assert build_of(me) == first

    site.reachable, site.cuts_short, site.asked = True, lambda path: False, []
    assert me.page.evaluate(LOOK_FOR_AN_UPDATE) == "installed"
    assert not any(path.endswith(".pack") for path in site.asked)
    cut_the_network(me, site)
    me.page.reload()
    play_on(me)
    other = another_tab(me)
    other.page.goto(site.url)
    until_started(other)
    other.tap("pocket.update")
    other.reads("pocket.update.other_tabs")
    assert (build_of(me), build_of(other)) == (first, first)
    other.page.close()

    before = moves_stored(me)
    me.tap("menu.title")
    me.tap("app.home")
    expect(me.page.get_by_text(NEW_WORDS)).to_be_visible()
    assert build_of(me) != first
    me.page.locator(".resume").tap()
    me.sees(".game")
    assert (moves_stored(me), stored_progress(me)) == (before, progress)
    play_on(me)


def test_a_file_that_the_browser_has_cleared_is_missed_and_fetched_again(site, person):
    me = person()
    visit_once(me, site)
    cut_the_network(me, site)
    assert me.page.evaluate(CLEAR, "numpy") == 1
    me.page.reload()
    me.reads("pocket.offline.failed")
    site.reachable = True
    me.context.set_offline(False)
    me.reads("pocket.offline.ready")
    assert me.page.evaluate(CLEAR, "numpy") == 1
    me.errors[:] = [error for error in me.errors if "net::ERR_" not in error and "script" not in error]


def test_a_released_site_upgrades_to_this_one_with_the_stored_game(site, person):
    me, present = person(), site.folder
    site.folder = released_site(SECOND)
    visit_once(me, site)
    released, progress = build_of(me), practised(me)
    begin_turkey(me)
    before = moves_stored(me)

    site.folder = present
    assert me.page.evaluate(LOOK_FOR_AN_UPDATE) == "installed"
    cut_the_network(me, site)
    me.tap("menu.title")
    me.tap("app.home")
    expect(me.page.locator("html")).not_to_have_attribute("data-build", released)
    me.page.locator(".resume").tap()
    me.sees(".game")
    assert f'data-build="{build_of(me)}"' in (present / "index.html").read_text("utf-8")
    assert (moves_stored(me), stored_progress(me)) == (before, progress)
    play_on(me)


@pytest.mark.parametrize(("language", "name"), [("en", "Happy Table"), ("zh-TW", "快樂桌")])
def test_it_installs_with_a_name_and_an_icon(site, person, language, name):
    me = person(language=language)
    me.page.goto(site.url)
    me.sees(".home")
    browser = me.context.new_cdp_session(me.page)
    answer = browser.send("Page.getAppManifest")
    assert (answer["errors"], json.loads(answer["data"])["name"]) == ([], name)
    assert answer["manifest"]["id"] == answer["manifest"]["scope"] == site.url
    errors = browser.send("Page.getInstallabilityErrors")["installabilityErrors"]
    # A test's window is a private one.
    assert {error["errorId"] for error in errors} <= {"in-incognito"}
    icons = [icon["url"] for icon in answer["manifest"]["icons"]]
    icons.append(me.page.locator("[rel=apple-touch-icon]").evaluate("(link) => link.href"))
    assert all(me.context.request.get(icon).body().startswith(b"\x89PNG") for icon in icons)
