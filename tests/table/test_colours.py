"""Each seat's colour."""

from random import Random

import pytest

from happytable.table.games.registry import PLUGINS
from happytable.table.lobby.colours import COLOURS
from happytable.table.protocol.refusals import Refusal
from happytable.table.retries import Retry, first_entries
from tests.support.evenings import at_pebbles, standings, win
from tests.support.games import RECORDS
from tests.support.virtual import VirtualTable
from tests.table.test_retries import record_in, retried


def colours(page, which="seats"):
    return [seat["colour"] for seat in page.lobby[which]]


def seated(*wanted):
    table = VirtualTable("turkey")
    pages = [table.open(device) for device in "abcde"[: len(wanted)]]
    for page, colour in zip(pages, wanted, strict=True):
        page.do("sit", face="cat", colour=colour)
    return table, *pages


def test_the_second_to_choose_a_colour_gets_the_first_that_is_free():
    _, a, b, _ = seated("pink", "pink", None)
    assert colours(a) == ["pink", "red", "blue"]
    assert b.attempt("set_seat", seat=1, name="Bo", colour="pink") == "colour_taken"
    assert a.lobby["seats"][1]["name"] == "Dog"
    b.do("set_seat", seat=1, name="Bo", colour="red")
    b.do("set_seat", seat=1, colour="green")
    assert colours(a) == ["pink", "green", "blue"]


def test_only_its_owner_or_the_host_changes_a_colour_and_in_company_only_in_the_lobby():
    _, a, b = seated(None, None)
    a.do("add_bot")
    assert b.attempt("set_seat", seat=0, colour="pink") == "host_only"
    assert a.attempt("set_seat", seat=2, colour="pink") == "not_now"
    assert a.attempt("set_seat", seat=0, colour="beige") == "malformed"
    a.do("set_seat", seat=1, colour="pink")
    a.do("start")
    assert a.attempt("set_seat", seat=0, colour="green") == "not_now"


def test_a_bot_gives_up_its_colour_and_no_other_bot_changes():
    table, a = seated("green")
    for _ in range(3):
        a.do("add_bot")
    a.do("set_seat", seat=0, colour="red")
    assert colours(a) == ["red", "purple", "blue", "yellow"]
    table.open("b").do("sit", face="dog", colour="blue")
    assert colours(a) == ["red", "purple", "green", "yellow", "blue"]


def test_a_bot_keeps_a_latecomers_colour_until_the_game_is_over():
    table, a = seated("green")
    a.do("start")
    a.do("stand_in", seat=0, on=True)
    for device, colour in zip("bc", ("red", "green"), strict=True):
        table.open(device).do("sit", face="dog", colour=colour)
    assert (colours(a), colours(a, "waiting")) == (["green", "red", "blue"], ["red", "yellow"])
    a.do("back_to_lobby")
    assert colours(a) == ["green", "purple", "blue", "red", "yellow"]


def test_with_more_people_and_bots_than_colours_every_latecomer_still_has_their_own():
    table, a = seated(None)
    for _ in range(4):
        a.do("add_bot")
    a.do("start")
    for device in "bcde":
        table.open(device).do("sit", face="dog")
    a.do("back_to_lobby")
    assert colours(a) == ["red", "pink", "orange", "blue", "yellow"]


def test_a_colour_outlasts_other_seats_a_change_of_game_and_a_restart():
    table, a, b, _ = seated("pink", "green", "red")
    b.do("remove", seat=1)
    a.do("change_game", game="market")
    a.do("start")
    table.restart()
    assert colours(table.open("a")) == ["pink", "red", "blue"]


def test_the_evening_has_the_colour_of_someone_who_has_left():
    table, a, b, _ = at_pebbles()
    b.do("set_seat", seat=1, colour="orange")
    win(table, "B")
    a.do("back_to_lobby")
    b.do("remove", seat=1)
    a.do("set_seat", seat=0, colour="pink")
    assert standings(a, "name", "colour") == [("B", "orange"), ("A", "pink"), ("C", "yellow")]


def test_a_retry_has_the_colours_that_it_is_given_if_there_is_one_for_each_seat():
    record = record_in(RECORDS / "market-4-wild.json")
    assert colours(retried(record, 1).open("a")) == list(COLOURS[:4])
    assert colours(retried(record, 1, colours=COLOURS[3:]).open("a")) == list(COLOURS[3:])
    for unfit in (COLOURS[:3], ("pink", *COLOURS[3:])):
        with pytest.raises(Refusal, match="malformed"):
            first_entries(PLUGINS["market"], "a", Retry(record, 1, "fox", colours=unfit), Random(0))


def test_someone_alone_with_bots_may_change_colour_in_mid_game():
    _, a = seated(None)
    a.do("start")
    a.do("set_seat", seat=0, colour="blue")
    assert colours(a) == ["blue", "red", "yellow"]
