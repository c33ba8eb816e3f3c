"""Whatever pages do, a table keeps its promises and stays true to its log, and its game can be finished."""

import re
from collections import Counter
from typing import get_args

import pytest
from hypothesis import HealthCheck, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule, run_state_machine_as_test

import happytable as ht
from happytable.games.market.pieces import CALLS
from happytable.table.games.registry import PLUGINS
from happytable.table.log import Moved, write_row
from happytable.table.protocol.choices import Colour
from happytable.table.protocol.refusals import Refusal
from happytable.table.state import TableState
from tests.support.evenings import play_at_random
from tests.support.games import mixture
from tests.support.virtual import Page, VirtualTable

small = st.integers(0, 5)
# Hypothesis takes seconds to learn the whole of Unicode, in each fresh checkout.
text = st.lists(st.sampled_from('a0 "\\\0é雞🦃'), max_size=3).map("".join)
colour = st.none() | st.sampled_from(get_args(Colour))
garbage = st.recursive(st.none() | st.booleans() | small | text, st.lists, max_leaves=3)
EVENING_COMMANDS = st.one_of(
    st.fixed_dictionaries({"kind": st.just("change_game"), "game": st.sampled_from(list(PLUGINS))}),
    st.fixed_dictionaries({"kind": st.just("set_target"), "wins": st.integers(0, 2)}),
    st.fixed_dictionaries({"kind": st.sampled_from(["end_evening", "new_evening"])}),
    st.fixed_dictionaries({"kind": st.just("for_a_child"), "on": st.booleans()}),
    st.fixed_dictionaries({"kind": st.just("sticker"), "seat": small, "name": st.just("wow")}),
)
LOBBY_COMMANDS = st.one_of(
    EVENING_COMMANDS,
    st.fixed_dictionaries(
        {"kind": st.just("sit"), "name": st.just("x"), "face": st.just("cat"), "colour": colour}
    ),
    st.fixed_dictionaries({"kind": st.just("set_seat"), "seat": small, "colour": colour}),
    st.fixed_dictionaries({"kind": st.sampled_from(["start", "start", "add_bot", "back_to_lobby"])}),
    st.fixed_dictionaries({"kind": st.sampled_from(["pause", "lock", "linger"]), "on": st.booleans()}),
    st.fixed_dictionaries(
        {"kind": st.sampled_from(["remove", "take_back", "make_host", "hint"]), "seat": small}
    ),
    st.fixed_dictionaries({"kind": st.just("claim"), "seats": st.lists(small, min_size=1, max_size=2)}),
    st.fixed_dictionaries(
        {"kind": st.sampled_from(["remove_watcher", "let_back"]), "watcher": st.sampled_from("abcde")}
    ),
    st.fixed_dictionaries({"kind": st.just("stand_in"), "seat": small, "on": st.booleans()}),
    st.fixed_dictionaries({"kind": st.just("grant"), "claim": small, "allow": st.just(True)}),
    st.fixed_dictionaries(
        {
            "kind": st.just("set_seat"),
            "seat": small,
            "settings": st.sampled_from([{"delay_ms": 0}, {"delay_ms": 2000, "more_time": True}]),
        }
    ),
    st.fixed_dictionaries({"kind": st.just("configure"), "settings": st.just({"level": "expert"})}),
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
        state.automatic,
        vars(state.playthrough.state),
        state.record(),
    )
    return (
        state.lobby,
        state.rules,
        state.evening,
        state.stage,
        state.game_id,
        state.number,
        list(state.done),
        play,
        in_a_game,
    )


def timeless(views):
    return re.sub(r"'(left_ms|countdown_ms|lands_ms)': \d+|'locked_ms': \[.*?\]", "", str(views))


def winner(seat, name, face):
    """A bot that comes back to the table has its old wins."""
    return name if face == "bot" else seat


class Tally:
    """The evening, by our own count."""

    def __init__(self):
        self.counted = self.target = 0
        self.clear()

    def clear(self):
        self.games, self.wins, self.over = 0, Counter(), False

    def count(self, table):
        for game in table.finished[self.counted :]:
            seats = [table.state.lobby.seats[seat] for seat in game.record["result"]["winners"]]
            self.wins.update(winner(seat.id, seat.name, seat.face) for seat in seats if seat.left_by is None)
            first, second = sorted([*self.wins.values(), 0, 0], reverse=True)[:2]
            self.over = 0 < self.target <= first > second
            self.games, self.counted = self.games + 1, self.counted + 1

    def note(self, fields):
        kind = fields["kind"]
        if kind == "new_evening" or (self.over and kind in ("start", "back_to_lobby", "change_game")):
            self.clear()
        self.over |= kind == "end_evening"
        self.target = fields.get("wins", self.target)


class TimingPage(Page):
    """A player's page works out each landing as the real one does, and notes what happened before it."""

    race = holder = None
    lands = 0

    def is_early(self, race):
        # The table rounds the wait up to a millisecond.
        return race is not None and race == self.race and self.table.clock.time < self.lands - 0.001

    def send(self, data):
        super().send(data)
        if not (self.play and self.play["own"] and "stall" in (view := self.view)):
            self.race = None
            return
        if (view["race"], view["holder"]) == (self.race, self.holder):
            early = self.is_early(self.race) and any(view["stall"]["passed"])
        else:
            early = view["verdict"] and self.is_early(view["verdict"]["race"])
            self.race, self.holder = view["race"], view["holder"]
            self.lands = self.table.clock.time + view["lands_ms"] / 1000
        if early:
            self.table.before_a_landing.append(view)


class Chaos(RuleBasedStateMachine):
    game = None

    @initialize(
        seed=small, pace=st.sampled_from(["brisk", "relaxed"]), kids=st.booleans(), by_hand=st.booleans()
    )
    def sit_down(self, seed, pace, kids, by_hand):
        self.table, self.sent, self.delayed = VirtualTable(self.game, seed), [], []
        self.table.PAGE, self.table.before_a_landing = TimingPage, []
        market = {"options": {"kids": kids, "wild_clearance": True}, "pace": pace, "even_out": True}
        market["call_it"] = by_hand
        turkey = {"hints": True, "turn_clock": 15 * kids}
        pages = self.table.seat("abc", {"b": 0.3}, **(market if self.game == "market" else turkey))
        self.rights = {0: ["a"], 1: ["b"], 2: ["c"]}
        """By seat id, the devices that must be able to get it, earliest first, by our own count."""
        self.removed, self.seen, self.let_in, self.tally = set(), {}, None, Tally()
        self.known, self.granted = set("abc"), set()
        """The devices that have been inside or let in, and those whose claim someone granted."""
        self.colours, self.dealt_colours = {}, {}
        """Each person's by seat id, and every seat's by game."""
        self.sat_beside_a_loan = set()
        """The ids of the seats that a device added while it held a borrowed one, and so shares with it."""
        pages[0].do("set_seat", seat=1, young=seed % 2 == 1)
        pages[0].do("add_bot")
        pages[0].do("start")

    def page(self, index):
        pages = self.open_pages()
        return pages[index % len(pages)] if pages else self.table.open(self.table.state.lobby.host)

    def send(self, page, fields):
        before, game = (
            self.table.state.lobby,
            self.table.state.stage == "playing" and self.table.state.game_id,
        )
        claims = page.lobby["claims"]
        self.tally.count(self.table)
        self.known |= set() if self.removed else {each.device for each in self.open_pages()}
        early = fields["kind"] in ("grab", "pass") and page.is_early(fields["race"])
        rows = len(self.table.storage.rows)
        self.sent.append((page, id := page.ask(**fields), fields))
        if early:
            assert page.refusal(id) not in (None, "unanswered", "wrong_card", "wrong_call")
            assert len(self.table.storage.rows) == rows
        if page.refusal(id) is None:
            self.note(page.device, fields, before)
            self.tally.note(fields)
            self.note_exceptions(page.device, fields, before)
            self.check_an_accepted_command(page, fields, before, claims)
        if page.device != before.host:
            after, finished = self.table.state, [each.game_id for each in self.table.finished]
            assert after.lobby.host == before.host
            assert after.lobby.removed == before.removed or fields["kind"] in ("admit", "remove_watcher")
            assert set(after.lobby.removed) >= set(before.removed)
            assert not game or game == after.game_id or game in finished

    def note_exceptions(self, device, fields, before):
        if fields["kind"] == "sit" and any(
            seat.device == device and seat.held_before for seat in before.seats
        ):
            self.sat_beside_a_loan.add(before.seats_made)
        alone = sum(seat.device is not None for seat in before.everyone) == 1
        if fields["kind"] == "set_seat" and fields.get("colour") and alone:
            self.dealt_colours.pop(self.table.state.game_id, None)

    def check_an_accepted_command(self, page, fields, before, claims):
        kind, after = fields["kind"], self.table.state.lobby
        if kind == "grant":
            assert page.device in (before.host, *(seat.device for seat in before.seats))
            claimant = next(claim["watcher"] for claim in claims if claim["id"] == fields["claim"])
            if fields["allow"]:
                self.granted.add(claimant)
            told = [each.lobby for each in self.open_pages() if each.device == claimant]
            assert all(lobby["claim_refused"] != fields["allow"] for lobby in told)
        elif kind == "set_seat" and "name" in fields:
            assert page.device in (before.host, self.rights[fields["seat"]][0])
        elif kind == "set_seat" and fields.get("colour"):
            assert page.device in (before.host, self.rights[fields["seat"]][0])
            self.colours[fields["seat"]] = fields["colour"]
        elif kind == "start":
            assert not any(seat.bot and seat.device for seat in after.seats)
        elif kind == "sit" and not page.lobby["acts_as_host"]:
            assert (after.settings, before.admitted) == (before.settings, None)
        elif kind == "change_game":
            assert after.game == fields["game"]
            assert (after.host, after.admitted, after.removed) == (
                before.host,
                before.admitted,
                before.removed,
            )
        elif kind == "for_a_child":
            assert page.lobby["for_a_child"] == fields["on"]
        elif kind == "lock":
            self.let_in = (
                {each.device for each in self.open_pages()} | {before.host} if fields["on"] else None
            )
        elif kind == "let_back" and self.let_in:
            self.let_in.add(fields["watcher"])

    def open_pages(self):
        """Those that are inside."""
        return [page for page in self.table.pages if not page.closed and page.lobby]

    def note(self, device, fields, before):
        """Only its holder's own act, or the host's, may cost a device its right to a seat."""
        kind, holders = fields["kind"], self.rights.get(fields.get("seat"), [])
        if kind == "remove" and holders and device in (before.host, holders[-1]):
            gone = holders.pop()
            if gone not in (device, before.host) and not any(gone in each for each in self.rights.values()):
                self.removed.add(gone)
        elif kind == "take_back":
            del holders[holders.index(device) + 1 :]
        elif kind == "sit" and not any(each[-1:] == [device] for each in self.rights.values()):
            self.end_rights_of(device)
        elif kind == "grant":
            waiting = {seat.id for seat in before.waiting} - {
                seat.id for seat in self.table.state.lobby.waiting
            }
            self.rights = {seat: held for seat, held in self.rights.items() if seat not in waiting}
        elif kind == "remove_watcher":
            self.removed.add(fields["watcher"])
            self.end_rights_of(fields["watcher"])
            assert device == before.host or not before.belongs(fields["watcher"])
        elif kind == "let_back":
            if fields["watcher"] in self.removed:
                self.known.add(fields["watcher"])
            self.removed.discard(fields["watcher"])
        elif kind == "admit":
            (self.known if fields["allow"] else self.removed).add(fields["watcher"])
        self.note_new_holders()

    def end_rights_of(self, device):
        self.rights = {seat: [each for each in held if each != device] for seat, held in self.rights.items()}

    def note_new_holders(self):
        for seat in self.table.state.lobby.everyone:
            if seat.device and seat.device not in self.rights.setdefault(seat.id, []):
                self.rights[seat.id].append(seat.device)

    @rule(device=st.sampled_from("abcde"), screen=st.booleans())
    def join(self, device, screen):
        try:
            self.table.open(device, screen=screen and device == "e")
        except Refusal:
            assert self.table.state.lobby.admitted is not None or device in self.removed
        else:
            assert not self.let_in or device in self.let_in or self.table.state.lobby.belongs(device)

    @rule(device=st.sampled_from("de"))
    def open_many_tabs(self, device):
        for _ in range(8):
            self.join(device, False)
        assert sum(page.device == device for page in self.open_pages()) <= 6

    @rule(who=small, seat=st.integers(0, 2))
    def rename(self, who, seat):
        if self.rights.get(seat):
            self.send(self.page(who), {"kind": "set_seat", "seat": seat, "name": "Fool"})

    @rule(who=small)
    def sit_twice(self, who):
        for _ in range(2):
            self.send(self.page(who), {"kind": "sit", "face": "dog"})

    @rule()
    def lose_the_network(self):
        """Until the pages are given up for dead, with a watcher looking on."""
        self.join("d", False)
        lost = [page for page in self.open_pages() if self.table.state.seats_of(page.connection)]
        for page in lost:
            page.answering_pings = page.showing_at_once = False
        self.table.wait(11)
        moves = self.table.state.playthrough and list(self.table.state.playthrough.moves)
        self.table.wait(40)
        if not any(self.table.state.seats_of(page.connection) for page in self.open_pages()):
            assert moves == (self.table.state.playthrough and list(self.table.state.playthrough.moves))

    @rule(
        away=st.sets(st.sampled_from("abc"), min_size=1),
        wanted=st.integers(0, 2),
        by=st.sampled_from("de"),
        allow=st.sampled_from([True, True, False]),
    )
    def claim_in_an_absence(self, away, wanted, by, allow):
        for page in self.table.pages:
            if page.device in away and not page.closed:
                page.leave()
        self.join(by, False)
        self.table.wait(21)
        self.note_new_holders()
        self.send(self.page(-1), {"kind": "claim", "seats": [wanted]})
        for page in self.open_pages():
            for claim in [] if page.closed else page.lobby["claims"]:
                self.send(page, {"kind": "grant", "claim": claim["id"], "allow": allow})

    @rule(seat=st.integers(1, 2), window=st.sampled_from("de"), who=small, allow=st.none() | st.booleans())
    def come_back_in_a_private_window(self, seat, window, who, allow):
        self.send(self.table.open(self.table.state.lobby.host), {"kind": "remove", "seat": seat})
        self.join(window, False)
        if allow is not None:
            self.send(self.page(who), {"kind": "admit", "watcher": window, "allow": allow})

    @rule(who=small, seat=small)
    def remove_or_end(self, who, seat):
        self.send(self.page(who), {"kind": "remove", "seat": seat} if seat < 5 else {"kind": "back_to_lobby"})

    @rule(seconds=st.sampled_from([10, 60]))
    def stop_the_server(self, seconds):
        state, pages = self.table.state, [page for page in self.table.pages if not page.closed]
        made = len(state.playthrough.moves) if state.playthrough else 0
        self.table.clock.time += seconds
        self.table.wait(0)
        # A grab that had already arrived is still decided, and so is what was queued behind it.
        moves = [entry for entry in state.history if isinstance(entry, Moved)][made:]
        assert not any(entry.automatic and not state.lobby.seats[entry.move.seat].bot for entry in moves)
        assert not any(page.closed for page in pages)

    @rule(who=small)
    def drop(self, who):
        self.page(who).leave()

    @rule(who=small, fields=LOBBY_COMMANDS)
    def arrange(self, who, fields):
        self.send(self.page(who), fields)

    @rule(
        acts=st.lists(
            st.tuples(small, st.integers(0, 99), st.sampled_from([0, 0.02, 0.5, 1])), min_size=4, max_size=12
        )
    )
    def play(self, acts):
        for who, choice, wait in acts:
            page = self.page(who)
            self.table.wait(wait)
            for own in page.play["own"] if page.play and page.lobby["stage"] == "playing" else []:
                if fields := self.a_move(page, own, choice):
                    self.delayed.append((page, fields)) if choice % 7 == 0 else self.send(page, fields)

    def finish_the_game(self):
        table = self.table
        if table.state.stage == "playing" and any(seat.device for seat in table.state.lobby.seats):
            for device in dict.fromkeys(filter(None, (seat.device for seat in table.state.lobby.seats))):
                table.open(device)
            table.open(table.state.lobby.host).attempt("pause", on=False)
            play_at_random(table)

    @rule(commands=st.lists(EVENING_COMMANDS, min_size=1, max_size=4), restart=st.booleans())
    def finish_a_game_and_go_on_to_the_next(self, commands, restart):
        table = self.table
        self.finish_the_game()
        host = table.open(table.state.lobby.host)
        for fields in [*commands, {"kind": "start"}]:
            self.send(host, fields)
            if restart:
                table.restart()
                host = table.open(table.state.lobby.host)
            self.every_page_has_our_tally()

    def a_move(self, page, own, choice):
        legal = ht.to_json(self.table.position.legal_moves(own["seat"]))
        move, race = legal and legal[choice % len(legal)], page.view.get("race")
        if race is not None and (choice % 10 == 9 or (page.view["holder"] == own["seat"] and choice % 2)):
            return {"kind": "push", "seat": own["seat"], "race": race}
        if race is not None and own["hand"] and (not move or move["type"] == "shop" or choice > 90):
            card = move["card"] if move and choice <= 90 else own["hand"][0]
            _, food = CALLS[self.table.position.basket].get(tuple(card), (None, "milk"))
            touch = {"card": card, "food": food if choice % 11 != 10 else None, "ms": choice * 50}
            return {"kind": "grab", "seat": own["seat"], "race": race, **touch}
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
        if page and not page.closed and page.refusal(id) is None and fields["kind"] not in ("hint", "linger"):
            self.table.wait(0)
            stored = list(self.table.storage.rows)
            page.ask(id=id, **fields)
            assert self.table.storage.rows == stored

    @rule(who=small, seed=small)
    def set_house_rules(self, who, seed):
        self.page(who).ask("house_rules", options=mixture(self.table.state.lobby.game, seed))

    @rule(who=small, kind=st.sampled_from(["move", "grab", "push", "configure", "nonsense"]), junk=garbage)
    def babble(self, who, kind, junk):
        fields = {"seat": who, "turn": 10_000, "race": 10_000, "ms": 0, "card": junk}
        self.page(who).ask(kind, **fields, move={"type": junk}, settings={"options": junk, "first": junk})

    @rule(seconds=st.sampled_from([0.05, 1, 4, 30]), think=st.booleans())
    def wait(self, seconds, think):
        self.table.wait(seconds)
        if think:
            self.table.finish_thinking(0.01)

    @rule(years=st.sampled_from([-30, -1, 1]), restart=st.booleans())
    def set_the_clock_wrong(self, years, restart):
        """Nothing changes, then or at the next deal, as the tally shows."""
        self.table.wait(0)
        before = contents(self.table.stored_state())
        self.table.epoch += years * 365 * 86400
        if restart:
            self.restart()
        self.table.wait(0)
        assert contents(self.table.stored_state()) == before

    @rule(finish=st.booleans())
    def delete_its_finished_games(self, finish):
        table = self.table
        if finish:
            self.finish_the_game()
        self.tally.count(table)
        for game in table.finished:
            table.runner.forget_game(game.game_id)
            assert game.game_id not in str([table.storage.rows, [page.lobby for page in self.open_pages()]])
        assert table.state.stage != "over"

    @rule()
    def restart(self):
        self.table.restart()
        for device in "abc":
            self.join(device, False)

    @invariant()
    def nobody_has_lost_a_seat(self):
        self.note_new_holders()
        table = self.table
        held = {seat.id: list(seat.holders) for seat in table.state.lobby.everyone if seat.device}
        assert held == {seat: devices for seat, devices in self.rights.items() if devices}
        for device in {table.state.lobby.host}.union(*held.values()):
            table.runner.table.permissions.check_connecting(device)

    @invariant()
    def colours_differ_and_change_only_by_choice_between_games_or_alone(self):
        state = self.table.state
        people = [seat for seat in state.lobby.everyone if seat.device]
        for seats in (people, state.lobby.seats):
            assert len({seat.colour for seat in seats}) == len(seats)
        assert all(self.colours.setdefault(seat.id, seat.colour) == seat.colour for seat in people)
        dealt = [seat.colour for seat in state.lobby.seats]
        assert not state.game_id or self.dealt_colours.setdefault(state.game_id, dealt) == dealt

    @invariant()
    def nothing_is_bought_or_passed_before_a_landing(self):
        assert not self.table.before_a_landing

    @invariant()
    def each_move_made_for_someone_is_marked(self):
        state = self.table.state
        made = sum(entry.automatic for entry in state.history if isinstance(entry, Moved))
        assert not state.playthrough or len(state.automatic) == made

    @invariant()
    def every_page_has_our_tally(self):
        tally = self.tally
        tally.count(self.table)
        for lobby in (page.lobby for page in self.open_pages()):
            evening, lines = lobby["evening"], lobby["evening"]["standings"]
            assert (evening["games"], evening["target"], evening["over"]) == (
                tally.games,
                tally.target,
                tally.over,
            )
            assert {
                winner(line["seat"], line["name"], line["face"]): line["wins"]
                for line in lines
                if line["wins"]
            } == tally.wins
            assert all(bool(line["award"]) == (tally.over and line["played"] > 0) for line in lines)
            assert len(lobby["awards"]) == len(lobby["seats"]) * (lobby["stage"] == "over")

    @invariant()
    def the_removed_stay_out(self):
        assert not any(page.device in self.removed and not page.closed for page in self.table.pages)

    @invariant()
    def after_a_removal_no_new_device_is_inside_without_a_yes(self):
        inside = {page.device for page in self.open_pages()}
        assert not self.removed or inside <= self.known
        self.known |= inside

    @invariant()
    def no_seat_has_changed_hands_without_a_yes(self):
        assert all(set(seat.holders[1:]) <= self.granted for seat in self.table.state.lobby.everyone)

    @invariant()
    def no_device_has_seen_the_cards_of_two_that_did_not_share_one(self):
        state = self.table.state
        for page in self.table.pages:
            if not page.closed and page.play and page.play["game_id"] == state.game_id:
                seen = self.seen.setdefault((state.game_id, page.device), set())
                seen.update(own["seat"] for own in page.play["own"])
        for (game_id, device), seats in self.seen.items():
            if game_id == state.game_id:
                held = [state.lobby.seats[seat] for seat in seats]
                owners = {seat.first_holder for seat in held if seat.id not in self.sat_beside_a_loan}
                assert len(owners) <= 1, device

    @invariant()
    def the_log_rebuilds_the_table(self):
        live = self.table.state
        assert contents(self.table.stored_state()) == contents(live)
        assert contents(TableState.from_rows("", [write_row(live.entries())], PLUGINS)) == contents(live)

    @invariant()
    def each_player_has_been_told_what_a_page_that_reloads_would_be(self):
        """A change that nobody is told of would leave a page out of date."""
        for page in self.open_pages():
            # A page that had a seat only in the last game hears of this one late, as any spectator does.
            seated = self.table.state.seats_of(page.connection)
            current = page.play and (seated or page.play["game_id"] == page.lobby["game_id"])
            if page.lobby["stage"] != "lobby" and current and page.play["own"]:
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
            if host.lobby["game"] == "turkey":
                host.do("configure", settings={"turn_clock": 1})
            # The pings of all the other pages would be most of the work.
            for page in self.open_pages()[:-2]:
                page.leave()
            for _ in range(600):
                if host.lobby["stage"] == "playing":
                    table.wait(10)
            assert host.lobby["stage"] == "over"


@pytest.mark.parametrize("game", ["turkey", "market"])
@pytest.mark.parametrize("examples", [14, pytest.param(40, marks=pytest.mark.release)])
def test_nothing_wedges_a_game(game, examples):
    how = settings(
        max_examples=examples,
        stateful_step_count=40,
        derandomize=True,
        deadline=None,
        suppress_health_check=list(HealthCheck),
    )
    run_state_machine_as_test(type("Chaos", (Chaos,), {"game": game}), settings=how)
