"""A pytest plugin that orders tests, and marks them by their fixtures so that CI can repeat some on PostgreSQL."""

import pytest

LONGEST = tuple(f"tests/{name}/" for name in ("rehearsal", "speed", "machine", "golden", "hosting", "lists/table"))


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        fixtures = set(getattr(item, "fixturenames", ()))
        if "browser" in fixtures:
            item.add_marker("browser")
        if fixtures & {"db", "transactional_db"} or item.get_closest_marker("django_db"):
            item.add_marker("database")


@pytest.hookimpl(wrapper=True, specname="pytest_collection_modifyitems")
def pytest_longest_first(config, items):
    """Workers take whole files in this order, so that none is left alone with a long one at the end."""
    yield
    if hasattr(config, "workerinput"):
        items.sort(key=lambda item: not item.nodeid.startswith(LONGEST))
