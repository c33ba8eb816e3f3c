"""Whole games on phones."""

from playwright.sync_api import expect

import happytable as ht
from tests.support.chromium import HOME_NETWORK
from tests.support.games import RECORDS, both_games
from tests.support.laid import finish, skip_to_near_the_end
from tests.support.person import play, play_a_few_moves
from tests.support.served import Served


@both_games
def test_two_phones_and_a_bot_on_an_insecure_origin(served, person, game):
    url = served.url.replace("127.0.0.1", HOME_NETWORK)
    ada, ming = person(), person(language="zh-TW")
    ada.open_table(url, game)
    assert (
        ada.page.evaluate("[isSecureContext, 'clipboard' in navigator, 'randomUUID' in crypto]")
        == [False] * 3
    )
    ada.sit("<b>Ada</b>")
    ada.reads("invite.same_wifi")
    ada.tap("invite.copy")
    ada.reads("invite.copied")
    ming.page.goto(url)
    ming.tap("home.have_code")
    box = ming.page.get_by_role("textbox")
    expect(box).to_be_empty()
    box.fill(ada.code.lower())
    ming.tap("home.join")
    ming.sit("小明")
    expect(ming.page.locator(".seats b").first).to_have_text("<b>Ada</b>")
    ada.start()
    state = served.state(ada.code)
    play([ada, ming], until=lambda: len(state.playthrough.moves) > 15)
    ming.page.reload()
    assert min(play([ada, ming])) > 3
    with ada.page.expect_download() as download:
        ada.tap("results.download")
    match = ht.Match.from_record(download.value.path().read_bytes())
    assert match.players == ["<b>Ada</b>", "小明", "Mochi"]
    scores = sorted(match.result.scores, reverse=True)
    expect(ming.page.locator(".total")).to_have_text([f"{score} 分" for score in scores])
    ada.tap("results.rematch")
    ming.sees(".game")
    assert state.playthrough.setup.first == (match.to_record().setup.first + 1) % 3


def test_bots_at_once_with_the_staging_on_then_the_replay_from_the_home_page(served, person):
    me = person(quick=False)
    me.open_table(served.url, "turkey", "solo")
    state = served.state(me.code)
    with me.glimpses(".count-aloud"), me.glimpses(".runner.out"):
        play([me], until=lambda: state.playthrough and state.playthrough.state.round > 1)
    code = me.code
    skip_to_near_the_end(served, code)
    skip = me.page.get_by_role("button", name=me.text("app.skip"))
    while me.take_a_turn() != "over":
        skip.evaluate_all("buttons => buttons[0]?.click()")
    me.tap("app.home")
    me.replay_last_game()
    me.sees(".chart")
    me.tap("replay.forward")
    me.reads("replay.move", n=1, of=len(served.state(code).playthrough.moves))


def test_a_saved_record_opens_in_the_replay(served, person):
    me = person()
    me.page.goto(served.url)
    me.open_record(RECORDS / "market-3-kids.json")
    me.reads("market.coach.untimed")


def test_an_open_page_carries_on_by_itself_after_the_server_restarts(tmp_path, person):
    me = person()
    with Served(tmp_path) as first:
        me.open_table(first.url, "turkey", "solo")
        me.sees(".pickable[aria-disabled=false], .option")
    me.reads("app.reconnecting")
    assert me.take_a_turn()
    with Served(tmp_path, port=first.port) as second:
        second.until(lambda: me.code in second.tables.runners)
        play_a_few_moves(second, [me])
        finish(second, [me])
        me.page.goto("about:blank")
    # A picture may also be asked for while the server is away.
    me.errors[:] = [error for error in me.errors if "WebSocket" not in error and "net::ERR_" not in error]


def test_the_language_follows_the_browser_can_be_switched_and_covers_refusals(served, person):
    me = person(language="zh-TW")
    me.page.goto(f"{served.url}?t=WRONG")
    me.reads("refused.no_such_table")
    me.tap("app.home")
    me.tap("home.more")
    me.page.get_by_role("button", name="English").tap()
    expect(me.page).to_have_title("Happy Table")
    me.page.reload()
    expect(me.page.locator("html")).to_have_attribute("lang", "en")


def test_enter_does_not_submit_while_an_ime_is_composing(served, person):
    me = person(language="zh-TW")
    me.open_table(served.url, "turkey")
    name = me.page.get_by_label(me.text("identity.name"))
    press = """(field, how) => field.dispatchEvent(
      new KeyboardEvent("keydown", {key: "Enter", bubbles: true, cancelable: true, ...how}))"""
    assert [name.evaluate(press, how) for how in ({"isComposing": True}, {"keyCode": 229}, {})] == [
        False,
        False,
        True,
    ]
