"""The page's words, types and styles agree with the server, and each game keeps to its own."""

import json
import re
import runpy
from typing import get_args

import pytest

from happytable.classroom import gain, refusals, spreadsheets
from happytable.games.market.pieces import INGREDIENTS
from happytable.games.turkey.coach.types import Why
from happytable.games.turkey.pieces import FEEDS
from happytable.pocket import backups
from happytable.table.games.market import messages as market
from happytable.table.games.registry import PLUGINS
from happytable.table.games.turkey import messages as turkey
from happytable.table.lobby.names import BOT_NAMES
from happytable.table.protocol.choices import Colour, Face, Level
from happytable.table.protocol.refusals import Code
from tests.support.games import PAGE_SOURCE, ROOT, both_games
from tests.support.person import TEXT

SOURCE = "".join(path.read_text("utf-8") for path in PAGE_SOURCE.rglob("*.ts"))


def steps_of(plugin):
    return [
        step for lesson in (plugin.lesson(), plugin.childrens_lesson()) if lesson for step in lesson.steps
    ]


def test_both_languages_have_the_same_keys_and_blanks():
    english, chinese = TEXT["en"], TEXT["zh-TW"]
    assert english.keys() == chinese.keys()
    for key in english:
        assert set(re.findall(r"{\w+}", english[key])) == set(re.findall(r"{\w+}", chinese[key])), key


@pytest.mark.parametrize("language", TEXT)
def test_no_catalogue_lacks_a_key_that_the_page_or_the_server_uses(language):
    areas = "|".join({key.split(".")[0] for key in TEXT["en"]})
    needed = set(re.findall(rf'"((?:{areas})\.[\w.]+)"', SOURCE))
    assert len(needed) > 150
    needed = {key if key in TEXT["en"] else f"{key}.1" for key in needed}
    kinds = [
        *(("refused", codes) for codes in (Code, turkey.Code, market.Code, backups.Code, refusals.Code)),
        ("report", gain.Verdict),
        ("teacher.list", spreadsheets.Unreadable),
        ("turkey.why", Why),
        ("level", Level),
        ("colour", Colour),
        ("turkey.pad.colour", Colour),
    ]
    for prefix, kind in kinds:
        needed |= {f"{prefix}.{name}" for name in get_args(kind)}
    needed |= {f"face.{face}" for face in get_args(Face) if face != "bot"}
    needed |= {f"bot.{name}" for name in BOT_NAMES}
    for game, plugin in PLUGINS.items():
        needed |= {f"{game}.lesson.{step.say}" for step in steps_of(plugin)}
        needed |= {
            f"{game}.{key}"
            for key in ("name", "pitch", "first", "way.shared", "lobby.shared", "goal", "keys", "credit")
        }
    assert needed - TEXT[language].keys() == set()


@both_games
def test_the_coach_says_the_same_on_the_page_as_in_the_terminal(game):
    reasons = PLUGINS[game].rules.part("coach.reasons")
    said = {f"{game}.reason.{code}": wording.sentence for code, wording in reasons.REASONS.items()}
    said |= {f"{game}.habit.{code}": text for code, text in reasons.HABITS.items()}
    assert {key: TEXT["en"].get(key) for key in said} == said
    assert {f"{game}.tip.{code}" for code in reasons.REASONS} <= TEXT["en"].keys()
    assert {wording.habit for wording in reasons.REASONS.values()} == {None, *reasons.HABITS}


def test_the_pages_types_are_the_servers():
    for path, text in runpy.run_path(str(ROOT / "scripts" / "make_types.py"))["files"]().items():
        assert path.read_text("utf-8") == text, "run scripts/make_types.py"


def test_each_lesson_meets_every_kind_of_move_and_event():
    for game, kinds, moves, position in (("turkey", 13, 3, "farm"), ("market", 6, 8, "stall")):
        steps = PLUGINS[game].lesson().steps
        assert len({event.type for step in steps for frame in step.frames for event in frame.events}) == kinds
        assert len({step.move.type for step in steps if step.move}) == moves
        assert getattr(steps[-1].frames[-1].view, position).result.winners == [0]


def test_a_lessons_texts_take_their_facts_from_the_position():
    pieces = re.compile(r"\b(" + "|".join((*INGREDIENTS, *FEEDS)) + r")\b")
    for game, plugin in PLUGINS.items():
        for step in steps_of(plugin):
            text = TEXT["en"][f"{game}.lesson.{step.say}"]
            assert not pieces.search(text)
            assert all(step.facts[blank] for blank in re.findall(r"{(\w+)}", text)), step.say
    facts = {step.say: step.facts for step in PLUGINS["market"].lesson().steps}
    assert (facts["return"]["missing"], facts["swap"]["extra"]) == (["fish"], ["carrot"])


def styles(folder):
    return re.sub(
        r"/\*.*?\*/", "", "".join(path.read_text("utf-8") for path in folder.rglob("*.css")), flags=re.S
    )


KEYFRAMES = re.compile(r"@keyframes ([\w-]+) {(.*?)\n}", re.S)


@both_games
def test_a_games_styles_and_words_cannot_reach_beyond_it(game):
    css = styles(PAGE_SOURCE / "games" / game)
    rules = re.findall(r"([^{};]+){", KEYFRAMES.sub("", css))
    selectors = [each for rule in rules if "@" not in rule for each in re.split(r",(?![^(]*\))", rule)]
    assert len(selectors) > 50
    assert [each for each in selectors if f".game-{game}" not in each] == []
    assert all(name.startswith(f"{game}-") for name, _ in KEYFRAMES.findall(css))
    keys = json.loads((PAGE_SOURCE / "games" / game / "text" / "en.json").read_bytes())
    assert {key.removeprefix("pocket.").split(".")[0] for key in keys} == {game, "refused"}


def test_only_the_registry_names_a_game_on_the_page():
    files = [path for path in PAGE_SOURCE.rglob("*") if path.suffix in (".ts", ".css", ".json")]
    shared = [path for path in files if not path.is_relative_to(PAGE_SOURCE / "games")]
    assert len(shared) > 40
    names = re.compile(r"""games/(turkey|market)|["'`.-](turkey|market)[."'`]""")
    # A turkey is also the mascot, whose picture is shared.
    mascot = re.compile(r'art\("turkey"\)|\.art\.turkey|turkey\.svg')
    assert [path.name for path in shared if names.search(mascot.sub("", path.read_text("utf-8")))] == []


def test_nothing_is_animated_that_would_need_layout_or_paint():
    css = styles(PAGE_SOURCE)
    animated = {name for _, frames in KEYFRAMES.findall(css) for name in re.findall(r"([\w-]+):", frames)}
    for transition in re.findall(r"transition:([^;]+);", css):
        animated |= {each.split()[0] for each in re.split(r",(?![^(]*\))", transition)}
    # A switch's knob is the exception; no board has one.
    assert animated == {"transform", "translate", "scale", "rotate", "opacity", "none", "background-position"}
