"""Which lists are missing, and the way from one list to the next."""

from typing import Any

from django.contrib import messages
from django.db.models import Q
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _

from skat.rules.phrases import signed
from skat.rules.tally.questions import Kind
from tournaments.core.ledger import Ledger, current, ledger_of
from tournaments.core.rights import DESK
from tournaments.events.free_seating import awaited
from tournaments.events.series import unsettled_lists, waiting_photos
from tournaments.lists.locks import why_locked
from tournaments.lists.paper.desk import next_missing
from tournaments.lists.rows import in_words
from tournaments.models import Event, GameList, Series
from tournaments.models.event import Preset
from tournaments.web.access import Request, for_officials
from tournaments.web.jinja import url
from tournaments.web.polling import live

WAYS = {"footer": "desk-footer", "codes": "desk-codes"}


def seated_series(request: Request, event: Event, *, or_free: bool = False) -> tuple[list[Series], Series | None]:
    """The series that have tables, and the one asked for: by default the first that is not closed, or the last."""
    wanted = Q(pk__in=GameList.objects.filter(series__event=event).values("series"))
    if or_free:
        wanted |= Q(free_seating=True)
    seated = list(event.series.filter(wanted).exclude(state=Series.State.DRAFT))
    asked = [each for each in seated if str(each.number) == request.GET.get("series")]
    unclosed = [each for each in seated if each.state != Series.State.CLOSED]
    return seated, next(iter(asked or unclosed or seated[-1:]), None)


@for_officials(Event, DESK)
def desk(request: Request, event: Event) -> HttpResponse:
    seated, series = seated_series(request, event, or_free=True)
    if series and request.htmx:
        return live(request, event.version, lambda: render(request, "lists/desk/lists.html", _lists(series)))
    if series and series.free_seating and not series.lists.exists():
        return redirect("desk-totals", series.pk)
    way = "codes" if request.GET.get("way") == "codes" else "footer"
    table = request.GET.get("table", "").strip()[:10]
    if series and table.isdecimal() and (found := series.lists.filter(table=int(table)).first()):
        return redirect(WAYS[way], found.pk)
    context = {"event": event, "seated": seated, "series": series, "table": table, "way": way}
    context["offers_totals"] = event.preset == Preset.PREISSKAT or _has_totals(event)
    return render(request, "lists/desk/desk.html", context | (_lists(series) if series else {}))


def _has_totals(event: Event) -> bool:
    return event.series.filter(Q(free_seating=True) | Q(written_totals__isnull=False)).exists()


def _lists(series: Series) -> dict[str, Any]:
    unsettled = unsettled_lists(series)
    disputed = [each for each in unsettled if each.provisional and each.disputes == each.questions]
    return {
        "series": series,
        "to_settle": [each for each in unsettled if each.questions > each.disputes],
        "disputed": disputed,
        "photos": waiting_photos(series).count(),
        "awaits_totals": awaited(series).exists() or any(each.totals and each.short for each in unsettled),
        "missing": [each for each in unsettled if not (each.dealt or each.totals) and each.questions == each.disputes],
        "begun": [each for each in unsettled if not each.provisional and each.dealt and not each.totals],
        "handed_in": list(series.lists.exclude(pk__in=[each.pk for each in unsettled])),
    }


def list_context(request: Request, ledger: Ledger) -> dict[str, Any]:
    game_list = ledger.game_list
    locked = why_locked(game_list, request.official)
    context = {"event": game_list.series.event, "game_list": game_list, "ledger": ledger, "locked": locked}
    return context | {"in_words": in_words}


def tell_saved(request: Request, game_list: GameList) -> HttpResponse | None:
    """Leads to the list's questions, if the desk has any to answer."""
    counted = ledger_of(current(game_list)).tally
    totals = " · ".join(signed(each.total) for each in counted.totals.values())
    saved = _("Tisch %(table)s ist gespeichert: %(totals)s")
    messages.success(request, saved % {"table": game_list.table, "totals": totals})
    if any(question.kind is not Kind.CASE for question in counted.questions):
        return redirect(url("questions", game_list.series.event_id, list=game_list.pk))
    return None


def on_to_next(request: Request, game_list: GameList, way: str) -> HttpResponse:
    if to_questions := tell_saved(request, game_list):
        return to_questions
    if following := next_missing(game_list):
        return redirect(url(WAYS[way], following.pk, proposed=1))
    return redirect(url("desk", game_list.series.event_id, series=game_list.series.number, way=way))
