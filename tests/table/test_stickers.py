"""Stickers reach every page, and change nothing else."""

from random import Random

from tests.support.evenings import at_pebbles, play_at_random, win
from tests.support.games import both_games
from tests.support.virtual import VirtualTable


def stickers(page):
    return [(notice["seat"], notice["name"]) for notice in page.heard if notice["type"] == "sticker"]


def attempts(page, seat, count):
    return [page.attempt("sticker", seat=seat, name="wow") for _ in range(count)]


def test_every_page_gets_one_at_any_stage_and_nothing_is_stored():
    table, a, b, _ = at_pebbles()
    screen, late = table.open("tv", screen=True), table.open("d")

    def send(page, seat, name):
        rows = list(table.storage.rows)
        page.do("sticker", seat=seat, name=name)
        assert table.storage.rows == rows

    send(a, 0, "clap")
    a.do("start")
    send(b, 1, "laugh")
    late.do("sit", face="fox")
    send(late, 3, "think")
    a.do("pause", on=True)
    send(b, 1, "oops")
    a.do("pause", on=False)
    win(table, "A", start=False)
    send(a, 0, "love")
    for page in (a, b, screen, late):
        assert stickers(page) == [(0, "clap"), (1, "laugh"), (3, "think"), (1, "oops"), (0, "love")]
    assert stickers(table.open("e")) == []


def test_only_the_seats_holder_may_send_one_of_the_six():
    table, a, b, _ = at_pebbles()
    a.do("add_bot")
    for page, seat in ((a, 1), (a, 3), (table.open("z"), 0), (table.open("a", screen=True), 0)):
        assert attempts(page, seat, 1) == ["not_your_seat"]
    assert (attempts(a, 9, 1), a.attempt("sticker", seat=0, name="<b>")) == (["no_such_seat"], "malformed")
    assert (stickers(b), attempts(b, 1, 3)) == ([], [None] * 3)


def test_a_burst_of_three_and_then_one_every_three_seconds_whatever_the_page_does():
    table, a, b, _ = at_pebbles()
    assert attempts(b, 1, 4) == [None, None, None, "too_fast"]
    b.leave()
    a.do("change_game", game="turkey")
    b = table.open("b")
    table.wait(2.9)
    assert (attempts(b, 1, 1), attempts(a, 0, 1)) == (["too_fast"], [None])
    table.wait(0.1)
    assert attempts(b, 1, 2) == [None, "too_fast"]
    table.wait(60)
    assert attempts(b, 1, 4) == [None, None, None, "too_fast"]
    assert len(stickers(a)) == 8


def test_one_that_is_sent_again_after_a_reconnection_shows_once():
    table, a, b, _ = at_pebbles()
    id = b.ask("sticker", seat=1, name="wow")
    table.open("b").do("sticker", id=id, seat=1, name="wow")
    assert stickers(a) == [(1, "wow")]


@both_games
def test_every_race_clock_and_delay_is_as_it_would_have_been(game):
    def heard(chatty):
        table = VirtualTable(game)
        pages = table.seat("ab", {"b": 0.2}, **({"turn_clock": 15} if game == "turkey" else {}))
        screen, times = table.open("tv", screen=True), []
        send = screen.send
        screen.send = lambda data: (send(data), b'"play"' in data and times.append(table.clock.time))
        for tenth in range(0, 600 * chatty, 3):
            table.clock.call_at(table.clock.time + tenth / 10 + 0.013, attempts, pages[1], 1, 1)
        pages[0].do("start")
        play_at_random(table, Random(1), idle=[1])
        assert bool(stickers(screen)) == chatty
        plays = [notice for page in table.pages for notice in page.heard if notice["type"] == "play"]
        return plays, times, table.finished[0].record

    assert heard(chatty=True) == heard(chatty=False)
