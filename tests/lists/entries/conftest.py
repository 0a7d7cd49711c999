import pytest

from tests.support import build
from tests.support.sender import Sender


@pytest.fixture
def game_list(event, director):
    """A table of four with eight games. Seat 1 deals the first and sits out, seat 2 the second, and so on."""
    return build.running_series(event, director, rounds=2).lists.get()


@pytest.fixture
def phone(game_list):
    return Sender(game_list)


@pytest.fixture
def other(game_list):
    """It has seen the empty list, and hears nothing until it looks or sends."""
    return Sender(game_list)
