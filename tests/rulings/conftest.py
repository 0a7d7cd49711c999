import pytest

from tests.support import build


@pytest.fixture
def referee(director):
    return build.official(director.club, "Anton", "referee")


@pytest.fixture
def colleague(director):
    return build.official(director.club, "Berta", "referee")
