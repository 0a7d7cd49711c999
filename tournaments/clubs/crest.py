"""The club's crest: any usual picture goes in, and a small PNG is kept."""

from hashlib import sha256
from io import BytesIO
from typing import IO

from django.utils.translation import gettext as _
from PIL import Image

from skat.photo.picture import decoded
from skat.photo.reading import Unreadable
from tournaments.core.changes import touch
from tournaments.core.locking import changing_club
from tournaments.core.refusals import Refused, check_seen
from tournaments.core.rights import DIRECTOR, done_by
from tournaments.core.seen import fingerprint
from tournaments.models import Club, Official
from tournaments.models.club import Crest

MAX_BYTES = 10 * 2**20
MAX_STORED_BYTES = 300_000


def crest_png(club_id: int) -> bytes | None:
    png = Crest.objects.filter(club=club_id).values_list("png", flat=True).first()
    return bytes(png) if png else None


def crest_seen(club: Club) -> int:
    return fingerprint(*Crest.objects.filter(club=club).values_list("digest", flat=True))


@done_by(DIRECTOR)
def set_crest(club: Club, file: IO[bytes] | None, by: Official, seen: int | None = None) -> None:
    """Without a file, the club has no crest any more."""
    png = _small_png(file) if file else None
    digest = sha256(png).hexdigest()[:16] if png else ""
    with changing_club(club.pk):
        stored = Crest.objects.filter(club=club)
        if digest == (stored.values_list("digest", flat=True).first() or ""):
            return
        check_seen(seen, crest_seen(club), _("Das Wappen wurde inzwischen geändert. Bitte sehen Sie es sich erst an."))
        stored.delete()
        if png:
            Crest.objects.create(club=club, png=png, digest=digest)
        touch(club.events.all())


def _small_png(file: IO[bytes]) -> bytes:
    data = file.read(MAX_BYTES + 1)
    if len(data) > MAX_BYTES:
        raise Refused(_("Das Bild ist größer als 10 MB. Bitte wählen Sie ein kleineres."), "picture")
    try:
        picture = decoded(data, Crest.SIDE, "RGBA")
    except Unreadable as refusal:
        raise Refused(refusal.cause.render(_), "picture") from None
    if not (visible := picture.getbbox()):
        raise Refused(_("Auf diesem Bild ist nichts zu sehen: Es ist ganz durchsichtig."), "picture")
    picture = picture.crop(visible)
    png = _encoded(picture)
    return png if len(png) <= MAX_STORED_BYTES else _encoded(picture.quantize())


def _encoded(picture: Image.Image) -> bytes:
    picture.save(file := BytesIO(), "PNG")
    return file.getvalue()
