"""Finished series with given results, for tests of what is worked out from them."""

from datetime import date, timedelta

from django.utils import timezone

from skat.rules.facts import Facts
from tests.support import build, sample_list
from tournaments.core.changes import changing
from tournaments.core.results import count_written_totals, place_penalties
from tournaments.events.series import close_series, start_series
from tournaments.lists.corrections import correct_game
from tournaments.models import Entry, Event, GameList, Seat, Series, WrittenTotal
from tournaments.seating.drawing import store_tables


def closed_series(event, *tables):
    """Each table maps start numbers to a total, or to (total, won, lost, passed)."""
    entries = dict(event.entries.values_list("start_number", "pk"))
    number = event.series.count() + 1
    with changing(event.pk):
        series = event.series.create(number=number, state=Series.State.CLOSED, started_at=timezone.now())
        lists = GameList.objects.bulk_create(
            GameList(series=series, table=n, size=max(len(table), 3), dealt=48) for n, table in enumerate(tables, 1)
        )
        for game_list, table in zip(lists, tables, strict=True):
            for number, (who, result) in enumerate(table.items(), 1):
                seat = game_list.seats.create(series=series, number=number, entry_id=entries[who])
                event.results.create(series=series, seat=seat, entry_id=entries[who], **_figures(result))
        place_penalties(event.pk)
    return series


def _figures(result):
    return dict(
        zip(("score", "won", "lost", "passed"), result if isinstance(result, tuple) else [result], strict=False)
    )


def imported_nights(season, totals, series_a_night=2):
    """`totals` maps players to their results from the season's first series on; None is a series missed."""
    count = -(-max(map(len, totals.values())) // series_a_night)
    days = [date(2026, 1, 2) + timedelta(weeks=n) for n in range(count)]
    events = Event.objects.bulk_create(Event(club=season.club, season=season, name="Abend", date=day) for day in days)
    series = Series.objects.bulk_create(
        Series(event=event, number=n + 1, state=Series.State.CLOSED) for event in events for n in range(series_a_night)
    )
    entries = {
        (event.pk, player): Entry(event=event, player=player, start_number=n)
        for event in events
        for n, player in enumerate(totals, 1)
    }
    Entry.objects.bulk_create(entries.values())
    written = [
        WrittenTotal(series=each, entry=entries[each.event_id, player], total=total)
        for player, results in totals.items()
        for each, total in zip(series, results, strict=False)
        if total is not None
    ]
    Seat.objects.bulk_create(Seat(series=each.series, entry=each.entry) for each in written)
    WrittenTotal.objects.bulk_create(written)
    count_written_totals(Seat.objects.filter(series__event__in=events))
    return events


def sample_night(event, by):
    """The sample list, played by start numbers 1 to 4 in that order, in a series that is then closed."""
    series = event.series.create(number=1, rounds=10)
    store_tables(series, [list(event.entries.values_list("pk", flat=True))])
    start_series(series, by)
    game_list = series.lists.get()
    for declarer, facts in sample_list.GAMES:
        build.play(game_list, declarer, **facts)
    close_series(series, by)
    return game_list


def lose_the_second_game(game_list, by):
    """Seat 4's grand without 1, Schneider, won (+72), turns out to have been lost without Schneider (−96)."""
    correct_game(game_list.games.get(number=2), 4, Facts(game="grand", matadors=-1, won=False), by, "verzählt")
