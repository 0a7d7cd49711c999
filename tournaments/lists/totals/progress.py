"""Whose totals have come in, and whose are missing."""

from tournaments.events.free_seating import without_total
from tournaments.models import Seat, Series


def missing_totals(series: Series) -> list[Seat]:
    """By start number. A table that has handed in its list owes none."""
    short = [each.pk for each in series.lists.all() if each.short]
    seats = series.seats.filter(game_list=None) | series.seats.filter(game_list__in=short)
    return list(without_total(seats).select_related("entry__player", "game_list").order_by("entry__start_number"))
