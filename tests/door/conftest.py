import pytest

from tests.support import build
from tournaments.events.entries import newcomer
from tournaments.models import Preset
from tournaments.web.jinja import url


@pytest.fixture
def event(director):
    """Nobody is in yet, and the fee is ten euros."""
    return build.event(director, players=0, preset=Preset.PREISSKAT)


@pytest.fixture
def members(director):
    def members(*names):
        players = [newcomer(director.club_id, name, guest=False) for name in names]
        return director.club.players.bulk_create(players)

    return members


@pytest.fixture
def door(directing, event):
    """`door("mei")` is typing that and pressing Enter, with the fee ticked."""

    def door(name, **more):
        sent = {"name": name, "fee": "on", **more}
        return directing.post(url("entries", event.pk), sent, headers={"HX-Request": "true"})

    return door
