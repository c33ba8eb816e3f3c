import pytest
from playwright.sync_api import sync_playwright

from tests.support.chromium import launch
from tests.support.person import Person


@pytest.fixture(scope="package")
def browser():
    """It closes before any other folder's tests, since Playwright's event loop would be in their way."""
    with sync_playwright() as playwright:
        yield launch(playwright)


@pytest.fixture
def person(browser, request):
    """Makes people, and fails the test if any of their pages logs an error."""
    # What starts first stops last. A page that outlived its server would log a failed request.
    for server in ("served", "site"):
        if server in request.fixturenames:
            request.getfixturevalue(server)
    people = []

    def arrive(*arguments, **how):
        people.append(Person(browser, *arguments, **how))
        return people[-1]

    yield arrive
    for each in people:
        each.context.close()
    errors = [error for each in people for error in each.errors]
    assert not errors, "\n".join(errors)
