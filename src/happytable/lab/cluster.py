"""A pool on a Dask cluster. Dask waits for ever for workers and only logs its errors, so this polls it."""

import asyncio
import logging
import time
from collections.abc import Callable, Iterator
from concurrent.futures import CancelledError, Future, ThreadPoolExecutor, wait
from contextlib import contextmanager, suppress
from importlib import import_module
from typing import Any

from happytable.bot_loading import describe
from happytable.core.words import quote
from happytable.lab.pool import Outcome, Pool
from happytable.lab.stopping import Unfinished
from happytable.support.extras import require

ANSWER_SECONDS = 10.0
"""How long to wait for the scheduler to answer."""
WORKER_SECONDS = 5.0
"""How long to wait for a cluster that has no workers, since it may be starting or restarting them."""
CHECK_SECONDS = 0.5
CLOSE_SECONDS = 2.0
PORTS = range(1, 65536)
_LOST_WORKERS = "The Dask cluster lost %d of its workers. Others play their games, so the result is the same."
NOISY_LOGGERS = ("distributed", "distributed.client", "tornado.application", "asyncio", "concurrent.futures")


class _DaskPool(Pool):
    def __init__(self, client: Any, address: str) -> None:
        super().__init__(client.get_executor(pure=False), 1)
        self._client = client
        self._address = address
        self._seen: set[str] = set()
        self._checked_at = self._had_workers_at = time.monotonic()
        self._lost: set[str] = set()

    def submit(self, function: Callable[..., Outcome], *arguments: Any) -> Future[Outcome]:
        with self._translating_errors():
            return super().submit(function, *arguments)

    def result(self, future: Future[Outcome]) -> Outcome:
        while True:
            done = wait([future], CHECK_SECONDS).done
            if time.monotonic() - self._checked_at >= CHECK_SECONDS:
                self.check()
            if done:
                with self._translating_errors():
                    return future.result()

    def check(self) -> bool:
        """Whether there are workers. Raises Unfinished if there have been none for too long."""
        with self._translating_errors():
            if self._client.status != "running":
                raise ConnectionError
            threads = self._client.sync(self._client.scheduler.ncores, callback_timeout=ANSWER_SECONDS)
        self._checked_at = time.monotonic()
        self._seen.update(threads)
        lost = self._seen - set(threads)
        if threads:
            if newly := lost - self._lost:
                logging.getLogger("happytable").warning(_LOST_WORKERS, len(newly))
            self._lost = lost
            self.workers, self._had_workers_at = sum(threads.values()), self._checked_at
        elif self._checked_at - self._had_workers_at > WORKER_SECONDS:
            trouble = "has lost all its workers" if lost else "has no workers; start some with dask worker"
            raise Unfinished(f"the Dask scheduler {self._address} {trouble}")
        return bool(threads)

    @contextmanager
    def _translating_errors(self) -> Iterator[None]:
        from distributed import KilledWorker

        try:
            yield
        except KilledWorker:
            raise Unfinished(
                "each Dask worker that tried the same games died; a bot may crash them or use up the memory"
            ) from None
        except Exception as error:
            if self._client.status != "running" or isinstance(error, OSError | CancelledError):
                raise Unfinished(f"lost the Dask scheduler {self._address}") from None
            raise Unfinished(
                f"the Dask cluster cannot play; does it have this version of Happy Table? {describe(error)}"
            ) from error


def read_address(given: object) -> str:
    require("cluster", "--scheduler", "distributed")
    from distributed.comm.addressing import get_address_host_port

    with suppress(ValueError):
        if isinstance(given, str) and (
            given.startswith("inproc://") or get_address_host_port(given)[1] in PORTS
        ):
            return given
    raise ValueError(f"scheduler must be an address such as tcp://127.0.0.1:8786, not {quote(given)}")


async def _check_scheduler(address: str) -> None:
    """Dask's client would wait for ever on another kind of server, such as the scheduler's dashboard."""
    distributed: Any = import_module("distributed")
    security = distributed.Security().get_connection_args("client")
    try:
        async with (
            asyncio.timeout(ANSWER_SECONDS),
            distributed.rpc(address, connection_args=security) as server,
        ):
            is_one = "workers" in await server.identity()
    except TimeoutError:
        is_one = False
    if not is_one:
        raise OSError("no scheduler answers there")


@contextmanager
def cluster_pool(scheduler: str) -> Iterator[Pool]:
    from distributed import Client

    with _quiet():
        try:
            # In a thread, because a notebook's own event loop is running in this one.
            with ThreadPoolExecutor(1) as thread:
                thread.submit(asyncio.run, _check_scheduler(scheduler)).result()
            client: Any = Client(scheduler, timeout=ANSWER_SECONDS, set_as_default=False)  # type: ignore[no-untyped-call]
        except Exception as error:
            raise Unfinished(f"cannot reach the Dask scheduler {scheduler}: {error}") from None
        try:
            pool = _DaskPool(client, scheduler)
            while not pool.check():
                time.sleep(CHECK_SECONDS)
            yield pool
            # A worker may have gone since the last check, but every game is in by now.
            with suppress(Unfinished):
                pool.check()
        finally:
            # Closing also withdraws the batches that are left.
            with suppress(OSError):
                client.close(timeout=CLOSE_SECONDS)


@contextmanager
def _quiet() -> Iterator[None]:
    levels = {logger: logger.level for logger in map(logging.getLogger, NOISY_LOGGERS)}
    for logger in levels:
        logger.setLevel(logging.CRITICAL + 1)
    try:
        yield
    finally:
        for logger, level in levels.items():
            logger.setLevel(level)
