"""What people type and choose just works."""

import pytest
from playwright.sync_api import expect

from tests.support.laid import TOKEN, early_race, late_pick, lay_table, position
from tests.support.wire import Wire, new_table


def test_two_guests_who_keep_the_defaults_differ(served, person):
    code = new_table(served.url)
    guests = [person().visit(served.url, code), person(language="zh-TW").visit(served.url, code)]
    for guest in guests:
        guest.sees(".identity")
    for guest in guests:
        guest.sit("")
    expect(guests[0].page.locator(".players .seats b")).to_have_text(["Cat", "Dog"])
    expect(guests[1].page.locator(".players .seats b")).to_have_text(
        [guests[1].text("face.cat"), guests[1].text("face.dog")]
    )


def test_a_solo_host_has_a_name_that_others_can_use(served, person):
    host = person(language="zh-TW")
    host.open_table(served.url, "turkey", "solo")
    expect(person().visit(served.url, host.code).page.locator(".perch").first).to_contain_text("Cat")


def test_a_wrong_code_can_be_put_right_with_a_pasted_invitation(served, person):
    me, code = person(), new_table(served.url)
    me.page.goto(served.url)
    me.tap("home.have_code")
    box = me.page.get_by_label(me.text("home.code"))
    box.fill("WRONG")
    me.tap("home.join")
    me.reads("refused.no_such_table")
    expect(box).to_have_value("WRONG")
    box.clear()
    me.page.keyboard.insert_text(f"Come and play! http://192.168.1.20:8088/?t={code}")
    me.tap("home.join")
    me.sees(".identity")
    assert me.code == code


def test_hints_go_on_after_a_reload_during_one(served, person):
    code, _others = lay_table(served, position("turkey", 3, late_pick), hints=True)
    me = person(token=TOKEN).visit(served.url, code)
    me.tap("turkey.ask_hint")
    me.page.reload()
    me.tap("turkey.ask_hint")
    me.sees(".advice")


def test_gifts_stay_on_the_screen_when_two_share_a_phone(served, person):
    code, _others = lay_table(served, position("market", 3, early_race, {"kids": True}), mine=2)
    state, giver = served.state(code).playthrough.state, Wire(served.url, code, "p2")
    me = person(token=TOKEN).visit(served.url, code)
    me.sees(".held.playable")
    for _ in range(8):
        state.hands[2].append(state.hands[2][0])
        state.owes_checkout[2] = True
        giver.catch_up()
        assert giver.move({"type": "give", "card": state.hands[2][0], "to": 0}) is None
        expect(me.page.locator(".panel-0 .held")).to_have_count(len(state.hands[0]))
        for card in me.page.locator(".panel-0 .held").all():
            expect(card).to_be_in_viewport(ratio=0.99)


@pytest.mark.parametrize(
    ("contents", "words"),
    [
        (b"", "replay.empty"),
        (b"{}", "refused.bad_record"),
        (b'{"format": "happyt', "refused.bad_record"),
        (b'{"format": "happytable-backup/1"}', "home.backup_elsewhere"),
        (b'{"format": "happytable-progress/1", "people": []}', "progress.nothing_new"),
    ],
)
def test_a_file_that_is_no_record_is_explained_in_the_players_words(served, person, contents, words):
    me = person(language="zh-TW")
    me.page.goto(served.url)
    me.open_record({"name": "x.json", "mimeType": "text/plain", "buffer": contents})
    expect(me.page.get_by_text(me.text(words), exact=True)).to_be_visible()
    me.errors[:] = [error for error in me.errors if "400" not in error]
