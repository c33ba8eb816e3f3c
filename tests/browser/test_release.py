"""A browser and a server that both come from a release."""

import json

from playwright.sync_api import expect

from tests.support.drilling import begin_rush, solve, stored_progress
from tests.support.laid import finish
from tests.support.person import TABLET, play_a_few_moves
from tests.support.releases import FIRST, SECOND, read, restore
from tests.support.score_pad import shown
from tests.support.served import Served

STORAGE = "(({ 'happytable.synced': added, 'happytable.salt': too, ...others }) => others)(localStorage)"
FIRST_PAGE_IS_OLDER = """new MutationObserver((_, watcher) => {
  if (!document.documentElement) return;
  if (!sessionStorage.loaded) sessionStorage.loaded = document.documentElement.dataset.build = "older";
  watcher.disconnect();
}).observe(document, { childList: true });"""


def go_back(me, code):
    me.page.locator(f".resume[href*='{code}']").tap()


def returning(person, server, storage, *size):
    items = [{"name": name, "value": value} for name, value in storage.items()]
    me = person(*size, storage_state={"origins": [{"origin": server.url.rstrip("/"), "localStorage": items}]})
    me.language = json.loads(storage.get("happytable.language", '"en"'))
    return me


def test_the_first_releases_choices_games_and_seats_are_all_still_there(tmp_path, person):
    storage, tables = read(FIRST / "browser.json"), read(FIRST / "tables.json")
    restore(FIRST / "database.sql", tmp_path)
    with Served(tmp_path) as server:
        me = returning(person, server, storage)
        me.page.goto(server.url)
        me.tap("home.mine")
        expect(me.page.locator(".past li")).to_have_count(2)
        me.tap("app.close")
        expect(me.page.locator("html")).to_have_class("dark juice gentle")
        expect(me.control("market.name")).to_have_attribute("aria-pressed", "true")
        expect(me.control("home.child")).to_have_attribute("aria-pressed", "true")
        expect(me.page.locator(".how")).to_contain_text(me.text("rivals.level", n=11))
        me.tap("display.title")
        expect(me.page.get_by_role("switch", name=me.text("display.sound"))).not_to_be_checked()
        me.tap("app.close")
        settings = {
            "turkey": {"strength": 1, "level": None},
            "market.child": {"strength": 11, "level": "easy"},
        }
        moved = {"kids": False, "forChildren": ["market"], "level": "", "settings": settings}
        moved = {f"happytable.{name}": json.dumps(value, separators=",:") for name, value in moved.items()}
        assert me.page.evaluate(STORAGE) == storage | moved
        for game in ("turkey", "market"):
            go_back(me, tables[f"{game} playing"]["code"])
            me.tap("menu.title")
            me.tap("seat.change", name="Ada")
            me.switch("seat.hand_over")
            me.tap("app.close")
            me.tap("app.close")
            me.tap("menu.resume")
            me.sees_no(".cover")
            finish(server, [me])
            me.tap("app.home")
        me.tap("home.mine")
        expect(me.page.locator(".past li")).to_have_count(4)
        me.tap("app.close")
        me.choose_on_home("market", "phones")
        expect(me.page.get_by_label(me.text("identity.name"))).to_have_value(
            json.loads(storage["happytable.name"])
        )
        expect(me.page.get_by_role("radio", name=me.text("face.fox"))).to_be_checked()
        me.page.goto("about:blank")


def test_all_that_the_second_release_kept_for_a_family_and_a_teacher_is_still_there(tmp_path, person):
    storage, then = read(SECOND / "browser.json"), read(SECOND / "class.json")["date"] + 600
    restore(SECOND / "database.sql", tmp_path)
    with Served(tmp_path, date=lambda: then) as server:
        me = returning(person, server, storage, TABLET)
        me.page.goto(server.url)
        me.sees(".last-time zhuyin-pair")
        expect(me.page.locator("html")).to_have_class("dark juice zhuyin")
        expect(me.control("way.shared")).to_have_attribute("aria-pressed", "true")
        me.tap("display.title")
        expect(me.page.get_by_role("slider")).to_have_value("40")
        for switch in ("display.sound", "display.chatter"):
            expect(me.page.get_by_role("switch", name=me.text(switch))).not_to_be_checked()
        me.tap("app.close")
        me.tap("home.mine")
        expect(me.page.locator(".past li")).to_have_count(2)
        expect(me.page.locator(".people li")).to_have_count(2)
        me.tap("app.close")
        me.tap("preset.title")
        me.tap("house.title")
        expect(me.page.get_by_role("combobox", name=me.text("turkey.house.coops")).first).to_have_value("4")
        me.sees("dialog button:has-text('阿嬤的規則')")

        me.page.goto(f"{server.url}?pad=turkey")
        assert [text.split()[0] for text in shown(me, ".pad-sets .pad-score")] == ["0", "6", "1"]
        me.page.goto(f"{server.url}?practice=market")
        expect(me.page.locator(".rung").first.locator(".star:not(.unwon)")).to_have_count(2)
        assert stored_progress(me) == read(SECOND / "progress.json")["people"]
        now, moved = me.page.evaluate(STORAGE), {"happytable.level": '""', "happytable.preset": '""'}
        market = json.loads(now.pop("happytable.settings"))["market"]
        assert (market["call_it"], market["level"], market["strength"]) == (True, "easy", 16)
        assert now == storage | moved | {"happytable.forChildren": "[]"}

        me.page.goto(f"{server.url}?class")
        me.page.locator(f"a[href*='{read(SECOND / 'class.json')['code']}']").tap()
        me.tap("teacher.pupils")
        expect(me.page.locator(".roster li")).to_have_count(7)

        me.page.goto(server.url)
        go_back(me, read(SECOND / "evening.json")["code"])
        me.sees(".game")
        play_a_few_moves(server, [me], 1)
        me.page.goto(server.url)
        me.tap("home.last_time")
        me.sees(".game")
        state = server.state(me.code)
        assert [(seat.name, seat.young) for seat in state.lobby.seats[:2]] == [("Ada", False), ("小明", True)]
        assert state.record()["options"] == read(SECOND / "evening.json")["record"]["options"]
        me.page.goto("about:blank")


def test_a_pupil_carries_on_with_a_rush_of_the_second_release(tmp_path, person):
    storage, then = read(SECOND / "pupils-browser.json"), read(SECOND / "class.json")["date"] + 600
    restore(SECOND / "database.sql", tmp_path)
    with Served(tmp_path, date=lambda: then) as server:
        me = returning(person, server, storage)
        me.page.clock.install(time=then)
        me.page.goto(server.url)
        # The hand leads a child who has had the lesson to Play.
        me.sees(".play.pointed")
        me.tap("home.class.resume")
        begin_rush(me)
        solve(me)
        runs = server.app.classes.runners[me.code].classroom.state.rushes[1].runs
        server.until(lambda: runs[1].tries == 3)
        assert runs[1].ms[2] > json.loads(storage["happytable.rushItem"])["ms"]
        me.page.goto("about:blank")


def test_a_page_left_open_reloads_itself_on_its_way_to_a_class_whose_script_has_gone(served, person):
    me = person()
    me.context.add_init_script(FIRST_PAGE_IS_OLDER)
    me.page.goto(served.url)
    me.tap("home.have_code")
    me.page.route("**/chunk-*.js", lambda route: route.fulfill(status=404), times=1)
    me.page.get_by_label(me.text("home.code")).last.fill("123456")
    me.tap("home.join")
    me.reads("classroom.refused.no_such_table")
    me.errors.clear()


def test_a_page_left_open_on_home_reloads_itself_when_it_next_moves_after_an_upgrade(served, person):
    me = person()
    me.context.add_init_script(FIRST_PAGE_IS_OLDER)
    me.page.goto(served.url)
    me.tap("turkey.name")
    expect(me.page.locator("html")).to_have_attribute("data-build", "older")
    me.tap("way.learn")
    expect(me.page.locator("html")).not_to_have_attribute("data-build", "older")
    me.sees(".board")
