"""Seating a series."""

import random

from django.utils.translation import gettext as _

from tournaments.domain.changes import changing
from tournaments.domain.refusals import Refused
from tournaments.models import Entry, Event, GameList, Official, Seat, Series


def seat_series(
    event: Event,
    by: Official,
    method: str = Series.Method.DRAW,
    *,
    rounds: int | None = None,
    minutes: int | None = None,
    seed: int | None = None,
) -> Series:
    """Draft the next series, or draw the present draft again."""
    with changing(event.pk):
        entries = list(event.entries.filter(status=Entry.Status.PLAYING).values_list("pk", flat=True))
        if len(entries) < 3:
            raise Refused(_("Zum Skat gehören mindestens drei."))
        event.series.filter(state=Series.State.DRAFT).delete()
        random.Random(seed).shuffle(entries)
        threes = -len(entries) % 4
        sizes = [5] if len(entries) == 5 else [4] * ((len(entries) - 3 * threes) // 4) + [3] * threes
        series = event.series.create(
            number=event.series.count() + 1,
            method=method,
            seed=seed,
            rounds=rounds or event.rounds,
            minutes=minutes or event.minutes,
        )
        store_tables(series, [[entries.pop() for _seat in range(size)] for size in sizes])
    return series


def store_tables(series: Series, tables: list[list[int]]) -> None:
    """Entry ids by table and seat."""
    lists = GameList.objects.bulk_create(
        GameList(series=series, table=number, size=len(table)) for number, table in enumerate(tables, 1)
    )
    Seat.objects.bulk_create(
        Seat(series=series, game_list=game_list, number=number, entry_id=entry)
        for game_list, table in zip(lists, tables, strict=True)
        for number, entry in enumerate(table, 1)
    )
