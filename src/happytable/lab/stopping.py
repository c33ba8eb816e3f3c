"""Stopping before the last game, without losing the games that were played."""

import signal
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Any


class Unfinished(RuntimeError):
    """The games stopped early, because a bot fouled, a worker died or a cluster failed."""

    so_far: Any = None
    """The result of the games that were played, or None if there were too few."""
    record: dict[str, Any] | None = None
    """If a bot raised or played an illegal move, the game up to then."""


@contextmanager
def keeping(so_far: Callable[[], object]) -> Iterator[None]:
    """Ctrl-C still stops the caller, who may be in a loop, but it carries the results too."""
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
