"""Room that is held back, so that on a full disk the server can still start and still delete."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

RESERVE_BYTES = 2 * 1024 * 1024


@contextmanager
def using_the_reserve(folder: Path) -> Iterator[None]:
    """Afterwards it takes back as much as it can."""
    path = folder / "reserve.empty"
    with suppress(OSError):
        path.unlink()
    try:
        yield
    finally:
        with suppress(OSError):
            path.write_bytes(bytes(RESERVE_BYTES))
