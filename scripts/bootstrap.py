"""Installing what the scripts need, with nothing but Python to start from."""

import hashlib
import os
import shutil
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]


def python_in(home: Path) -> Path:
    return home / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")


def prepared(folder: str, requirements: list[str]) -> Path:
    """The environment's Python. It installs again only when what is needed has changed."""
    if sys.version_info[:2] < (3, 11):  # noqa: UP036
        sys.exit(f"Happy Table needs Python 3.11 or later, and this is {sys.version.split()[0]}.")
    home = ROOT / folder
    python = python_in(home)
    needs = f"{ROOT} {sys.version} {requirements}".encode() + (ROOT / "pyproject.toml").read_bytes()
    stamp, wanted = home / "installed.txt", hashlib.sha256(needs).hexdigest()
    if python.exists() and stamp.exists() and stamp.read_text() == wanted:
        return python
    print(f"Setting up {folder}; this happens only once.", file=sys.stderr, flush=True)
    try:
        venv.create(home, clear=True, with_pip=True, symlinks=sys.platform != "win32")
    except (OSError, subprocess.CalledProcessError, SystemExit):
        sys.exit(f"Cannot make a virtual environment in {home}. On Debian or Ubuntu, install python3-venv.")
    pip = [str(python), "-m", "pip", "install", "--quiet", "--disable-pip-version-check", "--no-compile"]
    if subprocess.run([*pip, *requirements], cwd=ROOT, stdout=sys.stderr).returncode:
        sys.exit("The installation failed; see above. The first run needs a network connection.")
    stamp.write_text(wanted)
    return python


def uv_command() -> list[str]:
    return [str(prepared(".venv-uv", ["uv"])), "-m", "uv", "--quiet"]


def install(command: list[str]) -> None:
    if subprocess.run(command).returncode:
        sys.exit("The installation failed; see above.")


def _sync_command(folder: str, *choices: str) -> list[str]:
    os.environ["UV_PROJECT_ENVIRONMENT"] = str(ROOT / folder)
    return [*uv_command(), "sync", "--frozen", "--project", str(ROOT), "--python", sys.executable, *choices]


def locked_environment(folder: str, *choices: str) -> Path:
    """The Python of an environment with uv.lock's versions. `choices` are arguments of `uv sync`."""
    install(_sync_command(folder, *choices))
    return python_in(ROOT / folder)


def install_python_packages() -> Path:
    """All that the tests and the linters need, in .venv. Returns its Python."""
    sync = _sync_command(".venv", "--all-extras")
    # pyproject.toml leaves OpenSpiel out where it has no wheel, but cannot see musl or an old glibc.
    if subprocess.run([*sync, "--no-build-package", "open-spiel"], capture_output=True).returncode:
        install([*sync, "--no-install-package", "open-spiel"])
    return python_in(ROOT / ".venv")


def apt_install(*packages: str) -> bool:
    """Only as root or with a sudo that asks for no password."""
    if sys.platform != "linux" or not shutil.which("apt-get"):
        return False
    sudo = [] if os.geteuid() == 0 else ["sudo", "-n"]
    apt = [*sudo, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"]
    steps = (["update"], ["install", "-y", "--no-install-recommends", *packages])
    return bool(shutil.which(apt[0])) and all(
        subprocess.run([*apt, *step], stdout=subprocess.DEVNULL).returncode == 0 for step in steps
    )


def npm() -> str:
    return shutil.which("npm") or sys.exit("This needs Node.js 18 or later, with npm. Install it.")


def install_node_packages() -> None:
    """It installs again only when the lock file has changed."""
    stamp, wanted = ROOT / "node_modules" / "installed.json", (ROOT / "package-lock.json").read_bytes()
    if not stamp.exists() or stamp.read_bytes() != wanted:
        install([npm(), "ci", "--prefix", str(ROOT), "--silent", "--no-audit", "--no-fund"])
        stamp.write_bytes(wanted)


def become(command: list[str]) -> None:
    """Hand this process over, so that signals reach the command. Windows can only wait for it."""
    if sys.platform != "win32":
        os.execv(command[0], command)
    child = subprocess.Popen(command)
    while True:
        try:
            sys.exit(child.wait())
        except KeyboardInterrupt:
            continue
