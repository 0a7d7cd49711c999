from typing import Any

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_POST, require_safe

from tournaments.clubs.crest import crest_seen, set_crest
from tournaments.models import Club
from tournaments.models.club import Crest
from tournaments.web.access import Request, for_officials
from tournaments.web.jinja import url
from tournaments.web.pages import attempt, bound, form_page, having_seen, posted_seen


class CrestForm(forms.Form):
    picture = forms.FileField(
        label=_("Bild"),
        help_text=_("PNG, JPEG oder WebP, höchstens 10 MB. Ein Foto vom Handy geht auch."),
        widget=forms.FileInput({"accept": "image/png,image/jpeg,image/webp"}),
    )


@for_officials(Club, set_crest)
def page(request: Request, club: Club) -> HttpResponse:
    def save(data: dict[str, Any]) -> str:
        set_crest(club, data["picture"], request.official, data["seen"])
        return url("club-crest", club.pk)

    seen = crest_seen(club)
    form = having_seen(bound(CrestForm, request), seen)
    return form_page(request, form, save, "clubs/crest.html", club=club, seen=seen)


@require_POST
@for_officials(Club, set_crest)
def remove(request: Request, club: Club) -> HttpResponse:
    back = url("club-crest", club.pk)
    return attempt(request, lambda: set_crest(club, None, request.official, posted_seen(request)), back)


@require_safe
def picture(request: HttpRequest, key: str, digest: str) -> HttpResponse:
    crest = get_object_or_404(Crest, club__key=key, digest=digest)
    return HttpResponse(bytes(crest.png), "image/png", headers={"Cache-Control": "max-age=31536000, immutable"})
