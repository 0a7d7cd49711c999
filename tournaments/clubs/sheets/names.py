"""A person's first and last name, from two columns or from one."""

from django.utils.translation import gettext as _

from tournaments.core.names import split_name
from tournaments.exchange.reading.problems import FileRefused
from tournaments.exchange.reading.row import Row

NAME_HEADINGS = {
    "last_name": "Nachname, Familienname, Zuname, Last name, Surname, Family name",
    "first_name": "Vorname, Vornamen, First name, Given name, Forename",
    "name": "Name, Spieler, Spielerin, Spieler/in, Spielername, Teilnehmer, Teilnehmer/in, Mitglied, Vorname Nachname, "
    "Vorname Name, Vor- und Nachname, Vor- und Zuname, Vollständiger Name, Full name, Player, Player name, Member",
    "name_reversed": "Name Vorname, Nachname Vorname, Name und Vorname, Last name first name, Surname first name",
}
MAX_NAME = 60


def read_name(row: Row) -> tuple[str, str]:
    first, last = _first_and_last(row)
    if not first and not last:
        raise FileRefused(_("Der Name fehlt."))
    if max(len(first), len(last)) > MAX_NAME:
        raise FileRefused(_("Vor- und Nachname dürfen je höchstens %(limit)s Zeichen haben.") % {"limit": MAX_NAME})
    return first, last


def _first_and_last(row: Row) -> tuple[str, str]:
    first, last = row.text("first_name"), row.text("last_name")
    name = row.text("name") or row.text("name_reversed")
    if not name or (first and last):
        return first, last
    # Beside one part of the name, "Name" heads the other part, or the whole.
    if "first_name" in row.headings and not last:
        return first, name.removeprefix(f"{first} ").removesuffix(f", {first}")
    if last:
        return name.removesuffix(f" {last}").removeprefix(f"{last}, "), last
    return split_name(name, last_first="name_reversed" in row.headings)
