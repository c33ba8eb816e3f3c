"""`happytable puzzle`."""

import json
import re
from collections import Counter
from datetime import date
from typing import Annotated

import typer

from happytable.core.records import write_record
from happytable.core.types import to_json
from happytable.core.words import quote
from happytable.practice.turkey.endings import PICKS
from happytable.practice.turkey.puzzles import laid_out
from happytable.practice.turkey.search import Found, find_puzzle


def puzzle(
    day: Annotated[
        str | None, typer.Option("--date", metavar="YYYY-MM-DD", help="The day; today if not given.")
    ] = None,
    as_json: Annotated[
        bool, typer.Option("--json", help="Print its record and its solution, as JSON.")
    ] = False,
) -> None:
    """Print the day's Win in One, a puzzle from Happy Turkey Day."""
    seed = (date.today() if day is None else _read_date(day)).isoformat()
    found = find_puzzle(seed)
    if as_json:
        print(json.dumps(to_json({"record": write_record(found.played), "solution": PICKS[found.answer]})))
    else:
        print(f"Win in One, {seed}", *_describe(found), sep="\n")


def _read_date(text: str) -> date:
    try:
        if re.fullmatch(r"[0-9]{4}-[0-9]{2}-[0-9]{2}", text):
            return date.fromisoformat(text)
    except ValueError:
        pass
    raise typer.BadParameter(
        f"must be a real date written YYYY-MM-DD, not {quote(text)}", param_hint="--date"
    )


def _describe(found: Found) -> list[str]:
    shown = laid_out(found)
    lines = ["It is the last round, and the next card is the slaughter. Which pick wins alone?", ""]
    lines += [f"Coop {coop}: {_counted(cards)}" for coop, cards in enumerate(shown.farm.coops, start=1)]
    lines += [f'"?" sheds all your {shown.diet}.', ""]
    picks = ["to pick", *("picked " + (f"coop {coop}" if coop else '"?"') for coop in shown.picks)]
    for name, turkey, pick in zip(shown.players, shown.farm.turkeys, picks, strict=True):
        lines.append(f"{name} ({pick}): {turkey.points} points, weight {len(turkey.pile)}, fat {turkey.fat}")
        lines.append(f"  {_counted(turkey.pile)}")
    now, then = (shown.players[seat] for seat in (shown.farm.farmer, shown.next_farmer))
    lines += [
        "",
        "Turkeys at one coop eat lightest first. Each takes half, rounded up, and the last takes the rest.",
        "Then the heaviest gets 2 fat and the next 1. The fattest is slaughtered, and most points win.",
        f"Ties count down that list from the farmer's seat: {now} at the meals, {then} at the end.",
    ]
    return [*lines, "--json has the solution."]


def _counted(cards: tuple[str, ...]) -> str:
    return ", ".join(f"{count} {feed}" for feed, count in Counter(cards).items()) or "nothing"
