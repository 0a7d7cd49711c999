"""Made-up players."""

from datetime import date
from random import Random

from tournaments.models import Club, Player, Sex

WOMEN = """Helga Ursula Renate Monika Brigitte Gisela Ingrid Karin Käthe Erika Christa Elke Bärbel Hannelore Sabine
Petra Gudrun Waltraud Marlies Heike Özge Jana Annegret Doris""".split()
MEN = """Jürgen Klaus Günter Dieter Horst Wolfgang Manfred Uwe Heinz Werner Bernd Rolf Gerhard Karl-Heinz Lothar
Norbert Siegfried Reinhard Volker Harald Łukasz Mehmet Jiří Detlef Ewald Friedhelm Hartmut Ottmar Rüdiger
Tobias""".split()
FAMILIES = """Albers Bachmann Böttcher Brandt Busch Dietrich Dvořák Ebert Engelhardt Falk Fröhlich Gerlach Groß Haase
Hartwig Henning Hübner Jäger Janssen Kaiser Kowalski Krämer Kühn Lindner Lorenz Marquardt Mertens Möller Naumann
Niemeyer Oswald Paulsen Pohl Reuter Rößler Sander Schäfer Schröder Seidel Sommer Steinbach Thiele Ulrich Vogt
Wagner Weiß Wendt Winkler Yıldız Ziegler Ahrens Behrens Claußen Drews Eckert Förster Göbel Heuer Imhoff Jung
Köster Lüders Mahler Nolte""".split()
CLUB_NAMES = ("Reizende Buben", "Herz Dame", "Ohne Vier", "Grand Hand", "Kreuz Bube", "Null Ouvert", "Lustige Luschen")
PLAYERS_A_CLUB = 8


def make_players(club: Club, count: int, random: Random) -> list[Player]:
    """Different names for as long as there are any."""
    everyone = [(first, last) for first in WOMEN + MEN for last in FAMILIES]
    names = random.sample(everyone, min(count, len(everyone)))
    names += random.choices(everyone, k=count - len(names))
    clubs = max(3, count // PLAYERS_A_CLUB)
    return Player.objects.bulk_create(
        Player(
            club=club,
            first_name=first,
            last_name=last,
            sex=Sex.FEMALE if first in WOMEN else Sex.MALE,
            birth_date=date(int(random.triangular(1938, 2003, 1955)), random.randint(1, 12), random.randint(1, 28)),
            home_club=_club_name(random.randrange(clubs)),
        )
        for first, last in names
    )


def _club_name(number: int) -> str:
    generation, name = divmod(number, len(CLUB_NAMES))
    return f"{CLUB_NAMES[name]} {generation + 1}" if generation else CLUB_NAMES[name]
