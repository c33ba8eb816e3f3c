"""The bots that a user names for the lab, an environment or a server: built in, or the user's own."""

import os
import pickle
import sys
import sysconfig
import traceback
from collections.abc import Iterable, Sequence
from functools import cache, partial
from hashlib import sha256
from importlib import import_module
from inspect import Parameter, ismethod, signature
from pathlib import Path
from pkgutil import resolve_name
from types import ModuleType
from typing import Any, NamedTuple

from happytable.core.game import Game
from happytable.core.types import Bot
from happytable.core.words import quote, tidy


class BotSpec(NamedTuple):
    """All that any process needs to load a bot's maker: its class, or another callable of a seed."""

    name: str
    location: str
    """A module's name or a file's path, or nothing for a maker that was given as itself."""
    attribute: str
    source: bytes | None = None
    """A file's contents or a pickled maker, so that workers need no copy of their own."""

    @property
    def built_in(self) -> bool:
        return self.location.startswith("happytable.")


def read_line_up(bots: object) -> list[object]:
    """A list of bots, their names with commas between, or a single bot."""
    if isinstance(bots, str):
        return [*bots.split(",")]
    return list(bots) if isinstance(bots, Iterable) and not callable(bots) else [bots]


def read_opponents(bots: object, count: int) -> list[object]:
    """A learner's: one for each other seat, or one for them all."""
    line_up = read_line_up(bots)
    if len(line_up) not in (1, count):
        raise ValueError(f"opponents must be one bot for every seat, or {count} bots, not {len(line_up)}")
    return line_up * (count // len(line_up))


def read_bot_spec(game: Game, given: object) -> BotSpec:
    """Raises ValueError unless it is a bot's maker, or names one that can be loaded."""
    if is_a_maker(given):
        return _from_maker(given)
    if not isinstance(given, str):
        raise ValueError(
            "a bot must be a name, a class or a function of a seed, since each game makes its own, "
            f"not {quote(given)}"
        )
    name = given.strip()
    location, _, attribute = game.bots.get(tidy(name), name).rpartition(":")
    if not location:
        known = ", ".join(game.bots)
        raise ValueError(
            f"a bot must be one of {known}, or path.py:Class, or module:Class, not {quote(name)}"
        )
    if location == "__main__" and is_a_maker(own := getattr(sys.modules[location], attribute, None)):
        return _from_maker(own)
    try:
        return spec_from_path(f"{location}:{attribute}")._replace(name=name)
    except (Exception, SystemExit) as error:
        raise ValueError(f"cannot load the bot {name}: {describe(error)}") from None


def read_bot_specs(game: Game, line_up: Sequence[object]) -> tuple[BotSpec, ...]:
    """Different bots of one name, as lambdas are, get the number of their first place in the line-up."""
    # Each is read once, since reading calls it, and so may change it.
    distinct = {_identity(bot): bot for bot in line_up}
    read = {identity: read_bot_spec(game, bot) for identity, bot in distinct.items()}
    specs = [read[_identity(bot)] for bot in line_up]
    names = [spec.name for spec in set(specs)]
    return tuple(
        spec._replace(name=f"{spec.name} {specs.index(spec) + 1}") if names.count(spec.name) > 1 else spec
        for spec in specs
    )


def _identity(bot: object) -> object:
    """A maker's own == may overlook its weights. A bound method is made anew whenever it is named."""
    if ismethod(bot):
        return id(bot.__self__), id(bot.__func__)
    return bot if isinstance(bot, str) else id(bot)


def spec_from_path(name: str) -> BotSpec:
    """From "path.py:Class" or "module:Class". It runs that code, and raises whatever the code does."""
    location, _, attribute = name.rpartition(":")
    spec = BotSpec(name, location, attribute)
    if location.endswith(".py"):
        path = Path(location).expanduser().resolve()
        spec = BotSpec(name, str(path), attribute, path.read_bytes())
    check_maker(load(spec), attribute)
    return spec


def _from_maker(maker: Any) -> BotSpec:
    # Plain pickle would send only the name, and a worker cannot import a notebook.
    import cloudpickle  # type: ignore[import-untyped]

    name = name_of(maker)
    try:
        check_maker(maker, name)
    except Exception as error:
        raise ValueError(f"cannot make the bot {name}: {describe(error)}") from None
    try:
        return BotSpec(name, "", name, cloudpickle.dumps(maker))
    except Exception as error:
        raise ValueError(f"cannot send the bot {name} to the workers: {describe(error)}") from None


def is_a_maker(given: object) -> bool:
    """A bot that is already made may be callable too, as a neural network is."""
    return isinstance(given, type) or (callable(given) and not hasattr(given, "choose"))


def name_of(maker: Any) -> str:
    """A partial's name has its arguments, so that a bot's variants can be told apart."""
    if hasattr(maker, "__name__") or not isinstance(maker, partial):
        return str(getattr(maker, "__name__", type(maker).__name__))
    arguments = [*map(quote, maker.args), *(f"{key}={quote(value)}" for key, value in maker.keywords.items())]
    return f"{name_of(maker.func)}({', '.join(arguments)})"


def check_maker(maker: Any, name: str) -> None:
    """Raises TypeError. Only calling a function shows what it makes, so this also raises what that does."""
    if not is_a_maker(maker):
        raise TypeError(f"{name} must be a class or a function of a seed, since each game makes its own bot")
    if (kind := _class_of(maker)) and not callable(getattr(kind, "choose", None)):
        raise TypeError(f"{name} has no choose(observation)")
    try:
        parameters = signature(maker)
    except ValueError as error:
        raise TypeError(error.__cause__ or error) from None
    if isinstance(maker, partial) and _fixes_its_seed(maker):
        raise TypeError(f"{name} must leave out the seed, which each game gives, and set the rest by keyword")
    try:
        if _takes_its_seed_first(maker):
            parameters.bind(0)
        else:
            parameters.bind(seed=0)
    except TypeError as error:
        raise TypeError(f"{name} must be made with seed= alone: {error}") from None
    if not kind and not callable(getattr(made := new_bot(maker, 0), "choose", None)):
        raise TypeError(f"{name} returned {quote(made)}, which has no choose(observation)")


def new_bot(maker: Any, seed: int) -> Bot:
    bot: Bot = maker(seed) if _takes_its_seed_first(maker) else maker(seed=seed)
    return bot


def _class_of(maker: Any) -> type | None:
    called = maker.func if isinstance(maker, partial) else maker
    return called if isinstance(called, type) else None


def _fixes_its_seed(maker: partial[Any]) -> bool:
    return "seed" in {*maker.keywords, *signature(maker.func).bind_partial(*maker.args).arguments}


def _takes_its_seed_first(maker: Any) -> bool:
    """A function that needs one argument may give it any name. A class's could be any setting."""
    if _class_of(maker):
        return False
    parameters = signature(maker).parameters
    needed = [each for each in parameters.values() if each.default is each.empty]
    if not needed or needed[0].kind > Parameter.VAR_POSITIONAL:
        return False
    if needed[0].kind is Parameter.VAR_POSITIONAL:
        return len(parameters) == 1
    return needed[0].name == "seed" or "seed" not in parameters


def load(spec: BotSpec) -> Any:
    if spec.built_in:
        return resolve_name(f"{spec.location}:{spec.attribute}")
    if not spec.location:
        return _unpickle(spec.source)
    if spec.source is not None:
        module = _run_file(spec.location, spec.source)
        if not hasattr(module, spec.attribute):
            raise AttributeError(f"{Path(spec.location).name} has no attribute {spec.attribute!r}")
        return getattr(module, spec.attribute)
    # An installed command does not look in the current folder, though `python -m` does.
    if "" not in sys.path:
        sys.path.append("")
    return getattr(import_module(spec.location), spec.attribute)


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
