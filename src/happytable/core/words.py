"""Reading the games' words and numbers as people and editors write them."""

import operator
import reprlib
from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Any

_short = reprlib.Repr()
_short.maxstring = _short.maxother = 40
_short.maxlevel = 2


def quote(value: object) -> str:
    """Show a value from outside in an error: short, on one line, control characters escaped."""
    return _short.repr(value)


def tidy(word: str) -> str:
    return word.strip().casefold()


def read_word(value: object, known: Sequence[str], what: str) -> str:
    """The one of `known` that `value` spells, whatever its letter case and stray spaces."""
    if isinstance(value, str) and (word := tidy(value)) in known:
        return known[known.index(word)]
    raise ValueError(f"{what} must be one of {', '.join(known)}, not {quote(value)}")


def read_words(values: object, known: Sequence[str], what: str) -> tuple[str, ...]:
    """A list of words, in the order of `known`."""
    if not isinstance(values, list | tuple | set | frozenset):
        raise ValueError(f"{what} must be a list of names, not {quote(values)}")
    return tuple(
        sorted((read_word(value, known, f"each name in {what}") for value in values), key=known.index)
    )


def read_int(value: Any, what: str) -> int:
    """A whole number, NumPy's included. True and False are not numbers here."""
    if type(value) is int:
        return value
    if not isinstance(value, bool):
        with suppress(TypeError):
            return operator.index(value)
    raise ValueError(f"{what} must be a whole number, not {quote(value)}")


def read_object(value: object, what: str) -> dict[str, Any]:
    """A JSON object, with its keys tidied."""
    if not isinstance(value, Mapping):
        raise ValueError(f"{what} must be an object, not {quote(value)}")
    fields: dict[str, Any] = {}
    for key, item in value.items():
        name = tidy(str(key))
        if name in fields:
            raise ValueError(f"{what} has the key {quote(name)} twice")
        fields[name] = item
    return fields
