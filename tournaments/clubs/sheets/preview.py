"""What an import does, as a sheet to check it by."""

from collections.abc import Sequence
from itertools import compress

from django.utils import formats
from django.utils.translation import gettext as _

from tournaments.clubs.sheets.importing import Arrival
from tournaments.exchange.sheet import Cell, Sheet
from tournaments.models import Player


def arrivals_sheet(arrivals: Sequence[Arrival]) -> Sheet:
    new, changed = sum(each.is_new for each in arrivals), sum(bool(each.before) for each in arrivals)
    counts = {"new": new, "changed": changed, "same": len(arrivals) - new - changed}
    columns = [_("Zeile"), _("Nachname"), _("Vorname"), _("Stand"), _("Verein"), _("Geburtsdatum")]
    columns += [_("Geschlecht"), _("Mitgliedsnummer"), _("Mannschaft")]
    # Changes first: they are what could do harm.
    shown = sorted(arrivals, key=lambda each: (not each.before, not each.is_new))
    title = _("Personen: %(new)s neu, %(changed)s geändert, %(same)s schon bekannt.") % counts
    rows = [_arrival(each) for each in shown]
    filled = [any(cells) for cells in zip(*rows, strict=True)]
    return Sheet(title, list(compress(columns, filled)), [list(compress(row, filled)) for row in rows])


def _arrival(arrival: Arrival) -> list[Cell]:
    person, player = arrival.person, arrival.player
    details = [player.home_club, player.birth_date, player.sex.replace("f", _("w")), player.member_number, person.team]
    return [person.row, player.last_name, player.first_name, _standing(arrival), *details]


def _standing(arrival: Arrival) -> str:
    if not arrival.before:
        return _("neu") if arrival.is_new else _("bekannt")
    fields = {str(getattr(Player, name).field.verbose_name): value for name, value in arrival.before.items()}
    return _("geändert, bisher %(fields)s") % {
        "fields": ", ".join(f"{name}: {_old(old)}" for name, old in fields.items())
    }


def _old(value: object) -> str:
    if isinstance(value, bool):
        return _("ja") if value else _("nein")
    return str(formats.localize(value) or _("leer"))
