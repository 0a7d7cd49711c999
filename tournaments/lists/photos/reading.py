"""The task that reads an event's photos, one at a time and in the order in which they came."""

import logging
from subprocess import TimeoutExpired
from typing import Any

from django.db.models import QuerySet
from django.utils import timezone

from skat.photo.forms import COMMON_FORMS
from skat.rules.facts import Book
from skat.rules.phrases import Phrase, phrase
from tournaments.core.background import app, run_later
from tournaments.core.changes import scoring, writing
from tournaments.core.ledger import current, ledger_of
from tournaments.lists.paper.list_form import printed_forms
from tournaments.lists.photos.child import Answer, Order, Table
from tournaments.lists.photos.process import ask, is_installed
from tournaments.lists.photos.table_codes import list_named_by
from tournaments.models import Event, GameList, ListPhoto, Picture
from tournaments.models.photo import PATIENCE

State = ListPhoto.State
logger = logging.getLogger(__name__)


def photos_of(event_id: int) -> QuerySet[ListPhoto]:
    return ListPhoto.objects.filter(series__event=event_id)


def jpeg_of(photo: ListPhoto, kind: str) -> bytes:
    """Empty if the backup that it came from had no room for it."""
    return bytes(photo.pictures.filter(kind=kind).values_list("content", flat=True).first() or b"")


def put_in_line(photos: QuerySet[ListPhoto]) -> bool:
    """For a caller that holds the event's lock, and calls `start_reading` afterwards."""
    photos = photos.filter(pictures__kind=Picture.Kind.TAKEN)
    return bool(photos.update(state=State.WAITING, cause=None, reading=None, changed_at=timezone.now()))


def start_reading(event_id: int) -> None:
    run_later(read_next_photo, event_id)


def interrupt(photos: QuerySet[ListPhoto]) -> None:
    """After a restart or a restore, nobody is reading them any more."""
    photos.filter(state__in=ListPhoto.UNDER_WAY).update(state=State.FAILED, cause=None)


@app.task
def read_next_photo(event_id: int) -> None:
    """Only one, so that a printout or a backup gets its turn in between."""
    if not (photo := _claim(event_id)):
        return
    try:
        _read(photo)
    except TimeoutExpired:
        _fail(photo, phrase("Das Lesen hat zu lange gedauert. Vielleicht war der Rechner gerade ausgelastet."))
    except Exception:
        logger.exception("Reading a photo failed")
        cause = phrase("Beim Lesen ist ein Fehler aufgetreten. Einzelheiten stehen im Protokoll des Servers.")
        lacking = phrase("Dem Rechner, der die Fotos liest, fehlt der Zusatz dafür: scripts/setup --photo")
        _fail(photo, cause if is_installed() else lacking)
    start_reading(event_id)


def _claim(event_id: int) -> ListPhoto | None:
    with writing():
        if not Event.objects.select_for_update(no_key=True).filter(pk=event_id).values_list("pk"):
            return None
        photos, now = photos_of(event_id), timezone.now()
        if photos.filter(state=State.READING, changed_at__gt=now - PATIENCE).exists():
            return None  # whoever reads that one goes on with the next
        if photo := photos.filter(state=State.WAITING).select_related("series").first():
            photos.filter(state=State.WAITING).update(changed_at=now)
            photos.filter(pk=photo.pk).update(state=State.READING)
            photo.changed_at = now
        return photo


def _read(photo: ListPhoto) -> None:
    jpeg, game_list = jpeg_of(photo, Picture.Kind.TAKEN), photo.game_list
    if game_list is None:
        game_list, cause = list_named_by(ask(Order(jpeg=jpeg)).qr_texts, photo.series)
        if game_list is None:
            _finish(photo, State.NO_TABLE, cause, has_foreign_code=bool(cause))
            return
    _store(photo, game_list, ask(Order(jpeg=jpeg, table=_table(current(game_list)))))


def _table(game_list: GameList) -> Table:
    event, rota = game_list.series.event, game_list.rota
    sizes = dict.fromkeys((len(rota.seats), rota.size))  # the sheet may have been printed before a fourth joined
    forms = [*(form for seats in sizes for form in printed_forms(seats, event.house)), *COMMON_FORMS]
    earlier = {line.number or 0: outcome for line in ledger_of(game_list).games if (outcome := line.standing.outcome)}
    return Table(forms=forms, rota=rota, book=Book(event.rule_book), house=event.house, earlier=earlier)


def _store(photo: ListPhoto, game_list: GameList, answer: Answer) -> None:
    if not answer.reading:
        _finish(photo, State.UNREADABLE, answer.cause, game_list=game_list)
        return
    reading = answer.reading.model_dump(mode="json", exclude_defaults=True)
    with writing():
        if _finish(photo, State.READ, None, game_list=game_list, reading=reading):
            photo.pictures.update_or_create(kind=Picture.Kind.STRAIGHTENED, defaults={"content": answer.straightened})


def _fail(photo: ListPhoto, cause: Phrase) -> None:
    if _still_claimed(photo).exists():  # its event may be gone
        _finish(photo, State.FAILED, cause)


def _finish(photo: ListPhoto, state: str, cause: Phrase | None, **fields: Any) -> bool:
    """Nothing is stored if the photo has meanwhile been discarded, or given another table."""
    with scoring(photo.series.event_id):
        fields |= {"state": state, "cause": cause and cause.model_dump(), "changed_at": timezone.now()}
        return bool(_still_claimed(photo).update(**fields))


def _still_claimed(photo: ListPhoto) -> QuerySet[ListPhoto]:
    return ListPhoto.objects.filter(pk=photo.pk, state=State.READING, changed_at=photo.changed_at)
