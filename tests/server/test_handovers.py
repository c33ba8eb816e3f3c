"""Whoever is at the computer, and nobody else, can give a returning device its past."""

from unittest.mock import Mock

import pytest
from aiohttp.test_utils import make_mocked_request

import happytable as ht
from happytable.server import games, handovers
from happytable.server.addresses import ServerAddress
from happytable.server.limits import Limits, Rate
from happytable.server.origins import from_the_computer
from happytable.table.codes import device_of
from happytable.table.log import ERASED, Commit
from tests.support.games import finished
from tests.support.releases import SECOND, hosts_token, read, restore
from tests.support.served import COMPUTER_KEY, Served
from tests.support.stored import commit, sql, store_game, store_table
from tests.support.wire import Wire, post, solo, token_of

RECORD = {"game": "turkey", "players": ["Ada", "小明", "Mochi"], "result": None}


def device(name):
    return device_of(token_of(name))


@pytest.fixture
def server(tmp_path):
    with Served(tmp_path) as started:
        yield started


def at_computer(server, name, headers=None, key=COMPUTER_KEY, **body):
    return post(server.url, name, {"token": token_of("computer"), "key": key, **body}, headers=headers).json()


def ask(server, name="new", number=None):
    return post(server.url, "ask_for_past", {"token": token_of(name), "number": number}).json()


def hand_over(server, old, new="new"):
    """Returns the tables that the new device is told of."""
    number = ask(server, new)["number"]
    assert at_computer(server, "give_past", number=number, device=device(old)) is None
    return ask(server, new, number)["tables"]


def games_of(server, name):
    return {game["id"] for game in post(server.url, "my_games", {"token": token_of(name)}).json()["games"]}


def test_a_new_device_gets_the_games_and_seats_of_an_old_one_for_good(tmp_path):
    with Served(tmp_path) as server:
        store_game(server.storage, "old game", RECORD, {device("old"): 0})
        store_game(server.storage, "new game", RECORD, {device("new"): 0})
        old = solo(server.url, "old")
        old.close()
        assert [table["code"] for table in hand_over(server, "old")] == [old.code]
    with Served(tmp_path) as server:
        assert games_of(server, "new") == games_of(server, "old") == {"old game", "new game"}
        new = Wire(server.url, old.code, "new")
        assert (new.until("play")["own"], new.latest["lobby"]["host"]) == ([old.own], True)
        assert post(server.url, "my_seats", {"token": token_of("new"), "codes": [old.code]}).json()["playing"]
        assert solo(server.url, "new").latest["lobby"]["me"] == device("old")[:8]
        post(server.url, "forget_game", {"token": token_of("new"), "game": "new game"})
        assert server.storage.read(games.record, "new game") is None


def test_a_device_that_only_practised_is_offered_and_its_history_is_given(server):
    def history(name, revision=None, **changes):
        body = {"token": token_of(name), "revision": revision, "changes": changes}
        return post(server.url, "history", body).json()

    cat = {"person.1": '{"name": "", "face": "cat", "here": true}', "run.1.1": "{}"}
    cat["person.2"] = cat["person.1"]
    old = history("old", "", **cat)["revision"]
    history("new", "", usual="1")
    (past,) = at_computer(server, "past_devices", number=ask(server)["number"])
    assert (past["people"], past["runs"]) == ([{"name": "Cat", "face": "cat"}] * 2, 1)
    hand_over(server, "old")
    assert post(server.url, "token", {"token": token_of("new")}).json()["revision"] == old
    assert history("new")["items"] == cat
    assert sql(server.storage, "SELECT DISTINCT device FROM history_items") == [(device("old"),)]


def test_the_private_link_of_a_device_that_was_given_a_past_has_that_past(server):
    store_game(server.storage, "old game", RECORD, {device("old"): 0})
    store_game(server.storage, "phone's game", RECORD, {device("phone"): 0})
    hand_over(server, "old")
    post(server.url, "token", {"token": token_of("new"), "replaces": token_of("phone")})
    assert games_of(server, "new") == {"old game", "phone's game"}


def test_past_devices_are_known_by_their_people_and_a_damaged_table_hides_none(server):
    store_game(server.storage, "g1", RECORD, {device("one"): 1, device("computer"): 0, device("new"): 0})
    seats = [("Bo", "fox", device("two")), ("Cy", "frog", device("two")), ("Di", "cat", device("three"))]
    store_table(server.storage, "XEDR7", finished("turkey", 3), seats)
    commit(server.storage, "BAD77", Commit(0, (b'[{"game": "turkey", "type": "?"}]',)))
    listed = at_computer(server, "past_devices", number=ask(server)["number"])
    assert {each["id"]: [tuple(person.values()) for person in each["people"]] for each in listed} == {
        device("one"): [("小明", None)],
        device("two"): [("Bo", "fox"), ("Cy", "frog")],
        device("three"): [("Di", "cat")],
    }
    assert server.tables.runners == {}


def test_the_latest_device_comes_first_whether_or_not_it_has_finished_a_game(server):
    for name, ended in (("earlier", 1000), ("later", 2000)):
        store_game(server.storage, name, RECORD, {device(name): 0})
        sql(server.storage, "UPDATE game_players SET ended = ? WHERE game = ?", ended, name)
    solo(server.url, "playing")
    # The server's own count of time falls behind the date.
    sql(server.storage, "UPDATE upkeep SET counted = 0")
    sql(server.storage, "UPDATE tables SET touched = 0")
    listed = at_computer(server, "past_devices", number=ask(server)["number"])
    assert [(each["id"], min(each["last_used"], 3000), each["games"]) for each in listed] == [
        (device("playing"), 3000, 0),
        (device("later"), 2000, 1),
        (device("earlier"), 1000, 1),
    ]


def test_an_unfinished_game_comes_before_later_tables(server):
    seats = [(name, "cat", device("old")) for name in "abc"]
    for code in ("AAAA1", "AAAA2", "AAAA3", "ZZZZ1", "ZZZZ2"):
        store_table(server.storage, code, finished("turkey", 3), seats)
    store_table(server.storage, "XEDR7", ht.Match.new("turkey", 3, 0), seats)
    assert hand_over(server, "old")[0] == {"code": "XEDR7", "game": "turkey", "game_id": "XEDR7"}


def test_a_cookie_or_a_private_link_brings_back_the_way_to_a_table_and_only_to_ones_own(server):
    host, guest = solo(server.url, "old"), token_of("guest")
    Wire(server.url, host.code, "guest").until("lobby")
    table = {"code": host.code, "game": "turkey", "game_id": host.latest["lobby"]["game_id"]}
    for token, tables in ((token_of("old"), [table]), (guest, None)):
        linked = post(server.url, "token", {"token": token, "replaces": token_of("new")})
        cookie = {"Cookie": linked.headers["Set-Cookie"].split(";")[0]}
        wiped = post(server.url, "token", {}, headers=cookie)
        assert linked.json().get("tables") == wiped.json().get("tables") == tables
    commit(server.storage, host.code, ERASED)
    assert sql(server.storage, "SELECT * FROM table_devices") == []


def test_the_tables_that_a_release_stored_are_found_by_their_devices(tmp_path):
    restore(SECOND / "database.sql", tmp_path)
    with Served(tmp_path) as server:
        answer = post(server.url, "token", {"token": hosts_token(SECOND), "replaces": token_of("new")}).json()
        assert [table["code"] for table in answer["tables"]] == [read(SECOND / "evening.json")["code"]]


def test_only_the_device_that_shows_the_number_is_given_anything_and_only_once(server):
    store_game(server.storage, "g", RECORD, {device("old"): 0, device("sibling"): 1})
    number, other = ask(server)["number"], ask(server, "other")["number"]
    assert (ask(server)["number"], at_computer(server, "computer")) == (
        number,
        {"here": True, "asking": 2},
    )
    wrong = min({"0000", "0001", "0002"} - {number, other})
    for name in ("past_devices", "give_past"):
        assert at_computer(server, name, number=wrong, device=device("old"))["code"] == "no_such_number"
    assert at_computer(server, "give_past", number=number, device=device("other"))["code"] == "not_now"
    full_width = "".join(chr(ord(digit) + 0xFEE0) for digit in number)
    assert at_computer(server, "give_past", number=full_width, device=device("old")) is None
    assert (
        at_computer(server, "give_past", number=number, device=device("sibling"))["code"] == "no_such_number"
    )
    assert (games_of(server, "other"), ask(server, "other")["tables"]) == (set(), None)
    # A page that was reloaded meanwhile hears of it, and so does one whose answer was lost.
    assert ask(server) == ask(server, number=number) == {"number": number, "tables": []}


def test_a_wrong_past_can_be_exchanged_and_its_owner_loses_nothing(server):
    for name in ("old", "sibling"):
        store_game(server.storage, name, RECORD, {device(name): 0})
    hand_over(server, "sibling")
    hand_over(server, "old")
    assert (games_of(server, "new"), games_of(server, "sibling")) == ({"old"}, {"sibling"})
    # The first token of a past that has been handed on does not take that past with it.
    hand_over(server, "sibling", new="old")
    assert (games_of(server, "new"), games_of(server, "old")) == ({"old"}, {"sibling"})


def test_a_page_is_told_to_try_again_and_not_taken_for_a_stranger_if_aliases_cannot_be_read(server):
    code = solo(server.url, "old").code
    sql(server.storage, "DROP TABLE aliases")
    assert Wire(server.url, code, "new").until("goodbye")["reason"]["code"] == "storage"


def test_a_teachers_past_comes_without_their_class(server):
    store_game(server.storage, "g", RECORD, {device("teacher"): 0})
    asked = {"token": token_of("teacher"), "game": "turkey", "key": "ACDEFHJKMNPR"}
    code = post(server.url, "new_class", asked).json()["code"]
    hand_over(server, "teacher", new="pupil")
    for name, kind in (("teacher", "overview"), ("pupil", "pupil")):
        page = Wire(server.url, code, name)
        page.catch_up()
        assert page.latest.keys() & {"overview", "pupil"} == {kind}


def test_a_number_stops_counting_and_then_working_when_its_page_has_gone(server, monkeypatch):
    number, then = ask(server)["number"], server.run(_now())
    monkeypatch.setattr(handovers, "now", lambda: then + handovers.COUNTED_SECONDS)
    assert at_computer(server, "computer")["asking"] == 0
    assert at_computer(server, "past_devices", number=number) == []
    monkeypatch.setattr(handovers, "now", lambda: then + handovers.NUMBER_SECONDS)
    assert at_computer(server, "past_devices", number=number)["code"] == "no_such_number"


async def _now():
    return handovers.now()


def test_one_address_cannot_take_all_the_numbers(tmp_path):
    with Served(tmp_path, limits=Limits(asked_pasts=Rate(2, 0))) as server:
        assert [ask(server, name).get("code") for name in "abac"] == [None, None, None, "too_fast"]


def assert_kept_out(server, **how):
    store_game(server.storage, "g", RECORD, {device("old"): 0})
    number = ask(server)["number"]
    assert at_computer(server, "computer", **how) == {"here": False, "asking": 0}
    for name in ("past_devices", "give_past"):
        assert (
            at_computer(server, name, number=number, device=device("old"), **how)["code"] == "computer_only"
        )
    assert games_of(server, "new") == set()


@pytest.mark.parametrize("key", ["", COMPUTER_KEY[:-1], "0" * 32, "鑰匙"])
@pytest.mark.parametrize("name", ["localhost", "rebound.example"])
def test_loopback_and_the_right_headers_are_nothing_without_the_key(server, name, key):
    """So comes a visitor through `ssh -R`, or a site whose name has been pointed at 127.0.0.1."""
    host = f"{name}:{server.port}"
    assert_kept_out(server, headers={"Host": host, "Origin": f"http://{host}"}, key=key)


@pytest.mark.parametrize(
    "headers",
    [
        {"X-Forwarded-For": "127.0.0.1"},
        {"X-Forwarded-Host": "example.org"},
        {"X-Forwarded-Proto": "https"},
        {"Forwarded": "for=192.0.2.1"},
        {"X-Real-IP": "192.0.2.1"},
        {"CF-Connecting-IP": "192.0.2.1"},
        {"Via": "1.1 proxy"},
    ],
    ids=str,
)
def test_the_key_is_nothing_through_a_proxy(server, headers):
    assert_kept_out(server, headers=headers)


@pytest.mark.parametrize(
    ("peer", "own", "key", "here"),
    [
        ("::1", "::1", "k", True),
        ("192.0.2.5", "192.0.2.5", "k", True),
        ("192.0.2.1", "192.0.2.5", "k", False),
        ("127.0.0.1", "127.0.0.1", "", False),
    ],
)
def test_the_key_is_nothing_on_another_device(peer, own, key, here):
    transport = Mock(get_extra_info={"peername": (peer, 1), "sockname": (own, 8088)}.get)
    request = make_mocked_request("POST", "/", {"Host": "localhost:8088"}, transport=transport)
    assert from_the_computer(request, key, ServerAddress("::", 8088, computer_key=key)) == here


def test_another_page_on_the_computer_is_refused(server):
    assert at_computer(server, "computer", {"Origin": "http://localhost:1"})["code"] == "wrong_origin"


def test_no_invitation_holds_the_key(server):
    answer = post(server.url, "invitations", {"code": "XEDR7", "page": server.url})
    assert (answer.status_code, COMPUTER_KEY in answer.text) == (200, False)
