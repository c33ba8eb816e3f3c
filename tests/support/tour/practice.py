"""What a child alone sees: Home, the children's lesson, the exercises and their progress."""

from tests.support.drilling import see_the_outcome, slip, solve, weeks_of_games, weeks_of_runs
from tests.support.person import preferring
from tests.support.solving import answer, picks_after


def screens(visitor):
    person, page, url = visitor.person, visitor.person.page, visitor.server.url
    page.clock.install()
    page.goto(url)
    progress = [
        {"id": "child", "name": visitor.names[0], "face": "cat", "runs": weeks_of_runs() + weeks_of_games()}
    ]
    child = {"name": visitor.names[0], "face": "cat", "progress": progress, "learner": {"id": "child"}}
    page.evaluate(preferring(**child, game="market", way="solo", preset="child"))
    page.reload()
    person.sees(".pointed")
    yield "home-child"
    person.tap("home.teach")
    person.tap("lesson.next")
    person.sees(".held.pointed")
    yield "childrens-lesson"
    page.goto(f"{url}?practice=market")
    person.sees(".ladder")
    yield "ladder"
    for name in ("who", "progress"):
        page.locator(".learner .chip").nth(int(name == "progress")).tap()
        yield f"practice-{name}"
        person.tap("app.close")
    yield from _level(person)
    yield from _rush(person, url)
    yield from _puzzle(person, url)


def _level(person):
    person.page.locator(".rung.pointed").tap()
    person.sees(".intro")
    yield "level-intro"
    person.tap("lobby.start")
    solve(person)
    slip(person)
    yield "level-slip"
    person.page.clock.fast_forward(10_000)
    person.sees(".held.pointed")
    yield "level-helped"
    for _ in range(9):
        solve(person)
    see_the_outcome(person)
    yield "level-stars"
    person.page.goto(person.page.url.replace("n=7", "n=20"))
    person.tap("lobby.start")
    person.sees(".held")
    yield "last-level"


def _rush(person, url):
    person.page.goto(f"{url}?practice=market&do=rush&daily=1")
    person.sees(".intro")
    yield "rush-intro"
    person.tap("lobby.start")
    person.page.clock.fast_forward(3000)
    for _ in range(3):
        solve(person)
    yield "rush"
    person.page.clock.fast_forward(60_000)
    see_the_outcome(person)
    yield "rush-outcome"


def _puzzle(person, url):
    person.page.goto(f"{url}?practice=turkey")
    person.sees(".ideas")
    yield "puzzles"
    right, wrong = picks_after(person, lambda: person.tap("turkey.practice.idea.tie"))
    yield "puzzle"
    answer(person, wrong[0])
    yield "puzzle-missed"
    person.tap("turkey.practice.retry")
    answer(person, right)
    yield "puzzle-solved"
