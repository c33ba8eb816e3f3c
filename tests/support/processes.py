"""Processes that never outlive their test, even one that fails or runs out of time."""

import subprocess
from contextlib import contextmanager, suppress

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


def own_children():
    """Less the helper that `multiprocessing` keeps for as long as this process lives."""
    pids = set()
    for child in psutil.Process().children():
        with suppress(psutil.NoSuchProcess):
            if "resource_tracker" not in " ".join(child.cmdline()):
                pids.add(child.pid)
    return pids
