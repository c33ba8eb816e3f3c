"""The projector is told no secret, no pupil another's results, and nobody but the teacher is obeyed."""

from itertools import islice
from random import Random

import msgspec
import pytest

import happytable as ht
from happytable.classroom import commands
from happytable.classroom.log import Settings
from happytable.classroom.teachers import hash_of
from happytable.table.games.market.plugin import Market
from happytable.table.log import write_row
from happytable.table.protocol import commands as table_commands
from tests.support.games import wander
from tests.support.redraw import redraw
from tests.support.served import EASY_RACE
from tests.support.stalls import held_back_purchases
from tests.support.virtual import rigged
from tests.support.virtual_class import TEACHER, VirtualClass


def shown(room):
    """All that the teacher's page and the projector were sent, and when."""
    return [
        list(zip(page.heard_at, page.heard, strict=True)) for page in room.pages if page.device == TEACHER
    ]


def with_a_projector(pupils, **how):
    room = VirtualClass(**how)
    room.open(TEACHER, screen=True)
    return room, *room.fill(pupils)


def make(page, move):
    own, race = page.play["own"][0], page.play["view"].get("race")
    if move["type"] == "shop":
        return page.attempt("grab", seat=move["seat"], race=race, card=move["card"], ms=100)
    if move["type"] == "pass":
        return page.attempt("pass", seat=move["seat"], race=race)
    return page.attempt("move", seat=move["seat"], turn=own["turn"], move=move)


def played(match, preset, late_by=0.3):
    """A move every two seconds, and then long enough for anyone who is awaited to seem stuck."""
    record = match.to_record()
    plugins = rigged(match.game, record.setup)
    if match.game == "market":
        rules, plugins["market"] = plugins["market"].rules, Market(EASY_RACE)
        plugins["market"].rules = rules
    room, teacher, pages = with_a_projector(4, plugins=plugins)
    teacher.do("class.configure", rankings=True)
    teacher.deal(match.game, preset)
    pages.sort(key=lambda page: page.seat["id"])
    for move in ht.to_json(record)["moves"]:
        room.wait(late_by)
        assert make(pages[move["seat"]], move) in (None, "unanswered")
        room.wait(2 - late_by)
    assert room.tables[1].state.playthrough.moves == list(record.moves)
    room.wait(35)
    room.open(TEACHER, screen=True)
    return room


def a_game(game, moves, seed=3):
    ready = (
        m for m in islice(wander(game, seed=seed), moves, None) if game == "market" or len(m.to_move) == 2
    )
    return next(ready)


@pytest.mark.parametrize(("game", "moves", "preset"), [("turkey", 29, "box"), ("market", 45, "quick")])
def test_twin_games_with_other_cards_and_picks_send_the_projector_the_same(game, moves, preset):
    match = a_game(game, moves)
    twin = redraw(match, None, Random(1))
    assert twin.to_record().setup != match.to_record().setup
    assert game == "market" or twin.to_record().moves != match.to_record().moves
    assert shown(played(match, preset)) == shown(played(twin, preset))


def test_the_comparison_notices_what_the_projector_may_see():
    one, other = (played(a_game("turkey", moves), "box") for moves in (10, 29))
    assert 0 < one.pages[0].view["tables"][0]["percent"] < other.pages[0].view["tables"][0]["percent"]
    assert shown(one) != shown(other)


def test_twin_markets_with_other_baskets_send_the_same():
    match = a_game("market", 45)
    text = msgspec.json.encode(ht.to_json(match.to_record()))
    twin = ht.Match.from_record(
        text.replace(b'"fish"', b"?").replace(b'"milk"', b'"fish"').replace(b"?", b'"milk"')
    )
    assert twin.to_record().moves != match.to_record().moves
    assert shown(played(match, "quick")) == shown(played(twin, "quick"))


def test_the_moment_at_which_a_race_starts_cannot_be_told_from_the_projector():
    match = a_game("market", 45)
    assert shown(played(match, "quick", late_by=0.3)) == shown(played(match, "quick", late_by=0.45))


def test_a_hidden_purchase_looks_the_same_whether_or_not_it_is_a_clearance():
    usual, sale = held_back_purchases(2)
    assert shown(played(usual, "grandparents")) == shown(played(sale, "grandparents"))


def rushed(ms, wrong, key):
    room = VirtualClass()
    room.storage.rows = [write_row([Settings(hash_of(key), (TEACHER,), "turkey")])]
    room.restart()
    room.open(TEACHER, screen=True)
    teacher, pages = room.fill(3)
    teacher.do("class.configure", rankings=True)
    room.open("stranger")
    for after in (False, True):
        teacher.lead("class.rush", after=after)
        for count in range(1, 7):
            room.wait(2.5)
            items = [{"kind": "swap", "ms": ms // (1 + after), "wrong": wrong}] * count
            pages[0].run([], items=items, over=count == 6)
        pages[1].run([3000] * 5)
    teacher.deal()
    room.wait(3)
    return room


def test_twin_rushes_with_other_times_errors_and_keys_send_everyone_else_the_same():
    one, two = rushed(2000, 0, "ACDEFHJKMNPR"), rushed(9000, 2, "TWXY3479ACDE")
    same = {a.device for a, b in zip(one.pages, two.pages, strict=True) if a.heard == b.heard}
    assert same == {TEACHER, "p2", "p3", "stranger"}
    assert shown(one) == shown(two)


def words_in(value):
    if isinstance(value, dict):
        return {*value, *words_in(list(value.values()))}
    if isinstance(value, list):
        return set().union(*map(words_in, value))
    return {value} if isinstance(value, str) else set()


def test_through_a_whole_market_the_projector_gets_no_card_and_rankings_only_when_they_are_shown():
    room, teacher, pages = with_a_projector(3)
    projector, pupils_screen = room.pages[0], room.open("p1", screen=True)
    teacher.deal("market", "child")
    cards = words_in(pages[0].play["own"][0]["hand"])
    room.play()
    for page in (teacher, projector, pupils_screen):
        assert {notice["type"] for notice in page.heard}.isdisjoint({"lobby", "play", "report"})
        assert words_in(page.heard).isdisjoint({*cards, "basket", "wins", "scores"})
    assert cards
    teacher.do("class.configure", rankings=True)
    winners = pages[0].play["view"]["stall"]["result"]["winners"]
    ranked = [{"pupil": page.me["id"], "wins": 1} for page in pages if page.seat["id"] in winners]
    assert projector.view["rankings"] == ranked != []
    teacher.do("class.configure", rankings=False)
    assert projector.view["rankings"] is None


def test_the_report_goes_to_the_page_that_asked_and_a_pupil_hears_only_masked_names_from_their_table():
    room, teacher, pages = with_a_projector(8)
    names, stranger = [f"{family}小明" for family in "王林陳李張黃吳劉蔡"], room.open("stranger")
    teacher.do("class.list", pupils=[{"number": n, "name": name} for n, name in enumerate(names, start=1)])
    teacher.lead("class.rush", after=False)
    pages[0].run([1234])
    teacher.deal()
    teacher.do("class.report", before=1, after=None)
    stranger.join(1)
    room.wait(5)
    masks = {name.replace("小", "○") for name in names}
    assert [page for page in room.pages if page.report] == [teacher]
    assert words_in(stranger.heard).isdisjoint({*names, *masks})
    for page in pages:
        mates = {each.me["name"] for each in pages if each.view["table"] == page.view["table"]}
        assert (words_in(page.heard) & {*names, *masks}, len(mates & masks)) == (mates, 4)


@pytest.mark.parametrize(
    ("name", "mask"),
    [
        *[
            ("王小明", "王○明"),
            ("林安", "林○"),
            ("歐陽小明", "歐○○明"),
            ("王 小明", "王○明"),
            ("王小明 Ming", "王○明"),
        ],
        *[("Ben", "B."), ("Ben Lee Jr", "B. L."), ("Émile", "É."), ("007", ""), ("", "")],
    ],
)
def test_whoever_takes_a_number_is_told_only_its_masked_name(name, mask):
    room = VirtualClass()
    teacher = room.open(TEACHER)
    teacher.do("class.list", pupils=[{"number": 1, "name": name}])
    stranger = room.open("stranger").join(1)
    teacher.deal()
    assert (stranger.me["name"], stranger.seat["name"]) == (mask, mask or "#1")
    assert not name or name not in words_in(stranger.heard)
    assert teacher.line(1)["name"] == name


def test_a_name_that_a_pupil_typed_is_whole_only_on_their_device():
    room = VirtualClass()
    teacher, page = room.open(TEACHER), room.open("p1").join(1, name="王小明")
    teacher.lead("class.rush", after=False)
    page.run([1000])
    assert page.me["name"] == "王小明"
    stranger = room.open("stranger").join(1)
    teacher.do("class.grant", claim=teacher.view["claims"][0]["id"], allow=True)
    assert stranger.me["name"] == "王○明"


@pytest.mark.parametrize("allow", [False, True])
def test_only_the_teacher_lets_another_device_carry_on_a_rush(allow):
    room = VirtualClass()
    teacher, (page,) = room.fill(1)
    teacher.lead("class.rush", after=False)
    page.run([1234], over=False)
    teacher.do("class.free", pupil=1)
    other = room.open("other").join(1)
    assert (other.view["pupils"], other.view["claim"]) == ([], 1)
    items = [{"kind": "buy", "ms": 9, "wrong": 0}]
    assert other.attempt("class.run", rush=1, pupil=1, start=1, items=items) == "no_such_pupil"
    teacher.do("class.grant", claim=teacher.view["claims"][0]["id"], allow=allow)
    assert [me["run"]["spent_ms"] for me in other.view["pupils"]] == [1234] * allow


FIELDS = {
    "screen_size": "phone",
    "pupil": 1,
    "number": 9,
    "name": "wow",
    "key": "TWXY3479ACDE",
    "pupils": [],
    "claim": 0,
    "devices": True,
    "runs": [],
    "rush": 1,
    "allow": True,
    "by": "random",
    "group": 2,
    "on": True,
    "game_id": "x",
    "before": 1,
    "after": None,
    "activity": 1,
    "game": "turkey",
    "preset": "box",
    "step": 0,
    "face": "cat",
    "seat": 0,
    "seats": [2],
    "watcher": "p2",
    "settings": {},
    "options": {},
    "wins": 1,
}
OWN_FIELDS = {"class.pair": {"number": "1234"}, "class.rush": {"after": False}}


def attempt(page, command):
    tag = command.__struct_config__.tag
    needed = {each.name for each in msgspec.structs.fields(command) if each.required} - {"id"}
    return page.attempt(tag, **{name: FIELDS[name] for name in needed} | OWN_FIELDS.get(tag, {}))


def test_each_of_the_teachers_commands_is_refused_from_a_pupil_a_stranger_and_the_projector():
    room, teacher, pages = with_a_projector(3)
    teacher.deal()
    stranger, stored = room.open("stranger"), room.storage.rows.copy()
    anyones = {"join", "withdraw", "leave", "hand", "follow", "run", "key"}
    teachers = [each for each in commands.COMMANDS if each.__struct_config__.tag[6:] not in anyones]
    for page, refusal in ((pages[0], "teacher_only"), (stranger, "teacher_only"), (room.pages[0], "not_now")):
        assert [attempt(page, command) for command in teachers] == [refusal] * len(teachers)
        assert page.report is None
    assert room.storage.rows == stored


@pytest.mark.parametrize("over", [False, True])
@pytest.mark.parametrize("alone_for", [0, 60])
def test_no_pupil_can_run_their_table_even_when_the_teacher_and_the_others_have_gone(alone_for, over):
    room = VirtualClass()
    teacher, pages = room.fill(3)
    teacher.deal()
    if over:
        room.play()
    first, *others = sorted(pages, key=lambda page: page.seat["id"])
    for page in (teacher, *others):
        page.leave()
    stranger = room.open("stranger")
    room.wait(alone_for)
    stored, harmless = room.storage.rows.copy(), ("sticker", "linger", "move")
    lobbys = [each for each in table_commands.COMMANDS if each.__struct_config__.tag not in harmless]
    assert [attempt(first, command) for command in lobbys] == ["host_only"] * len(lobbys)
    assert [attempt(stranger, command) for command in lobbys] == ["late"] * len(lobbys)
    assert (first.lobby["may_run"], first.lobby["acts_as_host"], first.lobby["claimable"]) == (
        False,
        False,
        [],
    )
    assert room.storage.rows == stored
