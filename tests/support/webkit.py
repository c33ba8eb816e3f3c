"""Safari's engine, as Debian's WebKitGTK, driven by Selenium on a virtual screen."""

import os
import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path

from tests.support.processes import kill_with_descendants, running

PACKAGES = "webkit2gtk-driver and xvfb"
PATIENCE_SECONDS = 360
"""The pocket edition takes about twice as long to get ready as it does in Chromium."""


def mini_browser():
    """None unless all that is needed is installed."""
    found = sorted(
        path
        for pattern in ("lib/*/", "lib*/")
        for path in Path("/usr").glob(f"{pattern}webkit2gtk-*/MiniBrowser")
    )
    return found[-1] if found and shutil.which("WebKitWebDriver") and shutil.which("Xvfb") else None


@contextmanager
def webkit():
    from selenium import webdriver

    quiet = {"stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL, "text": True}
    with running(
        ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1024x900x24"], **quiet
    ) as screen:
        environment = {
            name: value for name, value in os.environ.items() if not name.lower().endswith("_proxy")
        }
        environment |= {"DISPLAY": f":{screen.stdout.readline().strip()}", "LANGUAGE": "en"}
        options = webdriver.WebKitGTKOptions()
        options.binary_location = str(mini_browser())
        options.add_argument("--automation")
        service = webdriver.WebKitGTKService(shutil.which("WebKitWebDriver"), env=environment)
        driver = webdriver.WebKitGTK(options=options, service=service)
        try:
            driver.set_script_timeout(60)
            driver.set_window_size(450, 760)
            yield driver
        finally:
            kill_with_descendants(service.process.pid)
            # So that it removes its socket and its lock file.
            screen.terminate()
            screen.wait()
