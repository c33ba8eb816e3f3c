"""An evening of games, its podium, stickers, and a device that remembers its people."""

from collections import Counter

from msgspec.structs import replace
from playwright.sync_api import expect

from tests.support.games import finished
from tests.support.laid import TOKEN, evening_of, finish, late_pick, lay_table, position
from tests.support.person import TABLET, TV, play
from tests.support.served import Served
from tests.support.wire import Wire

GUEST = "f" * 32
PODIUM = """all => Object.fromEntries(all.map((step) =>
  [step.querySelector(".name").textContent, parseInt(step.querySelector(".total").textContent)]))"""


def winners_at(server, code):
    record = server.state(code).record()
    return [record["players"][seat] for seat in record["result"]["winners"]]


def test_both_games_on_a_tv_and_phones_through_a_restart_to_the_podium(tmp_path, person):
    everyone = tv, ada, ming = person(TV), person(), person(language="zh-TW")
    with Served(tmp_path) as server:
        tv.open_table(server.url, "turkey", "screen")
        ada.join(server.url, tv.code, "Ada")
        ming.join(server.url, tv.code, "小明")
        tv.start()
        ada.sees(".pile")
        tv.sees(".farm")
        tv.sees_no(".pile")
        finish(server, everyone)
        wins = Counter(winners_at(server, tv.code))
        # From here on nobody touches the TV.
        ada.tap("evening.change_game", game=ada.text("market.name"))
        ada.sees(".lobby")
        ada.tap("home.child")
        ada.reads("preset.child.who")
        ada.start()
        for phone in (ada, ming):
            phone.sees(".held")
        state = server.state(tv.code)
        play(everyone, until=lambda: len(state.playthrough.moves) > 2)
    tv.reads("app.reconnecting")
    with Served(tmp_path, port=server.port) as server:
        for each in everyone:
            each.sees_no(".request")
        finish(server, everyone)
        wins.update(winners_at(server, tv.code))
        ada.reads("evening.so_far", count=2)
        ada.tap("evening.end")
        ada.tap("evening.end")
        for each in everyone:
            expect(each.page.locator(".finale .award")).to_have_count(3)
            each.sees(".trophy")
        podium = tv.page.locator(".podium li").evaluate_all(PODIUM)
        assert podium == {name: wins[name] for name in ("Ada", "小明", "Mochi")}
        ming.page.reload()
        ming.sees(".podium")
        assert ming.page.locator(".finale").count()
        for key in ("results.lobby", "evening.change_game"):
            ada.tap(key, game=ada.text("turkey.name"))
            ada.reads("evening.clear.sure")
            ada.tap("app.cancel")
            ada.sees_no("dialog")
        assert server.state(tv.code).evening.games == 2
        ada.tap("evening.again")
        ada.sees(".held")
        assert server.state(tv.code).evening.games == 0
        for each in everyone:
            each.page.goto("about:blank")
            each.errors[:] = [text for text in each.errors if "WebSocket" not in text and "ERR_" not in text]


def test_the_tally_is_cleared_from_the_podium_once_the_host_agrees(served, person):
    match = finished("turkey", 4)
    code, _others = lay_table(served, match, evening=replace(evening_of([match]), over=True))
    me = person(token=TOKEN).visit(served.url, code)
    me.sees(".finale")
    me.tap("results.lobby")
    me.reads("evening.clear.sure")
    me.tap("results.lobby")
    me.sees(".lobby")
    assert served.state(code).evening.games == 0


def test_with_reduced_motion_the_count_still_keeps_the_winner_for_last(served, person):
    match = finished("turkey", 4)
    code, _others = lay_table(served, match, evening=evening_of([match]))
    me = person(quick=False, token=TOKEN, reduced_motion="reduce")
    me.context.add_init_script("""window.shown = [];
      new MutationObserver(() => {
        const now = [...document.querySelectorAll(".podium .shown .rank")].map((rank) => +rank.textContent);
        const crowned = document.querySelector(".podium .crown") ? ["crown"] : [];
        shown = [...new Set([...shown, ...now.reverse(), ...crowned])];
      }).observe(document, { subtree: true, childList: true });""")
    me.visit(served.url, code).sees(".podium .crown")
    assert me.page.evaluate("shown") == [4, 3, 2, 1, "crown"]


def test_same_as_last_time_is_one_tap_and_brings_back_faces_and_handicaps(served, person):
    tablet = person(TABLET).share(served.url, "market", ["Ada", "Bo"])
    tablet.tap("home.child")
    tablet.page.locator(".chip:has(.face)", has_text="Bo").first.tap()
    tablet.sees(".chip[aria-pressed=true] .face")
    tablet.start()
    first = served.state(tablet.code)
    tablet.page.goto(served.url)
    tablet.tap("home.last_time")
    tablet.sees(".game")
    second = served.state(tablet.code)
    seats = [
        [(s.device and s.name, s.face, s.young, s.bot, s.usual_level) for s in each.lobby.seats]
        for each in (first, second)
    ]
    assert second is not first
    assert seats[0] == seats[1]
    assert [seat.young for seat in second.lobby.seats] == [False, True, False]
    assert (second.lobby.settings, second.playthrough.setup.first) == (first.lobby.settings, 1)

    tablet.page.goto(served.url)
    tablet.tap("home.mine")
    tablet.tap("home.people.forget", name="Bo")
    tablet.sees_no(".last-time")
    assert "Bo" not in tablet.page.evaluate(
        "localStorage['happytable.people'] + localStorage['happytable.lastTime']"
    )


def test_a_childs_head_start_waits_for_the_hosts_return_and_is_not_a_strangers(served, person):
    host = person()

    def child_sits(code):
        wire = Wire(served.url, code, f"child{code}")
        wire.do("sit", name=None, face="dog")
        return served.state(code)

    host.open_table(served.url, "market")
    host.sit("Ada")
    child_sits(host.code)
    host.tap("home.child")
    host.page.locator(".chip:has(.face)", has_text="Dog").first.tap()
    host.sees(".chip[aria-pressed=true] .face")
    host.start()

    host.page.goto(served.url)
    host.tap("home.last_time")
    host.sees(".diner")
    code = host.code
    host.page.goto(served.url)
    state = child_sits(code)
    host.visit(served.url, code).sees(".chip[aria-pressed=true] .face")
    assert [seat.name for seat in state.lobby.seats if seat.young] == ["Dog"]

    host.open_table(served.url, "market")
    host.sit("Ada")
    state = child_sits(host.code)
    host.sees(".diner:nth-child(2)")
    host.switch("market.option.call_it")
    served.until(lambda: state.lobby.settings.call_it)
    assert not any(seat.young for seat in state.lobby.seats)


def test_a_shared_phone_says_what_it_lacks_and_a_larger_window_has_it(served, person):
    phone = person()
    phone.page.goto(served.url)
    phone.choose_on_home("market", "shared")
    phone.reads("market.small_screen.phone")
    phone.sit("Ada")
    phone.sit_another("Bo")
    phone.reads("market.small_screen.why")
    expect(phone.control("home.child")).to_have_attribute("aria-pressed", "false")
    expect(phone.page.locator(".diner", has_text=phone.text("seat.host"))).to_have_count(1)
    phone.page.set_viewport_size({"width": 1024, "height": 768})
    expect(phone.page.get_by_text(phone.text("market.small_screen.why"))).to_have_count(0)


def test_stickers_are_limited_and_do_not_reach_someone_who_has_muted_them(served, person):
    code, _others = lay_table(served, position("turkey", 3, late_pick), guest=GUEST)
    me, muted = (person(token=token).visit(served.url, code) for token in (TOKEN, GUEST))
    muted.tap("menu.title")
    muted.switch("display.chatter", on=False)
    muted.tap("app.close")
    me.tap("stickers.title")
    me.tap("sticker.clap")
    expect(me.page.get_by_role("log")).to_contain_text(me.text("sticker.clap"))
    while not me.page.get_by_text(me.text("stickers.too_many")).count():
        me.tap("stickers.title")
        me.tap("sticker.wow")
    expect(muted.page.get_by_role("log")).not_to_contain_text(me.text("sticker.clap"))
    expect(muted.control("stickers.title")).to_have_count(0)
