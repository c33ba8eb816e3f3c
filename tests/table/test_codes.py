from random import Random

import pytest

import happytable as ht
from happytable.table.codes import ALPHABET, LENGTH, device_of, new_code
from happytable.table.offensive_words import is_offensive
from tests.support.stored import store_table
from tests.support.wire import Wire, token_of


class Loaded(Random):
    def __init__(self, *codes):
        self._codes = iter(codes)

    def choices(self, *_, **__):
        return next(self._codes)


@pytest.mark.parametrize(
    "code",
    [
        *("KKK9M", "MKKKD", "F49XD", "FAA9T", "N99ER", "RAP3D", "7W47X", "XFCKX", "CRAPY", "J4PXX", "WANKR"),
        *("MTMDX", "9ANXR", "CNMXR", "XJYXR", "R3PXR", "X444R", "X7474"),
    ],
)
def test_a_code_that_spells_something_offensive_is_drawn_again(code):
    assert set(code) <= set(ALPHABET)
    assert new_code(Loaded(code, "XEDR7")) == "XEDR7"


def test_most_codes_are_left():
    rng = Random(0)
    codes = ["".join(rng.choices(ALPHABET, k=LENGTH)) for _ in range(10_000)]
    assert sum(map(is_offensive, codes)) < 2500


def test_a_table_that_already_has_such_a_code_still_opens(served):
    seats = [(name, "cat", device_of(token_of(name))) for name in "abc"]
    store_table(served.storage, "KKK9M", ht.Match.new("turkey", 3, 0), seats)
    assert Wire(served.url, "kkk9m").until("lobby")["code"] == "KKK9M"
