"""What an import does, as a sheet to check it by."""

from collections.abc import Sequence
from itertools import compress

from django.utils import formats
from django.utils.translation import gettext as _

from skat.rules.names import describe
from tournaments.domain.figures import signed
from tournaments.domain.imports.imported import ListedGame
from tournaments.domain.imports.members import Arrival
from tournaments.domain.imports.past_events import Days
from tournaments.domain.sheet import Cell, Sheet
from tournaments.models import GameList, Player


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


def days_sheet(days: Days) -> Sheet:
    parts = [(day, part) for day, own in days.items() for part in own]
    rows: list[list[Cell]] = [
        [day, str(part.player), _("neu") if part.is_new else _("bekannt"), len(part.series), sum(part.series.values())]
        for day, part in parts
    ]
    counts = {"days": len(days), "results": sum(len(part.series) for _day, part in parts)}
    title = _("Spieltage: %(days)s, Serienergebnisse: %(results)s.") % counts
    return Sheet(title, [_("Datum"), _("Name"), _("Stand"), _("Serien"), _("Punkte")], rows)


def games_sheet(game_list: GameList, games: Sequence[ListedGame], added: int) -> Sheet:
    seats = list(game_list.seats.select_related("entry__player").order_by("number"))
    names = {seat.number: str(seat.entry.player) for seat in seats}
    rows: list[list[Cell]] = [
        [game.number, names.get(game.declarer or 0), describe(game.facts).render(_), game.verdict.score]
        for game in games
    ]
    title = _("Spiele: %(new)s neu, %(same)s schon auf der Liste.") % {"new": added, "same": len(games) - added}
    totals = " · ".join(f"{names[seat.number]}: {signed(seat.total)}" for seat in seats)
    subtitle = _("Stand danach: %(totals)s") % {"totals": totals}
    return Sheet(title, [_("Nr."), _("Alleinspieler"), _("Spiel"), _("Wert")], rows, subtitle)
