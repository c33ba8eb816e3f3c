import shutil
import subprocess
import sys

import pytest
from playwright.sync_api import sync_playwright

from tests.browser.conftest import person  # noqa: F401
from tests.support.chromium import launch
from tests.support.games import ROOT
from tests.support.screen import TOOLS, virtual_screen


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield launch(playwright)


@pytest.fixture
def tools():
    if sys.platform != "linux":
        pytest.skip("the app's tests need Linux")
    assert all(map(shutil.which, TOOLS)), "the app's tests need xvfb and xdotool"


@pytest.fixture
def program(tools, build_once):
    """Built over an earlier build, in a folder that has a user's file."""

    def build(out):
        (out / "happytable-files").mkdir(parents=True, exist_ok=True)
        for name in ("homework.txt", "happytable-licences.txt", "happytable-files/old"):
            (out / name).touch()
        subprocess.run([sys.executable, ROOT / "scripts" / "build-app", out], check=True)

    return build_once("王小明的 app", build) / "happytable"


@pytest.fixture
def screen(tools):
    with virtual_screen() as made:
        yield made
