"""The photos of lists travel as files beside the tables, the newest first and as far as there is room.

A picture that an archive lacks is kept by a restore, if this installation has it.
"""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from zipfile import ZIP_STORED, ZipFile

from django.db.models import QuerySet
from django.db.models.functions import Length

from skat.photo.picture import MAX_BYTES
from skat.rules.phrases import phrase
from tournaments.lists.photos.reading import interrupt
from tournaments.models import Club, ListPhoto, Picture


def _file_name(key: str, kind: str) -> str:
    return f"photos/{key}-{kind}.jpg"


def _pictures_of(club: Club) -> QuerySet[Picture]:
    return Picture.objects.filter(photo__series__event__club=club)


def write_pictures(archive: ZipFile, club: Club, room: int) -> None:
    newest_first = _pictures_of(club).order_by("-photo", "pk")
    for pk, key, kind, size in newest_first.values_list("pk", "photo__key", "kind", Length("content")):
        if (room := room - size) < 0:
            return
        archive.writestr(_file_name(key, kind), bytes(Picture.objects.get(pk=pk).content), ZIP_STORED)


@contextmanager
def restoring_pictures(archive: ZipFile, club: Club) -> Iterator[None]:
    """Around the replacing of the club's rows, which gives every photo another id."""
    here: dict[str, dict[str, int]] = defaultdict(dict)
    for pk, key, kind in _pictures_of(club).values_list("pk", "photo__key", "kind"):
        here[key][kind] = pk
    yield
    photos, files = ListPhoto.objects.filter(series__event__club=club), set(archive.namelist())
    for photo in photos.defer("reading"):
        own = here.pop(photo.key, {})
        Picture.objects.filter(pk__in=own.values()).update(photo=photo)
        for kind in Picture.Kind:
            if kind not in own and (name := _file_name(photo.key, kind)) in files:
                photo.pictures.create(kind=kind, content=_read_jpeg(archive, name))
    for left_over in here.values():
        Picture.objects.filter(pk__in=left_over.values()).delete()
    _settle(photos)


def _read_jpeg(archive: ZipFile, name: str) -> bytes:
    with archive.open(name) as file:
        content = file.read(MAX_BYTES + 1)
    if len(content) > MAX_BYTES or not content.startswith(b"\xff\xd8\xff"):
        raise ValueError(name)
    return content


def _settle(photos: QuerySet[ListPhoto]) -> None:
    """A photo can only be checked with both of its pictures, and only be read with the one that was taken."""
    State, waiting = ListPhoto.State, photos.exclude(state=ListPhoto.State.ACCEPTED)
    interrupt(photos)
    waiting.filter(state=State.READ).exclude(pictures__kind=Picture.Kind.STRAIGHTENED).update(state=State.FAILED)
    cause = phrase("Dieses Foto war nicht in der Sicherung. Bitte fotografieren Sie die Liste noch einmal.")
    waiting.exclude(pictures__kind=Picture.Kind.TAKEN).update(state=State.UNREADABLE, cause=cause.model_dump())
