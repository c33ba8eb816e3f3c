"""Optional dependencies."""

from importlib.util import find_spec


class MissingExtra(ImportError):
    """Its message is one line that says what to install."""


def require(extra: str, purpose: str, *modules: str) -> None:
    if not all(map(find_spec, modules)):
        raise MissingExtra(
            f'{purpose} needs the {extra} extra: in the checkout, run pip install ".[{extra}]"'
        )
