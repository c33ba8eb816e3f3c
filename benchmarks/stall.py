"""How long a class's arrival holds up a race. It is part of server.py.

A move is timed from when it was due until all four players have heard of it. Each round has a new server, and
the baseline is the five seconds before the arrival.
"""

import asyncio
import secrets
import sys
import tempfile
from collections.abc import Awaitable, Iterable, Iterator
from contextlib import contextmanager
from multiprocessing import Pipe, get_context
from multiprocessing.connection import Connection
from pathlib import Path
from time import perf_counter
from typing import Any, NamedTuple

from aiohttp import ClientSession
from load import Json, PassingTable
from reporting import happytable, note, run_load, spread, started

import happytable as ht
from happytable.server.static import WEB
from happytable.table.games.market.timing import RaceTiming

sys.path.append(str(Path(__file__).parents[1]))
from tests.support.client import Client, new_session, request

EVERY_SECONDS = RaceTiming.beat + 0.1
"""At one table, so that a basket has always landed by its next move."""
AT_A_TABLE = 5
CONNECTIONS_PER_BROWSER = 6
POLL_SECONDS = 0.3


class Size(NamedTuple):
    pages: int = 40
    """As many replays open."""
    rounds: int = 3
    seconds: float = 5
    tables: int = 90
    """They take turns, so a move is due at one of them every 10 ms."""


SMOKE = Size(2, 1, 0.3, 5)


def _record(seed: int) -> Any:
    """Of a market game, whose replay is the longer."""
    match = ht.Match.new("market", 4, seed)
    match.play_out([ht.make_bot("market", "normal", seed)] * 4, seed)
    return ht.to_json(match.to_record())


async def _join(browser: ClientSession, url: str, code: str, files: list[str]) -> None:
    async def load(path: str) -> None:
        async with browser.get(url + path, raise_for_status=True, auto_decompress=False) as response:
            await response.read()

    await load("")
    await asyncio.gather(*map(load, files))
    page = await Client(url, code, secrets.token_hex(16)).connect(browser)
    inviting = request(browser, url, "invitations", {"code": code, "page": url})
    await asyncio.gather(page.do("sit", name="x", face="cat"), inviting)


async def _poll_review(browser: ClientSession, url: str, key: str) -> None:
    while not (await request(browser, url, "review", {"game": "market", "key": key}))["review"]:
        await asyncio.sleep(POLL_SECONDS)


async def _crowd(pipe: Connection, url: str, codes: list[str], records: list[Any], seconds: float) -> None:
    """All at once and from one address. It reports after at least `seconds`. Any refusal is an error."""
    # These are more than any one visit loads.
    files = [path.name for path in WEB.iterdir()]
    browsers = [new_session(CONNECTIONS_PER_BROWSER) for _ in range(2 * len(records))]
    pipe.send("ready")
    pipe.recv()
    begun = perf_counter()

    async def replay(browser: ClientSession, record: Any) -> None:
        key = (await request(browser, url, "replay", record))["review"]
        group.create_task(_poll_review(browser, url, key))

    async def timed(visits: Iterable[Awaitable[None]]) -> float:
        await asyncio.gather(*visits)
        return 1000 * (perf_counter() - begun)

    async with asyncio.TaskGroup() as group:
        joined_ms, replayed_ms, _ = await asyncio.gather(
            timed(_join(each, url, codes[n // AT_A_TABLE], files) for n, each in enumerate(browsers[::2])),
            timed(map(replay, browsers[1::2], records)),
            asyncio.sleep(seconds),
        )
        pipe.send({"joined_ms": joined_ms, "replayed_ms": replayed_ms})
        await asyncio.Event().wait()


def _arrive(*arguments: Any) -> None:
    run_load(_crowd(*arguments))


@contextmanager
def _waiting_crowd(*arguments: Any) -> Iterator[Connection]:
    """It has a process of its own, so that its work does not delay the racers' timing."""
    ours, theirs = Pipe()
    crowd = get_context("spawn").Process(target=_arrive, args=(theirs, *arguments))
    crowd.start()
    theirs.close()
    try:
        ours.recv()
        yield ours
    finally:
        crowd.kill()
        crowd.join()


async def _race_during(event: Awaitable[Json], tables: list[PassingTable]) -> Json:
    happening, begun = asyncio.ensure_future(event), perf_counter()
    playing = (
        table.play(begun + n * EVERY_SECONDS / len(tables), EVERY_SECONDS, lambda _: not happening.done())
        for n, table in enumerate(tables)
    )
    return spread(wait for waits in await asyncio.gather(*playing) for wait in waits) | await happening


async def _round(records: list[Any], size: Size) -> Json:
    """On a new server, so that starting its workers is counted."""
    with tempfile.TemporaryDirectory() as data, started(happytable(Path(data))) as (_, url):
        async with new_session() as session:
            asking = {"token": secrets.token_hex(16), "game": "market"}
            codes = [
                (await request(session, url, "new_table", asking))["code"] for _ in records[::AT_A_TABLE]
            ]
            with _waiting_crowd(url, codes, records, size.seconds) as crowd:
                tables = [PassingTable("market", 4) for _ in range(size.tables)]
                for number, table in enumerate(tables):
                    await table.open(session, url, number)
                quiet = await _race_during(asyncio.sleep(size.seconds, {}), tables)
                await asyncio.sleep(EVERY_SECONDS)
                crowd.send("arrive")
                burst = await _race_during(asyncio.to_thread(crowd.recv), tables)
    note(f"stall: {quiet['worst_ms']:.0f} ms when quiet, {burst['worst_ms']:.0f} ms in the burst")
    return {"quiet": quiet, "burst": burst}


def measure(size: Size) -> Json:
    records = [_record(seed) for seed in range(size.pages)]
    rounds = [run_load(_round(records, size)) for _ in range(size.rounds)]
    return {
        "stall_ms": max(each["burst"]["worst_ms"] for each in rounds),
        "quiet_stall_ms": max(each["quiet"]["worst_ms"] for each in rounds),
        "stall_rounds": rounds,
    }
