"""Installed outside the checkout, with no Node and no extras."""

import os
import re
import shutil
import subprocess
import sys
import tomllib

import pytest
from packaging.requirements import Requirement

import happytable as ht
from tests.support.command import serving
from tests.support.games import ROOT
from tests.support.page_files import missing_files
from tests.support.wire import solo

UV = [sys.executable, "-m", "uv", "--quiet"]


def wheel(folder):
    subprocess.run([*UV, "build", "--wheel", "--out-dir", folder, ROOT], check=True)
    return next(folder.glob("*.whl"))


def git_url(folder):
    """A repository of the files as they stand, so that work not yet committed is what is tested."""
    shutil.copytree(ROOT / "src", folder / "src", ignore=shutil.ignore_patterns("__pycache__"))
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


@pytest.fixture(scope="session")
def installed(build_once):
    """The folder of scripts in an environment that has only what `source` gives."""

    def install(source):
        def build(folder):
            subprocess.run([*UV, "venv", "--python", sys.executable, folder / "env"], check=True)
            pip = [*UV, "pip", "install", "--python", folder / "env"]
            subprocess.run([*pip, source(folder / "source")], check=True)

        return build_once(source.__name__, build) / "env" / ("Scripts" if os.name == "nt" else "bin")

    return install


def with_only(scripts, folder):
    return {"cwd": folder, "env": {**os.environ, "PATH": str(scripts)}}


@pytest.mark.parametrize("source", [wheel, git_url])
def test_it_serves_the_page_and_plays(tmp_path, installed, source):
    scripts = installed(source)
    alone = with_only(scripts, tmp_path)
    with serving(tmp_path / "data", "--port", 0, command=[scripts / "happytable"], **alone) as server:
        assert missing_files(server.url) == []
        wire = solo(server.url)
        wire.do("configure", settings={"hints": True})
        wire.do("hint", seat=0)
        assert wire.move(wire.latest["hint"]["hint"]["move"]) is None
    version = subprocess.check_output([scripts / "happytable", "--version"], text=True, **alone)
    assert version == f"happytable {ht.__version__}\n"
    assert list(scripts.parent.glob(f"**/site-packages/happytable-{ht.__version__}.dist-info"))


def test_it_says_how_to_install_a_missing_extra(tmp_path, installed):
    scripts = installed(wheel)
    alone = with_only(scripts, tmp_path)
    install = f"uv pip install --python {shutil.which('python', path=scripts)}"
    for packages, command in (
        ("matplotlib scipy", [scripts / "happytable", "balance", "turkey", "--out", "r.html"]),
        (
            "distributed",
            [scripts / "happytable", "arena", "turkey", "--bots", "easy,easy,easy", "--scheduler", "x"],
        ),
    ):
        (line,) = subprocess.run(command, capture_output=True, text=True, **alone).stderr.splitlines()
        assert line.endswith(f"extra: run {install} {packages}")
    learner = [
        scripts / "python",
        "-c",
        "import happytable.rl as rl; rl.vector_env('turkey'); rl.env('turkey')",
    ]
    assert f"{install} pettingzoo" in subprocess.run(learner, capture_output=True, text=True, **alone).stderr


@pytest.mark.parametrize("python", ["3.11", "3.14", "3.15"])
@pytest.mark.parametrize(
    ("system", "machine", "tag"),
    [
        ("linux", "x86_64", "manylinux.*x86_64"),
        ("linux", "aarch64", "manylinux.*aarch64"),
        ("linux", "armv7l", "manylinux.*armv7l"),
        ("darwin", "arm64", "macosx.*arm64"),
        ("darwin", "x86_64", "macosx.*x86_64"),
        ("win32", "AMD64", "win_amd64"),
        ("win32", "ARM64", "win_arm64"),
    ],
)
def test_the_rl_extra_asks_for_openspiel_only_where_it_has_a_wheel(python, system, machine, tag):
    project, lock = (
        tomllib.loads((ROOT / name).read_text("utf-8")) for name in ("pyproject.toml", "uv.lock")
    )
    extra = map(Requirement, project["project"]["optional-dependencies"]["rl"])
    (marker,) = (each.marker for each in extra if each.name == "open-spiel")
    (wheels,) = (package["wheels"] for package in lock["package"] if package["name"] == "open-spiel")
    has_wheel = any(re.search(f"cp{python.replace('.', '')}-{tag}", each["url"]) for each in wheels)
    here = {"python_version": python, "sys_platform": system, "platform_machine": machine}
    assert marker.evaluate(here) == has_wheel
