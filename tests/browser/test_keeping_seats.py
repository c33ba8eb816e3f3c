"""Dead phones, removed players, and a browser that has forgotten who it is."""

import json
import re
from dataclasses import replace

from playwright.sync_api import expect

from tests.support.drilling import stored_progress
from tests.support.games import finished
from tests.support.laid import TOKEN, late_pick, lay_table, position
from tests.support.person import TV
from tests.support.releases import SECOND, read
from tests.support.served import COMPUTER_KEY, QUICK, Served
from tests.support.wire import Wire, post, token_of


def test_a_refused_claim_is_told_and_a_granted_one_can_be_taken_back(served, person):
    code, others = lay_table(served, position("turkey", 3, late_pick))
    others[1].close()
    host, spare = person(token=TOKEN).visit(served.url, code), person().visit(served.url, code)
    spare.tap("claim.ask.one", names="小明")
    host.tap("claim.deny")
    spare.reads("claim.refused")
    spare.tap("claim.ask.one", names="小明")
    host.tap("claim.allow")
    spare.sees(".pile")
    Wire(served.url, code, "p1").do("take_back", seat=1)
    spare.sees_no(".pile")


def test_a_player_is_told_that_another_device_saw_their_cards(served, person):
    code, others = lay_table(served, position("turkey", 3, late_pick), mine=0, guest=TOKEN)
    window = Wire(served.url, code, "window")
    window.do("claim", seats=[1])
    claim = others[0].until("lobby", lambda lobby: lobby["claims"])["claims"][0]
    others[0].do("grant", claim=claim["id"], allow=True)
    window.do("remove", seat=1)
    person(token=TOKEN).visit(served.url, code).reads("seat.seen_elsewhere.told", names="小明")


def test_a_shared_devices_replacement_takes_all_its_seats(served, person):
    host = person()
    host.open_table(served.url, "turkey")
    host.sit("Ada")
    tablet = Wire(served.url, host.code, "tablet")
    tablet.do("sit", name="Bo", face="fox")
    tablet.do("sit", name="Cy", face="frog")
    host.start()
    tablet.close()
    spare = person().visit(served.url, host.code)
    spare.tap("claim.ask", names="Bo and Cy")
    host.tap("claim.allow")
    expect(spare.page.locator(".perch.mine")).to_have_count(2)
    spare.sees_no(".pile")


def test_with_a_big_screen_as_host_a_phone_gives_an_absent_players_seat_to_a_bot_or_a_spare(served, person):
    screen, ada = person(TV), person()
    screen.open_table(served.url, "turkey", "screen")
    ada.join(served.url, screen.code, "Ada")
    bo = Wire(served.url, screen.code, "bo")
    bo.do("sit", name="Bo", face="fox")
    ada.start()
    bo.close()
    ada.tap("menu.title")
    ada.tap("seat.change", name="Bo")
    ada.switch("seat.hand_over")
    screen.reads("seat.stand_in")
    ada.page.reload()
    spare = person().visit(served.url, screen.code)
    spare.tap("claim.ask.one", names="Bo")
    ada.tap("claim.allow")
    spare.sees(".pile")


def test_a_removed_player_stays_out_in_every_tab_until_let_back(served, person):
    host, guest = person(), person()
    host.open_table(served.url, "turkey")
    host.sit("Ada")
    guest.join(served.url, host.code, "Bo")
    tab = guest.context.new_page()
    tab.goto(f"{served.url}?t={host.code}&screen=1")
    expect(tab.locator("svg.qr")).to_be_visible()
    host.tap("seat.change", name="Bo")
    host.tap("seat.remove", name="Bo")
    expect(tab.get_by_text(guest.text("refused.removed"))).to_be_visible()
    guest.page.reload()
    guest.reads("refused.removed")
    host.tap("watch.let_back")
    host.sees_no(".watchers")
    guest.tap("app.try_again")
    guest.sees(".identity")


def test_a_removed_players_private_window_waits_for_the_hosts_yes(served, person):
    code, _others = lay_table(served, position("turkey", 3, late_pick))
    Wire(served.url, code, TOKEN).do("remove", seat=1)
    host, window = person(token=TOKEN).visit(served.url, code), person().visit(served.url, code)
    window.sees(".notice")
    host.tap("claim.deny")
    window.reads("refused.removed")
    newcomer = person().visit(served.url, code)
    host.tap("claim.allow")
    newcomer.sees(".game")


def test_the_owner_of_an_empty_table_gets_the_seat_by_pasting_their_private_link(served, person):
    code, _ = lay_table(served, position("turkey", 3, late_pick), mine=3)
    spare = person().visit(served.url, code)
    spare.tap("claim.ask.one", names="Ada")
    spare.reads("claim.deserted")
    spare.tap("past.title")
    spare.page.get_by_label(spare.text("past.link")).fill(f"http://192.168.1.5:8088/#key={TOKEN}")
    spare.tap("key.use")
    spare.reads("key.use.sure")
    spare.tap("key.use")
    expect(spare.page.locator(".perch.mine")).to_have_count(3)


def test_whoever_is_at_the_computer_gives_a_tablet_its_unfinished_game_and_stars(served, person):
    code, _others = lay_table(served, position("turkey", 3, late_pick))
    run = read(SECOND / "progress.json")["people"][0]["runs"][0]
    for token, id, name in ((TOKEN, 1, "Ada"), (token_of("sibling"), 2, "Bo")):
        items = {f"person.{id}": {"name": name, "face": "cat", "here": True}, f"run.{id}.{run['id']}": run}
        changes = {key: json.dumps(item) for key, item in items.items()}
        post(served.url, "history", {"token": token, "revision": "", "changes": changes})
    tablet, computer = person(), person()
    for each, url in ((tablet, served.url), (computer, f"{served.url}#computer={COMPUTER_KEY}")):
        each.page.goto(url)
    computer.tap("home.mine")
    computer.tap("past.title")
    assert computer.page.url == served.url
    # The first is a mistake.
    for name in ("Bo", "Ada"):
        tablet.tap("home.mine")
        tablet.tap("past.title")
        computer.reads("past.asking.one")
        shown = tablet.page.locator(".past-number")
        expect(shown).to_have_text(re.compile(r"\d{4}"))
        computer.page.get_by_label(computer.text("past.number")).fill(shown.inner_text())
        computer.tap("past.next")
        computer.page.get_by_role("button", name=re.compile(f"^{name}")).tap()
        computer.tap("past.yes")
        tablet.reads("past.received")
        with tablet.page.expect_event("load"):
            tablet.tap("app.done")
        tablet.page.wait_for_function("name => localStorage['happytable.progress']?.includes(name)", arg=name)
    tablet.page.evaluate("localStorage.clear()")
    tablet.page.reload()
    tablet.page.locator(f".resume[href*='{code}']").tap()
    tablet.sees(".pile")
    assert stored_progress(tablet) == [{"id": "1", "name": "Ada", "face": "cat", "runs": [run]}]


def test_the_host_sees_a_watcher_and_removes_them(served, person):
    host = person()
    host.open_table(served.url, "turkey")
    host.sit("Ada")
    watcher = person().visit(served.url, host.code)
    host.tap("watch.remove", name=host.text("watch.name", id=""))
    watcher.reads("refused.removed")


def test_an_acting_host_can_remove_a_watcher_too(tmp_path, person):
    with Served(tmp_path, timing=replace(QUICK, host_grace=0)) as server:
        code, others = lay_table(server, position("turkey", 3, late_pick), mine=0, guest=TOKEN)
        others[0].close()
        me, watcher = person(token=TOKEN).visit(server.url, code), Wire(server.url, code, "watcher")
        me.tap("menu.title")
        me.reads("seat.acting_host.note")
        me.tap("watch.remove", name=me.text("watch.name", id=""))
        assert watcher.goodbye() == "removed"
        me.page.goto("about:blank")


def with_a_finished_game(served, person):
    lay_table(served, finished("turkey", 3))
    me = person()
    me.page.goto(served.url)
    me.sees(".home")
    me.page.evaluate(f"localStorage['happytable.token'] = '\"{TOKEN}\"'")
    with me.page.expect_response("**/api/token"):
        me.page.reload()
    me.tap("home.mine")
    me.sees(".past li")
    return me


def test_games_come_back_after_the_browser_has_deleted_the_pages_storage(served, person):
    me = with_a_finished_game(served, person)
    me.page.evaluate("localStorage.clear()")
    me.page.reload()
    me.tap("home.mine")
    me.sees(".past li")


def test_the_private_link_brings_seats_and_games_to_another_browser(served, person):
    me, other = with_a_finished_game(served, person), person()
    code, _others = lay_table(served, position("turkey", 3, late_pick))
    me.context.grant_permissions(["clipboard-read", "clipboard-write"])
    me.tap("key.title")
    me.reads("key.about.2")
    me.tap("key.copy")
    me.reads("invite.copied")
    link = me.page.evaluate("navigator.clipboard.readText()")
    other.page.goto(served.url + link[link.index("#") :])
    other.tap("key.use")
    other.sees_no("dialog")
    other.tap("home.mine")
    other.sees(".past li")
    assert TOKEN not in other.page.url
    other.visit(served.url, code).sees(".pile")
