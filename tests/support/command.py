"""Running `happytable` as a user does."""

import re
import subprocess
import sys
from contextlib import chdir, contextmanager, redirect_stderr, redirect_stdout
from io import BytesIO, StringIO, TextIOWrapper
from unittest.mock import patch

from happytable.cli import main

HAPPYTABLE = [sys.executable, "-m", "happytable"]


def run(*arguments, **how):
    command = [*HAPPYTABLE, *map(str, arguments)]
    return subprocess.run(command, capture_output=True, encoding="utf-8", timeout=200, **how)


def run_in_process(*arguments, cwd=".", input=""):
    """Like `run`, but much quicker. What worker processes print is not captured."""
    argv, stdin = ["happytable", *map(str, arguments)], TextIOWrapper(BytesIO(input.encode()))
    with (
        chdir(cwd),
        patch.multiple(sys, argv=argv, stdin=stdin, path=sys.path.copy()),
        redirect_stdout(StringIO()) as stdout,
        redirect_stderr(StringIO()) as stderr,
    ):
        try:
            main()
        except SystemExit as stop:
            return subprocess.CompletedProcess(argv, stop.code or 0, stdout.getvalue(), stderr.getvalue())


def error_line(*arguments, run=run, **how):
    """The one line that a refused command prints."""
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
