"""Why a server did not start."""

from typing import Literal

Cause = Literal["in_use", "unwritable", "damaged", "wrong_database", "cannot_listen"]


class CannotStart(Exception):
    """Its message is a whole sentence for whoever started the server. The app translates its cause."""

    def __init__(self, cause: Cause, message: str) -> None:
        super().__init__(message)
        self.cause = cause
