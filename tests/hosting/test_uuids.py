from hashlib import sha1
from io import BytesIO
from uuid import UUID

from tests.hosting.archives import archive_of
from tournaments.clubs.anonymity import make_anonymous
from tournaments.hosting.archive.restore import restore_club
from tournaments.models import Event, Player
from tournaments.models.base import uuid_from_key


def test_a_key_gives_the_same_uuid_in_every_release():
    digest = sha1(bytes.fromhex("7d0c2f4e5b1a4c839e6f3a8b1d9c0e52") + b"abcdefghjkmnpqrstuvw").digest()
    assert uuid_from_key("abcdefghjkmnpqrstuvw") == UUID(bytes=digest[:16], version=5)


def test_a_uuid_outlasts_anonymity_and_a_restore(event, director):
    before = {row.uuid for row in (event, *Player.objects.all())}
    make_anonymous(Player.objects.first(), director)
    restore_club(BytesIO(archive_of(director.club)), director)
    assert {row.uuid for row in (Event.objects.get(), *Player.objects.all())} == before
