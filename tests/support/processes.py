"""Processes that never outlive their test, even one that fails or runs out of time."""

import subprocess
from contextlib import contextmanager, suppress
from pathlib import Path

import psutil


def kill_with_descendants(pid):
    with suppress(psutil.NoSuchProcess):
        process = psutil.Process(pid)
        for each in (*process.children(recursive=True), process):
            with suppress(psutil.NoSuchProcess):
                each.kill()


@contextmanager
def running(command, **how):
    """Unlike a bare Popen, it does not wait for ever at the end."""
    with subprocess.Popen(command, **how) as process:
        try:
            yield process
        finally:
            if process.poll() is None:
                kill_with_descendants(process.pid)


def _children():
    """psutil reads about every process on the machine, which takes longer than most tests do."""
    with suppress(OSError):
        if lists := [path.read_text() for path in Path("/proc/self/task").glob("*/children")]:
            return map(int, " ".join(lists).split())
    return [child.pid for child in psutil.Process().children()]


def own_children():
    """Less the helper that `multiprocessing` keeps for as long as this process lives."""
    pids = set()
    for pid in _children():
        with suppress(psutil.NoSuchProcess):
            if "resource_tracker" not in " ".join(psutil.Process(pid).cmdline()):
                pids.add(pid)
    return pids
