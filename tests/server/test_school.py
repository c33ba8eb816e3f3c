"""Hundreds of pupils behind one address are refused nothing."""

import asyncio
import json
from functools import partial

import pytest

from happytable.requests.replays import AskedReview, review_key
from happytable.server.limits import Limits
from happytable.server.queues import FairQueue
from happytable.server.reviews import MIN_BYTES, Reviews
from happytable.server.workers import WorkerPool
from happytable.table.protocol.refusals import Refusal
from happytable.table.timing import Timing
from tests.support.client import Client, request
from tests.support.games import RECORDS
from tests.support.raw import chunked, connected, read_until
from tests.support.served import Served
from tests.support.wire import Wire, in_background, new_table, post, session, token_of

PUPILS = 400
PATIENT = {"hello_seconds": 300, "header_seconds": 300, "request_seconds": 300, "queue_seconds": 300}
NEVER_MISSES_A_PAGE = Timing(silence=10**6)


def all_at_once(act, count):
    async def everyone():
        return await asyncio.gather(*map(act, range(count)))

    return in_background(everyone())


async def open_table(server, n):
    return (
        await request(session(), server.url, "new_table", {"token": token_of(f"p{n}"), "game": "turkey"})
    )["code"]


def pages_at(server, code):
    server.let_it_read()
    return len(server.tables.runners[code].table._connections.all)


@pytest.mark.parametrize("reloaded", [pytest.param(False, marks=pytest.mark.release), True])
def test_all_get_back_after_a_blip_although_their_dead_sockets_are_open(tmp_path, reloaded):
    with Served(tmp_path, NEVER_MISSES_A_PAGE, Limits(**PATIENT)) as server:
        codes = all_at_once(partial(open_table, server), PUPILS // 4)

        async def join(visit, n):
            """The socket is then left open and silent."""
            pupil, heard = (
                Client(server.url, codes[n // 4], token_of(f"p{n}"), page=f"{visit}-{n}"),
                asyncio.Queue(),
            )
            pupil.answers_pings, pupil.on_news = False, heard.put_nowait
            await pupil.connect(session())
            return (await heard.get())[0]["type"]

        for visit in (0, int(reloaded)):
            assert set(all_at_once(partial(join, visit), PUPILS)) == {"welcome"}
        assert {pages_at(server, code) for code in codes} == {8 if reloaded else 4}


def test_a_page_replaces_its_own_socket_even_at_the_limit_and_nobody_elses(limited):
    server = limited(sockets_per_address=3, **PATIENT)
    code, wires = new_table(server.url), []
    for name, page in [("a", "one"), ("b", "one"), ("a", "two"), ("a", "two")]:
        wires.append(Wire(server.url, code, name, page=page))
        wires[-1].until("welcome")
    wires[2].until("closed")
    assert pages_at(server, code) == 3


@pytest.mark.parametrize("moves", [3, pytest.param(None, marks=pytest.mark.release)], ids=["begun", "whole"])
def test_each_can_open_a_table_and_a_replay_and_is_promised_a_review(limited, moves):
    server, record = limited(**PATIENT), json.loads((RECORDS / "market-3-kids.json").read_bytes())
    record["moves"] = record["moves"][:moves]

    async def pupil(n):
        replay = await request(session(), server.url, "replay", {**record, "players": [f"p{n}", "b", "c"]})
        return await open_table(server, n), replay["review"]

    codes, keys = zip(*all_at_once(pupil, PUPILS), strict=True)
    assert len(set(codes)) == len(set(keys) - {None}) == PUPILS
    asking = {"game": "market", "key": keys[0]}
    while not (review := post(server.url, "review", asking, timeout=None).json()["review"]):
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
    clients = [connected(server, chunked("/api/replay", b"{}")) for _ in range(20)]
    server.until(lambda: len(asked) == 20)
    clients.append(connected(server, chunked("/api/invitations", b'{"page": "http://a/", "code": "A"}')))
    server.until(lambda: len(asked) == 21)
    server.call(queue._shared.release)
    for client in clients:
        read_until(client, b"HTTP/1.1")
    assert done.index("invitations") == 1


class Coaches:
    """One worker, whose review is the record itself."""

    count = 1

    def __init__(self, failures=0):
        self.done, self._failures = [], failures

    async def run(self, function, reviewer, record, seats, report):
        await asyncio.sleep(0)
        self._failures -= 1
        self.done.append(record)
        return record if self._failures < 0 else None


async def begin(reviews, record, address="school"):
    """As a page does with its first poll."""
    reviews.keep(record)
    await reviews.poll(AskedReview("", key := review_key(record)), "coach", address)
    return key


async def result(reviews, key):
    while not (review := (await reviews.poll(AskedReview("", key), "coach", "school")).review):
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
