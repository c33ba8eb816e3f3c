"""What a shared screen has room for at the market."""

import pytest

from tests.support.evenings import play_at_random
from tests.support.virtual import VirtualTable


def sharing(size, people=2, child=False):
    page = VirtualTable("market").open("a")
    page.do("for_a_child", on=child)
    for _ in range(people):
        page.do("sit", face="cat", screen_size=size)
    return page


def in_force(page):
    """Whether the switch for a child is on, and whether the deck is the children's."""
    return page.lobby["for_a_child"], page.lobby["settings"]["options"].get("kids", False)


def with_a_tablet_away(people=2):
    """Returns the host, and a page that has no seat. The tablet's seats have the ids from 1."""
    table = VirtualTable("market")
    (host,), tablet = table.seat("a"), table.open("b")
    for _ in range(people):
        tablet.do("sit", face="dog")
    tablet.leave()
    return host, table.open("z")


def grant(host):
    return host.attempt("grant", claim=host.lobby["claims"][0]["id"], allow=True)


@pytest.mark.parametrize("child", [False, True])
def test_a_large_screen_seats_five_with_either_deck(child):
    a = sharing("large", 5, child)
    a.do("start")
    assert (len(a.play["own"]), a.table.position.options.kids) == (5, child)


@pytest.mark.parametrize(
    ("size", "room", "refused"), [("phone", 2, "phone_full"), ("small", 5, "table_full")]
)
def test_a_smaller_one_has_only_the_childrens_deck(size, room, refused):
    a = sharing(size, room)
    assert a.attempt("sit", face="cat", screen_size=size) == refused
    assert a.attempt("configure", settings={"options": {"kids": False}}) == "shared_needs_kids"
    a.do("start")
    assert a.table.position.options.kids


@pytest.mark.parametrize("child", [False, True])
def test_a_lack_of_room_does_not_turn_on_the_switch_for_a_child(child):
    a = sharing("phone", child=child)
    assert in_force(a) == (child, True)
    a.table.restart()
    (a := a.table.open("a")).do("remove", seat=1)
    assert in_force(a) == (child, child)


def test_a_childs_game_that_is_chosen_later_outlasts_the_sharing():
    a = sharing("phone")
    a.do("for_a_child", on=True)
    a.do("remove", seat=1)
    assert in_force(a) == (True, True)


def test_the_deck_and_the_bots_follow_the_window_and_house_rules_stay():
    a = sharing("large")
    a.do("add_bot")
    a.do("house_rules", options={"singles": True})
    for size, kids, level in (("small", True, "easy"), ("large", False, "normal")):
        a.do("resize", screen_size=size)
        assert (a.lobby["screen_size"], *in_force(a)) == (size, False, kids)
        assert (a.lobby["seats"][2]["bot"], a.lobby["house_rules"]) == (level, {"singles": True})


def test_the_full_deck_comes_back_after_a_visit_to_the_other_game():
    a = sharing("phone")
    a.do("change_game", game="turkey")
    assert not a.lobby["for_a_child"]
    a.do("remove", seat=1)
    a.do("change_game", game="market")
    assert in_force(a) == (False, False)


def test_a_game_keeps_its_deck_and_the_rematch_is_fitted():
    a = sharing("large")
    a.do("start")
    a.do("resize", screen_size="small")
    a.do("configure", settings={"cap_ms": 400})
    assert in_force(a) == (False, False)
    play_at_random(a.table)
    a.do("start")
    assert (in_force(a), a.table.position.options.kids) == ((False, True), True)


def test_a_crowded_phone_holds_up_only_the_deal():
    a = sharing("large", 3)
    a.do("resize", screen_size="phone")
    a.table.open("b").do("sit", face="dog")
    assert a.attempt("start") == "phone_full"
    a.do("remove", seat=2)
    a.do("start")


def test_a_device_with_no_seat_has_no_size():
    watcher = sharing("large").table.open("z")
    assert (watcher.attempt("resize", screen_size="phone"), watcher.lobby["screen_size"]) == (
        "not_your_seat",
        None,
    )


def test_in_the_lobby_the_deck_follows_seats_that_move_to_a_phone_and_back():
    host, phone = with_a_tablet_away(3)
    assert phone.attempt("claim", seats=[1, 2, 3], screen_size="phone") == "phone_full"
    phone.do("claim", seats=[1, 2], screen_size="phone")
    assert (grant(host), in_force(host)) == (None, (False, True))
    host.table.open("b").do("take_back", seat=1)
    assert in_force(host) == (False, False)


def test_a_phone_takes_over_only_one_full_hand():
    host, phone = with_a_tablet_away()
    phone.do("claim", seats=[1, 2], screen_size="phone")
    host.do("start")
    assert grant(host) == phone.attempt("claim", seats=[1, 2], screen_size="phone") == "shared_needs_kids"
    phone.do("claim", seats=[1], screen_size="phone")
    assert (grant(host), len(phone.play["own"])) == (None, 1)
