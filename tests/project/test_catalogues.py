import json
import re
import runpy
from typing import get_args

import pytest
from happytable.table.arrangement import Face, Level
from happytable.table.seating import BOT_NAMES

from happytable.games.turkey.coach.hints import Why
from happytable.server.static import WEB
from happytable.table.lessons import LESSONS, lesson
from happytable.table.protocol.refusals import Code
from tests.support.games import ROOT

TEXT = {path.stem: json.loads(path.read_text("utf-8")) for path in (WEB / "text").glob("*.json")}
SOURCE = "".join(path.read_text("utf-8") for path in WEB.rglob("*.js"))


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
    for prefix, kind in (("refused", Code), ("turkey.why", Why), ("level", Level)):
        needed |= {f"{prefix}.{name}" for name in get_args(kind)}
    needed |= {f"face.{face}" for face in get_args(Face) if face != "bot"} | {
        f"bot.{name}" for name in BOT_NAMES
    }
    needed |= {f"{game}.lesson.{step.say}" for game in LESSONS for step in lesson(game).steps}
    assert needed - TEXT[language].keys() == set()


def test_the_pages_types_are_the_servers():
    script = runpy.run_path(str(ROOT / "scripts" / "make_types.py"))
    assert script["TARGET"].read_text("utf-8") == script["types"](), "run scripts/make_types.py"


def test_each_lesson_meets_every_kind_of_move_and_event():
    for game, kinds, moves in (("turkey", 13, 3), ("market", 6, 6)):
        steps = lesson(game).steps
        assert len({event.type for step in steps for frame in step.frames for event in frame.events}) == kinds
        assert len({step.move.type for step in steps if step.move}) == moves
        assert steps[-1].frames[-1].own[0].view.result.winners == [0]
