"""Players who sat as they liked get a list once the desk names who sat together."""

from django.db.models import Max
from django.utils.translation import gettext as _

from skat.rules.lists import TABLE_SIZES
from skat.rules.phrases import phrase
from tournaments.core.changes import changing, record
from tournaments.core.ledger import current
from tournaments.core.locking import reread
from tournaments.core.refusals import Refused
from tournaments.core.results import renew_results, renew_unseated
from tournaments.core.rights import DESK, done_by
from tournaments.lists.locks import title
from tournaments.lists.totals.entering import check_open
from tournaments.models import GameList, Official, Seat, Series


@done_by(DESK)
def name_table(series: Series, start_numbers: list[int], by: Official) -> GameList:
    """In the order of the list's columns. Their totals go on counting until the list replaces them."""
    with changing(series.event_id):
        reread(series)
        check_open(series, by)
        if len(start_numbers) not in TABLE_SIZES or len(set(start_numbers)) < len(start_numbers):
            raise Refused(_("Bitte nennen Sie drei bis fünf verschiedene Startnummern."), "start_numbers")
        seats = [_free_seat(series, number) for number in start_numbers]
        last = series.lists.aggregate(last=Max("table", default=0))["last"]
        game_list = series.lists.create(table=last + 1, size=len(seats))
        for number, seat in enumerate(seats, 1):
            seat.game_list, seat.number = game_list, number
        Seat.objects.bulk_update(seats, ["game_list", "number"])
        renew_results(series.event_id, series.lists.filter(pk=game_list.pk))
        record(series.event_id, by, phrase("%(list)s: nachträglich angelegt", list=title(game_list)))
    return current(game_list)


def _free_seat(series: Series, start_number: int) -> Seat:
    seat = series.seats.filter(entry__start_number=start_number).select_related("entry__player", "game_list").first()
    if seat is None:
        message = _("Startnummer %(number)s spielt in dieser Serie nicht mit.")
        raise Refused(message % {"number": start_number}, "start_numbers")
    if seat.game_list:
        message = _("%(name)s sitzt in dieser Serie schon an Tisch %(table)s.")
        raise Refused(message % {"name": seat.entry.player, "table": seat.game_list.table}, "start_numbers")
    return seat


@done_by(DESK)
def unname_table(game_list: GameList, by: Official) -> None:
    """For a slip in naming it, as long as nothing but totals has been entered."""
    series = game_list.series
    with changing(series.event_id):
        reread(series, game_list)
        check_open(series, by)
        if not series.free_seating or not series.lists.filter(
            pk=game_list.pk, games=None, paper_sums=None, phone_games=None
        ):
            raise Refused(_("An diesem Tisch ist schon etwas eingetragen."))
        seats = list(game_list.seats.values_list("pk", flat=True))
        game_list.seats.update(game_list=None, number=1)
        record(series.event_id, by, phrase("%(list)s: aufgelöst", list=title(game_list)))
        GameList.objects.filter(pk=game_list.pk).delete()
        renew_unseated(series.event_id, Seat.objects.filter(pk__in=seats))
