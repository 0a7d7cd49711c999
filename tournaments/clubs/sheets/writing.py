"""The members as a sheet that `read_members` reads again."""

from tournaments.exchange.sheet import Sheet
from tournaments.models import Club

COLUMNS = ("Nachname", "Vorname", "Verein", "Geburtsdatum", "Geschlecht", "Mitgliedsnummer", "Gast")


def member_sheet(club: Club, title: str) -> Sheet:
    fields = ("last_name", "first_name", "home_club", "birth_date", "sex", "member_number", "is_guest")
    rows = [
        [last, first, home, born, sex.replace("f", "w"), number, "x" if guest else ""]
        for last, first, home, born, sex, number, guest in club.players.filter(is_anonymous=False).values_list(*fields)
    ]
    return Sheet(title, COLUMNS, rows, club.name)
