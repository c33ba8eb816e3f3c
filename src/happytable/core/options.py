"""A game's options, and the one reader of them that the library, the commands, records and tables share.

A game states each option's default and range once, as a field of its subclass of `Options`.
"""

import re
from collections.abc import Mapping
from functools import cache
from typing import Any, Literal, NamedTuple, TypeVar

import msgspec
from msgspec import inspect

from happytable.core.words import quote, read_int, read_object, read_word, tidy

_WHOLE_NUMBER = re.compile(r"[+-]?\d{1,18}")


class Options(msgspec.Struct, frozen=True, omit_defaults=True, repr_omit_defaults=True):
    def __post_init__(self) -> None:
        # msgspec leaves out a default only if it is that very object, which a copy or a pickle is not.
        for option in options_of(type(self)).values():
            if getattr(self, option.name) == option.default:
                msgspec.structs.force_setattr(self, option.name, option.default)


Chosen = TypeVar("Chosen", bound=Options)


class Option(NamedTuple):
    name: str
    default: Any
    kind: Literal["switch", "word", "number", "numbers"]
    values: Any
    """The words, or the range of the number or of each of the numbers."""
    lengths: range = range(0)
    """How many numbers."""

    @property
    def allowed(self) -> str:
        if self.kind == "switch":
            return "true or false"
        if self.kind == "word":
            return f"one of {', '.join(self.values)}"
        span = f"from {self.values[0]} to {self.values[-1]}"
        if self.kind == "number":
            return f"a whole number {span}"
        count = " to ".join(map(str, sorted({self.lengths[0], self.lengths[-1]})))
        return f"a list of {count} whole numbers, each {span}"

    def read(self, given: object) -> Any:
        try:
            return self._read(given)
        except (TypeError, ValueError):
            shown = list(given) if isinstance(given, tuple) else given
            raise ValueError(f"options: {self.name} must be {self.allowed}, not {quote(shown)}") from None

    def _read(self, given: object) -> Any:
        if self.kind == "word":
            return read_word(given, self.values, self.name)
        if self.kind == "number":
            return self._number(given)
        if self.kind == "numbers" and isinstance(given, list | tuple) and len(given) in self.lengths:
            return tuple(map(self._number, given))
        if self.kind == "switch" and isinstance(given, bool):
            return given
        raise ValueError

    def _number(self, given: object) -> int:
        if (number := read_int(given, self.name)) not in self.values:
            raise ValueError
        return number

    def from_text(self, text: str) -> Any:
        """The JSON form of a value as it is typed, such as `1,3,6`. It has yet to be `read`."""
        if self.kind == "numbers":
            inside = text.strip().removeprefix("[").removesuffix("]")
            return [read_typed(each) for each in inside.split(",")] if inside.strip() else []
        return read_typed(text)


def read_typed(text: str) -> Any:
    word = tidy(text)
    return int(word) if _WHOLE_NUMBER.fullmatch(word) else {"true": True, "false": False}.get(word, text)


@cache
def options_of(kind: type[Options]) -> dict[str, Option]:
    described: Any = inspect.type_info(kind)
    return {field.name: _described(field.name, field.default, field.type) for field in described.fields}


def _described(name: str, default: Any, kind: Any) -> Option:
    match kind:
        case inspect.BoolType():
            return Option(name, default, "switch", (False, True))
        case inspect.LiteralType():
            return Option(name, default, "word", sorted(kind.values, key=lambda word: word != default))
        case inspect.IntType(ge=int(least), le=int(most)):
            return Option(name, default, "number", range(least, most + 1))
    each = _described(name, None, kind.item_type).values
    return Option(name, default, "numbers", each, range(kind.min_length, kind.max_length + 1))


def find_option(kind: type[Options], game: str, name: str) -> Option:
    known = options_of(kind)
    if tidy(name) not in known:
        raise ValueError(f"options: {game} has no {quote(tidy(name))}; it has {', '.join(known)}")
    return known[tidy(name)]


def read_options(kind: type[Chosen], game: str, given: object) -> Chosen:
    """From their JSON form. An unknown one is an error: it would have changed the game."""
    fields = {} if given is None else read_object(given, "options")
    if not fields:
        return defaults_of(kind)  # type: ignore[return-value]
    return kind(**{name: find_option(kind, game, name).read(value) for name, value in fields.items()})


@cache
def defaults_of(kind: type[Options]) -> Options:
    return kind()


def as_text(options: Mapping[str, Any]) -> list[str]:
    """Options in their JSON form, each as it is typed: `NAME=VALUE`."""
    return [
        f"{name}={','.join(map(str, value)) if isinstance(value, list | tuple) else str(value).lower()}"
        for name, value in options.items()
    ]
