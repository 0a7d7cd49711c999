"""The page that takes photos in, and shows how far each one is."""

from typing import Any

from django.contrib import messages
from django.core.files.uploadedfile import UploadedFile
from django.db.models import QuerySet
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _

from skat.photo.picture import MAX_BYTES
from tournaments.core.refusals import Refused
from tournaments.events.series import waiting_photos
from tournaments.lists.locks import why_series_locked
from tournaments.lists.photos.handling import add_photo, discard_photo
from tournaments.lists.photos.process import is_installed
from tournaments.lists.photos.reading import photos_of, start_reading
from tournaments.models import ListPhoto, Series
from tournaments.web.access import Request, for_officials
from tournaments.web.jinja import url

MAX_FILES, MAX_MEGABYTES = 40, 200
LIMITS = {"count": MAX_FILES, "size": MAX_MEGABYTES}

State = ListPhoto.State


@for_officials(Series, add_photo)
def page(request: Request, series: Series) -> HttpResponse:
    if request.method == "POST" and is_installed():
        return _receive(request, series)
    context = _progress(series)
    if request.htmx:
        return render(request, "lists/photos/_progress.html", context)
    context |= {"event": series.event, "locked": why_series_locked(series, request.official), "limits": LIMITS}
    return render(request, "lists/photos/photos.html", context | {"installed": is_installed()})


page.upload_limit = MAX_MEGABYTES * 2**20  # type: ignore[attr-defined]


def _waiting_in_event(series: Series) -> QuerySet[ListPhoto]:
    return photos_of(series.event_id).exclude(state=State.ACCEPTED).defer("reading")


def _progress(series: Series) -> dict[str, Any]:
    photos = list(_waiting_in_event(series).select_related("series", "game_list"))
    ready = [each for each in photos if not each.under_way]
    accepted = series.photos.filter(state=State.ACCEPTED).count()
    return {"series": series, "photos": photos, "ready": ready, "accepted": accepted}


def next_to_check(after: ListPhoto, *stages: str) -> str | None:
    """The address of the next photo at one of these stages."""
    others = [each for each in _waiting_in_event(after.series) if each != after and each.stage in stages]
    following = min(others, key=lambda each: (each.pk < after.pk, each.pk), default=None)
    return url("photo", following.pk) if following else None


def _receive(request: Request, series: Series) -> HttpResponse:
    files = request.FILES.getlist("photos")
    if not 0 < len(files) <= MAX_FILES:
        too_many = _("Bitte wählen Sie höchstens %(count)s Fotos mit zusammen %(size)s MB auf einmal.") % LIMITS
        messages.error(request, too_many if files else _("Bitte wählen Sie mindestens ein Foto."))
        return redirect("photos", series.pk)
    try:
        added = [photo for file in files if (photo := _add(request, series, file))]
    finally:
        start_reading(series.event_id)
    retaken = request.POST.get("instead_of", "")[:18]
    if added and retaken.isdecimal():
        for earlier in waiting_photos(series).filter(pk=retaken).exclude(pk__in=[each.pk for each in added]):
            discard_photo(earlier, request.official)
    return redirect("photo", added[0].pk) if added and len(files) == 1 else redirect("photos", series.pk)


def _add(request: Request, series: Series, file: "UploadedFile[bytes]") -> ListPhoto | None:
    try:
        photo, is_new = add_photo(series, file.read(MAX_BYTES + 1), request.official)
    except Refused as refusal:
        messages.error(request, f"{file.name}: {refusal}")
        return None
    if not is_new:
        messages.warning(request, _("%(name)s: Dieses Foto ist schon da.") % {"name": file.name})
    return photo
