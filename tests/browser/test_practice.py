"""Basket Rush and each person's progress."""

import json
from unittest.mock import ANY

from playwright.sync_api import expect

from tests.support.drilling import begin_rush, practised, see_the_outcome, slip, solve, stored_progress
from tests.support.person import DESKTOP
from tests.support.pocket import download
from tests.support.releases import SECOND, read

SAMPLE = SECOND / "progress.json"


def start_the_daily_rush(me, url):
    me.page.clock.install(time="2026-12-26T12:00:00")
    me.page.goto(f"{url}?practice=market")
    me.page.locator(".daily").tap()
    return begin(me)


def begin(me):
    begin_rush(me)
    return [each.get_attribute("aria-label") for each in me.page.locator(".the-basket, .held").all()]


def finish(me):
    me.page.clock.fast_forward(60_000)
    see_the_outcome(me)


def test_the_daily_rush_is_the_same_for_everyone_and_a_second_try_is_matched(served, person):
    me, other = person(), person(DESKTOP)
    first = start_the_daily_rush(me, served.url)
    asked = []
    me.page.on("request", lambda request: "/api/" in request.url and asked.append(request.url))
    solve(me)
    slip(me)
    solve(me)
    me.tap("menu.pause")
    expect(me.page.locator(".the-basket")).to_be_hidden()
    me.page.clock.fast_forward(600_000)
    me.tap("menu.resume")
    solve(me)
    finish(me)
    me.reads("market.practice.filled", count=3)
    assert set(asked) <= {f"{served.url}api/history"}
    assert start_the_daily_rush(other, served.url) == first

    me.tap("market.practice.again")
    assert begin(me) != first
    for _ in range(3):
        solve(me)
    finish(me)
    runs = stored_progress(me)[0]["runs"]
    assert [(run["seed"], run["form"], run["score"]) for run in runs] == [
        ("2026-12-26", 0, 3),
        ("2026-12-26", 1, 3),
    ]
    kinds, wrong = ([[item[field] for item in run["items"]] for run in runs] for field in (0, 2))
    assert kinds[0] == kinds[1]
    assert (sorted(kinds[0]), wrong) == (["buy", "return", "swap"], [[0, 1, 0], [0, 0, 0]])
    me.tap("market.practice.ladder")
    me.sees(".calendar.ticked")


def test_progress_belongs_to_a_person_and_is_imported_exported_and_erased(served, person):
    me = person()
    me.page.goto(served.url)
    (other,), (saved,) = practised(me), read(SAMPLE)["people"]
    me.tap("market.name")
    me.tap("home.practice")
    me.tap("progress.of", name="Cat")
    me.page.locator("[type=file]").set_input_files(SAMPLE)
    me.reads("progress.added", count=3, names=saved["name"])
    me.reads("progress.none")
    me.tap("app.close")
    me.tap("practice.who")
    me.page.get_by_role("button", name=saved["name"]).tap()
    expect(me.page.locator(".rung.pointed b")).to_have_text("2")

    me.tap("practice.who")
    me.tap("practice.who.rename", name=saved["name"])
    me.page.get_by_label(me.text("identity.name")).fill("<i>Mei")
    me.tap("identity.save")
    me.page.reload()
    me.tap("progress.of", name="<i>Mei")
    expect(me.page.get_by_role("img", name="Dec 31 50%")).to_have_count(1)
    file = download(me, "progress.save")
    assert json.loads(file.read_bytes())["people"] == [saved | {"name": "<i>Mei", "id": ANY}]
    expect(me.page.locator("dialog [role=status]")).to_contain_text("happytable-progress-i-Mei-")
    me.tap("progress.erase")
    me.tap("progress.erase")
    me.reads("progress.erased")
    assert stored_progress(me) == [other | {"id": ANY}]

    me.page.goto(served.url)
    me.tap("home.mine")
    me.tap("home.people.forget", name=other["name"])
    me.reads("home.people.forget.sure", name=other["name"])
    me.tap("home.people.forget", name=other["name"])
    assert stored_progress(me) == []


def test_someone_new_is_not_their_sibling_and_both_come_back_after_a_wipe(served, person):
    me = person()
    me.page.goto(f"{served.url}?practice=market")
    me.tap("progress.of", name="Cat")
    nameless = {**read(SAMPLE), "people": [read(SAMPLE)["people"][0] | {"name": "", "face": "cat"}]}
    file = {"name": "cat.json", "mimeType": "application/json", "buffer": json.dumps(nameless).encode()}
    with me.page.expect_response("**/api/history"):
        me.page.locator("[type=file]").set_input_files(file)
    me.tap("app.close")
    me.tap("practice.who")
    me.tap("practice.who.new")
    me.page.locator("label:has([value=cat])").tap()
    with me.page.expect_response("**/api/history"):
        me.tap("identity.save")
    me.reads("practice.who.numbered", name="Cat 2")

    me.page.evaluate("localStorage.clear()")
    me.page.reload()
    expect(me.control("progress.of", name="Cat 2")).to_be_visible()
    expect(me.page.locator(".rung.pointed b")).to_have_text("1")
    me.tap("practice.who")
    me.page.get_by_role("button", name="Cat", exact=True).tap()
    expect(me.page.locator(".rung.pointed b")).to_have_text("2")

    me.open_table(served.url, "turkey", "shared")
    me.page.get_by_role("button", name="Cat 2").tap()
    me.tap("lobby.add_here")
    me.page.locator("dialog .chip").tap()
    me.start()
    me.page.goto(served.url)
    me.tap("home.last_time")
    me.sees(".game")
    assert [seat.face for seat in served.state(me.code).lobby.seats] == ["cat", "dog", "bot"]
    assert len(json.loads(me.page.evaluate("localStorage['happytable.people']"))) == 2


def test_an_address_that_names_no_exercise_says_so(served, person):
    me = person()
    for query in (
        "chess",
        "market&do=level&n=21",
        "market&do=level&n=-1",
        "market&do=menu",
        "market&do=level&n=x",
    ):
        me.page.goto(f"{served.url}?practice={query}")
        me.reads("refused.no_such_exercise")
    me.errors[:] = [error for error in me.errors if "404" not in error]


def test_an_exercise_that_fails_after_it_was_left_does_not_cover_the_next_screen(served, person):
    me, held = person(), []
    me.page.goto(f"{served.url}?practice=market")
    me.sees(".ladder")
    me.page.route("**/api/practice", lambda route: held.append(route), times=2)
    with me.page.expect_request("**/api/practice"):
        me.page.locator(".daily").tap()
    me.page.go_back()
    me.sees(".ladder")
    with me.page.expect_event("requestfinished"):
        held[0].fulfill(status=404, json={"code": "no_such_exercise", "params": {}})
    for _ in range(3):
        me.next_frame()
    expect(me.page.locator(".ladder")).to_be_visible()
    me.errors[:] = [error for error in me.errors if "404" not in error]
