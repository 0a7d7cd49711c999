import pytest
from django.utils import translation
from hypothesis import settings

from tests.support import build

pytest_plugins = ["tests.support.browser", "tests.support.network", "tests.support.uploads"]

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def german():
    """A request in English leaves its language active in the thread."""
    with translation.override("de"):
        yield


@pytest.fixture
def director(db):
    return build.director()


@pytest.fixture
def event(director):
    return build.event(director, players=4)


@pytest.fixture
def game_list(event, director):
    """A table of four in a running series of 12 rounds."""
    return build.running_series(event, director).lists.get()


@pytest.fixture
def directing(client, director):
    """A client logged in as the director."""
    client.force_login(director.user)
    return client
