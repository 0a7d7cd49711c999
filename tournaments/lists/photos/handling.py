"""What the desk does before it accepts a photo: sending it, naming its table, reading it again, discarding it."""

from hashlib import sha256

from django.db.models import Q
from django.utils.translation import gettext as _

from skat.photo.picture import as_jpeg, open_picture
from skat.photo.reading import Unreadable
from tournaments.core.changes import scoring
from tournaments.core.locking import reread
from tournaments.core.refusals import Conflict, Forbidden, Refused
from tournaments.core.rights import DESK, done_by
from tournaments.lists.locks import why_series_locked
from tournaments.lists.photos.reading import photos_of, put_in_line, start_reading
from tournaments.models import GameList, ListPhoto, Official, Picture, Series

MAX_WAITING = 1000

State = ListPhoto.State


@done_by(DESK)
def add_photo(series: Series, file: bytes, by: Official) -> tuple[ListPhoto, bool]:
    """The photo, and whether it is new. The caller starts the reading, once for all that it adds."""
    digest = sha256(file).hexdigest()
    try:
        jpeg = as_jpeg(open_picture(file))
    except Unreadable as unreadable:
        raise Refused(unreadable.cause.render(_)) from unreadable
    with scoring(series.event_id):
        reread(series)
        _check_open(series, by)
        photos = photos_of(series.event_id)
        if known := photos.filter(digest=digest).first():
            if not known.pictures.exists():  # a backup had no room for it
                known.pictures.create(kind=Picture.Kind.TAKEN, content=jpeg)
                put_in_line(photos.filter(pk=known.pk).exclude(state=State.ACCEPTED))
            return known, False
        if photos.exclude(state=State.ACCEPTED).count() >= MAX_WAITING:
            raise Refused(_("Es warten schon %(count)s Fotos. Bitte prüfen Sie zuerst diese.") % {"count": MAX_WAITING})
        photo = series.photos.create(digest=digest, by=by)
        photo.pictures.create(kind=Picture.Kind.TAKEN, content=jpeg)
        return photo, True


@done_by(DESK)
def assign_photo(photo: ListPhoto, game_list: GameList, by: Official) -> None:
    """It is read anew, since the reading depends on who deals."""
    with scoring(photo.series.event_id):
        reread(photo, game_list)
        check_not_accepted(photo)
        if game_list.series.event_id != photo.series.event_id:
            raise Refused(_("Dieser Tisch gehört zu einem anderen Turnier."))
        _check_open(game_list.series, by)
        if photo.game_list_id == game_list.pk:
            return
        same = ListPhoto.objects.filter(pk=photo.pk)
        same.update(series=game_list.series, game_list=game_list, table_was_typed=True)
        put_in_line(same)
    start_reading(photo.series.event_id)


@done_by(DESK)
def read_again(photo: ListPhoto, by: Official) -> None:
    """With all others of its event whose reading was cut off too."""
    event_id = photo.series.event_id
    with scoring(event_id):
        unread = photos_of(event_id).exclude(state__in=(State.NO_TABLE, State.READ, State.ACCEPTED))
        cut_off = [each.pk for each in unread if each.stage == State.FAILED and not each.cause]
        put_in_line(unread.filter(Q(pk__in=cut_off) | Q(pk=photo.pk, state__in=(State.FAILED, State.UNREADABLE))))
    start_reading(event_id)


@done_by(DESK)
def discard_photo(photo: ListPhoto, by: Official) -> None:
    with scoring(photo.series.event_id):
        reread(photo)
        check_not_accepted(photo)
        ListPhoto.objects.filter(pk=photo.pk).delete()


def check_not_accepted(photo: ListPhoto) -> None:
    if photo.state == State.ACCEPTED:
        raise Conflict(_("Dieses Foto ist schon übernommen. Einzelne Spiele berichtigen Sie auf der Liste."))


def _check_open(series: Series, by: Official) -> None:
    if cause := why_series_locked(series, by):
        raise Forbidden(cause)
