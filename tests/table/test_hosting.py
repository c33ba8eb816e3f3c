"""Sitting down, moving and coming back, at a table of turkey."""

import pytest

from happytable.coach.review import review
from tests.support.farms import names, picking, play_out
from tests.support.virtual import VirtualTable


@pytest.fixture
def table():
    return VirtualTable("turkey")


def test_two_people_start_at_once_with_a_bot_as_the_third(table):
    a, _ = picking(table, "ab")
    assert [seat["bot"] for seat in a.lobby["seats"]] == [None, None, "easy"]


def test_a_person_displaces_a_bot_but_a_sixth_is_refused(table):
    (a,) = table.seat("a")
    for _ in range(4):
        a.do("add_bot")
    for device in "bcde":
        table.open(device).do("sit", name=device, face="dog")
    assert names(a) == ["A", "b", "c", "d", "e"]
    assert table.open("f").attempt("sit", name="f", face="dog") == "table_full"


@pytest.mark.parametrize(
    "name", ["", " ", "x" * 25, "a\x1b[2J", "a\u202eb", "\u200b", "\u3164", "\u2800\uffa0 \u115f"]
)
def test_bad_names(table, name):
    assert table.open("a").attempt("sit", name=name, face="cat") == "bad_name"


def test_a_pasted_name_loses_its_unseen_marks(table):
    a = table.open("a")
    a.do("sit", name="\u200eAda\u200f ", face="cat")
    assert names(a) == ["Ada"]


@pytest.mark.parametrize("name", ["小明", "<b>Ada</b>", "محمد", "👩‍👧", "Zoë"])
def test_names_in_any_script(table, name):
    a = table.open("a")
    a.do("sit", name=f" {name} ", face="cat")
    assert names(a) == [name]


@pytest.mark.parametrize(
    "command",
    [
        {"kind": "add_bot"},
        {"kind": "start"},
        {"kind": "remove", "seat": 0},
        {"kind": "set_seat", "seat": 1, "young": True},
        {"kind": "set_seat", "seat": 1, "settings": {"delay_ms": 0}},
        {"kind": "set_seat", "seat": 0, "name": "x"},
        {"kind": "configure", "settings": {}},
        {"kind": "lock", "on": True},
        {"kind": "pause", "on": True},
        {"kind": "stand_in", "seat": 0, "on": True},
        {"kind": "back_to_lobby"},
        {"kind": "grant", "claim": 1, "allow": True},
        {"kind": "remove_watcher", "watcher": "z"},
        {"kind": "let_back", "watcher": "z"},
        {"kind": "make_host", "seat": 1},
    ],
)
def test_only_the_host(table, command):
    assert table.seat("ab")[1].attempt(**command) == "host_only"


def test_simultaneous_picks_are_all_taken_and_a_double_tap_or_a_resend_acts_once(table):
    a, b, c = picking(table)
    asked = {page: page.own for page in (a, b, c)}
    first = a.move({"type": "pick", "coop": 1}, asked[a])
    assert a.refusal(a.move({"type": "pick", "coop": 2}, asked[a])) == "stale"
    for coop, page in ((2, b), (3, c)):
        assert page.refusal(page.move({"type": "pick", "coop": coop}, asked[page])) is None
    table.restart()
    a = table.open("a")
    assert a.refusal(a.move({"type": "pick", "coop": 1}, asked[next(iter(asked))], id=first)) is None
    assert len(table.state.playthrough.moves) == 4


def test_a_move_for_anothers_seat_or_an_illegal_one_changes_nothing(table):
    a, b, _ = picking(table)
    assert a.refusal(a.move({"type": "pick", "coop": 1}, b.own)) == "not_your_seat"
    assert a.refusal(a.move({"type": "pick", "coop": 9})) == "malformed"
    assert a.refusal(a.move({"type": "diet", "feed": "corn"})) == "illegal"
    a.move({"type": "pick", "coop": 1, "seat": 1})
    assert b.farm["picked"] == [True, False, False]


def test_two_tabs_on_one_seat_both_stay_current(table):
    a, *_ = picking(table)
    tab = table.open("a")
    tab.move({"type": "pick", "coop": 4})
    assert (a.view, a.own) == (tab.view, tab.own)
    assert a.own["pick"] == 4


def test_a_name_gives_nobody_a_seat(table):
    picking(table)
    stranger = table.open("z")
    stranger.do("sit", name="A", face="cat")
    assert (stranger.play["own"], stranger.farm["piles"]) == ([], [None] * 3)


def test_a_page_that_comes_back_gets_no_history_older_than_the_last_round(table):
    pages = picking(table)
    while pages[0].farm["round"] < 5:
        page = next(page for page in pages if "choices" in page.own)
        page.move(page.own["choices"][0])
    assert [event["round"] for event in table.open("a").play["events"] if event["type"] == "round"] == [4, 5]


def test_a_silent_link_is_dropped_and_its_seat_shown_as_away(table):
    a, b, _ = picking(table)
    b.answering_pings = False
    table.wait(25)
    assert b.closed
    assert [seat["present"] for seat in a.lobby["seats"]] == [True, False, True]


@pytest.mark.parametrize(("game", "pings"), [("turkey", 0), ("market", 10)])
def test_a_page_that_keeps_talking_is_pinged_only_where_round_trips_matter(game, pings):
    table = VirtualTable(game)
    talker, _ = table.seat("ab")
    talker.heard.clear()
    for second in range(20):
        talker.do("lock", on=second % 2 == 0)
        table.wait(1)
    assert [notice["type"] for notice in talker.heard].count("ping") == pings
    talker.heard.clear()
    table.wait(7.5)
    assert talker.heard[-1]["type"] == "ping"


def test_with_no_person_present_nothing_happens_and_nothing_is_due(table):
    (a,) = picking(table, "a", turn_clock=15)
    screen = table.open("tv", screen=True)
    a.leave()
    table.wait(100)
    assert len(table.state.playthrough.moves) == 1
    screen.leave()
    assert table.runner.table.deadline is None


def test_latecomers_watch_and_are_seated_at_the_rematch_which_the_next_player_starts(table):
    pages = picking(table)
    late = table.open("d")
    late.do("sit", name="D", face="dog")
    assert (names(late, "waiting"), late.play["own"]) == (["D"], [])
    play_out(table, pages)
    assert [game.devices for game in table.finished] == [{"a": 0, "b": 1, "c": 2}]
    pages[0].do("start")
    assert (late.own["seat"], late.farm["farmer"], late.farm["round"]) == (3, 1, 1)


def test_the_first_player_is_drawn_by_lot_unless_chosen():
    firsts = set()
    for seed in range(20):
        a, *_ = VirtualTable("turkey", seed).seat("abc", first=None)
        a.do("start")
        firsts.add(a.farm["farmer"])
    assert firsts == {0, 1, 2}


def test_a_big_screen_hosts_without_a_seat_and_the_first_player_may_start_too():
    table = VirtualTable("turkey", host="tv")
    screen, a = table.open("tv", screen=True), table.open("a")
    assert (screen.attempt("sit", name="x", face="cat"), screen.attempt("start")) == (
        "not_now",
        "needs_a_person",
    )
    a.do("sit", name="A", face="cat")
    a.do("start")
    assert (screen.lobby["acts_as_host"], screen.play["own"]) == (True, [])


def test_hints_are_an_option_and_go_only_to_the_seat_that_asks(table):
    a, b, _ = picking(table)
    assert b.attempt("hint", seat=1) == "hints_off"
    a.do("configure", settings={"hints": True})
    asked = b.ask("hint", seat=1)
    table.finish_thinking()
    assert (b.refusal(asked), a.hint) == (None, None)
    assert b.hint["hint"]["move"] in b.own["choices"]


def test_a_hint_that_arrives_while_nobody_is_connected_does_not_block_the_next(table):
    (a,) = picking(table, "a", hints=True)
    a.ask("hint", seat=0)
    a.leave()
    table.finish_thinking()
    assert table.open("a").attempt("hint", seat=0) is None


@pytest.mark.parametrize(
    "command",
    [
        {"kind": "configure", "settings": {"even_out": True}},
        {"kind": "set_seat", "seat": 0, "settings": {"delay_ms": 500}},
        {"kind": "set_seat", "seat": 0, "settings": {"device": "z"}},
        {"kind": "pass", "seat": 0, "race": 0},
    ],
)
def test_what_is_not_this_games_is_refused(table, command):
    assert table.seat("ab")[0].attempt(**command) == "malformed"


def test_a_log_does_not_grow_without_bound(table):
    a, *_ = picking(table)
    for turn in range(2100):
        a.do("lock", on=turn % 2 == 0)
    assert len(table.storage.rows) < 200
    assert table.stored_state().playthrough.moves == table.state.playthrough.moves


def test_a_game_that_ends_in_the_step_that_deals_the_next_is_kept(table):
    a, *_ = picking(table, turn_clock=1)
    while not table.finished:
        table.clock.time = table.runner.table.deadline
        a.attempt("start")
        table.wait(0)
    assert table.state.number == 2


def test_the_coach_blames_nobody_for_moves_made_for_them(table):
    picking(table, turn_clock=1)
    table.wait(1000)
    found = review(table.stored_state().record())
    assert {decision.verdict for decision in found.decisions[1:]} == {"automatic"}


def test_a_hint_that_is_asked_for_again_after_a_reload_is_worked_out_once_and_given(table):
    (a,) = picking(table, "a", hints=True)
    a.ask("hint", seat=0)
    a.leave()
    a = table.open("a")
    again = a.ask("hint", seat=0)
    assert len(table.workers.jobs) == 1
    table.finish_thinking()
    assert (a.refusal(again), a.hint["turn"]) == (None, a.own["turn"])


def test_two_guests_who_keep_the_defaults_get_different_faces_and_names(table):
    a, b = table.open("a"), table.open("b")
    for page in (a, b):
        page.do("sit", face="dog")
    assert [(seat["face"], seat["name"]) for seat in a.lobby["seats"]] == [("dog", "Dog"), ("cat", "Cat")]
    assert b.attempt("set_seat", seat=1, face="dog") == "face_taken"
    for change, name in (
        ({"face": "fox"}, "Fox"),
        ({"name": "Bo"}, "Bo"),
        ({"face": "pig"}, "Bo"),
        ({"name": ""}, "Pig"),
    ):
        b.do("set_seat", seat=1, **change)
        assert names(a) == ["Dog", name]


@pytest.mark.parametrize(
    "name", [rb'"\ud83d"', b'"\xff"', b"[" * 2000 + b"]" * 2000, rb'"\"id\":\"x\" \udc00"']
)
def test_a_command_that_cannot_be_read_is_still_answered(table, name):
    a = table.open("a")
    table.runner.receive(a.connection, b'{"type":"sit","face":"cat","name":%s,"id":"c-1"}' % name)
    assert a.refusal("c-1") == "malformed"


def test_two_options_that_are_changed_before_either_is_answered_both_hold(table):
    (a,) = table.seat("a")
    for option in ("open_piles", "refill_inspected"):
        a.do("configure", settings={"options": {option: True}})
    assert a.lobby["settings"]["options"] == {"open_piles": True, "refill_inspected": True}
    a.do("configure", settings={"options": {"open_piles": False}})
    assert a.lobby["settings"]["options"] == {"refill_inspected": True}


def test_the_bots_that_start_adds_play_at_the_chosen_level(table):
    (a,) = table.seat("a", level="expert")
    a.do("start")
    assert [seat["bot"] for seat in a.lobby["seats"]] == [None, "expert", "expert"]
