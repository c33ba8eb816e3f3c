"""Whatever pages do, a table stays true to its log and its game can still be finished."""

import re

import pytest
from hypothesis import HealthCheck, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule, run_state_machine_as_test

import happytable as ht
from happytable.table.games.registry import PLUGINS
from happytable.table.log import write_row
from happytable.table.protocol.refusals import Refusal
from happytable.table.state import TableState
from tests.support.virtual import VirtualTable

small = st.integers(0, 5)
garbage = st.recursive(st.none() | st.booleans() | small | st.text(max_size=3), st.lists, max_leaves=3)
LOBBY_COMMANDS = st.one_of(
    st.fixed_dictionaries({"kind": st.just("sit"), "name": st.just("x"), "face": st.just("cat")}),
    st.fixed_dictionaries({"kind": st.sampled_from(["start", "start", "add_bot", "back_to_lobby"])}),
    st.fixed_dictionaries({"kind": st.sampled_from(["pause", "lock"]), "on": st.booleans()}),
    st.fixed_dictionaries({"kind": st.sampled_from(["remove", "claim", "hint"]), "seat": small}),
    st.fixed_dictionaries({"kind": st.just("stand_in"), "seat": small, "on": st.booleans()}),
    st.fixed_dictionaries({"kind": st.just("grant"), "claim": small, "allow": st.just(True)}),
    st.fixed_dictionaries(
        {
            "kind": st.just("set_seat"),
            "seat": small,
            "settings": st.sampled_from([{"delay_ms": 0}, {"delay_ms": 2000}]),
        }
    ),
    st.fixed_dictionaries({"kind": st.just("set_seat"), "seat": small, "level": st.just("expert")}),
)


def contents(state):
    """Read from the state itself, and not through `entries()`, which is one of the things under test."""
    play = state.playthrough and (
        state.playthrough.names,
        state.playthrough.options,
        state.playthrough.setup,
        state.playthrough.moves,
    )
    in_a_game = state.playthrough and (
        state.turns,
        state.history,
        vars(state.playthrough.state),
        state.record(),
    )
    return state.lobby, state.stage, state.game_id, state.number, list(state.done), play, in_a_game


def timeless(views):
    return re.sub(r"'(left_ms|countdown_ms)': \d+|'locked_ms': \[.*?\]", "", str(views))


class Chaos(RuleBasedStateMachine):
    game = None

    @initialize(seed=small, pace=st.sampled_from(["brisk", "relaxed"]), kids=st.booleans())
    def sit_down(self, seed, pace, kids):
        self.table, self.sent, self.delayed = VirtualTable(self.game, seed), [], []
        market = {"options": {"kids": kids, "wild_clearance": True}, "pace": pace, "even_out": True}
        pages = self.table.seat("abc", {"b": 0.3}, **(market if self.game == "market" else {"hints": True}))
        pages[0].do("add_bot")
        pages[0].do("start")

    def page(self, index):
        pages = [page for page in self.table.pages if not page.closed]
        return pages[index % len(pages)] if pages else self.table.open(self.table.state.lobby.host)

    def send(self, page, fields):
        self.sent.append((page, page.ask(**fields), fields))

    @rule(device=st.sampled_from("abcde"), screen=st.booleans())
    def join(self, device, screen):
        try:
            self.table.open(device, screen=screen and device == "e")
        except Refusal:
            assert self.table.state.lobby.admitted is not None

    @rule(who=small)
    def drop(self, who):
        self.page(who).leave()

    @rule(who=small, fields=LOBBY_COMMANDS)
    def arrange(self, who, fields):
        self.send(self.page(who), fields)

    @rule(
        acts=st.lists(
            st.tuples(small, st.integers(0, 99), st.sampled_from([0, 0.02, 0.5])), min_size=4, max_size=12
        )
    )
    def play(self, acts):
        for who, choice, wait in acts:
            page = self.page(who)
            self.table.wait(wait)
            for own in page.play["own"] if page.play and page.lobby["stage"] == "playing" else []:
                if fields := self.a_move(page, own, choice):
                    self.delayed.append((page, fields)) if choice % 7 == 0 else self.send(page, fields)

    def a_move(self, page, own, choice):
        legal = ht.to_json(self.table.position.legal_moves(own["seat"]))
        move, race = legal and legal[choice % len(legal)], page.view.get("race")
        if race is not None and own["hand"] and (not move or move["type"] == "shop" or choice > 90):
            card = move["card"] if move and choice <= 90 else own["hand"][0]
            return {"kind": "grab", "seat": own["seat"], "race": race, "card": card, "ms": choice * 50}
        if race is not None and move and move["type"] == "pass":
            return {"kind": "pass", "seat": own["seat"], "race": race}
        return move and {"kind": "move", "seat": own["seat"], "turn": own["turn"], "move": move}

    @rule()
    def deliver_late(self):
        while self.delayed:
            page, fields = self.delayed.pop()
            if not page.closed:
                self.send(page, fields)

    @rule(back=small)
    def duplicate(self, back):
        page, id, fields = self.sent[-1 - back % len(self.sent)] if self.sent else (None, None, None)
        if page and not page.closed and page.refusal(id) is None and fields["kind"] != "hint":
            self.table.wait(0)
            stored = list(self.table.storage.rows)
            page.ask(id=id, **fields)
            assert self.table.storage.rows == stored

    @rule(who=small, kind=st.sampled_from(["move", "grab", "configure", "nonsense"]), junk=garbage)
    def babble(self, who, kind, junk):
        fields = {"seat": who, "turn": 10_000, "race": 10_000, "ms": 0, "card": junk}
        self.page(who).ask(kind, **fields, move={"type": junk}, settings={"options": junk, "first": junk})

    @rule(seconds=st.sampled_from([0.05, 1, 4, 30]), think=st.booleans())
    def wait(self, seconds, think):
        self.table.wait(seconds)
        if think:
            self.table.finish_thinking(0.01)

    @rule()
    def restart(self):
        self.table.restart()
        for device in "abc":
            self.join(device, False)

    @invariant()
    def the_log_rebuilds_the_table(self):
        live = self.table.state
        assert contents(self.table.stored_state()) == contents(live)
        assert contents(TableState.from_rows("", [write_row(live.entries())], PLUGINS)) == contents(live)

    @invariant()
    def each_player_has_been_told_what_a_page_that_reloads_would_be(self):
        """A change that nobody is told of would leave a page out of date."""
        for page in self.table.pages:
            if not page.closed and page.lobby["stage"] != "lobby" and page.play and page.play["own"]:
                driver, now = self.table.runner.table._driver, self.table.clock.time
                fresh = (
                    driver.public_view(now),
                    [driver.own_view(own["seat"], now) for own in page.play["own"]],
                )
                assert timeless([page.view, page.play["own"]]) == timeless(ht.to_json(fresh))

    def teardown(self):
        table = self.table
        table.wait(10)
        table.finish_thinking(0.01)
        assert all(page.closed or page.refusal(id) != "unanswered" for page, id, _ in self.sent)
        host = table.open(table.state.lobby.host)
        owners = [seat.device for seat in table.state.lobby.seats if seat.device]
        if host.lobby["stage"] == "playing" and owners:
            table.open(owners[0])
            host.do("pause", on=False)
            if self.game == "turkey":
                host.do("configure", settings={"turn_clock": 1})
            for _ in range(100):
                if host.lobby["stage"] == "playing":
                    table.wait(60)
            assert host.lobby["stage"] == "over"


@pytest.mark.parametrize("game", ["turkey", "market"])
def test_nothing_wedges_a_game(game):
    how = settings(
        max_examples=40,
        stateful_step_count=40,
        derandomize=True,
        deadline=None,
        suppress_health_check=list(HealthCheck),
    )
    run_state_machine_as_test(type("Chaos", (Chaos,), {"game": game}), settings=how)
