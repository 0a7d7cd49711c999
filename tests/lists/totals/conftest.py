import pytest

from tests.support import build
from tournaments.core.audit import audit
from tournaments.seating.starting import start_without_tables


@pytest.fixture
def free(director):
    """Six players who sit as they like."""
    return start_without_tables(build.event(director, players=6), director)


@pytest.fixture
def desk(director):
    return build.official(director.club, "Dora", "scorekeeper")


@pytest.fixture
def audited(db):
    yield
    assert audit().differences == []
