"""How many rounds and minutes a series has."""

from contextlib import suppress
from dataclasses import replace

from django.utils.translation import gettext as _

from skat.rules.phrases import phrase
from tournaments.core.changes import changing
from tournaments.core.ledger import Ledger, ledgers
from tournaments.core.locking import reread
from tournaments.core.refusals import Conflict, Refused
from tournaments.core.results import renew_results
from tournaments.core.rights import DIRECTOR, done_by
from tournaments.core.seen import check_settings
from tournaments.events.series import log_series
from tournaments.models import Event, Official, Series

LENGTH = ("rounds", "minutes")


def length_of(row: Event | Series) -> list[int]:
    return [row.rounds, row.minutes]


def next_length(event: Event, last: Series | None) -> dict[str, int]:
    """As in the last series, but for what has been changed in the event's settings since."""
    now = length_of(event)
    chosen, then = (length_of(last), last.basis.get("settings") or now) if last else (now, now)
    return {name: own if old == new else new for name, own, old, new in zip(LENGTH, chosen, then, now, strict=True)}


@done_by(DIRECTOR)
def set_length(series: Series, by: Official, *, rounds: int, minutes: int, seen: int | None = None) -> None:
    """Also while it runs, as long as no table is beyond the new end."""
    with changing(series.event_id):
        reread(series)
        check_settings(series, LENGTH, {"rounds": rounds, "minutes": minutes}, seen)
        if series.state == Series.State.CLOSED:
            raise Conflict(_("Serie %(number)s ist schon abgeschlossen.") % {"number": series.number})
        if [rounds, minutes] == length_of(series):
            return
        if rounds != series.rounds:
            for ledger in ledgers(list(series.lists.all())):
                _check_rounds(ledger, rounds)
        series.rounds, series.minutes = rounds, minutes
        series.basis |= {"settings": length_of(Event.objects.get(pk=series.event_id))}
        series.save(update_fields=[*LENGTH, "basis"])
        renew_results(series.event_id, series.lists.all())
        log_series(series, by, phrase("Runden: %(rounds)s, Minuten: %(minutes)s", rounds=rounds, minutes=minutes))


def _check_rounds(ledger: Ledger, rounds: int) -> None:
    gaps, rota = {"table": ledger.game_list.table}, replace(ledger.rota, rounds=rounds)
    if ledger.game_list.confirmed:
        message = _("Die Liste von Tisch %(table)s ist schon bestätigt. Bitte öffnen Sie sie zuerst wieder.")
        raise Refused(message % gaps, "rounds")
    used = [*ledger.held, *(line.number or 0 for line in ledger.lines)]
    used += [rota.fourth_joins_at or 0, rota.leaves_at or 0, *(each.first_game for each in ledger.substitutions)]
    if rounds < ledger.rota.rounds and max(used) > rota.games:
        message = _(
            "An Tisch %(table)s ist schon etwas zu Spiel %(number)s eingetragen. Die Liste hätte nur %(games)s Spiele."
        )
        raise Refused(message % (gaps | {"number": max(used), "games": rota.games}), "rounds")


def changed_length(event: Event, before: list[int]) -> dict[str, int]:
    return {name: new for name, old, new in zip(LENGTH, before, length_of(event), strict=True) if old != new}


def pass_on_length(event: Event, before: list[int], by: Official) -> None:
    """What was changed in the event's settings holds for each series that has not started and can still take it."""
    changed = changed_length(event, before)
    for series in event.series.filter(state__in=(Series.State.DRAFT, Series.State.SEATED)) if changed else ():
        with suppress(Refused):
            rounds, minutes = changed.get("rounds", series.rounds), changed.get("minutes", series.minutes)
            set_length(series, by, rounds=rounds, minutes=minutes)
