"""The tables of a series: drawing, checking, swapping and publishing them."""

from collections.abc import Callable
from functools import partial
from typing import Any, cast

from django import forms
from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django.views.decorators.http import require_POST

from tournaments.core.changes import changing
from tournaments.core.refusals import Conflict, Refused
from tournaments.core.rights import DIRECTOR
from tournaments.core.seen import settings_seen
from tournaments.events.field import excluded_in, waiting_for
from tournaments.events.length import LENGTH, next_length, set_length
from tournaments.events.views.player_field import PlayerField, anyone_at
from tournaments.models import Event, Series
from tournaments.models.league import Match
from tournaments.seating import latecomers, reseating, starting
from tournaments.seating.draft import draft_of, news_about
from tournaments.seating.drawing import (
    MAX_SEED,
    between_series,
    method_choices,
    new_seed,
    rests_on_provisional,
    seat_series,
)
from tournaments.seating.views.moves import fitting, tell_moves
from tournaments.seating.wishes import BY_RANK
from tournaments.web.access import Request, for_officials
from tournaments.web.jinja import url
from tournaments.web.pages import attempt, bound, form_page, having_seen, posted_seen


class SeatingForm(forms.ModelForm):  # type: ignore[type-arg]
    seed = forms.IntegerField(
        label=gettext_lazy("Nummer der Auslosung"),
        required=False,
        min_value=0,
        max_value=MAX_SEED,
        help_text=gettext_lazy("Leer lassen, um neu zu losen. Die Nummer einer früheren Auslosung wiederholt diese."),
        widget=forms.TextInput({"inputmode": "numeric"}),
    )
    folded = ("rounds", "minutes", "seed")

    class Meta:
        model = Series
        fields = ("method", "rounds", "minutes")
        widgets = {"method": forms.RadioSelect}

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        for name in ("rounds", "minutes"):
            self.fields[name].required = False


@for_officials(Event, seat_series)
def seat(request: Request, event: Event) -> HttpResponse:
    published = event.series.exclude(state=Series.State.DRAFT)
    length = next_length(event, published.last())
    nothing_open = between_series(published.filter(state=Series.State.CLOSED).count())
    form = having_seen(bound(SeatingForm, request, initial=length), nothing_open)

    def act(data: dict[str, Any]) -> str:
        data |= {name: value for name, value in (length | {"seen": nothing_open}).items() if data[name] is None}
        return url("series-seating", seat_series(event, request.official, **data).pk)

    draft = event.series.filter(state=Series.State.DRAFT).first()
    back = url("series-seating", draft.pk) if draft else url("event", event.pk)
    submit = _("Entwurf verwerfen und neu setzen") if draft else _("Tische setzen")
    return form_page(request, form, act, event=event, title=_("Serie setzen"), submit=submit, back=back)


@for_officials(Event, starting.start_without_tables)
def start_without_tables(request: Request, event: Event) -> HttpResponse:
    last = event.series.last()
    form = bound(forms.modelform_factory(Series, fields=LENGTH), request, initial=next_length(event, last))
    having_seen(form, between_series(last.number if last else 0))

    def act(data: dict[str, Any]) -> str:
        starting.start_without_tables(event, request.official, **data)
        return url("event", event.pk)

    page = {
        "title": _("Serie mit freier Platzwahl"),
        "intro": _("Alle setzen sich, wie sie wollen. Am Ende geben Sie je Spieler nur das Ergebnis ein."),
        "submit": _("Serie starten"),
        "back": url("event", event.pk),
    }
    return form_page(request, form, act, event=event, tab="overview", **page)


@for_officials(Series, seat_series)
def redraw(request: Request, series: Series) -> HttpResponse:
    form = bound(SeatingForm, request, initial={name: getattr(series, name) for name in SeatingForm.Meta.fields})
    cast(forms.ChoiceField, form.fields["method"]).choices = method_choices(series.event, first=series.number == 1)

    def act(data: dict[str, Any]) -> str:
        if data["seed"] is None and data["method"] == series.method:
            data["seed"] = new_seed()
        with changing(series.event_id):
            if not Series.objects.filter(pk=series.pk, state=Series.State.DRAFT).exists():
                raise Conflict(_("Die Tische sind schon veröffentlicht."))
            return url("series-seating", seat_series(series.event, request.official, **data).pk)

    intro = _("Der bisherige Entwurf wird verworfen. Das steht danach im Protokoll des Turniers.")
    if series.method == Series.Method.PLAN:
        intro += " " + _("Ein neuer Setzplan macht gedruckte Startkarten ungültig.")
    title = _("Serie %(number)s neu setzen") % {"number": series.number}
    page = {"title": title, "intro": intro, "submit": _("Neu setzen"), "back": url("series-seating", series.pk)}
    return form_page(request, form, act, event=series.event, tab="overview", **page)


@for_officials(Series, DIRECTOR)
def show(request: Request, series: Series) -> HttpResponse:
    if series.free_seating:
        return redirect("series", series.pk)
    context = {
        "event": series.event,
        "series": series,
        "draft": draft_of(series),
        "seen": reseating.seating_seen(series),
        "before_play": series.state in reseating.BEFORE_PLAY,
        "match": Match.objects.filter(event=series.event_id).first(),
        "ranked_early": series.method in BY_RANK and series.event.series.filter(state=Series.State.RUNNING).exists(),
        "rests_on_provisional": rests_on_provisional(series),
        "waiting": [entry.player for entry in waiting_for(series)] if series.state == Series.State.RUNNING else [],
        "excluded": excluded_in(series.event),
        **news_about(series),
    }
    return render(request, "seating/draft.html", context)


def _button(request: Request, series: Series, act: Callable[[], object], done: str = "") -> HttpResponse:
    return attempt(request, act, url("series-seating", series.pk), done)


@require_POST
@for_officials(Series, starting.publish)
def publish(request: Request, series: Series) -> HttpResponse:
    verb = starting.start if "start" in request.POST else starting.publish
    act = partial(verb, series, request.official, seen=posted_seen(request))
    return fitting(request, series, act, url("event", series.event_id), url("series-seating", series.pk))


@require_POST
@for_officials(Series, starting.discard)
def discard(request: Request, series: Series) -> HttpResponse:
    try:
        starting.discard(series, request.official, seen=posted_seen(request))
    except Refused as refusal:
        messages.error(request, str(refusal))
        return redirect("series-seating", series.pk)
    done = (
        _("Serie %(number)s ist verworfen.")
        if series.free_seating
        else _("Die Tische für Serie %(number)s sind verworfen.")
    )
    messages.success(request, done % {"number": series.number})
    return redirect("event", series.event_id)


@for_officials(Series, set_length)
def length(request: Request, series: Series) -> HttpResponse:
    form_class = forms.modelform_factory(Series, fields=LENGTH)
    form = bound(form_class, request, initial={name: getattr(series, name) for name in LENGTH})
    back = url("series-seating", series.pk)

    def act(data: dict[str, Any]) -> str:
        set_length(series, request.official, **data)
        message = _("Serie %(number)s hat jetzt %(rounds)s Runden und %(minutes)s Minuten.")
        messages.success(request, message % (data | {"number": series.number}))
        return back

    intro = _("Handys folgen von selbst. Tischen mit einer gedruckten Liste müssen Sie es sagen.")
    title = _("Serie %(number)s: Runden und Zeit") % {"number": series.number}
    page = {"title": title, "intro": intro, "submit": _("Speichern"), "back": back}
    return form_page(
        request, having_seen(form, settings_seen(series, LENGTH)), act, event=series.event, tab="overview", **page
    )


@require_POST
@for_officials(Series, reseating.retract)
def retract(request: Request, series: Series) -> HttpResponse:
    return _button(request, series, lambda: reseating.retract(series, request.official))


@require_POST
@for_officials(Series, starting.fit)
def catch_up(request: Request, series: Series) -> HttpResponse:
    back = url("series-seating", series.pk)
    return fitting(request, series, partial(starting.fit, series, request.official), back, back)


@require_POST
@for_officials(Series, reseating.swap_seats)
def swap(request: Request, series: Series) -> HttpResponse:
    ticked = forms.ModelMultipleChoiceField(series.event.entries.all(), required=False)

    def act() -> None:
        try:
            one, other = ticked.clean(request.POST.getlist("entry"))
        except (ValueError, forms.ValidationError):
            raise Refused(_("Bitte haken Sie genau zwei Spieler an.")) from None
        reseating.swap_seats(
            series, one, other, request.official, with_results="with_results" in request.POST, seen=posted_seen(request)
        )

    return _button(request, series, act, _("Die beiden haben die Plätze getauscht."))


@for_officials(Series, latecomers.seat_latecomer)
def latecomer(request: Request, series: Series) -> HttpResponse:
    form = bound(forms.Form, request)
    form.fields["player"] = PlayerField(anyone_at(series.event), label=_("Wer ist noch gekommen?"))
    form.fields["player"].widget.attrs["autofocus"] = True
    back = url("series-seating", series.pk)

    def act(data: dict[str, Any]) -> str:
        tell_moves(request, latecomers.seat_latecomer(series, data["player"], request.official))
        return back

    intro = _("Ein freier Platz an einem Dreiertisch wird zuerst besetzt. Sonst ziehen so wenige um wie möglich.")
    page = {"title": _("Nachzügler setzen"), "intro": intro, "submit": _("Anmelden und setzen"), "back": back}
    return form_page(request, form, act, event=series.event, tab="overview", **page)
