import pytest

from tests.support import build


@pytest.fixture
def desk(director):
    return build.official(director.club, "Dora", "scorekeeper")


@pytest.fixture
def referee(director):
    return build.official(director.club, "Rudi", "referee")


@pytest.fixture
def short_list(event, director):
    """A table of four, with eight games to play."""
    return build.running_series(event, director, rounds=2).lists.get()


@pytest.fixture
def three(director):
    """A table of three, with twelve games to play."""
    return build.running_series(build.event(director, players=3), director, rounds=4).lists.get()
