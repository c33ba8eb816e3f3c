"""A big screen, one shared device, and a mix."""

from playwright.sync_api import expect

from tests.support.games import both_games
from tests.support.laid import TOKEN, early_race, finish, lay_table, position
from tests.support.person import TABLET, TV, play
from tests.support.wire import Wire


def share(person, served, game, names):
    return person(TABLET).share(served.url, game, names)


def test_a_big_screen_with_phones_and_a_latecomer(served, person):
    screen, ada, ming, late = person(TV), person(), person(language="zh-TW"), person()
    screen.open_table(served.url, "market", "screen")
    screen.sees("svg.qr")
    screen.tap("home.child")
    screen.reads("market.preset.child")
    ada.join(served.url, screen.code, "Ada")
    ming.join(served.url, screen.code, "小明")
    screen.start()
    screen.sees(".watching")
    expect(screen.page.locator(".held")).to_have_count(0)
    late.page.goto(f"{served.url}?t={screen.code}")
    late.tap("watch.join")
    late.sit("Leo")
    assert finish(served, [ada, ming, screen, late])[2:] == [0, 0]
    ada.tap("results.rematch")
    late.sees(".held")


def test_turkey_on_one_device_with_one_hand_over_each_a_round(served, person):
    device = share(person, served, "turkey", ["Ada", "Bo", "Cy"])
    device.start()
    page, state = device.page, served.state(device.code)

    def play_until_the_curtain_of(round):
        return play(
            [device], lambda: state.playthrough.state.round == round and page.locator(".curtain").count()
        )

    play_until_the_curtain_of(3)
    for leave_and_return in (page.reload, lambda: (page.go_back(), device.sees(".home"), page.go_forward())):
        page.locator(".lift").tap()
        device.sees(".pile")
        leave_and_return()
        device.sees(".curtain")
        expect(page.locator(".pile, .chosen")).to_have_count(0)
    taps, made = play_until_the_curtain_of(6)[0], state.playthrough.moves
    third_round = [index for index, move in enumerate(made) if move.type == "diet"][2]
    later = made[third_round + 1 :]
    assert taps == len(later) + sum(move.type == "pick" for move in later)


def test_the_market_on_one_tablet_with_two_touches_at_once(served, person):
    def both_fit(match, view):
        buyers = [seat for seat in match.to_move if match.legal_moves(seat)[0].type == "shop"]
        return early_race(match, view) and buyers[:2] == [0, 1]

    match = position("market", 4, both_fit, {"kids": True})
    code, _ = lay_table(served, match, mine=4)
    tablet = person(TABLET, token=TOKEN)
    tablet.page.goto(f"{served.url}?t={code}")
    tablet.sees(".held.playable")
    tablet.reads("market.open_hands")
    facing = tablet.page.locator(".panel").evaluate_all(
        "all => all.map(each => getComputedStyle(each).rotate)"
    )
    assert facing == ["none", "90deg", "180deg", "-90deg"]
    fingers = []
    for seat in (0, 1):
        name = ", ".join(tablet.text(f"market.ingredient.{each}") for each in match.legal_moves(seat)[0].card)
        box = (
            tablet.page.locator(".panel")
            .nth(seat)
            .get_by_role("button", name=name, exact=True)
            .bounding_box()
        )
        fingers.append({"id": seat, "x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2})
    touch = tablet.context.new_cdp_session(tablet.page)
    touch.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": fingers})
    tablet.sees(".takes")
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    grabs = next(race["grabs"] for race in served.state(code).record()["races"] if race["grabs"])
    assert sorted(grab["seat"] for grab in grabs) == [0, 1]
    assert sorted(grab["outcome"] for grab in grabs) == ["late", "won"]


@both_games
def test_a_shared_tablet_a_phone_and_a_bot_survive_a_reload_of_each(served, person, game):
    tablet, phone = share(person, served, game, ["Ada", "Bo"]), person()
    phone.join(served.url, tablet.code, "Cy")
    tablet.tap("lobby.add_bot")
    tablet.start()
    state = served.state(tablet.code)
    for moves, device in ((2, tablet), (4, phone)):
        play([tablet, phone], until=lambda moves=moves: len(state.playthrough.moves) >= moves)
        device.page.reload()
        device.sees(".tray, .side")
        expect(device.page.locator(".perch.mine, .panel")).to_have_count(2 if device is tablet else 1)
    finish(served, [tablet, phone])
    expect(phone.page.locator(".podium li")).to_have_count(4)
    assert "automatic" not in served.state(tablet.code).record()


def test_when_nobody_joins_the_lobby_explains_why(served, person):
    host = person()
    host.page.clock.install()
    host.open_table(served.url, "turkey")
    host.sit("Ada")
    expect(host.page.get_by_text(host.text("invite.help.3"))).to_be_hidden()
    host.page.clock.fast_forward(41_000)
    # The clock runs on, so the usual wait would also let a much later timer through.
    expect(host.page.get_by_text(host.text("invite.help.3"))).to_be_visible(timeout=20_000)


def test_a_shared_devices_lobby_keeps_the_invitation_folded_until_a_phone_has_joined(served, person):
    me = person().share(served.url, "turkey", ["Ada"])
    me.page.reload()
    folded = me.page.locator("details svg.qr")
    expect(folded).to_be_attached()
    expect(folded).to_be_hidden()
    me.page.get_by_text(me.text("invite.someone")).tap()
    expect(folded).to_be_in_viewport(ratio=0.99)
    Wire(served.url, me.code, "guest").do("sit", name="Bo", face="dog")
    me.sees(".tabletop svg.qr")


def test_a_shared_device_holds_the_reveal_until_everyone_is_looking(served, person):
    device = share(person, served, "turkey", ["Ada", "Bo"])
    device.page.evaluate("localStorage['happytable.quick'] = 'false'")
    device.start()
    play([device], until=device.page.get_by_text(device.text("turkey.reveal")).count)
    expect(device.page.locator(".runner.out")).to_have_count(0)
    with device.glimpses(".count-aloud"):
        device.tap("turkey.reveal")
