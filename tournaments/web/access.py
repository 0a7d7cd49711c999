"""Who may open what. Another club's rows answer 404, as if they did not exist."""

from collections.abc import Callable
from functools import reduce, wraps
from typing import Any, TypeVar, cast

from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpRequest, HttpResponseBase
from django.shortcuts import get_object_or_404
from django_htmx.middleware import HtmxDetails

from tournaments.core.ledger import list_with_code
from tournaments.core.rights import Right, may
from tournaments.core.sql import query
from tournaments.models import Club, ClubOwned, Event, GameList, Official
from tournaments.web.logins import logged_in

View = Callable[..., HttpResponseBase]
Row = TypeVar("Row", bound=ClubOwned)


class Request(HttpRequest):
    htmx: HtmxDetails
    official: Official  # in views behind `for_officials`


def with_club(model: type[Row], pk: int) -> tuple[Row, Club]:
    if model is Club:
        club = get_object_or_404(Club, pk=pk)
        return cast(Row, club), club
    row = get_object_or_404(model._default_manager.select_related(model.club_path), model.outside_bin(), pk=pk)
    return row, cast(Club, reduce(getattr, model.club_path.split("__"), row))


def for_officials(model: type[ClubOwned], right: Right) -> Callable[[View], View]:
    """Hands the view the row that `pk` names, and sets `request.official`. A director holds every role."""

    def decorate(view: View) -> View:
        @wraps(view)
        def guarded(request: Request, pk: int, **kwargs: Any) -> HttpResponseBase:
            row, club = with_club(model, pk)
            request.official = get_object_or_404(Official, club=club, user=request.user)
            request.official.club = club
            if not may(request.official, right):
                raise PermissionDenied
            return view(request, row, **kwargs)

        return logged_in(guarded)

    return decorate


def list_by_code(code: str) -> GameList:
    game_list = list_with_code(_plausible(code))
    if game_list is None or game_list.series.event.binned_at:
        raise Http404
    return game_list


def event_by_key(key: str) -> Event:
    return get_object_or_404(Event.objects.select_related("club"), Event.outside_bin(), key=_plausible(key))


def list_version(code: str) -> int:
    sql = """
        SELECT l.version FROM tournaments_gamelist l
        JOIN tournaments_series s ON s.id = l.series_id JOIN tournaments_event e ON e.id = s.event_id
        WHERE l.code = %s AND e.binned_at IS NULL"""
    return _version(sql, code)


def event_version(key: str) -> int:
    return _version('SELECT version FROM tournaments_event WHERE "key" = %s AND binned_at IS NULL', key)


def _version(sql: str, code: str) -> int:
    """All that a poll costs."""
    if found := query(sql, _plausible(code)):
        return int(found[0][0])
    raise Http404


def _plausible(code: str) -> str:
    if not code.isalnum():
        raise Http404
    return code
