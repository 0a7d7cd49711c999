import pytest

from tests.support import build
from tournaments.lists.photos import process


@pytest.fixture(autouse=True)
def fair_share(monkeypatch):
    """At its real priority, a reading would wait for all other tests."""
    monkeypatch.setattr(process, "NICENESS", 1)


@pytest.fixture
def event(director):
    return build.event(director, players=4, rounds=1)


@pytest.fixture
def two_tables(director):
    return list(build.running_series(build.event(director, players=8, rounds=1), director).lists.all())


@pytest.fixture
def no_worker(settings):
    """Photos stay in line, since a test's transaction never commits."""
    settings.CELERY_TASK_ALWAYS_EAGER = False
