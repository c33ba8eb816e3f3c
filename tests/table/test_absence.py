"""Absence never costs anyone what is theirs."""

import pytest

from tests.support.farms import names, picking, play_out
from tests.support.virtual import VirtualTable


@pytest.fixture
def table():
    return VirtualTable("turkey")


def claim(claimant, seats, host):
    claimant.do("claim", seats=seats)
    host.do("grant", claim=host.lobby["claims"][-1]["id"], allow=True)


def seats_of(page):
    return [own["seat"] for own in page.play["own"]]


def sharing(table, others=""):
    """Device a has two seats."""
    a = table.open("a")
    a.do("sit", name="Twin", face="dog")
    a.leave()
    return picking(table, f"a{others}")


# Acting hosts.


def test_a_missing_hosts_role_is_lent_until_they_return(table):
    a, b, _ = picking(table)
    a.leave()
    table.wait(19)
    assert not b.lobby["acts_as_host"]
    table.wait(2)
    assert (b.lobby["acts_as_host"], b.lobby["host"]) == (True, False)
    assert (table.open("a").lobby["acts_as_host"], b.lobby["acts_as_host"]) == (True, False)


@pytest.mark.parametrize("playing", [False, True])
def test_an_acting_host_can_do_nothing_that_the_host_could_not_undo(table, playing):
    a, b, c = picking(table) if playing else table.seat("abc")
    a.leave()
    table.wait(21)
    # The acting host's own socket drops, and the role moves on at once.
    b.leave()
    table.wait(0.07)
    forbidden = [
        *({"kind": "remove", "seat": seat} for seat in (0, 1)),
        {"kind": "set_seat", "seat": 0, "name": "Fool"},
        {"kind": "make_host", "seat": 2},
        {"kind": "let_back", "watcher": "y"},
        *([{"kind": "back_to_lobby"}] if playing else []),
    ]
    assert c.lobby["acts_as_host"]
    assert {c.attempt(**command) for command in forbidden} == {"host_only"}
    c.do("lock", on=True)
    assert (table.open("a").lobby["host"], table.open("b").lobby["seats"][1]["mine"]) == (True, True)


def test_an_acting_host_keeps_the_evening_going(table):
    a, b, c = picking(table)
    a.leave()
    table.wait(21)
    b.do("stand_in", seat=0, on=True)
    play_out(table, [b, c])
    b.do("start", stand_ins=True)
    play_out(table, [b, c])
    assert [set(game.devices) for game in table.finished] == [{"a", "b", "c"}] * 2


def test_an_acting_host_can_remove_a_watcher_whom_the_host_can_let_back(table):
    a, b, c = picking(table)
    for page in (a, c):
        page.leave()
    table.wait(21)
    claim(table.open("z"), [2], b)
    nuisance, _old_phone = table.open("y"), table.open("c")
    assert [b.attempt("remove_watcher", watcher=each) for each in "yc"] == [None, "host_only"]
    table.open("a").do("let_back", watcher="y")
    assert (nuisance.closed, table.open("y").closed) == (True, False)


def test_a_latecomer_never_acts_for_the_host(table):
    players, late = picking(table), table.open("z")
    late.do("sit", name="Z", face="fox")
    play_out(table, players)
    for page in players:
        page.leave()
    table.wait(21)
    late.do("claim", seats=[0])
    assert late.attempt("grant", claim=late.lobby["claims"][0]["id"], allow=True) == "host_only"
    assert not late.lobby["attended"]


def test_a_hosts_forgotten_big_screen_does_not_hold_up_the_game(table):
    a, b, _ = picking(table)
    table.open("a", screen=True)
    a.leave()
    b.do("stand_in", seat=0, on=True)


def test_a_guest_cannot_start_while_the_host_is_choosing_a_face_or_sending_the_link(table):
    host, guest = table.open("a"), table.open("b")
    guest.do("sit", face="cat")
    assert guest.attempt("start") == "host_only"
    host.leave()
    table.wait(19)
    assert guest.attempt("start") == "host_only"


def test_the_host_can_hand_the_table_over_before_going(table):
    a, b, _ = picking(table)
    a.do("make_host", seat=1)
    assert (a.lobby["acts_as_host"], b.lobby["host"], b.attempt("back_to_lobby")) == (False, True, None)


def test_a_watcher_gains_nothing_while_the_players_of_a_locked_table_are_offline(table):
    players, watcher = picking(table), table.open("z")
    watcher.do("sit", name="Z", face="fox")
    players[0].do("lock", on=True)
    for page in players:
        page.leave()
    watcher.do("claim", seats=[0])
    table.wait(600)
    assert watcher.attempt("grant", claim=watcher.lobby["claims"][0]["id"], allow=True) == "host_only"
    assert (watcher.play["own"], watcher.lobby["acts_as_host"]) == ([], False)
    assert [seats_of(table.open(device)) for device in "abc"] == [[0], [1], [2]]
    assert (watcher.lobby["claims"], watcher.lobby["claim_refused"]) == ([], True)


def test_an_acting_hosts_private_window_gets_neither_the_table_nor_the_seat_for_good(table):
    a, b, _ = picking(table)
    a.leave()
    table.wait(21)
    window = table.open("z")
    claim(window, [0], b)
    assert [window.attempt("remove", seat=2), window.attempt("back_to_lobby")] == ["host_only"] * 2
    assert window.attempt("set_seat", seat=0, name="Fool") == "host_only"
    window.do("lock", on=True)
    table.restart()
    a, window = table.open("a"), table.open("z")
    assert (a.lobby["host"], a.lobby["seats"][0]["mine_to_take_back"]) == (True, True)
    a.do("take_back", seat=0)
    assert (seats_of(a), seats_of(window), window.attempt("take_back", seat=0)) == ([0], [], "not_your_seat")
    assert window.attempt("claim", seats=[1]) == "not_now"
    assert [seat["seen_elsewhere"] for seat in a.lobby["seats"]] == [True, False, False]


def test_with_a_big_screen_as_host_the_first_player_can_fill_an_absent_players_seat_but_no_more():
    table = VirtualTable("turkey", host="tv")
    table.open("tv", screen=True)
    a, b, c = pages = [table.open(device) for device in "abc"]
    for page in pages:
        page.do("sit", face="cat")
    a.do("start")
    assert a.attempt("stand_in", seat=2, on=True) == "seat_in_use"
    c.leave()
    assert [page.attempt("stand_in", seat=2, on=True) for page in (b, a)] == ["host_only", None]
    claim(table.open("z"), [2], a)
    assert [a.attempt("remove", seat=2), a.attempt("lock", on=True)] == ["host_only"] * 2


def test_the_first_player_can_still_start_while_the_big_screen_is_on_the_replay():
    table = VirtualTable("turkey", host="tv")
    table.open("tv", screen=True).leave()
    a = table.open("a")
    a.do("sit", face="cat")
    a.do("start")


def test_a_bot_stands_in_for_the_absent_until_they_take_over(table):
    a, b, _ = picking(table)
    b.leave()
    a.do("stand_in", seat=1, on=True)
    table.wait(2)
    assert (a.farm["picked"], a.play["automatic"]) == ([False, True, False], [0])
    table.open("b").do("stand_in", seat=1, on=False)
    assert a.lobby["seats"][1]["bot"] is None


# Claims.


def test_the_host_can_give_a_dead_phones_seat_to_another_and_both_keep_the_game(table):
    a, b, c = picking(table)
    spare = table.open("z")
    assert spare.attempt("claim", seats=[1]) == "seat_in_use"
    b.leave()
    assert (a.attempt("claim", seats=[1]), a.lobby["claimable"], spare.lobby["claimable"]) == (
        "not_now",
        [],
        [[1]],
    )
    spare.do("claim", seats=[1])
    assert spare.play["own"] == []
    a.do("grant", claim=a.lobby["claims"][0]["id"], allow=True)
    assert (len(spare.own["choices"]), table.open("b").play["own"]) == (6, [])
    play_out(table, [a, spare, c])
    assert table.finished[0].devices == {"a": 0, "b": 1, "z": 1, "c": 2}


def test_a_refused_claim_is_reported(table):
    a, b, _ = picking(table)
    b.leave()
    spare = table.open("z")
    spare.do("claim", seats=[1])
    a.do("grant", claim=a.lobby["claims"][0]["id"], allow=False)
    assert spare.lobby["claim_refused"]
    spare.do("claim", seats=[1])
    assert not spare.lobby["claim_refused"]


@pytest.mark.parametrize("claims", [[[0, 1]], [[1], [0]]])
def test_a_dead_shared_devices_replacement_takes_all_its_seats_and_no_others(table, claims):
    a, b, c = sharing(table, "bc")
    a.leave()
    c.leave()
    table.wait(21)
    spare = table.open("z")
    assert (spare.lobby["claimable"], spare.attempt("claim", seats=[0, 3])) == ([[0, 1], [3]], "not_now")
    host = b
    for seats in claims:
        claim(spare, seats, host)
        host = spare
    assert (seats_of(spare), spare.attempt("claim", seats=[3])) == ([0, 1], "not_now")


def alone(table):
    return picking(table, "a")


def with_a_rivals_stand_in(table):
    a, b = picking(table, "ab")
    b.do("stand_in", seat=1, on=True)
    return a, b


def after_a_rival_has_left(table):
    a, b = picking(table, "ab")
    b.do("remove", seat=1)
    return a, b


@pytest.mark.parametrize("restart", [False, True])
@pytest.mark.parametrize("begin", [alone, sharing, with_a_rivals_stand_in, after_a_rival_has_left, picking])
def test_a_code_alone_gets_no_seat_however_long_everyone_is_away(table, begin, restart):
    for page in begin(table):
        page.leave()
    if restart:
        table.restart()
    stranger, accomplice = table.open("z"), table.open("y")
    accomplice.do("sit", face="fox")
    stranger.do("claim", seats=[0])
    assert not stranger.lobby["attended"]
    table.wait(600)
    waiting = stranger.lobby["claims"][0]["id"]
    for page in (stranger, accomplice):
        assert page.attempt("grant", claim=waiting, allow=True) == "host_only"
        assert not any(notice.get("own") for notice in page.heard)
    assert 0 in seats_of(table.open("a"))
    assert stranger.lobby["claim_refused"]


def test_a_claim_waits_for_someone_to_come_back_and_agree(table):
    for page in picking(table, "ab"):
        page.leave()
    spare = table.open("z")
    spare.do("claim", seats=[1])
    table.wait(600)
    a = table.open("a")
    assert spare.lobby["attended"]
    a.do("grant", claim=a.lobby["claims"][0]["id"], allow=True)
    assert seats_of(spare) == [1]


def test_nobody_who_left_a_seat_can_claim_a_rivals(table):
    a, b, _ = picking(table)
    b.leave()
    a.do("remove", seat=0)
    assert a.attempt("claim", seats=[1]) == "not_now"


@pytest.mark.parametrize("remover", ["z", "a"])
def test_a_claimed_seat_that_is_left_or_removed_goes_back_to_its_last_holder(table, remover):
    a, b, _ = picking(table)
    b.leave()
    spare = table.open("z")
    claim(spare, [1], a)
    {"z": spare, "a": a}[remover].do("remove", seat=1)
    assert a.lobby["seats"][1]["stand_in"]
    assert (seats_of(table.open("b")), names(a), spare.closed) == ([1], ["A", "B", "C"], remover == "a")


def test_the_host_sees_an_old_phone_among_the_watchers_and_can_end_its_right(table):
    a, b, _ = picking(table)
    b.leave()
    claim(spare := table.open("z"), [1], a)
    old = table.open("b")
    assert a.lobby["watchers"] == [{"id": "b", "screen": False, "may_take_back": [1]}]
    a.do("remove_watcher", watcher="b")
    assert (old.closed, seats_of(spare), a.lobby["seats"][1]["claimed"]) == (True, [1], False)


def test_a_seat_is_not_given_back_to_a_tablet_that_could_not_show_two_full_hands():
    table = VirtualTable("market")
    a, tablet = table.seat("ab", options={"kids": True})
    tablet.do("sit", face="dog", screen_size="small")
    tablet.leave()
    claim(phone := table.open("z"), [2], a)
    a.do("configure", settings={"options": {"kids": False}})
    a.do("start")
    phone.do("remove", seat=2)
    assert seats_of(table.open("b")) == [1]


def test_an_old_phone_that_sits_down_afresh_gives_up_its_old_seat(table):
    a, b, _ = picking(table)
    b.leave()
    claim(table.open("z"), [1], a)
    b = table.open("b")
    b.do("sit", name="Brother", face="fox")
    assert b.attempt("take_back", seat=1) == "not_your_seat"


def test_a_device_stays_marked_as_shared_when_one_of_its_people_leaves(table):
    a, _ = sharing(table, "b")
    a.do("remove", seat=0)
    assert [seat["shared"] for seat in table.open("a").lobby["seats"]] == [False, True, False]
