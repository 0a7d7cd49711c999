from typing import IO, Any
from zipfile import ZipFile

from django.db import DataError, IntegrityError, connection
from django.db.models import F
from django.utils.translation import gettext as _

from skat.rules.phrases import phrase
from tournaments.clubs.erasures import erase_again, office_alias, remember_the_anonymous
from tournaments.core.changes import record
from tournaments.core.disk import is_disk_full
from tournaments.core.locking import changing_club
from tournaments.core.refusals import Refused
from tournaments.core.results import renew_event
from tournaments.core.retired_codes import replace_retired_codes
from tournaments.core.rights import DIRECTOR, done_by
from tournaments.hosting.archive.format import Unpacked, rows_of, tables
from tournaments.hosting.archive.pictures import restoring_pictures
from tournaments.hosting.archive.reading import DAMAGE, Ids, read_rows, unpack
from tournaments.hosting.archive.rows import delete_rows, insert_rows, reserve_ids
from tournaments.models import Club, Official, Result, Series


@done_by(DIRECTOR)
def restore_club(file: IO[bytes], by: Official) -> None:
    """Replaces all that the director's club holds, or nothing.

    Its officials keep their accounts and roles, the anonymous stay anonymous, and a renewed code stays renewed.
    """
    try:
        with ZipFile(file) as packed, changing_club(by.club_id):
            archive = unpack(packed)
            remember_the_anonymous(by.club)
            with restoring_pictures(packed, by.club):
                _replace(by.club, archive)
            erase_again(by.club, archive.manifest.made_at)
            replace_retired_codes(by.club_id)
            connection.check_constraints([table._meta.db_table for table in tables().values()])
            for pk in by.club.events.values_list("pk", flat=True):
                renew_event(pk)
            for event in by.club.events.filter(series__state=Series.State.RUNNING).distinct():
                record(event.pk, by, phrase("Aus einer Sicherung wiederhergestellt"))
    except IntegrityError as error:
        message = _("Diese Sicherung ist beschädigt, oder ihre Turniere gehören hier schon einem anderen Verein.")
        raise Refused(message) from error
    except (*DAMAGE, DataError, OSError) as error:
        if is_disk_full(error):
            raise
        raise Refused(_("Diese Datei ist beschädigt oder keine Sicherung von Vorhand.")) from error


def _replace(club: Club, archive: Unpacked) -> None:
    manifest = archive.manifest
    counts = {table: manifest.tables[label].rows for label, table in tables().items() if label in manifest.tables}
    replaced = [table for table in tables().values() if table not in (Club, Official)]
    ids: Ids = {table: dict(enumerate(reserve_ids(table, counts.get(table, 0)), 1)) for table in replaced}
    ids[Club] = {1: club.pk}

    club.officials.update(player=None)
    Result.objects.filter(event__club=club).delete()
    for table, old in [(table, list(rows_of(table, club).values_list("pk", flat=True))) for table in replaced]:
        delete_rows(table, old)

    (details,) = read_rows(archive, Club, ids)
    Club.objects.filter(pk=club.pk).update(**details)
    ids[Official] = dict(enumerate(_merge_officials(club, list(read_rows(archive, Official, ids))), 1))
    for table in replaced:
        rows = zip(ids[table].values(), read_rows(archive, table, ids), strict=True)
        insert_rows(table, (row | {"id": pk} for pk, row in rows))


def _merge_officials(club: Club, rows: list[dict[str, Any]]) -> list[int]:
    """Someone of the same name is the same person. The others come without an account, and can be invited."""
    present = list(club.officials.order_by(F("user").asc(nulls_last=True), "pk"))
    ids = []
    for row in rows:
        if all(each.name != row["name"] for each in present):
            row["name"] = office_alias(club, row["name"]) or row["name"]
        if official := next((each for each in present if each.name == row["name"]), None):
            present.remove(official)
            club.officials.filter(pk=official.pk).update(player=row.get("player_id"))
        else:
            official = Official.objects.create(**row | {"club_id": club.pk})
        ids.append(official.pk)
    return ids
