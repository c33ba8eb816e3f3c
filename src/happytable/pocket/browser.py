"""What Python is given by the Web Worker that it runs in. See page/editions/offline/worker/."""

from typing import Protocol

Buffer = bytes | memoryview
"""Pyodide hands a page's bytes over as a memoryview."""


class Browser(Protocol):
    build: str

    def post(self, event: str, *details: object) -> None:
        """Tell the page."""

    def now(self) -> float: ...

    def wake_at(self, when: float) -> None:
        """Call the table worker's `wake` then, in place of any earlier request."""
