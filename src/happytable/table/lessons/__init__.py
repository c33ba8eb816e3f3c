"""A guided first game of each kind: a scripted deal, played on the real engine and handed to the page."""

from functools import cache

from happytable.table.lessons import market, turkey
from happytable.table.lessons.script import Lesson

LESSONS = {"turkey": turkey.write, "market": market.write}


@cache
def lesson(game: str) -> Lesson:
    return LESSONS[game]()
