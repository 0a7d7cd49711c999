"""The player's own page. A game anywhere in the hall may move his rank, so a poll mostly brings that part alone."""

from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.template.loader import render_to_string
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from tournaments.core.ledger import ledgers, with_seats
from tournaments.core.seen import fingerprint
from tournaments.core.sql import query
from tournaments.models import Entry, Series
from tournaments.money.cash import account_of
from tournaments.players.arrangements import Arrangements, arrangements
from tournaments.players.complaints import complaints_of
from tournaments.players.running_list import steps_of
from tournaments.players.standing import outlook_of
from tournaments.players.views.visitors import Visitor, by_card, by_number
from tournaments.results.ranking import polled_ranking, ranking_by_key
from tournaments.web.errors import error_response
from tournaments.web.polling import tagged, unchanged

LISTS = """
    SELECT l.version, t.score, t.lost, t.provisional FROM tournaments_seat s
    JOIN tournaments_result t ON t.seat_id = s.id LEFT JOIN tournaments_gamelist l ON l.id = s.game_list_id
    JOIN tournaments_series r ON r.id = s.series_id WHERE s.entry_id = %s AND r.state <> %s ORDER BY r.number"""


@require_safe
def by_start_number(request: HttpRequest, key: str, number: int) -> HttpResponse:
    try:
        return _serve(request, by_number(key, number))
    except Http404:
        return not_valid(request)


@require_safe
def with_card(request: HttpRequest, code: str) -> HttpResponse:
    visitor = by_card(code)
    return _serve(request, visitor) if visitor else not_valid(request)


def not_valid(request: HttpRequest) -> HttpResponse:
    advice = _("Die Anmeldung wurde entfernt, oder es gibt eine neue Karte. Bitte fragen Sie die Listenannahme.")
    response = error_response(request, 404, _("Diese Startkarte gilt nicht"), advice)
    response["HX-Refresh"] = "true"  # a page that is open must not go on showing what it had
    return response


def _serve(request: HttpRequest, visitor: Visitor) -> HttpResponse:
    """A poll names the stamp of what its page shows beside the rank."""
    if answer := unchanged(request, visitor.version):
        return answer
    shown = request.GET.get("poll") if "HTTP_HX_REQUEST" in request.META else None
    standings = polled_ranking(visitor.key, visitor.version) if shown else ranking_by_key(visitor.key)
    if answer := unchanged(request, standings.version):
        return answer
    if not (outlook := outlook_of(standings, visitor.entry_id)):  # he was entered or removed this very moment
        return HttpResponse(status=204) if shown else not_valid(request)
    hall, own = arrangements(visitor.event_id, visitor.setup_version), outlook.placing.standing
    lists = query(LISTS, visitor.entry_id, Series.State.DRAFT)
    arranged = hall.stamp(visitor.entry_id, with_card=bool(visitor.card))
    stamp = str(fingerprint(lists, arranged, own.name, own.club, own.status))
    context = {"outlook": outlook, "card": visitor.card, "poll": f"{request.path}?poll={stamp}"}
    if shown == stamp:
        response = HttpResponse(render_to_string("players/_standing.html", context))
    elif shown:
        content = render_to_string("players/_page.html", context | _own(visitor, hall))
        response = HttpResponse(content, headers={"HX-Retarget": "#player"})
    else:
        response = HttpResponse(render_to_string("players/page.html", context | _own(visitor, hall), request))
    return tagged(request, min(standings.version, visitor.version), response)


def _own(visitor: Visitor, hall: Arrangements) -> dict[str, Any]:
    entry = get_object_or_404(Entry.objects.select_related("player"), pk=visitor.entry_id)
    entry.event = hall.event
    published = entry.seats.exclude(series__state=Series.State.DRAFT)
    seats = list(published.select_related("series", "game_list__series__event", "result").order_by("-series__number"))
    lists = {each.game_list.pk: each for each in with_seats(ledgers([s.game_list for s in seats if s.game_list]))}
    series = []
    for seat in seats:
        ledger = lists.get(seat.game_list_id or 0)
        steps = list(steps_of(ledger, seat.number)) if ledger else []
        series.append((seat, steps, complaints_of(ledger, entry.pk) if ledger and visitor.card else []))
    places = hall.places(entry.pk)
    return {
        "event": hall.event,
        "entry": entry,
        "states": hall.states,
        "places": places if entry.status == Entry.Status.PLAYING else [],
        "series": series,
        "game_bonus": hall.event.house.game_bonus,
        "account": account_of(entry) if visitor.card else None,
        "penalties": hall.penalties(entry.pk) if visitor.card else [],
    }
