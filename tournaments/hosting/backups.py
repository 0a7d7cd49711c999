"""Archives that make themselves: at a series' milestones, and every few minutes during play."""

import logging
import os
import shutil
import time
from collections.abc import Callable
from datetime import datetime
from enum import StrEnum
from functools import partial
from pathlib import Path
from tempfile import TemporaryFile
from typing import IO, Any, NoReturn

from django.conf import settings
from django.db import connections
from django.utils import timezone
from django.utils.formats import date_format
from django.utils.translation import gettext as _

from skat.rules.phrases import Phrase, phrase
from tournaments.core.background import app, run_later
from tournaments.core.changes import writing
from tournaments.core.disk import is_disk_full
from tournaments.core.locking import changing_club
from tournaments.core.refusals import Forbidden, Refused
from tournaments.core.rights import DIRECTOR, done_by
from tournaments.hosting.archive.export import export_club
from tournaments.hosting.archive.format import SUFFIX
from tournaments.hosting.archive.reading import MAX_FILE_BYTES
from tournaments.hosting.archive.restore import restore_club
from tournaments.models import Club, Event, Official, Series
from tournaments.models.job import BackupPlan

INTERVAL_SECONDS = 180
# Of each occasion, so that an evening's timed backups cannot push out the others.
KEPT = 20
TIMED_PHOTO_BYTES = 15 * 2**20  # those of an evening. The other occasions take all that fit

logger = logging.getLogger(__name__)


class Occasion(StrEnum):
    SERIES = "series"
    TIMED = "timed"
    BY_HAND = "manual"
    BEFORE_RESTORE = "before-restore"


def own_folder(club: Club) -> Path:
    return Path(settings.DATA_DIR, "backups", str(club.pk))


def backups_of(club: Club) -> list[Path]:
    return sorted(own_folder(club).glob(f"*{SUFFIX}"), key=lambda file: file.stat().st_mtime_ns, reverse=True)


def describe_backup(file: Path) -> str:
    occasions: dict[str, str] = {
        Occasion.SERIES: _("Serie gesetzt oder abgeschlossen"),
        Occasion.TIMED: _("während des Spiels"),
        Occasion.BEFORE_RESTORE: _("vor dem Wiederherstellen"),
    }
    made_at = datetime.fromtimestamp(file.stat().st_mtime, timezone.get_current_timezone())
    occasion = occasions.get(file.stem.rpartition("_")[2], _("von Hand"))
    return f"{date_format(made_at, 'SHORT_DATETIME_FORMAT')} · {occasion}"


def plan_of(club: Club) -> BackupPlan:
    return BackupPlan.objects.filter(club=club).first() or BackupPlan(club=club)


def back_up(club: Club, occasion: Occasion) -> Path | None:
    """The new file, if any. A failure is kept for the director's page, and never stops the event."""
    file = own_folder(club) / f"{timezone.localtime():%Y-%m-%d_%H-%M-%S.%f}_{occasion}{SUFFIX}"
    try:
        file.parent.mkdir(parents=True, exist_ok=True)
        room = TIMED_PHOTO_BYTES if occasion is Occasion.TIMED else MAX_FILE_BYTES
        _store(file, occasion, partial(export_club, club, room_for_photos=room))
    except OSError as error:
        logger.error("A backup failed: %s", error)
        full = phrase("Die letzte Sicherung ist misslungen: Die Festplatte ist voll.")
        other = phrase("Die letzte Sicherung ist misslungen: Der Datenordner lässt sich nicht beschreiben.")
        _note(club, full if is_disk_full(error) else other)
        return None
    _note(club, _copy_to_second_folder(club, file, occasion))
    return file


@done_by(DIRECTOR)
def choose_second_folder(club: Club, folder: str, by: Official) -> None:
    if not settings.ON_LAPTOP:
        raise Forbidden(_("Auf einem Server bestimmt der Betreiber, wo die Sicherungen liegen."))
    try:
        if folder and not Path(folder).is_absolute():
            raise Refused(_("Bitte geben Sie den vollständigen Pfad an, etwa E:\\ für einen USB-Stick."), "folder")
        if folder:
            TemporaryFile(dir=folder).close()
    except OSError as error:
        raise Refused(_("Diesen Ordner gibt es nicht, oder er lässt sich nicht beschreiben."), "folder") from error
    with writing():
        BackupPlan.objects.update_or_create(club=club, defaults={"second_folder": folder, "failure": None})
    if folder:
        back_up(club, Occasion.BY_HAND)


@done_by(DIRECTOR)
def restore_after_backup(file: IO[bytes], by: Official) -> None:
    """Both happen under one lock: a game stored between them would be in neither."""
    with changing_club(by.club_id):
        if before := back_up(by.club, Occasion.BEFORE_RESTORE):
            try:
                restore_club(file, by)
            except Refused:
                before.unlink()
                raise
    if not before:  # outside the transaction, so that the cause stays on the director's page
        raise Refused(_("Der jetzige Stand ließ sich nicht sichern. Darum wurde nichts geändert."))


def on_milestone(series: Series, **signal: Any) -> None:
    run_later(back_up_for_series, series.event.club_id)


@app.task
def back_up_for_series(club_id: int) -> None:
    back_up(Club.objects.get(pk=club_id), Occasion.SERIES)


def back_up_changes(saved: dict[int, int]) -> dict[int, int]:
    """Backs up the clubs whose events have other versions than `saved`, and gives the versions now saved."""
    events = list(Event.objects.values_list("pk", "version", "club_id"))
    changed = Club.objects.filter(pk__in={club for pk, version, club in events if saved.get(pk) != version})
    failed = {club.pk for club in changed if not back_up(club, Occasion.TIMED) or plan_of(club).failure}
    return {pk: version for pk, version, club in events if club not in failed}


def keep_backing_up() -> NoReturn:
    saved: dict[int, int] = {}
    while True:
        time.sleep(INTERVAL_SECONDS)
        try:
            saved = back_up_changes(saved)
        except Exception:
            logger.exception("The timed backup failed, and will be tried again")
        connections.close_all()


def _copy_to_second_folder(club: Club, file: Path, occasion: Occasion) -> Phrase | None:
    if not (second := plan_of(club).second_folder):
        return None
    folder = Path(second, f"Vorhand-{'demo' if settings.DEMO else club.key[:6]}")
    try:
        folder.mkdir(exist_ok=True)  # not its parents: a stick that was pulled must not turn into a folder on the disk
        with file.open("rb") as source:
            _store(folder / file.name, occasion, partial(shutil.copyfileobj, source))
    except OSError as error:
        logger.error("The second copy of a backup failed: %s", error)
        return phrase("Die Kopie in den zweiten Ordner ist misslungen. Steckt der USB-Stick, und ist darauf Platz?")
    return None


def _store(file: Path, occasion: Occasion, write: Callable[[IO[bytes]], None]) -> None:
    """The file gets its name only once it is whole and on the disk, and only then do older ones go."""
    unfinished = file.with_suffix(f".{os.urandom(4).hex()}.part")
    try:
        with unfinished.open("wb") as target:
            write(target)
            target.flush()
            os.fsync(target.fileno())
        unfinished.replace(file)
    finally:
        unfinished.unlink(missing_ok=True)
    for old in sorted(set(file.parent.glob(f"*_{occasion}{SUFFIX}")) - {file}, reverse=True)[KEPT - 1 :]:
        old.unlink(missing_ok=True)


def _note(club: Club, failure: Phrase | None) -> None:
    stored = failure and failure.model_dump(exclude_defaults=True)
    if plan_of(club).failure != stored:
        with writing():
            BackupPlan.objects.update_or_create(club=club, defaults={"failure": stored})
