from typing import Any

from django import forms
from django.http import HttpResponse
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_POST

from tournaments.models import Event
from tournaments.results.cut import last_cut, make_cut, order_seen, still_playing, undo_cut
from tournaments.web.access import Request, for_officials
from tournaments.web.jinja import url
from tournaments.web.pages import attempt, bound, form_page, having_seen, posted_seen


class CutForm(forms.Form):
    keep = forms.IntegerField(
        label=_("Wie viele kommen weiter?"), help_text=_("Ein Vielfaches von vier füllt die Tische.")
    )


@for_officials(Event, make_cut)
def page(request: Request, event: Event) -> HttpResponse:
    def cut(data: dict[str, Any]) -> str:
        make_cut(event, data["keep"], request.official, data["seen"])
        return url("cut", event.pk)

    playing = still_playing(event)
    form = bound(CutForm, request, initial={"keep": max(4, len(playing) // 8 * 4)})
    having_seen(form, order_seen(playing))
    return form_page(request, form, cut, "results/cut.html", event=event, playing=playing, cut_after=last_cut(event))


@require_POST
@for_officials(Event, undo_cut)
def undo(request: Request, event: Event) -> HttpResponse:
    done = str(_("Der Schnitt ist zurückgenommen."))
    return attempt(request, lambda: undo_cut(event, request.official, posted_seen(request)), url("cut", event.pk), done)
