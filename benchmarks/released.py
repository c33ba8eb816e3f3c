"""Commit 734709a as a second package, `released_happytable`, so that its bots can be played against."""

import io
import re
import subprocess
import sys
import tarfile
from importlib import import_module
from pathlib import Path
from typing import Any

import happytable as ht

COMMIT = "734709a"
NAME = "released_happytable"


def unpack(folder: Path) -> bool:
    """False where there is no git, or no history."""
    command = ["git", "-C", str(Path(__file__).parents[1]), "archive", f"{COMMIT}:src/happytable"]
    try:
        packed = subprocess.run(command, capture_output=True, check=True).stdout
    except (OSError, subprocess.CalledProcessError):
        return False
    with tarfile.open(fileobj=io.BytesIO(packed)) as archive:
        for member in archive:
            if member.name.endswith((".py", ".npz")) and (file := archive.extractfile(member)):
                content, path = file.read(), folder / NAME / member.name
                if path.suffix == ".py":
                    content = re.sub(rb"\bhappytable(?=\.| import)", NAME.encode(), content)
                path.parent.mkdir(parents=True, exist_ok=True)
                path.write_bytes(content)
    return True


def module(folder: Path, name: str = "") -> Any:
    if str(folder) not in sys.path:
        sys.path.append(str(folder))
    return import_module(NAME + name)


def observation(folder: Path, match: ht.Match, seat: int) -> Any:
    """The seat's observation, in that commit's own classes."""
    return module(folder).Match.from_record(ht.to_json(match.to_record())).observe(seat)
