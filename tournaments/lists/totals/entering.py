"""Taking in a player's total for a series, and taking it back."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager

from django.utils import timezone
from django.utils.translation import gettext as _

from skat.rules.phrases import phrase, signed
from tournaments.core.changes import changing, record
from tournaments.core.locking import reread
from tournaments.core.refusals import Conflict, Forbidden, Refused
from tournaments.core.results import changing_list, place_penalties, renew_unseated
from tournaments.core.rights import DESK, done_by
from tournaments.events.free_seating import awaited, seat_freely
from tournaments.lists.locks import why_series_locked
from tournaments.lists.paper.desk import warn
from tournaments.models import Entry, Official, Seat, Series, Substitution, WrittenTotal

MOST_TOTAL = 99_999
# A round brings a player about 85 points. These bounds catch a digit too many, and leave room for a great evening.
BEST_ROUND, WORST_ROUND, LUCK = 180, -40, 600


def why_no_totals(series: Series, by: Official) -> str:
    """Empty if he can enter them. Until the start, seats are still moved about."""
    return why_series_locked(series, by) if series.started_at else _("Die Serie hat noch nicht begonnen.")


def check_open(series: Series, by: Official) -> None:
    if cause := why_no_totals(series, by):
        raise Forbidden(cause)


def standing_total(series: Series, entry: Entry) -> WrittenTotal | None:
    return series.written_totals.filter(entry=entry, withdrawn=False).first()


def seat_for(series: Series, entry: Entry) -> Seat | None:
    """None for one who can still be given a seat at no table."""
    seat = series.seats.filter(entry=entry).select_related("game_list__series").first()
    if seat or series.free_seating:
        return seat
    gaps = {"name": entry.player, "number": series.number}
    standing_in = Substitution.objects.filter(game_list__series=series, player=entry.player_id, credited=True)
    if row := standing_in.select_related("game_list").first():
        message = _("%(name)s war Ersatz an Tisch %(table)s. Das Ergebnis gehört dem, der dort Platz %(seat)s hat.")
        raise Refused(message % (gaps | {"table": row.game_list.table, "seat": row.seat}))
    raise Refused(_("%(name)s hat in Serie %(number)s keinen Platz.") % gaps)


@done_by(DESK)
def enter_total(
    series: Series, entry: Entry, total: int, by: Official, *, lost: int | None = None, accepted: Collection[str] = ()
) -> WrittenTotal:
    """Raises `Doubtful` until every warning is `accepted`. The same figures once more change nothing.

    A warning names the total that would be replaced, so one from another desk is never replaced unseen.
    """
    with changing(series.event_id):
        reread(series, entry)
        check_open(series, by)
        seat, before = seat_for(series, entry), standing_total(series, entry)
        if before and before.total == total and lost in (None, before.lost):
            return before
        warn([*_not_playing(seat, entry), *_replacing(before, total, lost), *_unlikely(series, total, lost)], accepted)
        if seat is None:
            seat_freely(series, [entry.pk])
        return store_total(series, entry, total, by, lost=lost)


def store_total(series: Series, entry: Entry, total: int, by: Official, *, lost: int | None = None) -> WrittenTotal:
    """For a caller that holds the lock."""
    with _recounting(series, entry):
        replaced = series.written_totals.filter(entry=entry, withdrawn=False).update(withdrawn=True)
        what = phrase("Serie %(number)s: Ergebnis %(total)s eingetragen", number=series.number, total=total)
        if replaced:
            what = phrase("Serie %(number)s: Ergebnis berichtigt auf %(total)s", number=series.number, total=total)
        record(series.event_id, by, what, entry.player)
        house = series.event.house.stored
        return series.written_totals.create(entry=entry, total=total, lost=lost, house_rules=house, by=by)


@done_by(DESK)
def withdraw_total(row: WrittenTotal, by: Official) -> None:
    """It stays on record. His games count again, if the list has any."""
    series = row.series
    with changing(series.event_id):
        reread(series)
        check_open(series, by)
        with _recounting(series, row.entry):
            if not WrittenTotal.objects.filter(pk=row.pk, withdrawn=False).update(withdrawn=True):
                raise Conflict(_("Dieses Ergebnis wurde inzwischen ersetzt oder zurückgenommen."))
            what = phrase("Serie %(number)s: Ergebnis %(total)s zurückgenommen", number=series.number, total=row.total)
            record(series.event_id, by, what, row.entry.player)


@done_by(DESK)
def leave_out(series: Series, entry: Entry, by: Official) -> None:
    """He did not play, so the series is no result of his, not even a 0. A total brings him back."""
    with changing(series.event_id):
        reread(series)
        check_open(series, by)
        if not awaited(series).filter(entry=entry).delete()[0]:
            message = _("Für %(name)s wird in Serie %(number)s kein Ergebnis mehr erwartet.")
            raise Conflict(message % {"name": entry.player, "number": series.number})
        place_penalties(series.event_id)
        record(series.event_id, by, phrase("Serie %(number)s: nicht mitgespielt", number=series.number), entry.player)


@contextmanager
def _recounting(series: Series, entry: Entry) -> Iterator[None]:
    seats = series.seats.filter(entry=entry)
    if game_list := series.lists.filter(seats__in=seats).first():
        with changing_list(game_list):
            yield
    else:
        yield
        renew_unseated(series.event_id, seats)


def _not_playing(seat: Seat | None, entry: Entry) -> Iterator[str]:
    if seat is None:
        yield _("%(name)s hat in dieser Serie bisher nicht mitgespielt.") % {"name": entry.player}


def _replacing(before: WrittenTotal | None, total: int, lost: int | None) -> Iterator[str]:
    if before is None:
        return
    gaps = {"total": signed(before.total), "lost": before.lost, "time": f"{timezone.localtime(before.at):%H:%M}"}
    if before.lost is not None:
        yield _("Seit %(time)s Uhr ist schon %(total)s eingetragen, verloren: %(lost)s. Das wird ersetzt.") % gaps
        if before.lost and lost is None:
            yield _("Die verlorenen Spiele entfallen dann, auch in der Kasse. Sonst geben Sie bitte beides neu ein.")
    elif before.total != total:
        yield _("Seit %(time)s Uhr ist schon %(total)s eingetragen. Das wird ersetzt.") % gaps


def _unlikely(series: Series, total: int, lost: int | None) -> Iterator[str]:
    house, rounds = series.event.house, series.rounds
    stretch = 2 if house.kontra or house.has_rounds else 1
    if not stretch * (WORST_ROUND * rounds - LUCK) <= total <= stretch * (BEST_ROUND * rounds + LUCK):
        yield _("%(total)s Punkte sind für eine Serie ungewöhnlich.") % {"total": signed(total)}
    if lost and lost > max(rounds, 4):
        yield _("%(count)s verlorene Spiele sind ungewöhnlich viele.") % {"count": lost}
