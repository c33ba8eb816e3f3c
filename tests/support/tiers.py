"""Running a sample of a long test at every commit, and all of it before a release."""

import pytest


def for_release(*arguments):
    """One case of a parametrised test."""
    return pytest.param(*arguments, marks=pytest.mark.release)


def sample(cases, every):
    """The first case, and one in `every` after it, always run. A tuple holds a case's arguments."""
    arguments = (case if isinstance(case, tuple) else (case,) for case in cases)
    return [(for_release if index % every else pytest.param)(*each) for index, each in enumerate(arguments)]
