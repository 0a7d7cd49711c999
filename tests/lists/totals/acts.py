from tournaments.core.refusals import Doubtful
from tournaments.lists.totals.entering import enter_total
from tournaments.results.ranking import ranking


def entry(series, start_number):
    return series.event.entries.get(start_number=start_number)


def write(series, by, totals):
    """By start number a total, or (total, lost). Warnings are accepted."""
    for number, figures in totals.items():
        total, lost = figures if isinstance(figures, tuple) else (figures, None)
        try:
            enter_total(series, entry(series, number), total, by, lost=lost)
        except Doubtful as doubt:
            enter_total(series, entry(series, number), total, by, lost=lost, accepted=doubt.warnings)


def write_list(game_list, by, *totals):
    numbers = game_list.seats.order_by("number").values_list("entry__start_number", flat=True)
    write(game_list.series, by, dict(zip(numbers, totals, strict=False)))


def row(series, start_number):
    return next(each for each in ranking(series.event).rows if each.start_number == start_number)
