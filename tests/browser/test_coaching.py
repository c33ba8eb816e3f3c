import json

from playwright.sync_api import expect

import happytable as ht
from happytable.server.own_bots import OwnBot
from tests.support.games import RECORDS, ROOT
from tests.support.laid import finish
from tests.support.person import play
from tests.support.served import Served


def test_a_mistake_says_why_and_is_tried_again_against_bots_even_after_a_reload(served, person):
    me, file = person(), RECORDS / "turkey-3-house-short.json"
    record, mistake = ht.Match.from_record(file.read_bytes()).to_record(), ht.review(file.read_bytes())
    seat, (mistake, *_) = next((seat, each) for seat, each in enumerate(mistake.costliest) if each)
    me.page.goto(served.url)
    me.open_record(file)
    me.page.get_by_role("group", name=me.text("coach.player")).locator(".chip").nth(seat).tap()
    me.page.get_by_text(mistake.reason.text).first.wait_for()
    me.page.locator(".mistake .way").first.tap()
    told, heading = me.page.locator(".told"), me.text("replay.move", n=mistake.number, of=len(record.moves))
    expect(told).to_contain_text(f"{heading} {record.players[seat]} is about to")
    expect(me.page.locator(".stepper input")).to_have_value(str(mistake.number - 1))
    me.tap("replay.forward")
    expect(told).not_to_contain_text("about to")
    expect(told).to_contain_text(heading)
    held = []
    me.page.route("**/api/new_table", lambda route: held.append(route))
    with me.page.expect_request("**/api/new_table"):
        me.tap("coach.retry")
    me.tap("coach.retry")
    held[0].continue_()
    me.sees(".game")
    assert len(held) == 1
    me.page.reload()
    me.sees(".game")
    (code,) = served.tables.runners
    playthrough = served.state(code).playthrough
    play([me])
    assert playthrough.moves[: mistake.number - 1] == record.moves[: mistake.number - 1]
    assert (playthrough.setup, playthrough.names[seat]) == (record.setup, record.players[seat])


def test_the_second_person_on_a_device_tries_again_as_themselves_even_with_a_bots_name(served, person):
    def people():
        return json.loads(me.page.evaluate("localStorage['happytable.people']"))

    me = person().share(served.url, "turkey", ["Ada"])
    me.tap("lobby.add_here")
    me.page.locator("label:has([value=tiger])").tap()
    me.sit("Boba")
    me.tap("lobby.add_bot")
    me.start()
    finish(served, [me])
    before = people()
    me.page.goto(served.url)
    me.replay_last_game()
    me.page.get_by_role("group", name=me.text("coach.player")).locator(".chip").nth(1).tap()
    me.control("coach.retry").first.tap()
    me.sees(".game")
    seats = served.state(me.code).lobby.seats
    assert [(seat.name, seat.face) for seat in seats if seat.device] == [("Boba", "tiger")]
    assert people() == before[::-1]


def test_leaving_before_the_new_table_is_ready_stays_left(served, person):
    me, held = person(), []
    me.page.goto(served.url)
    me.page.route("**/api/new_table", lambda route: held.append(route))
    with me.page.expect_request("**/api/new_table"):
        me.tap("home.play")
    me.open_record(RECORDS / "turkey-3-house-short.json")
    me.sees(".replay")
    with me.page.expect_event("requestfinished", lambda request: request.url.endswith("api/new_table")):
        held[0].continue_()
    me.page.unroute("**/api/new_table")
    me.page.go_back()
    me.tap("home.play")
    me.sees(".game")
    assert me.page.evaluate("navigation.entries().length") == 2


def test_a_bot_of_ones_own_is_added_in_the_lobby_and_its_name_stays_text(tmp_path, person):
    me, name = person(language="zh-TW"), "<i>挑食"
    with Served(tmp_path, own_bots={name: OwnBot(name, f"{ROOT}/examples/my_bot.py:Picky", 60)}) as served:
        me.open_table(served.url, "turkey", "shared")
        me.tap("identity.sit")
        # The buttons move as the form goes.
        me.sees_no(".identity")
        me.tap("lobby.add_own_bot", name=name)
        me.reads("seat.own_bot")
        assert me.page.locator(".diner .name").all_inner_texts()[1] == name
        me.page.locator(".start button").tap()
        play([me])
        me.page.goto("about:blank")
