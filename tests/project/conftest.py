import pytest

from tests.support.openspiel import need_openspiel


@pytest.fixture(autouse=True)
def _a_page_whose_examples_use_openspiel_needs_it(request):
    page = request.node.callspec.params.get("page") if hasattr(request.node, "callspec") else None
    if page and "import pyspiel" in page.read_text("utf-8"):
        need_openspiel()
