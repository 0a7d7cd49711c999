import gzip
import sqlite3
from contextlib import closing
from hashlib import sha1
from io import BytesIO
from pathlib import Path
from uuid import UUID

from tests.hosting.archives import archive_of, rewritten
from tests.hosting.running import Installation
from tournaments.clubs.anonymity import make_anonymous
from tournaments.hosting.archive.restore import restore_club
from tournaments.models import Event, Player
from tournaments.models.base import uuid_from_key


def test_a_key_gives_the_same_uuid_in_every_release():
    digest = sha1(bytes.fromhex("7d0c2f4e5b1a4c839e6f3a8b1d9c0e52") + b"abcdefghjkmnpqrstuvw").digest()
    assert uuid_from_key("abcdefghjkmnpqrstuvw") == UUID(bytes=digest[:16], version=5)


def test_an_archive_without_uuids_gets_them_from_its_keys(event, director):
    def released(tables):
        for row in (*tables["tournaments.player"], *tables["tournaments.event"]):
            del row["uuid"]

    restore_club(BytesIO(rewritten(archive_of(director.club), released)), director)
    rows = [*Player.objects.all(), *Event.objects.all()]
    assert [row.uuid == uuid_from_key(row.key) for row in rows] == [True] * 5


def test_the_upgrade_derives_uuids_from_keys(tmp_path):
    with Installation(tmp_path) as server:
        server.data.mkdir()
        file = server.data / "vorhand.sqlite3"
        file.write_bytes(gzip.decompress((Path(__file__).parents[1] / "golden/database.sqlite3.gz").read_bytes()))
        server.run("migrate")
    with closing(sqlite3.connect(file)) as database:
        for table in ("player", "event"):
            stored = dict(database.execute(f"SELECT key, uuid FROM tournaments_{table}"))
            assert stored and stored == {key: uuid_from_key(key).hex for key in stored}


def test_a_uuid_outlasts_anonymity_and_a_restore(event, director):
    before = {row.uuid for row in (event, *Player.objects.all())}
    make_anonymous(Player.objects.first(), director)
    restore_club(BytesIO(archive_of(director.club)), director)
    assert {row.uuid for row in (Event.objects.get(), *Player.objects.all())} == before
