"""Choosing a house beside a sample list, and confirming it once play has begun."""

import json
from typing import Any

from django.contrib import messages
from django.core.exceptions import BadRequest
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext
from pydantic import ValidationError

from skat.rules.house import BEFORE_1999, BY_THE_BOOK, PUB_RULES, House
from skat.rules.house_words import PRESET_NAMES, in_words
from tournaments.core.refusals import Stale
from tournaments.events.house import Effect, change_house, effect_of, has_begun, seen_before_play
from tournaments.house.consequences import consequences
from tournaments.house.forms import HouseForm
from tournaments.house.sample import NAMES, sample_list
from tournaments.models import Event, Series
from tournaments.results.cut import last_cut
from tournaments.web.access import Request, for_officials
from tournaments.web.jinja import say, url
from tournaments.web.pages import bound, form_page, having_seen, posted_seen

PRESET_HINTS = {
    BY_THE_BOOK: gettext_lazy("Wie auf jedem Turnier"),
    PUB_RULES: gettext_lazy("Mit Kontra, Bock und Ramsch"),
    BEFORE_1999: gettext_lazy("Verlorene Handspiele einfach, Grand ouvert 36"),
}


def _address(page: str, event: Event, house: House) -> str:
    """It holds the house, so that Back and a reload lose nothing."""
    return url(page, event.pk, house=json.dumps(house.stored, separators=(",", ":")))


def _wanted(request: Request, event: Event) -> House:
    try:
        return House.model_validate_json(request.GET["house"]).in_effect if "house" in request.GET else event.house
    except ValidationError:
        raise BadRequest from None


@for_officials(Event, change_house)
def choose(request: Request, event: Event) -> HttpResponse:
    def save(data: dict[str, Any]) -> str:
        if form.house != event.house and has_begun(event):
            return _address("confirm-house", event, form.house)
        shown = seen_before_play(event.house) if data["seen"] is None else data["seen"]
        return _done(request, event, change_house(event, form.house, request.official, seen=shown))

    wanted = _wanted(request, event)
    form = having_seen(bound(HouseForm, request, house=wanted), seen_before_play(event.house))
    house = form.house if form.is_valid() else None if form.is_bound else wanted
    context = {
        "event": event,
        "house": house,
        "sample": house and sample_list(house),
        "names": NAMES,
        "starts": [
            (start, _address("event-house", event, start), say(name), PRESET_HINTS[start])
            for start, name in PRESET_NAMES.items()
        ],
    }
    if request.htmx:
        return render(request, "house/_sample.html", {"form": form, **context})
    usual = HouseForm(house=BY_THE_BOOK).initial
    unusual = {each.name for each in form if each.errors or each.field.has_changed(usual.get(each.name), each.value())}
    return form_page(request, form, save, "house/choose.html", begun=has_begun(event), unusual=unusual, **context)


@for_officials(Event, change_house)
def confirm(request: Request, event: Event) -> HttpResponse:
    house, error = _wanted(request, event), ""
    if request.method == "POST":
        try:
            effect = change_house(event, house, request.official, seen=posted_seen(request) or 0)
            return redirect(_done(request, event, effect))
        except Stale as refusal:
            error = str(refusal)
    if house == event.house:
        return redirect("event-house", event.pk)
    effect = effect_of(event, house)
    context = {
        "event": event,
        "error": error,
        "rules": in_words(house, event.house),
        "effect": effect,
        "follows": consequences(event, effect),
        "cut": last_cut(event),
        "back": _address("event-house", event, house),
    }
    return render(request, "house/confirm.html", context, status=422 if error else 200)


def _done(request: Request, event: Event, effect: Effect) -> str:
    said = [_("Die Wertung ist gespeichert.")]
    if count := len(effect.totals):
        changed = ngettext(
            "%(count)s Serienergebnis hat sich geändert.", "%(count)s Serienergebnisse haben sich geändert.", count
        )
        said.append(changed % {"count": count})
    in_use = event.series.filter(state__in=(Series.State.SEATED, Series.State.RUNNING))
    if effect.before != effect.after and in_use.exists():
        said.append(_("Auf schon gedruckten Listen steht noch die alte Wertung. Bitte sagen Sie es den Tischen."))
    messages.success(request, " ".join(said))
    return url("questions" if effect.asks else "event", event.pk)
