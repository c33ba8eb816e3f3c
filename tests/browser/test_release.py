"""A browser and a server that both come from the release."""

import json

import pytest
from playwright.sync_api import expect

from tests.support.person import play
from tests.support.releases import BROWSER, FIRST, TABLES, restore
from tests.support.served import Served

pytestmark = pytest.mark.browser


def test_its_choices_games_and_seats_are_all_still_there(tmp_path, person):
    restore(FIRST / "database.sql", tmp_path)
    with Served(tmp_path) as server:
        stored = [{"name": name, "value": value} for name, value in BROWSER.items()]
        me = person(storage_state={"origins": [{"origin": server.url.rstrip("/"), "localStorage": stored}]})
        me.language = "zh-TW"
        me.page.goto(server.url)
        me.tap("home.mine")
        expect(me.page.locator(".past li")).to_have_count(2)
        me.tap("app.close")
        expect(me.page.locator("html")).to_have_class("dark juice gentle")
        expect(me.control("market.name")).to_have_attribute("aria-pressed", "true")
        expect(me.page.locator(".how")).to_contain_text(
            f"{me.text('preset.child')} · {me.text('level.easy')}"
        )
        me.tap("display.title")
        expect(me.page.get_by_role("switch", name=me.text("display.sound"))).not_to_be_checked()
        me.tap("app.close")
        moved = {"happytable.kids": "false", "happytable.forChildren": '["market"]'}
        assert me.page.evaluate("({ ...localStorage })") == BROWSER | moved
        for game in ("turkey", "market"):
            me.tap("home.resume", code=TABLES[f"{game} playing"]["code"])
            me.tap("menu.title")
            me.tap("seat.change", name="Ada")
            me.switch("seat.hand_over")
            me.tap("app.close")
            me.tap("app.close")
            me.tap("menu.resume")
            play([me])
            me.tap("app.home")
        me.tap("home.mine")
        expect(me.page.locator(".past li")).to_have_count(4)
        me.tap("app.close")
        me.choose_on_home("market", "phones")
        expect(me.page.get_by_label(me.text("identity.name"))).to_have_value(
            json.loads(BROWSER["happytable.name"])
        )
        expect(me.page.get_by_role("radio", name=me.text("face.fox"))).to_be_checked()
        me.page.goto("about:blank")


def test_a_page_left_open_on_home_reloads_itself_when_it_next_moves_after_an_upgrade(served, person):
    me = person()
    me.page.goto(served.url)
    me.tap("turkey.name")
    me.page.evaluate("document.documentElement.dataset.build = 'older'")
    me.tap("way.learn")
    expect(me.page.locator("html")).not_to_have_attribute("data-build", "older")
    me.sees(".board")
