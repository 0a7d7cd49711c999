import pytest

from tests.web.steps import PASSWORD


@pytest.fixture
def helga(director):
    """The director, with a password."""
    director.user.set_password(PASSWORD)
    director.user.save()
    return director
