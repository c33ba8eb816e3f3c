"""`ht.arena`, `ht.balance` and `ht.review`, from scripts and notebooks."""

import signal
import subprocess
import sys
import threading
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import NamedTuple

import pytest

import happytable as ht
from happytable.cli.tournaments import reporting
from happytable.lab.standings import Wins
from happytable.lab.stopping import uninterrupted
from happytable.lab.tournament import read_tournament

SCRIPT = """
import happytable as ht

print("started")
CHOICE = -1

class Last:
    def __init__(self, seed): pass
    def choose(self, observation): return observation.legal_moves[CHOICE]

print(repr(ht.arena("turkey", [Last, "__main__:Last", "normal"], games=6, seed=1, workers=2)))
"""


def python(*arguments, **how):
    done = subprocess.run([sys.executable, *arguments], capture_output=True, encoding="utf-8", **how)
    assert (done.stderr, done.returncode) == ("", 0)
    return done.stdout


class First:
    def __init__(self, seed):
        pass

    def choose(self, observation):
        return observation.legal_moves[0]


class Nth:
    def __init__(self, n, seed):
        self.n = n

    def choose(self, observation):
        return observation.legal_moves[self.n % len(observation.legal_moves)]


def local_bot(name, choose=First.choose, **attributes):
    """Like a notebook's, it cannot be imported."""
    return type(
        name, (), {"__init__": lambda self, seed: None, "choose": lambda *it: choose(*it), **attributes}
    )


def test_importing_the_library_loads_nothing_heavy():
    loaded = python("-c", "import sys, happytable; print(*sys.modules)").split()
    heavy = {"numpy", "scipy", "matplotlib", "multiprocessing", "html", "happytable.lab", "happytable.cli"}
    assert not heavy & set(loaded)
    assert {"arena", "balance", "review", "Unfinished"} <= set(dir(ht))


def test_a_program_needs_no_main_guard_and_may_define_its_bot(tmp_path):
    (tmp_path / "script.py").write_text(SCRIPT)
    told = {python(tmp_path / "script.py"), python("-c", SCRIPT), python("-", input=SCRIPT)}
    assert told == {"started\n<Standings turkey, 6 games: Last 0.0%, Last 16.7%, normal 83.3%>\n"}


def test_a_bot_with_parameters_plays_as_a_class_with_them_would():
    def shares(*bots):
        standings = ht.arena("turkey", bots, games=8, seed=1, workers=1)
        return [bot.win_share for bot in standings.bots], [bot.name for bot in standings.bots]

    class Third(Nth):
        def __init__(self, seed):
            super().__init__(2, seed)

    made = shares(
        partial(Nth, n=2), lambda any_name: Nth(0, any_name), partial(ht.make_bot, "turkey", "random")
    )
    assert made == (
        shares(Third, First, "random")[0],
        ["Nth(n=2)", "<lambda>", "make_bot('turkey', 'random')"],
    )


def test_lambdas_are_told_apart_by_their_places():
    bots = [lambda *seed: Nth(0, *seed)]
    bots += [lambda seed, n=n: Nth(n, seed) for n in (1, 2)]
    names = [bot.name for bot in read_tournament("turkey", [*bots, bots[0], "easy"]).bots]
    assert names == ["<lambda> 1", "<lambda> 2", "<lambda> 3", "<lambda> 1", "easy"]


def test_a_maker_that_changes_as_it_is_called_is_still_one_bot():
    class Counter:
        made = 0

        def make(self, seed):
            self.made += 1
            return First(seed)

    counter = Counter()
    bots = [counter.make for _ in range(3)]
    assert [bot.name for bot in ht.arena("turkey", bots, 1, 1, workers=1).bots] == ["make"] * 3


def test_makers_that_call_themselves_equal_are_still_different_bots():
    @dataclass
    class Checkpoint:
        level: str = field(compare=False)

        def __call__(self, seed):
            return ht.make_bot("turkey", self.level, seed)

    levels = ["normal", "random", "easy"]
    by_maker = ht.arena("turkey", [*map(Checkpoint, levels)], 20, 1, workers=1).bots
    by_name = ht.arena("turkey", levels, 20, 1, workers=1).bots
    assert [bot.name for bot in by_maker] == ["Checkpoint 1", "Checkpoint 2", "Checkpoint 3"]
    assert [bot.win_share for bot in by_maker] == [bot.win_share for bot in by_name]


def test_a_maker_that_is_a_tuple_is_not_taken_for_a_line_up():
    class Variant(NamedTuple):
        level: str

        def __call__(self, seed):
            return First(seed)

    assert ht.balance("turkey", bots=Variant("easy"), games=30, seed=1, workers=1).bots == ["Variant"] * 4


def test_a_name_that_is_repeated_is_one_bot(monkeypatch):
    made = []
    monkeypatch.setattr("__main__.make", lambda seed: made.append(seed) or First(seed), raising=False)
    assert len(set(read_tournament("turkey", "__main__:make,__main__:make,__main__:make").bots)) == 1


def test_a_bots_name_stays_text():
    bots = [local_bot("<b>\x1b", lambda _, seen: seen.legal_moves[0]), "easy", "easy"]
    standings = ht.arena("turkey", bots, games=3, seed=1, options={"fines": (1,)}, workers=1)
    assert str(standings).startswith("3 games of turkey with fines=1, seed 1.")
    for found in (standings, ht.balance("turkey", bots=bots, games=2, seed=1, workers=1)):
        assert "<b>\\x1b" in str(found)
        assert "&lt;b&gt;" in found._repr_html_()
        assert "\x1b" not in str(found) + repr(found)


@pytest.mark.parametrize(
    ("bots", "reason"),
    [
        ([First(1), "easy", "easy"], "a name, a class or a function"),
        ([dict, "easy", "easy"], "dict has no choose"),
        ([local_bot("Locked", lock=threading.Lock()), "easy", "easy"], "cannot send the bot Locked"),
        ([Nth, "easy", "easy"], "Nth must be made with seed= alone: missing a required argument: 'n'"),
        ([partial(Nth, m=1), "easy", "easy"], "unexpected keyword argument 'm'"),
        ([lambda n, seed=0: Nth(n, seed), "easy", "easy"], "missing a required argument: 'n'"),
        ([partial(Nth, 1, seed=3), "easy", "easy"], "must leave out the seed"),
        ([partial(lambda seed, n: Nth(n, seed), 1), "easy", "easy"], "must leave out the seed"),
        ([partial(First, 1), "easy", "easy"], "must leave out the seed"),
        ([lambda: First(1), "easy", "easy"], "must be made with seed= alone"),
        ([lambda seed: None, "easy", "easy"], "returned None, which has no choose"),
        ([lambda seed: 1 / 0, "easy", "easy"], r"ZeroDivisionError: division by zero \(test_library.py"),
        ("easy", "3, 4 or 5 bots, not 1"),
    ],
)
def test_bad_bots(bots, reason):
    with pytest.raises(ValueError, match=reason):
        ht.arena("turkey", bots)


def test_a_bots_error_comes_with_its_record_and_the_games_before_it():
    bot = local_bot("Shy", lambda _, seen: seen.legal_moves[99 if seen.seat == 2 else 0])
    with pytest.raises(ht.Unfinished, match="in game 3 of seed 1, Shy in seat 2 raised IndexError") as stop:
        ht.arena("turkey", [bot, "easy", "easy"], seed=1, workers=1)
    assert stop.value.so_far.games == 2
    assert 2 in ht.Match.from_record(stop.value.record).to_move


def test_ctrl_c_stops_the_caller_and_carries_the_games_so_far(monkeypatch):
    add = Wins.add
    monkeypatch.setattr(
        Wins,
        "add",
        lambda wins, game: add(wins, game) if wins.games < 4 else signal.raise_signal(signal.SIGINT),
    )
    with pytest.raises(KeyboardInterrupt) as stop:
        ht.arena("turkey", ["random"] * 3, seed=1, workers=1)
    assert stop.value.so_far.games == 4


def test_ctrl_c_waits_for_a_game_to_be_counted():
    counted = []

    def count():
        with uninterrupted():
            signal.raise_signal(signal.SIGINT)
            counted.append(True)

    with pytest.raises(KeyboardInterrupt):
        count()
    assert counted


def test_ctrl_c_while_a_command_writes_its_report_lets_it_finish():
    written = []

    def report():
        signal.raise_signal(signal.SIGINT)
        written.append(True)

    with pytest.raises(KeyboardInterrupt), reporting(report, lambda: 5, 5, Path()):
        pass
    assert written


@pytest.mark.parametrize(
    ("options", "opening"),
    [
        ({}, "   1 "),
        ({"open_piles": True}, "Judged with open_piles=true.\n"),
        (
            {"fines": [3, 1]},
            "Judged with fines=3,1. The chances come from a network trained across house rules",
        ),
    ],
)
def test_a_review_names_its_rules_and_its_network(options, opening):
    match = ht.Match.new("turkey", ["<i>", "B", "C"], seed=1, options=options)
    match.play(match.legal_moves(match.to_move[0])[0])
    review = ht.review(match)
    assert review == ht.review(match.to_record())
    assert str(review).startswith(opening)
    assert repr(review).startswith("<Review turkey, 1 moves, ")
    page = review._repr_html_()
    assert ("<i>" in page, "&lt;i&gt;" in page, "Judged with" in page) == (False, True, bool(options))


def test_a_review_of_something_else():
    with pytest.raises(ht.BadRecord):
        ht.review("{}")
