"""Why a request was turned down. The page translates each code; a test holds the catalogues to this list."""

from typing import Any, Literal

import msgspec

Code = Literal[
    "already_grabbed",
    "bad_name",
    "bad_record",
    "busy",
    "damaged",
    "hints_off",
    "host_only",
    "illegal",
    "late",
    "locked",
    "locked_out",
    "malformed",
    "needs_a_person",
    "no_such_game",
    "no_such_seat",
    "no_such_table",
    "not_in_race",
    "not_now",
    "not_your_seat",
    "outdated",
    "paused",
    "removed",
    "seat_in_use",
    "shared_needs_kids",
    "stale",
    "storage",
    "table_full",
    "tablet_full",
    "too_fast",
    "too_large",
    "too_many_connections",
    "too_many_guesses",
    "too_many_tables",
    "too_soon",
    "wrong_call",
    "wrong_card",
    "wrong_origin",
]


class Reason(msgspec.Struct, frozen=True):
    code: Code
    params: dict[str, Any]


class Refusal(Exception):
    def __init__(self, code: Code, **params: Any) -> None:
        super().__init__(code)
        self.reason = Reason(code, params)
