"""Running `happytable` as a user does."""

import re
import subprocess
import sys
from contextlib import contextmanager

HAPPYTABLE = [sys.executable, "-m", "happytable"]


def run(*arguments, **how):
    command = [*HAPPYTABLE, *map(str, arguments)]
    return subprocess.run(command, capture_output=True, encoding="utf-8", timeout=200, **how)


def mistake(*arguments, **how):
    """The one line that a mistaken command gets."""
    done = run(*arguments, **how)
    assert done.returncode != 0
    assert done.stdout == ""
    (line,) = done.stderr.splitlines()
    return line


@contextmanager
def serving(folder, *arguments, command=HAPPYTABLE, **how):
    """Yields the process, with `url` and `greeting` set."""
    flags = ["--host", "127.0.0.1", "--no-browser", "--data", str(folder), *map(str, arguments)]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "encoding": "utf-8"}
    with subprocess.Popen([*command, *flags], **pipes, **how) as process:
        try:
            process.greeting = ""
            while "Ctrl-C" not in process.greeting:
                process.greeting += process.stdout.readline() or sys.exit(process.stderr.read())
            process.url = re.search(r"http://\S+", process.greeting)[0]
            yield process
        finally:
            process.kill()
