"""Everyone sees what happened: endings, missed reveals, moves made for them, and replays."""

import re

import pytest
from playwright.sync_api import expect

import happytable as ht
from tests.support.games import RECORDS, finished
from tests.support.laid import TOKEN, late_pick, lay_table, position
from tests.support.wire import Wire

GUEST = "f" * 32


def test_a_rematch_waits_for_a_phone_that_is_showing_the_ending(served, person):
    code, _others = lay_table(served, finished("turkey", 3), guest=GUEST)
    host, guest = person(token=TOKEN).visit(served.url, code), person(token=GUEST)
    # Whatever the machine's speed, the guest's page has only just shown the results.
    guest.context.add_init_script("performance.now = () => 1000")
    guest.visit(served.url, code).sees(".results")
    host.tap("results.rematch")
    host.reads("stopped.lingering", names="小明")
    guest.sees(".results")
    guest.tap("results.moved_on")
    for each in (host, guest):
        each.sees(".pile")


@pytest.mark.parametrize("gone_to", ["results.review", "app.home"])
def test_a_rematch_asks_about_someone_who_has_left_and_calls_them_back(served, person, gone_to):
    code, _others = lay_table(served, finished("turkey", 3), guest=GUEST)
    host, guest = (person(token=token).visit(served.url, code) for token in (TOKEN, GUEST))
    guest.sees(".results")
    guest.tap(gone_to)
    served.until(lambda: len(served.tables.runners[code].table._connections.all) == 2)
    host.page.reload()
    host.tap("results.rematch")
    host.reads("start.away", names="小明")
    host.tap("start.stand_ins")
    guest.reads("home.summons", game=guest.text("turkey.name"))
    guest.page.locator(".summons a").tap()
    guest.reads("seat.lent", name="小明")
    status, strip = (guest.page.locator(each).bounding_box() for each in (".bar .status", ".seat-bar"))
    assert status["y"] + status["height"] <= strip["y"]
    guest.tap("seat.take_over")
    guest.sees_no(".seat-bar")


def test_someone_who_leaves_an_ending_that_was_held_for_them_is_called_back(served, person):
    code, others = lay_table(served, finished("turkey", 3), mine=0, guest=GUEST)
    guest = person(token=GUEST)
    guest.context.add_init_script("performance.now = () => 1000")
    guest.visit(served.url, code).sees(".results")
    others[0].do("start")
    guest.reads("results.moved_on")
    guest.tap("app.home")
    guest.sees(".summons")


def test_someone_who_went_home_in_mid_game_is_called_to_the_next_one_only(served, person):
    code, others = lay_table(served, position("turkey", 3, late_pick), mine=0, guest=GUEST)
    guest = person(token=GUEST).visit(served.url, code)
    guest.tap("menu.title")
    with guest.page.expect_response("**/api/my_seats"):
        guest.tap("app.home")
    guest.next_frame()
    guest.sees_no(".summons")
    others[0].do("back_to_lobby")
    others[0].do("start")
    guest.sees(".summons")
    guest.tap("app.close")
    guest.sees_no(".summons")


def test_a_big_screen_that_was_left_on_the_replay_comes_back_by_itself(served, person):
    code, _others = lay_table(served, finished("turkey", 3))
    screen = person(token=TOKEN).visit(served.url, f"{code}&screen=1")
    screen.tap("results.review")
    screen.sees(".replay")
    Wire(served.url, code, hello={"token": TOKEN}).do("start")
    screen.sees(".big-screen .farm")


def test_no_sheet_stays_open_over_an_ending_or_a_new_game(served, person):
    code, others = lay_table(served, position("turkey", 3, late_pick), mine=0, guest=GUEST)
    guest = person(token=GUEST).visit(served.url, code)
    guest.tap("recap.title")
    guest.sees(".last-round")
    for seat, wire in others.items():
        wire.do("stand_in", seat=seat, on=True)
    Wire(served.url, code, hello={"token": GUEST}).do("stand_in", seat=1, on=True)
    guest.sees(".results")
    guest.sees_no("dialog[open]")
    others[0].do("back_to_lobby")
    guest.tap("rules.title")
    others[0].do("start")
    guest.sees_no("dialog[open]")


def test_a_reveal_that_a_reload_missed_can_be_looked_up(served, person):
    match = position("turkey", 3, late_pick)
    code, _others = lay_table(served, match)
    me = person(token=TOKEN).visit(served.url, code)
    me.sees(".recap.missed")
    me.tap("recap.title")
    events = served.state(code).playthrough.events
    picks = next(event.picks for event in reversed(events) if event.type == "revealed")
    expect(me.page.locator(".last-round .picks .token")).to_have_text([str(pick or "?") for pick in picks])
    me.sees_no(".recap.missed")


def test_the_clock_waits_behind_the_curtain_and_its_move_is_told_as_a_bots(served, person):
    match = position("turkey", 3, lambda m, v: v.phase == "pick" and not any(v.picked))
    code, _others = lay_table(served, match, mine=3, turn_clock=1)
    device = person(token=TOKEN).visit(served.url, code)
    device.tap("turkey.it_is_me", name="Ada")
    device.reads("seat.timed_out", names="Ada")
    device.reads("turkey.hand_to", name="小明")
    assert list(served.state(code).playthrough.state.picks) == [0]


def test_a_tie_for_fat_is_explained(served, person):
    match = ht.Match.from_record((RECORDS / "turkey-4-slaughter-tie.json").read_bytes())
    code, _others = lay_table(served, match)
    person(token=TOKEN).visit(served.url, code).reads("turkey.tied.nearest")


def test_a_replay_from_home_is_ones_own_shows_scores_and_can_be_saved(served, person):
    match = finished("turkey", 3, level="random")
    lay_table(served, match, guest=GUEST)
    me = person(token=GUEST)
    me.page.goto(served.url)
    me.replay_last_game()
    me.sees(".chart")
    expect(me.page.locator(".chip[aria-pressed=true]")).to_have_text("小明")
    mistake = me.page.get_by_role("button", name=re.compile(r"^Move \d+:")).first
    number = re.match(r"Move (\d+)", mistake.inner_text())[1]
    mistake.tap()
    moves = len(match.to_record().moves)
    me.reads("replay.move", n=number, of=moves)
    me.page.get_by_role("slider").fill(str(moves))
    for score in match.result.scores:
        expect(me.page.locator(".position")).to_contain_text(f"{score} point")
    with me.page.expect_download() as download:
        me.tap("results.download")
    assert ht.Match.from_record(download.value.path().read_bytes()).result == match.result
