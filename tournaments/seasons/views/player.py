"""A player's public page. It holds the key of no event, season or other player unless that is listed."""

from statistics import fmean
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.http import require_safe

from tournaments.models import Player, Season, Series
from tournaments.results.rating import ratings, series_left_out
from tournaments.seasons.player_record import course, played_seats, record_by_game, rivalries
from tournaments.seasons.table import results_by_player
from tournaments.seasons.views.charts import line_chart

MAX_SERIES_SHOWN = 150
MAX_OPPONENTS = 200


@require_safe
def page(request: HttpRequest, key: str) -> HttpResponse:
    player = get_object_or_404(Player.objects.select_related("club"), key=key, is_anonymous=False)
    opponents = rivalries(player)
    context = {
        "player": player,
        "rating": _rating(player),
        "unrated": series_left_out(player.pk),
        "rating_provisional": any(each.provisional for each in opponents),  # it is made of his places at the table
        "series": _series(player, request.GET.get("series", "")),
        "form": _form(player, request.GET.get("season", "")),
        "games": record_by_game(player),
        "rivalries": opponents[:MAX_OPPONENTS],
    }
    response = render(request, "seasons/player.html", context)
    response.indexable = player.listed  # type: ignore[attr-defined]
    return response


def _rating(player: Player) -> dict[str, int] | None:
    everyone = ratings(player.club_id)
    if own := everyone.get(player.pk):
        place = sum(other.mu > own.mu for other in everyone.values()) + 1
        return {"value": round(own.mu), "series": own.series, "place": place, "of": len(everyone)}
    return None


def _series(player: Player, wanted: str) -> dict[str, Any] | None:
    seats = played_seats(player)
    choices = list(seats.values_list("pk", "series__event__date", "series__number")[:MAX_SERIES_SHOWN])
    if not choices:
        return None
    pk = next((pk for pk, _day, _number in choices if str(pk) == wanted), choices[0][0])
    seat = seats.select_related("game_list", "series__event", "result").get(pk=pk)
    steps = course(seat)
    return {"seat": seat, "choices": choices, "steps": steps, "chart": line_chart(steps)}


def _form(player: Player, wanted: str) -> dict[str, Any] | None:
    """Over one season, or over his latest series if he has played in none."""
    closed = {"events__series__state": Series.State.CLOSED, "events__series__seats__entry__player": player}
    seasons = list(Season.objects.filter(events__binned_at=None, **closed).distinct())
    season = next((each for each in seasons if str(each.pk) == wanted), seasons[0] if seasons else None)
    series = Series.objects.filter(event__entries__player=player, **({"event__season": season} if season else {}))
    results = sorted(results_by_player(series, player).get(player.pk, []), key=lambda result: result.night)
    if not (results := results[-MAX_SERIES_SHOWN:]):
        return None
    totals = [result.total for result in results]
    chart = line_chart(list(enumerate(totals)), fmean(totals))
    return {"season": season, "seasons": seasons, "results": results, "average": round(fmean(totals)), "chart": chart}
