"""The bots that `serve --bot` names. Each has a process of its own, which is killed if it overruns.

A table asks for one by its name alone, so nothing that a page sends or a log holds can name code to run.
"""

import asyncio
import logging
import multiprocessing
import os
import threading
import time
from collections.abc import Callable, Mapping
from concurrent.futures import Executor, ThreadPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from dataclasses import dataclass, field
from multiprocessing.process import BaseProcess
from typing import Any

from happytable.core.types import Move
from happytable.server import own_bot_worker
from happytable.support.processes import worker_pool
from happytable.support.text import printable
from happytable.table.jobs import Question

SECONDS_PER_MOVE = 3.0
SECONDS_TO_LOAD = 120.0
MAX_WAIT_SECONDS = 8.0
"""How long to wait for a busy bot. With a move's time added, it is within `Timing.own_bot_patience`."""
STRIKES = 3
"""After this many overruns or crashes in a row, a seat is not asked again in that game."""

logger = logging.getLogger("happytable")


class _Failed(Exception):
    """The process has been ended. The message finishes a sentence that begins with the bot's name."""


@dataclass
class _Seat:
    """One seat in one game."""

    latest: Question
    strikes: int = 0
    complaints: set[str] = field(default_factory=set)


class OwnBot:
    def __init__(self, name: str, where: str, seconds_a_move: float = SECONDS_PER_MOVE) -> None:
        """Loads it from "path.py:Class" or "module:Class", and raises ValueError if that fails."""
        self._name, self._where, self._seconds = name, where, seconds_a_move
        self._thread = ThreadPoolExecutor(1)
        self._seats: dict[tuple[str, int], _Seat] = {}
        self._process: tuple[Executor, BaseProcess] | None = None
        self._closed = False
        self._process_lock = threading.Lock()
        try:
            self._load()
        except _Failed as failure:
            raise ValueError(f"the bot {name} {failure}") from None
        except KeyboardInterrupt:
            self.close()
            raise

    def ask(self, question: Question, done: Callable[[Move | None], None]) -> None:
        """Called on the event loop, as `done` will be."""
        loop = asyncio.get_running_loop()
        seat = self._seats.pop(question.game_and_seat, _Seat(question))
        self._seats[question.game_and_seat], seat.latest = seat, question
        if len(self._seats) > own_bot_worker.MAX_SEATS:
            del self._seats[next(iter(self._seats))]
        answer = loop.run_in_executor(self._thread, self._answer, question, seat, time.monotonic())
        answer.add_done_callback(lambda _: None if answer.cancelled() else done(answer.result()))

    def close(self) -> None:
        self._closed = True
        self._end_process()
        self._thread.shutdown(cancel_futures=True)

    def _answer(self, question: Question, seat: _Seat, asked_at: float) -> Move | None:
        # A race can move on while a question waits, and the table then wants only the latest answered.
        if seat.latest is not question or seat.strikes >= STRIKES:
            return None
        try:
            if self._process is None:
                self._load()
            if time.monotonic() - asked_at > MAX_WAIT_SECONDS:
                answer: int | str = f"was busy for over {MAX_WAIT_SECONDS:g} s"
            else:
                answer = self._call(self._seconds, own_bot_worker.choose, question)
                seat.strikes = 0
        except _Failed as failure:
            answer, seat.strikes = str(failure), seat.strikes + 1
        if isinstance(answer, int):
            return question.observation.legal_moves[answer]
        self._log_failure(question, seat, answer)
        return None

    def _log_failure(self, question: Question, seat: _Seat, what: str) -> None:
        """A bot that fails in the same way at every move is reported once."""
        then = "normal plays the rest of this game" if seat.strikes >= STRIKES else "normal moves for it"
        complaint = (
            f"at table {question.table}, {self._name} in seat {question.game_and_seat[1]} {what}; {then}"
        )
        if complaint not in seat.complaints and not self._closed:
            logger.warning("%s", printable(complaint))
        seat.complaints.add(complaint)

    def _load(self) -> None:
        with self._process_lock:
            if self._closed:
                raise _Failed("was stopped")
            try:
                pool = worker_pool(1, niceness=5, users_code=True)
                pid = pool.submit(os.getpid).result()
                self._process = pool, {each.pid: each for each in multiprocessing.active_children()}[pid]
            except (OSError, NotImplementedError, BrokenProcessPool, KeyError) as error:
                raise _Failed(f"could not be given a process: {error}") from None
        if trouble := self._call(SECONDS_TO_LOAD, own_bot_worker.load, self._where):
            self._end_process()
            raise _Failed(f"could not be loaded: {trouble}")

    def _call(self, seconds: float, function: Callable[[Any], Any], argument: object) -> Any:
        try:
            if (process := self._process) is None:
                raise _Failed("was stopped")
            return process[0].submit(function, argument).result(seconds)
        except TimeoutError:
            self._end_process()
            raise _Failed(f"took over {seconds:g} s") from None
        except RuntimeError:
            # The pool is broken, or has just been closed.
            self._end_process()
            raise _Failed("ended its process") from None

    def _end_process(self) -> None:
        """Never by its id, which may be another's if the bot has crashed since it was last asked."""
        with self._process_lock:
            process, self._process = self._process, None
        if process:
            process[1].kill()
            process[0].shutdown(wait=False)


class OwnBots:
    def __init__(self, bots: Mapping[str, OwnBot]) -> None:
        self.names = list(bots)
        self._bots = bots
        self._reported_missing: set[str] = set()

    def ask(self, question: Question, done: Callable[[Any], None]) -> None:
        if question.bot in self._bots:
            self._bots[question.bot].ask(question, done)
            return
        if question.bot not in self._reported_missing:
            self._reported_missing.add(question.bot)
            missing = f"table {question.table} has the bot {question.bot}, which no --bot names"
            logger.warning("%s; normal moves for it", printable(missing))
        asyncio.get_running_loop().call_soon(done, None)
