"""Stopping before the last game, without losing the games that were played."""

import signal
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Any


class Unfinished(RuntimeError):
    """The games stopped early, because of a bot's error, a dead worker or a failed cluster."""

    so_far: Any = None
    """The result of the games that were played, or None if there were too few."""
    record: dict[str, Any] | None = None
    """If a bot raised or played an illegal move, the game up to then."""


@contextmanager
def attach_partial_result(so_far: Callable[[], object]) -> Iterator[None]:
    """Attach the results so far to the exception. Ctrl-C must still stop a caller that is in a loop."""
    try:
        yield
    except (Unfinished, KeyboardInterrupt) as stop:
        with suppress(KeyboardInterrupt), uninterrupted():
            vars(stop)["so_far"] = so_far()
        raise


@contextmanager
def uninterrupted() -> Iterator[None]:
    """Hold Ctrl-C back until the end of the block, so that no game is half counted and no report is lost."""
    handler = signal.getsignal(signal.SIGINT)
    if not callable(handler) or threading.current_thread() is not threading.main_thread():
        yield
        return
    held = []
    signal.signal(signal.SIGINT, lambda *caught: held.append(caught))
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, handler)
    if held:
        handler(*held[0])
