"""A list's photos, for officials only."""

from django.http import Http404, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from skat.photo.reading import Cause, Doubt, Reading
from tournaments.core.rights import ANY_OFFICIAL
from tournaments.lists.photos.accepting import review_seen
from tournaments.lists.photos.reading import jpeg_of
from tournaments.models import GameList, ListPhoto
from tournaments.web.access import Request, for_officials


@require_safe
@for_officials(GameList, ANY_OFFICIAL)
def page(request: Request, game_list: GameList) -> HttpResponse:
    photos = [(photo, _mistakes(photo)) for photo in game_list.photos.select_related("by")]
    context = {"event": game_list.series.event, "game_list": game_list, "photos": photos, "seen": review_seen}
    return render(request, "lists/photos/record.html", context)


def _mistakes(photo: ListPhoto) -> list[Doubt]:
    doubts = Reading.model_validate(photo.reading).doubts if photo.reading else ()
    return [each for each in doubts if each.cause is Cause.MISTAKE]


@require_safe
@never_cache
@for_officials(ListPhoto, ANY_OFFICIAL)
def picture(request: Request, photo: ListPhoto, kind: str) -> HttpResponse:
    if not (jpeg := jpeg_of(photo, kind)):
        raise Http404
    return HttpResponse(jpeg, "image/jpeg")
