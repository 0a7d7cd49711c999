"""The director's view of a running event: the next step, and each table's progress."""

from collections import defaultdict
from collections.abc import Iterable
from functools import partial
from typing import Any

from django.core.paginator import Paginator
from django.http import HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from tournaments.core.namesakes import Namesakes
from tournaments.core.rights import ANY_OFFICIAL, DESK
from tournaments.events.field import excluded_in
from tournaments.events.series import awaited_players, close_series, reopen_series, unsettled_lists, waiting_photos
from tournaments.exchange.pdf.qr import qr_svg
from tournaments.hosting.backups import plan_of
from tournaments.lists.question_texts import lists_with_questions
from tournaments.models import Entry, Event, GameList, Role, Seat, Series
from tournaments.money.prizes import misplaced_prizes
from tournaments.results.ranking import ranking
from tournaments.results.side_rankings import main_table
from tournaments.results.views.ranking import ranking_context
from tournaments.seating import starting
from tournaments.seating.draft import news_about
from tournaments.seating.views.forms import NextSeriesForm
from tournaments.seating.views.moves import fitting
from tournaments.web.access import Request, for_officials
from tournaments.web.address import hall, hall_origin
from tournaments.web.pages import attempt, posted_seen
from tournaments.web.polling import live

TABLES_A_PAGE = 48
CODES_A_PAGE = 6


def _progress(request: Request, series: Series) -> dict[str, Any]:
    unsettled = unsettled_lists(series)
    only_open = "open" in request.GET
    page = Paginator(unsettled if only_open else series.lists.all(), TABLES_A_PAGE).get_page(request.GET.get("page"))
    tables = {"unsettled": unsettled, "only_open": only_open, "page": page, "names": _names(series, page)}
    if series.free_seating:
        tables |= {"awaited": awaited_players(series), "taking_part": series.seats.count()}
    return {"series": series, "excluded": excluded_in(series.event), **tables}


def _names(series: Series, page: Iterable[GameList]) -> dict[int, list[str]]:
    names, namesakes = defaultdict(list), Namesakes(series.event_id)
    seats = Seat.objects.filter(game_list__in=[each.pk for each in page]).order_by("number")
    people = seats.values_list("game_list", "entry__player", "entry__player__first_name", "entry__player__last_name")
    for table, player, first, last in people:
        names[table].append(namesakes.full(player, f"{first} {last}".strip()))
    return names


@require_safe
@for_officials(Event, ANY_OFFICIAL)
def page(request: Request, event: Event) -> HttpResponse:
    all_series = list(event.series.all())
    current = next((each for each in all_series if each.state != Series.State.CLOSED), None)
    context = {
        "event": event,
        "all_series": all_series,
        "series": current,
        "players": event.entries.filter(status=Entry.Status.PLAYING).count(),
        "form": NextSeriesForm(event, all_series[-1] if all_series else None),
        "origin": hall_origin(request),
        "hall": hall,
        "backup_failure": plan_of(event.club).failure,
        "misplaced": misplaced_prizes(event) if request.official.acts_as(Role.SCOREKEEPER) else [],
        "asking": list(lists_with_questions(event)),
        "leaders": main_table(event).rows[:3] if all_series and not current else [],
    }
    if current and request.official.is_director:
        context |= news_about(current) | {"can_be_dropped": starting.can_be_dropped(current)}
    if current and current.state != Series.State.DRAFT:
        context |= _progress(request, current)
    return render(request, "overview/event.html", context)


@require_safe
@for_officials(Series, ANY_OFFICIAL)
def series_page(request: Request, series: Series) -> HttpResponse:
    def build(template: str) -> HttpResponse:
        context = {"event": series.event, "asking": list(lists_with_questions(series.event))}
        return render(request, template, context | _progress(request, series))

    if request.htmx:
        return live(request, series.event.version, lambda: build("overview/_poll.html"))
    return build("overview/series.html")


@require_safe
@for_officials(Series, DESK)
def codes(request: Request, series: Series) -> HttpResponse:
    """For a pub without a printer: the scorekeepers scan their codes off the screen."""
    page = Paginator(series.lists.all(), CODES_A_PAGE).get_page(request.GET.get("page"))
    origin = hall_origin(request)
    qr = {each.pk: qr_svg(origin + reverse("table", args=[each.code])) for each in page} if origin else {}
    context = {"event": series.event, "series": series, "page": page, "names": _names(series, page), "qr": qr}
    return render(request, "overview/codes.html", context)


@require_safe
@for_officials(Event, ANY_OFFICIAL)
def event_ranking(request: Request, event: Event) -> HttpResponse:
    return render(
        request, "overview/ranking.html", {"event": event, **ranking_context(request, ranking(event), event.key)}
    )


def _cockpit(series: Series) -> str:
    return reverse("event", args=[series.event_id])


@require_POST
@for_officials(Series, starting.start)
def start(request: Request, series: Series) -> HttpResponse:
    act = partial(starting.start, series, request.official, seen=posted_seen(request))
    return fitting(request, series, act, _cockpit(series), _cockpit(series))


@for_officials(Series, close_series)
def close(request: Request, series: Series) -> HttpResponse:
    unsettled, despite = unsettled_lists(series), "despite" in request.POST
    awaited, photos = awaited_players(series), waiting_photos(series).count()
    if request.method != "POST" or ((unsettled or awaited or photos) and not despite):
        context = {"event": series.event, "series": series, "unsettled": unsettled, "awaited": awaited}
        return render(request, "overview/close.html", context | {"photos": photos})
    done = _("Serie %(number)s ist abgeschlossen.") % {"number": series.number}
    return attempt(
        request, lambda: close_series(series, request.official, despite_unsettled=despite), _cockpit(series), done
    )


@require_POST
@for_officials(Series, reopen_series)
def reopen(request: Request, series: Series) -> HttpResponse:
    return attempt(request, lambda: reopen_series(series, request.official), _cockpit(series))
