"""Installed outside the checkout, with no Node and no extras."""

import os
import shutil
import subprocess
import sys

import pytest

from tests.support.command import serving
from tests.support.games import ROOT
from tests.support.wire import get, solo

UV = [sys.executable, "-m", "uv", "--quiet"]


def wheel(folder):
    subprocess.run([*UV, "build", "--wheel", "--out-dir", folder, ROOT], check=True)
    return next(folder.glob("*.whl"))


def git_url(folder):
    """A repository of the files as they stand, so that work not yet committed is what is tested."""
    shutil.copytree(ROOT / "src", folder / "src")
    for name in ("pyproject.toml", "README.md", "LICENSE", ".gitignore"):
        shutil.copy(ROOT / name, folder)
    git = [
        "git",
        "-c",
        "user.name=test",
        "-c",
        "user.email=test@example.org",
        "-c",
        f"core.hooksPath={os.devnull}",
    ]
    for step in (["init", "-q"], ["add", "."], ["commit", "-qm", "Test", "--no-gpg-sign"]):
        subprocess.run([*git, *step], cwd=folder, check=True)
    return f"git+{folder.as_uri()}"


@pytest.mark.parametrize("source", [wheel, git_url])
def test_it_serves_the_page_and_plays(tmp_path, source):
    subprocess.run([*UV, "venv", "--python", sys.executable, tmp_path / "env"], check=True)
    subprocess.run(
        [*UV, "pip", "install", "--python", tmp_path / "env", source(tmp_path / "source")], check=True
    )
    scripts = tmp_path / "env" / ("Scripts" if os.name == "nt" else "bin")
    alone = {"cwd": tmp_path, "env": {**os.environ, "PATH": str(scripts)}}
    with serving(tmp_path / "data", "--port", 0, command=[scripts / "happytable"], **alone) as server:
        for path in ("", "games/market/board.js", "games/market/text/zh-TW.json", "art/turkey.svg"):
            assert get(server.url, path).status_code == 200
        wire = solo(server.url)
        wire.do("configure", settings={"hints": True})
        wire.do("hint", seat=0)
        assert wire.move(wire.latest["hint"]["hint"]["move"]) is None
    for extra, command in (
        ("lab", [scripts / "happytable", "balance", "turkey", "--out", "r.html"]),
        (
            "cluster",
            [scripts / "happytable", "arena", "turkey", "--bots", "easy,easy,easy", "--scheduler", "x"],
        ),
    ):
        (line,) = subprocess.run(command, capture_output=True, text=True, **alone).stderr.splitlines()
        assert f'pip install ".[{extra}]"' in line
    learner = [
        scripts / "python",
        "-c",
        "import happytable.rl as rl; rl.vector_env('turkey'); rl.env('turkey')",
    ]
    assert 'pip install ".[rl]"' in subprocess.run(learner, capture_output=True, text=True, **alone).stderr
