import pytest

from tests.provisional.evening import Evening


@pytest.fixture
def evening(director):
    return Evening(director)
