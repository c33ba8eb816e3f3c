"""The bots that a user names for the lab, an environment or a server: built in, or the user's own."""

import os
import pickle
import sys
import sysconfig
import traceback
from collections.abc import Iterable
from functools import cache
from hashlib import sha256
from importlib import import_module
from inspect import signature
from pathlib import Path
from pkgutil import resolve_name
from types import ModuleType
from typing import Any, NamedTuple

from happytable.core.game import Game
from happytable.core.words import quote, tidy


class BotSpec(NamedTuple):
    """All that any process needs to load a bot's class."""

    name: str
    location: str
    """A module's name or a file's path, or nothing for a class that was given as itself."""
    class_name: str
    source: bytes | None = None
    """A file's contents or a pickled class, so that workers need no copy of their own."""

    @property
    def built_in(self) -> bool:
        return self.location.startswith("happytable.")


def read_line_up(bots: object) -> list[object]:
    """A list of bots, their names with commas between, or a single bot."""
    if isinstance(bots, str):
        return [*bots.split(",")]
    return list(bots) if isinstance(bots, Iterable) else [bots]


def read_bot_spec(game: Game, given: object) -> BotSpec:
    """Raises ValueError unless it is a bot's class, or names one that can be loaded."""
    if isinstance(given, type):
        return _from_class(given)
    if not isinstance(given, str):
        raise ValueError(
            f"a bot must be a name or a class, since each game makes its own, not {quote(given)}"
        )
    name = given.strip()
    location, _, class_name = game.bots.get(tidy(name), name).rpartition(":")
    if not location:
        known = ", ".join(game.bots)
        raise ValueError(
            f"a bot must be one of {known}, or path.py:Class, or module:Class, not {quote(name)}"
        )
    if location == "__main__" and isinstance(own := getattr(sys.modules[location], class_name, None), type):
        return _from_class(own)
    try:
        return spec_from_path(f"{location}:{class_name}")._replace(name=name)
    except (Exception, SystemExit) as error:
        raise ValueError(f"cannot load the bot {name}: {describe(error)}") from None


def spec_from_path(name: str) -> BotSpec:
    """From "path.py:Class" or "module:Class". It runs that code, and raises whatever the code does."""
    location, _, class_name = name.rpartition(":")
    spec = BotSpec(name, location, class_name)
    if location.endswith(".py"):
        path = Path(location).expanduser().resolve()
        spec = BotSpec(name, str(path), class_name, path.read_bytes())
    check_class(load(spec), class_name)
    return spec


def _from_class(kind: type) -> BotSpec:
    # Plain pickle would send only the name, and a worker cannot import a notebook.
    import cloudpickle  # type: ignore[import-untyped]

    name = kind.__name__
    try:
        check_class(kind, name)
        return BotSpec(name, "", name, cloudpickle.dumps(kind))
    except Exception as error:
        raise ValueError(f"cannot send the bot {name} to the workers: {describe(error)}") from None


def check_class(kind: Any, name: str) -> None:
    if not callable(getattr(kind, "choose", None)):
        raise TypeError(f"{name} has no choose(observation)")
    try:
        signature(kind).bind(seed=0)
    except TypeError:
        raise TypeError(f"{name} must be made with seed= alone") from None


def load(spec: BotSpec) -> Any:
    if spec.built_in:
        return resolve_name(f"{spec.location}:{spec.class_name}")
    if not spec.location:
        return _unpickle(spec.source)
    if spec.source is not None:
        module = _run_file(spec.location, spec.source)
        if not hasattr(module, spec.class_name):
            raise AttributeError(f"{Path(spec.location).name} has no attribute {spec.class_name!r}")
        return getattr(module, spec.class_name)
    # An installed command does not look in the current folder, though `python -m` does.
    if "" not in sys.path:
        sys.path.append("")
    return getattr(import_module(spec.location), spec.class_name)


_unpickle = cache(pickle.loads)


@cache
def _run_file(path: str, source: bytes) -> ModuleType:
    # The name is the same in every process, so that a bot which was pickled in one is found in another.
    module = ModuleType(f"bot_file_{sha256(os.fsencode(path) + source).hexdigest()[:16]}")
    module.__file__ = path
    sys.modules[module.__name__] = module
    sys.path.append(str(Path(path).parent))
    exec(compile(source, path, "exec"), vars(module))
    return module


def describe(error: BaseException) -> str:
    """The error on one line, with the last place in the user's own code that it passed through."""
    libraries = (
        str(Path(__file__).parent),
        *map(sysconfig.get_path, ("stdlib", "purelib", "platlib")),
        "<",
    )
    frames = [f for f in traceback.extract_tb(error.__traceback__) if not f.filename.startswith(libraries)]
    place = f" ({Path(frames[-1].filename).name}, line {frames[-1].lineno})" if frames else ""
    if isinstance(error, OSError) and error.filename:
        return f"{error.strerror}: {error.filename}"
    return " ".join(f"{type(error).__name__}: {error}".split())[:300] + place
