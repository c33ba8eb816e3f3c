"""Hundreds of pupils behind one address are refused nothing."""

import asyncio
import json
from concurrent.futures import ThreadPoolExecutor

import httpx
import pytest
from websockets.asyncio.client import connect

from happytable.requests.replays import review_key
from happytable.server.limits import Limits
from happytable.server.queues import FairQueue
from happytable.server.reviews import MIN_BYTES, Reviews
from happytable.server.workers import WorkerPool
from happytable.table.protocol.refusals import Refusal
from happytable.table.timing import Timing
from tests.support.games import RECORDS
from tests.support.raw import calling, chunked, read_until
from tests.support.served import Served
from tests.support.wire import new_table, socket_address, token_of

PUPILS = 400
PATIENT = {"hello_seconds": 300, "header_seconds": 300, "request_seconds": 300, "queue_seconds": 300}
NEVER_MISSES_A_PAGE = Timing(silence=10**6)


async def join(url, code, name, page):
    """The socket, and its first notice's type or refusal. The socket is then left open and silent."""
    address = f"{socket_address(url, code)}&page={page}"
    socket = await connect(address, proxy=None, ping_interval=None, open_timeout=None, max_queue=None)
    await socket.send(json.dumps({"type": "hello", "token": token_of(name)}))
    first = json.loads(await socket.recv())[0]
    return socket, first.get("reason", {}).get("code", first["type"])


def pages_at(server, code):
    server.let_it_read()
    return len(server.tables.runners[code].table._connections.all)


@pytest.mark.parametrize("reloaded", [False, True])
def test_all_get_back_after_a_blip_although_their_dead_sockets_are_open(tmp_path, reloaded):
    with (
        Served(tmp_path, NEVER_MISSES_A_PAGE, Limits(**PATIENT)) as server,
        httpx.Client(trust_env=False) as http,
    ):
        asking = {"token": token_of("teacher"), "game": "turkey"}
        codes = [
            http.post(f"{server.url}api/new_table", json=asking).json()["code"] for _ in range(PUPILS // 4)
        ]

        async def blip():
            joined = []
            for visit in (0, int(reloaded)):
                pupils = [join(server.url, codes[n // 4], f"p{n}", f"{visit}-{n}") for n in range(PUPILS)]
                joined += await asyncio.gather(*pupils)
            assert {answer for _, answer in joined} == {"welcome"}
            assert {pages_at(server, code) for code in codes} == {8 if reloaded else 4}

        asyncio.run(blip())


def test_a_page_replaces_its_own_socket_even_at_the_limit_and_nobody_elses(tmp_path):
    with Served(tmp_path, NEVER_MISSES_A_PAGE, Limits(connections_an_address=3, **PATIENT)) as server:
        code = new_table(server.url)

        async def visits():
            pages = [("a", "one"), ("b", "one"), ("a", "two"), ("a", "two")]
            joined = [await join(server.url, code, name, page) for name, page in pages]
            assert [answer for _, answer in joined] == ["welcome"] * 4
            await joined[2][0].wait_closed()
            assert pages_at(server, code) == 3

        asyncio.run(visits())


def test_each_can_open_a_table_and_a_replay_and_is_promised_a_review(limited):
    server, record = limited(**PATIENT), json.loads((RECORDS / "market-3-kids.json").read_bytes())
    with httpx.Client(base_url=f"{server.url}api/", trust_env=False, timeout=None) as http:

        def pupil(n):
            table = http.post("new_table", json={"token": token_of(f"p{n}"), "game": "turkey"}).json()
            return table["code"], http.post("replay", json={**record, "players": [f"p{n}", "b", "c"]}).json()

        with ThreadPoolExecutor(8) as pupils:
            codes, opened = zip(*pupils.map(pupil, range(PUPILS)), strict=True)
        assert len(set(codes)) == len({each["review"] for each in opened} - {None}) == PUPILS
        while not (
            review := http.post("review", json={"game": "market", "key": opened[0]["review"]}).json()[
                "review"
            ]
        ):
            server.let_it_read()
    assert review["players"] == ["p0", "b", "c"]


def test_an_invitation_does_not_wait_for_the_schools_replays(limited, monkeypatch):
    queue, asked, done = FairQueue(1), [], []

    async def run(_, in_a_worker, function, *arguments):
        done.append(function.__name__)

    turn = queue.turn
    monkeypatch.setattr(queue, "turn", lambda line: asked.append(line) or turn(line))
    monkeypatch.setattr("happytable.server.api.FairQueue", lambda _: queue)
    monkeypatch.setattr(WorkerPool, "run", run)
    server = limited(**PATIENT)
    server.run(queue._shared.acquire())
    callers = [calling(server, chunked("/api/replay", b"{}")) for _ in range(20)]
    server.until(lambda: len(asked) == 20)
    callers.append(calling(server, chunked("/api/invitations", b'{"page": "http://a/", "code": "A"}')))
    server.until(lambda: len(asked) == 21)
    server.call(queue._shared.release)
    for caller in callers:
        read_until(caller, b"HTTP/1.1")
    assert done.index("invitations") == 1


class Coaches:
    """One worker, whose review is the record itself."""

    count = 1

    def __init__(self, failures=0):
        self.done, self._failures = [], failures

    async def run(self, function, reviewer, record, report):
        await asyncio.sleep(0)
        self._failures -= 1
        self.done.append(record)
        return record if self._failures < 0 else None


async def begin(reviews, record, address="school"):
    """As a page does with its first poll."""
    reviews.keep(record)
    await reviews.poll(key := review_key(record), "coach", address)
    return key


async def result(reviews, key):
    while not (review := (await reviews.poll(key, "coach", "school")).review):
        await asyncio.sleep(0)
    return bytes(review)


def test_every_review_is_done_once_and_a_family_does_not_wait_for_the_school():
    async def test():
        reviews = Reviews(coaches := Coaches(), Limits(review_wanted_seconds=10**6))
        records = [b"%d" % n for n in range(PUPILS)]
        *keys, _ = await asyncio.gather(
            *(begin(reviews, record) for record in records * 2), begin(reviews, b"-1", "family")
        )
        assert [await result(reviews, key) for key in keys] == records * 2
        assert (len(coaches.done), coaches.done.index(b"-1")) == (PUPILS + 1, 1)

    asyncio.run(test())


def test_a_review_that_nobody_asks_for_is_passed_over_until_they_do_or_its_room_is_needed(monkeypatch):
    time = [0]
    monkeypatch.setattr("happytable.server.reviews.now", lambda: time[0])

    async def test():
        reviews = Reviews(coaches := Coaches(), Limits(review_bytes=3 * MIN_BYTES))
        first, second, third, fourth = map(review_key, records := (b"1", b"2", b"3", b"4"))
        for record in records:
            reviews.keep(record)
        with pytest.raises(Refusal, match="busy"):
            await result(reviews, fourth)
        time[0] = 1000
        assert (await result(reviews, third), coaches.done) == (b"3", [b"3"])
        assert await result(reviews, first) == b"1"
        assert await result(reviews, await begin(reviews, b"4")) == b"4"
        with pytest.raises(Refusal, match="busy"):
            await result(reviews, second)

    asyncio.run(test())


def test_a_review_whose_worker_failed_is_done_again_when_the_page_retries():
    async def test():
        reviews = Reviews(Coaches(failures=1), Limits(review_wanted_seconds=10**6))
        key = await begin(reviews, b"1")
        with pytest.raises(Refusal, match="busy"):
            await result(reviews, key)
        assert await result(reviews, key) == b"1"

    asyncio.run(test())
