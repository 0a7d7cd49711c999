"""One photo's page, which shows whatever is due for it, and the buttons on it."""

from typing import Any

from django import forms
from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST
from django_htmx.http import HttpResponseClientRefresh

from tournaments.core.refusals import Refused
from tournaments.lists.photos.accepting import accept_photo
from tournaments.lists.photos.handling import assign_photo, discard_photo, read_again
from tournaments.lists.photos.taking_back import take_back_photo
from tournaments.lists.photos.views.review import review_page
from tournaments.lists.photos.views.sending import LIMITS, next_to_check
from tournaments.lists.totals import tables
from tournaments.lists.views.desk.totals import TableForm
from tournaments.models import GameList, ListPhoto, Series
from tournaments.web.access import Request, for_officials
from tournaments.web.jinja import url
from tournaments.web.pages import attempt, bound, form_page, posted_seen

State = ListPhoto.State


@never_cache
@for_officials(ListPhoto, accept_photo)
def page(request: Request, photo: ListPhoto) -> HttpResponse:
    if request.htmx:
        return HttpResponse(status=204) if photo.under_way else HttpResponseClientRefresh()
    if photo.stage == State.READ and photo.game_list:
        return review_page(request, photo, photo.game_list)
    if photo.stage == State.NO_TABLE:
        return redirect("photo-table", photo.pk)
    if photo.stage == State.ACCEPTED:
        if request.method == "POST":
            messages.warning(request, _("Dieses Foto war schon übernommen. Es wurde nichts geändert."))
        return redirect(url("list-photos", photo.game_list_id) if photo.game_list else url("photos", photo.series_id))
    return render(request, "lists/photos/unread.html", {"event": photo.series.event, "photo": photo, "limits": LIMITS})


class WhichTable(forms.Form):
    """With free seating a table has no number before the desk has named who sat there."""

    series = forms.TypedChoiceField(label=gettext_lazy("Serie"), coerce=int)
    table = forms.IntegerField(label=gettext_lazy("Tisch"), min_value=1, max_value=10**4, required=False)
    start_numbers = TableForm.base_fields["start_numbers"]

    def __init__(self, *args: Any, photo: ListPhoto, **kwargs: Any) -> None:
        kwargs["initial"] = {"series": photo.series.number, "table": photo.game_list and photo.game_list.table}
        super().__init__(*args, **kwargs)
        self.seated = {each.number: each for each in photo.series.event.series.exclude(state=Series.State.DRAFT)}
        series = self.fields["series"]
        assert isinstance(series, forms.ChoiceField)
        series.choices = [(number, str(number)) for number in self.seated]
        if len(self.seated) == 1:
            series.widget = forms.HiddenInput()
        self.fields["start_numbers"].required = False
        if not photo.series.free_seating:
            del self.fields["start_numbers"]
            self.fields["table"].widget.attrs["autofocus"] = True


@for_officials(ListPhoto, assign_photo)
def name_table(request: Request, photo: ListPhoto) -> HttpResponse:
    def named(series: Series, data: dict[str, Any]) -> GameList:
        if data.get("start_numbers"):
            return tables.name_table(series, data["start_numbers"], request.official)
        if data["table"] is None:
            raise Refused(_("Bitte nennen Sie den Tisch."), "table")
        if game_list := series.lists.filter(table=data["table"]).first():
            return game_list
        raise Refused(_("In Serie %(series)s gibt es keinen Tisch %(table)s.") % data, "table")

    def act(data: dict[str, Any]) -> str:
        assign_photo(photo, named(form.seated[data["series"]], data), request.official)
        return next_to_check(photo, State.NO_TABLE) or next_to_check(photo, State.READ) or url("photo", photo.pk)

    if photo.state == State.ACCEPTED and request.method != "POST":  # as after Back
        return redirect("photo", photo.pk)
    form = bound(WhichTable, request, photo=photo)
    return form_page(request, form, act, "lists/photos/table.html", event=photo.series.event, photo=photo)


@require_POST
@for_officials(ListPhoto, read_again)
def again(request: Request, photo: ListPhoto) -> HttpResponse:
    return attempt(request, lambda: read_again(photo, request.official), url("photo", photo.pk))


@require_POST
@for_officials(ListPhoto, take_back_photo)
def take_back(request: Request, photo: ListPhoto) -> HttpResponse:
    done = _("Das Foto ist zurückgenommen. Nennen Sie den richtigen Tisch, oder verwerfen Sie es.")
    seen = posted_seen(request) or 0  # a page always says what it saw
    return attempt(request, lambda: take_back_photo(photo, request.official, seen=seen), url("photo", photo.pk), done)


@require_POST
@for_officials(ListPhoto, discard_photo)
def discard(request: Request, photo: ListPhoto) -> HttpResponse:
    done = _("Das Foto ist verworfen.")
    return attempt(request, lambda: discard_photo(photo, request.official), url("photos", photo.series_id), done)
