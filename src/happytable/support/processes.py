"""Worker processes that leave Ctrl-C to their parent, and never outlive it.

This is the standard library's pool, because loky and Pebble both leave workers running when their parent is
killed. Also, loky cannot start a worker in a PyInstaller app, and Pebble needs a `__main__` guard.
"""

import math
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable
from concurrent.futures import Future, ProcessPoolExecutor
from multiprocessing.context import SpawnContext, SpawnProcess
from pathlib import Path
from types import ModuleType
from typing import Any, TypeVar

from happytable.support.descendants import end_descendants_on_exit

Result = TypeVar("Result")
CPU_QUOTA = Path("/sys/fs/cgroup/cpu.max")
MAX_WORKERS_ON_WINDOWS = 61
"""Windows waits on at most 63 handles at once, and a pool needs two for itself."""


def cores() -> int:
    """A container sees all of its host's cores, so its CPU quota is counted too."""
    count = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    try:
        allowed, period = map(int, CPU_QUOTA.read_text().split())
    except (OSError, ValueError):
        return count
    return min(count, math.ceil(allowed / period))


def pool_size(wanted: int) -> int:
    return min(wanted, MAX_WORKERS_ON_WINDOWS) if sys.platform == "win32" else wanted


class _Pool(ProcessPoolExecutor):
    def submit(self, function: Callable[..., Result], /, *arguments: Any, **keywords: Any) -> Future[Result]:
        """A worker that this starts inherits the blocked signal, so Ctrl-C cannot reach it while it loads."""
        if sys.platform == "win32":
            return super().submit(function, *arguments, **keywords)
        before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
        try:
            return super().submit(function, *arguments, **keywords)
        finally:
            signal.pthread_sigmask(signal.SIG_SETMASK, before)


_STARTING = threading.Lock()


class _ProcessWithoutMain(SpawnProcess):
    def start(self) -> None:
        """A spawned process imports the current `__main__`, and there is no option to turn that off."""
        with _STARTING:
            main = sys.modules["__main__"]
            try:
                sys.modules["__main__"] = ModuleType("__main__")
                super().start()
            finally:
                sys.modules["__main__"] = main


class _SpawnWithoutMain(SpawnContext):
    Process = _ProcessWithoutMain


def worker_pool(
    count: int, niceness: int = 0, *, import_main: bool = True, users_code: bool = False
) -> ProcessPoolExecutor:
    """Without `import_main`, the program needs no `__main__` guard, but cannot submit its own functions.

    With `users_code`, the processes that a worker starts end when it does.
    """
    spawn = multiprocessing.get_context("spawn") if import_main else _SpawnWithoutMain()
    return _Pool(pool_size(count), spawn, _initialise_worker, (niceness, users_code))


def _initialise_worker(niceness: int, users_code: bool) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # NumPy reads these when it loads. Its threads would compete with the other workers for the cores.
    os.environ.update(OPENBLAS_NUM_THREADS="1", OMP_NUM_THREADS="1", VECLIB_MAXIMUM_THREADS="1")
    if hasattr(os, "nice"):
        os.nice(niceness)
    if users_code:
        end_descendants_on_exit()
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    """A parent that is killed cannot stop its workers."""
    parent = multiprocessing.parent_process()
    assert parent is not None
    parent.join()
    os._exit(0)
