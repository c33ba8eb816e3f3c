"""Requests that a game's plug-in answers with no table: lessons, exercises, house rules and score pads."""

from typing import Any

import msgspec

from happytable.practice.exercises import Wanted
from happytable.requests.request import Plugins, plugin_of
from happytable.table.lessons import Lesson
from happytable.table.options import checked_options
from happytable.table.protocol.refusals import Refusal


class AskedLesson(msgspec.Struct):
    game: str
    child: bool = False


class AskedOptions(msgspec.Struct):
    game: str
    options: dict[str, Any]


class CheckedOptions(msgspec.Struct):
    options: dict[str, Any]
    """Those that the rules accept, without defaults."""
    refused: list[str]
    """The names of the others, for the page to explain in its own language."""


class AskedPad(AskedOptions):
    entered: dict[str, Any]
    """In the form that the game's plug-in reads."""


def lesson(plugins: Plugins, asked: AskedLesson) -> Lesson:
    plugin = plugin_of(plugins, asked.game)
    if not (found := plugin.childrens_lesson() if asked.child else plugin.lesson()):
        raise Refusal("no_such_game")
    return found


def practice(plugins: Plugins, wanted: Wanted) -> object:
    setter = plugins[wanted.game].practice() if wanted.game in plugins else None
    if not (exercise := setter and setter(wanted)):
        raise Refusal("no_such_exercise")
    return exercise


def options(plugins: Plugins, asked: AskedOptions) -> CheckedOptions:
    rules, checked = plugin_of(plugins, asked.game).rules, CheckedOptions({}, [])
    for name, value in asked.options.items():
        try:
            checked.options |= checked_options(rules, {name: value})
        except Refusal:
            checked.refused.append(name)
    return checked


def pad(plugins: Plugins, asked: AskedPad) -> msgspec.Struct:
    """The end of a game that was played with the box."""
    plugin = plugin_of(plugins, asked.game)
    try:
        answer = plugin.score_pad(checked_options(plugin.rules, asked.options), asked.entered)
    except msgspec.ValidationError as error:
        raise Refusal("malformed", why=str(error)[:200]) from None
    if answer is None:
        raise Refusal("no_such_game")
    return answer
