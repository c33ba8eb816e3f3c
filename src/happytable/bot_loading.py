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


class Entrant(NamedTuple):
    name: str
    where: str
    """A module's name or a file's path, or nothing for a class that was given as itself."""
    class_name: str
    source: bytes | None = None
    """A file's contents or a pickled class, so that workers need no copy of their own."""

    @property
    def built_in(self) -> bool:
        return self.where.startswith("happytable.")


def read_line_up(bots: object) -> list[object]:
    """A list of bots, their names with commas between, or a single bot."""
    if isinstance(bots, str):
        return [*bots.split(",")]
    return list(bots) if isinstance(bots, Iterable) else [bots]


def read_entrant(game: Game, given: object) -> Entrant:
    """Raises ValueError unless it is a bot's class, or names one that can be loaded."""
    if isinstance(given, type):
        return _from_class(given)
    if not isinstance(given, str):
        raise ValueError(
            f"a bot must be a name or a class, since each game makes its own, not {quote(given)}"
        )
    name = given.strip()
    where, _, class_name = game.bots.get(tidy(name), name).rpartition(":")
    if not where:
        known = ", ".join(game.bots)
        raise ValueError(
            f"a bot must be one of {known}, or path.py:Class, or module:Class, not {quote(name)}"
        )
    if where == "__main__" and isinstance(own := getattr(sys.modules[where], class_name, None), type):
        return _from_class(own)
    try:
        return named_in_code(f"{where}:{class_name}")._replace(name=name)
    except (Exception, SystemExit) as error:
        raise ValueError(f"cannot load the bot {name}: {describe(error)}") from None


def named_in_code(name: str) -> Entrant:
    """From "path.py:Class" or "module:Class". It runs that code, and raises whatever the code does."""
    where, _, class_name = name.rpartition(":")
    entrant = Entrant(name, where, class_name)
    if where.endswith(".py"):
        path = Path(where).expanduser().resolve()
        entrant = Entrant(name, str(path), class_name, path.read_bytes())
    check_class(load(entrant), class_name)
    return entrant


def _from_class(kind: type) -> Entrant:
    # Plain pickle would send only the name, and a worker cannot import a notebook.
    import cloudpickle  # type: ignore[import-untyped]

    name = kind.__name__
    try:
        check_class(kind, name)
        return Entrant(name, "", name, cloudpickle.dumps(kind))
    except Exception as error:
        raise ValueError(f"cannot send the bot {name} to the workers: {describe(error)}") from None


def check_class(kind: Any, name: str) -> None:
    if not callable(getattr(kind, "choose", None)):
        raise TypeError(f"{name} has no choose(observation)")
    try:
        signature(kind).bind(seed=0)
    except TypeError:
        raise TypeError(f"{name} must be made with seed= alone") from None


def load(entrant: Entrant) -> Any:
    if entrant.built_in:
        return resolve_name(f"{entrant.where}:{entrant.class_name}")
    if not entrant.where:
        return _unpickle(entrant.source)
    if entrant.source is not None:
        module = _run_file(entrant.where, entrant.source)
        if not hasattr(module, entrant.class_name):
            raise AttributeError(f"{Path(entrant.where).name} has no attribute {entrant.class_name!r}")
        return getattr(module, entrant.class_name)
    # As `python -m` would; an installed command does not look in the current folder.
    if "" not in sys.path:
        sys.path.append("")
    return getattr(import_module(entrant.where), entrant.class_name)


_unpickle = cache(pickle.loads)


@cache
def _run_file(path: str, source: bytes) -> ModuleType:
    # The name is the same in every process, so that a bot which was pickled in one is found in another.
    module = ModuleType(f"entrant_{sha256(os.fsencode(path) + source).hexdigest()[:16]}")
    module.__file__ = path
    sys.modules[module.__name__] = module
    sys.path.append(str(Path(path).parent))
    exec(compile(source, path, "exec"), vars(module))
    return module


def describe(error: BaseException) -> str:
    """On one line, with the last place in the user's own code."""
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
