"""A school of 400 on one server with its default limits, over loopback, and how often the report is wrong.

Ten classes of 40 share one address, and each has a teacher's page and a projector. The teachers give each
order within one second of each other. The phases are:

  join       Pupils connect at random over 7 s, and tap their number 0.5 to 2 s after their first view.
  rush       Each fetches the exercise, and for 20 s reports each basket (lognormal, median 3 s, σ 0.4).
  round      30 s of the full games, turkey in half of the classes and the market in the rest. A pupil who has
             something to do thinks (median 2 s, σ 0.4), and acts on what they then see, if they have seen it
             for half a second. Pages start turkey's turn clock, and a game that ends is dealt again.
  reconnect  Every socket is cut at once. Each page comes back after 100 to 300 ms, as the real one does.
  resumed    20 s more of play.

`p99_ms` is over the commands of all these phases, each timed from when it was due until its answer, so a
stall of the server or of this script counts. `lag` is how late this script's own timers were. The referee
holds a grab on purpose, and with it any pass or gift at that table. So grabs, and commands sent while a grab
at their table is unanswered, are reported apart as `held`; `p99_with_held_ms` includes them. A command that
the outage caught is timed from its page's return, since the outage itself is `reconnect_seconds`. Hellos and
HTTP requests are not commands, and have their own figures.

`pupils` counts those who joined, reported a basket, played, and came back to the same seat. `refused` counts
failed or lost connections, goodbyes, failed requests, and commands that were refused or never answered,
except for moves that were late or stale, which are `overtaken`. The baseline is the same 400 at 100 ordinary
tables on a new server, with no rush.

The gain rates are the shares of 20,000 simulated pupils whom the report calls quicker after two rushes of
60 s, with times that are unchanged or fall by 30%. The largest class has 60 pupils and 100 rushes, and is in
mid-round, with its first table just finished. Its times are medians of nine, and include SQLite's.
"""

import asyncio
import secrets
import statistics
import sys
import tempfile
from collections.abc import AsyncIterator, Awaitable, Iterable
from contextlib import asynccontextmanager, closing, suppress
from functools import partial
from pathlib import Path
from random import Random
from time import perf_counter, process_time
from typing import Any, NamedTuple

import msgspec
import psutil
from reporting import happytable, note, parser, report, run_load, spread, started
from school import PLAYS, Json, Page, School

from happytable.classroom.classroom import Classroom
from happytable.classroom.gain import verdict
from happytable.classroom.limits import MAX_PUPILS, MAX_RUSHES
from happytable.classroom.log import Run, Rush
from happytable.practice.market.drills import RUSH_SPEC
from happytable.server import logs
from happytable.server.storage import Database
from happytable.table.connections import Connection
from happytable.table.games.registry import PLUGINS
from happytable.table.log import Commit, write_row
from happytable.table.protocol.choices import Preset

sys.path.append(str(Path(__file__).parents[1]))
from tests.support.client import new_session
from tests.support.pupil import rush_items
from tests.support.stored import commit as store
from tests.support.virtual_class import CODE, FACES, KEY, TEACHER, TERM_BEGINS, VirtualClass

A_TABLE = 4
GAMES = "turkey", "market"
PRESET: Preset = "quick"
PATIENCE = 20
"""Seconds beyond a phase's length, after which it is given up."""
LAG_EVERY = 0.005
QUICKER = 0.7
PHASES = ("join", "rush", "round", "reconnect", "resumed")


class Size(NamedTuple):
    """Times are in seconds."""

    classes: int = 10
    pupils_per_class: int = 40
    arriving: float = 7
    tapping: tuple[float, float] = (0.5, 2)
    rush: float = 20
    round: float = 30
    resumed: float = 20
    simulated_pupils: int = 20_000
    largest_class: int = MAX_PUPILS
    rushes: int = MAX_RUSHES


SMOKE = Size(2, 4, 0.1, (0, 0.1), 0.5, 3, 0.2, simulated_pupils=20, largest_class=4, rushes=2)


class Lesson:
    """The phases that classes and ordinary tables have in common."""

    NEEDED: tuple[str, ...]
    """The commands that a pupil must have had accepted, to count."""

    def __init__(self, school: School, server: psutil.Process, size: Size) -> None:
        self.school, self.size, self._server = school, size, server
        self.pupils: list[Page] = []
        self.others: list[Page] = []
        self._phases: dict[str, Json] = {}

    async def set_up(self, index: int) -> None:
        """For one class's worth of pupils."""
        raise NotImplementedError

    def joining(self, index: int) -> Json:
        raise NotImplementedError

    async def warm_up(self) -> None:
        pass

    def deals(self) -> Iterable[Awaitable[object]]:
        raise NotImplementedError

    async def create(self, path: str, **body: object) -> str:
        code: str = (await self.school.post(path, **body))["code"]
        await self.school.post("invitations", code=code, page=self.school.url)
        return code

    def add_pupil(self, code: str, token: str | None = None) -> None:
        self.pupils.append(Page(self.school, code, token or secrets.token_hex(16), str(len(self.pupils))))

    @asynccontextmanager
    async def phase(self, name: str, seconds: float = 0) -> AsyncIterator[None]:
        note(f"{type(self).__name__}: {name}")
        self.school.phase = name
        begun, server, own = perf_counter(), sum(self._server.cpu_times()[:2]), process_time()
        try:
            async with asyncio.timeout(seconds + PATIENCE):
                yield
        except TimeoutError:
            self.school.refused[f"{name}: unfinished"] += 1
        length = perf_counter() - begun
        self._phases[name] = {
            "seconds": length,
            "server_cpu_share": (sum(self._server.cpu_times()[:2]) - server) / length,
            "load_cpu_share": (process_time() - own) / length,
        }

    async def _watch_own_loop(self) -> None:
        while True:
            due = perf_counter() + LAG_EVERY
            await asyncio.sleep(LAG_EVERY)
            self.school.times[self.school.phase, "lag"].append(perf_counter() - due)

    async def _join(self, index: int, page: Page) -> None:
        page.connect(page.client.rng.uniform(0, self.size.arriving))
        await page.shown.wait()
        await page.ask_after(page.client.rng.uniform(*self.size.tapping), **self.joining(index))

    async def run(self) -> Json:
        school, watching = self.school, asyncio.create_task(self._watch_own_loop())
        for index in range(self.size.classes):
            await self.set_up(index)
        pages = self.pupils + self.others
        async with self.phase("join", self.size.arriving):
            await asyncio.gather(*(self._join(*each) for each in enumerate(self.pupils)))
        await self.warm_up()
        async with self.phase("round", self.size.round):
            school.playing = True
            await asyncio.gather(asyncio.sleep(self.size.round), *self.deals())
        seats = [page.seat for page in self.pupils]
        async with self.phase("reconnect"):
            for page in pages:
                page.drop()
            for page in pages:
                await page.shown.wait()
        back = [page for page, seat in zip(self.pupils, seats, strict=True) if seat and page.seat == seat]
        async with self.phase("resumed", self.size.resumed):
            await asyncio.sleep(self.size.resumed)
        school.playing = False
        with suppress(TimeoutError):
            waiting = [answer for page in pages for _, answer in page.client.unanswered.values()]
            await asyncio.wait_for(asyncio.gather(*waiting, return_exceptions=True), PATIENCE)
        watching.cancel()
        for page in pages:
            page.hang_up()
            school.refused.update("unanswered" for _ in page.client.unanswered)
        return self._figures(back)

    def _figures(self, back: list[Page]) -> Json:
        school, phases = self.school, self._phases

        def pooled(*kinds: str) -> Json:
            return spread(
                t for phase in PHASES for kind in kinds for t in school.times.get((phase, kind), ())
            )

        for (phase, kind), times in school.times.items():
            phases.get(phase, {})[kind] = spread(times)
        seconds = [each["seconds"] for each in phases.values()]
        return {
            "pupils": sum(page.done >= set(self.NEEDED) and not page.done.isdisjoint(PLAYS) for page in back),
            "refused": school.refused.total(),
            "p99_ms": pooled("commands")["p99_ms"],
            "join_seconds": phases["join"]["seconds"],
            "reconnect_seconds": phases["reconnect"]["seconds"],
            "same_seat": len(back),
            "tables_resumed": len(school.moved["resumed"]),
            "overtaken": school.overtaken.total(),
            "refusals": school.refused,
            "p99_with_held_ms": pooled("commands", "held")["p99_ms"],
            "server_cpu_share": statistics.fmean(
                [each["server_cpu_share"] for each in phases.values()], seconds
            ),
            **{kind: pooled(kind) for kind in ("commands", "held", "lag")},
            "phases": phases,
        }


class InClasses(Lesson):
    NEEDED = ("class.join", "class.run")

    @property
    def teachers(self) -> list[Page]:
        return self.others[::2]

    async def set_up(self, index: int) -> None:
        token = secrets.token_hex(16)
        code = await self.create("new_class", token=token, game=GAMES[index % 2], key=KEY)
        teacher, projector = (Page(self.school, code, token, f"t{index}{on}", on) for on in (False, True))
        teacher.on_news = partial(self._deal_again, teacher, set())
        for page in teacher, projector:
            page.connect()
            await asyncio.wait_for(page.shown.wait(), PATIENCE)
        self.others += teacher, projector
        for _ in range(self.size.pupils_per_class):
            self.add_pupil(code)

    def joining(self, index: int) -> Json:
        return {
            "type": "class.join",
            "number": index % self.size.pupils_per_class + 1,
            "face": FACES[index % len(FACES)],
        }

    def _order(self, index: int, **command: object) -> Awaitable[None]:
        teacher = self.teachers[index]
        activity = teacher.client.view["activity"]["number"]
        return teacher.ask_after(index / self.size.classes, activity=activity, **command)

    async def warm_up(self) -> None:
        async with self.phase("rush", self.size.rush):
            orders = (
                self._order(index, type="class.rush", after=False) for index in range(self.size.classes)
            )
            await asyncio.gather(*orders, *map(self._rush, self.pupils))

    async def _rush(self, page: Page) -> None:
        client, begun = page.client, asyncio.Event()

        def look() -> None:
            if client.view and any(pupil["run"] for pupil in client.view["pupils"]):
                begun.set()

        page.on_news = look
        await begun.wait()
        pupil = client.view["pupils"][0]
        run, game = pupil["run"], client.view["activity"]["game"]
        if not await self.school.post(
            "practice", game=game, kind="rush", number=run["form"], seed=run["seed"]
        ):
            return
        keep = {"type": "class.run", "rush": run["rush"], "pupil": pupil["id"]}
        due, items = perf_counter(), rush_items(client.rng, 3000, length_ms=1000 * self.size.rush)
        ends = due + self.size.rush
        for index, item in enumerate(items):
            due += item["ms"] / 1000
            await asyncio.sleep(due - perf_counter())
            await page.ask({**keep, "start": index, "items": [item]}, due)
        await asyncio.sleep(ends - perf_counter())
        await page.ask({**keep, "start": len(items), "items": [], "over": True}, ends)

    def deals(self) -> Iterable[Awaitable[object]]:
        for index in range(self.size.classes):
            yield self._order(index, type="class.deal", game=GAMES[index % 2], preset=PRESET)

    def _deal_again(self, teacher: Page, ended: set[str]) -> None:
        for table in teacher.client.view["tables"] if teacher.client.view and self.school.playing else ():
            if table["over"] and table["game_id"] not in ended:
                ended.add(table["game_id"])
                teacher.ask({"type": "class.again", "game_id": table["game_id"]}, perf_counter())


class AtTables(Lesson):
    NEEDED = ("sit",)

    async def set_up(self, index: int) -> None:
        for _ in range(self.size.pupils_per_class // A_TABLE):
            token = secrets.token_hex(16)
            code = await self.create("new_table", token=token, game=GAMES[index % 2])
            for seat in range(A_TABLE):
                self.add_pupil(code, None if seat else token)

    def joining(self, index: int) -> Json:
        return {"type": "sit", "face": FACES[index % A_TABLE]}

    def deals(self) -> Iterable[Awaitable[object]]:
        hosts = self.pupils[::A_TABLE]
        return (self._start(host, index / len(hosts)) for index, host in enumerate(hosts))

    async def _start(self, host: Page, wait: float) -> None:
        await host.ask_after(
            wait, type="configure", settings=PLUGINS[(host.client.lobby or {})["game"]].lobby.PRESETS[PRESET]
        )
        await host.ask_after(0, type="start")
        host.on_news = partial(self._deal_again, host, set())

    def _deal_again(self, host: Page, ended: set[str]) -> None:
        lobby = host.client.lobby
        if self.school.playing and lobby and lobby["stage"] == "over" and lobby["game_id"] not in ended:
            ended.add(lobby["game_id"])
            host.ask({"type": "start"}, perf_counter())


async def on_a_server(kind: type[Lesson], size: Size) -> Json:
    with tempfile.TemporaryDirectory() as folder, started(happytable(Path(folder))) as (server, url):
        async with new_session() as session:
            return await kind(School(url, session), psutil.Process(server.pid), size).run()


def a_run(rng: Random, median_ms: float, slips: float) -> Run:
    items = rush_items(rng, median_ms, slips=slips)
    right = sum(not item["wrong"] for item in items)
    errors = {"buy": len(items) - right} if right < len(items) else {}
    return Run(tuple(item["ms"] for item in items), len(items), right, errors, over=True)


def gain_rates(median_ms: float, slips: float, pupils: int) -> Json:
    def called_quicker(change: float) -> float:
        rng = Random(f"{median_ms} {slips} {change}")
        runs = ((a_run(rng, median_ms, slips), a_run(rng, median_ms * change, slips)) for _ in range(pupils))
        return sum(verdict(*pair, RUSH_SPEC.guess_rate) == "quicker" for pair in runs) / pupils

    return {"false_gain_rate": called_quicker(1), "true_gain_rate": called_quicker(QUICKER)}


def a_term_old_class(size: Size) -> Any:
    room, rng = VirtualClass(), Random(0)
    room.fill(size.largest_class)[0].do("class.edit", pupil=1, number=1, name="Ada")
    for number in range(1, size.rushes + 1):
        runs = {pupil: a_run(rng, 3000, 0.15) for pupil in room.state.pupils}
        rush = Rush(number, "market", f"{number:012x}", number % 2 == 0, TERM_BEGINS, runs)
        room.storage.rows.append(write_row([rush]))
    room.restart()
    teacher, *pupils = map(room.open, [TEACHER, *(pupil.device for pupil in room.state.by_number())])
    teacher.lead("class.deal", game="market", preset=PRESET)
    while not any(each.over for each in room.tables.values()):
        for page in pupils:
            page.act()
        room.wait(1)
    return room


def largest_class(size: Size) -> Json:
    room = a_term_old_class(size)
    rows, times = room.storage.rows, list[tuple[float, float]]()
    rename = {"type": "class.edit", "id": "rename", "pupil": 1, "number": 1, "name": "Mei"}
    with tempfile.TemporaryDirectory() as folder, closing(Database(Path(folder))) as database:
        for _ in range(9):
            store(database, CODE, Commit(0, tuple(rows)))
            begun = perf_counter()
            classroom = Classroom(CODE, database.read(logs.load, CODE), room.environment)
            load = perf_counter() - begun
            classroom.connect([teacher := Connection(TEACHER, False)], room.clock.time)
            # Renaming a pupil rewrites the log, so that the old name is in none of its rows.
            begun = perf_counter()
            commit = classroom.receive(teacher, msgspec.json.encode(rename), room.clock.time).commit
            assert commit is not None
            assert commit.number == 0
            store(database, CODE, commit)
            times.append((load, perf_counter() - begun))
    load_ms, rewrite_ms = (1000 * statistics.median(each) for each in zip(*times, strict=True))
    return {"load_ms": load_ms, "rewrite_ms": rewrite_ms, "rows": len(rows), "kb": sum(map(len, rows)) / 1024}


def main() -> None:
    arguments = parser(__doc__)
    arguments.add_argument("--classes", type=int, default=Size().classes, help="of 40 pupils each")
    flags = arguments.parse_args()
    size = SMOKE if flags.smoke else Size(flags.classes)
    figures = {
        **run_load(on_a_server(InClasses, size)),
        "baseline": run_load(on_a_server(AtTables, size)),
        **gain_rates(3000, 0, size.simulated_pupils),
        "slow_children": gain_rates(7000, 0, size.simulated_pupils),
        "with_slips": gain_rates(3000, 0.15, size.simulated_pupils),
        "largest_class": largest_class(size),
    }
    report(figures, flags.json)
    if refused := figures["refused"] + figures["baseline"]["refused"]:
        sys.exit(f"{refused} connections, requests or commands were refused")


if __name__ == "__main__":
    main()
