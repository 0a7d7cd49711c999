import json

import pytest
from django.core.management import CommandError, call_command

from skat.rules.house import BEFORE_1999, BY_THE_BOOK, PUB_RULES, House
from skat.rules.lists import Rota
from tests.support import build, pub_list
from tests.support.pub_list import under
from tournaments.exchange.reading.problems import FileRefused
from tournaments.lists.paper.typed_lists import enter_codes
from tournaments.lists.sheets.reading import read_game_list
from tournaments.lists.sheets.writing import list_sheet
from tournaments.web.jinja import url

REWARD = House(ramsch=True, ramsch_reward=20)


def scores(text, house=PUB_RULES):
    return [game.verdict.score for game in read_game_list(text.encode(), Rota(4, 12), house=house)[0]]


@pytest.fixture
def tally(tmp_path, capsys):
    def tally(house):
        (file := tmp_path / "list.csv").write_text(pub_list.FILE)
        call_command("tally", file, "--seats", "4", "--house", house, "--json")
        return [seat["total"] for seat in json.loads(capsys.readouterr().out)["seats"]]

    return tally


def test_tally_scores_by_the_house(tally):
    pub = {"kontra": True, "bock": True, "ramsch": True}
    assert tally(json.dumps(pub)) == pub_list.TOTALS
    # Seat 4 deals three passed deals, seats 2 and 3 one each. Seat 3 deals the game that 4 loses, and 1 the other loss.
    strict = pub | {"game_bonus": 0, "dealer_shares": False, "dealer_credit": 7}
    assert tally(json.dumps(strict)) == [-562 + 30, 226 + 60 + 7, -268 + 7, -132 + 30 + 21]


@pytest.mark.parametrize(
    ("house", "cause"),
    [
        ("{kontra: true}", "--house: Das ist kein gültiges JSON"),
        ("[]", "JSON-Objekt"),
        ('{"contra": true}', "„contra“ gibt es nicht"),
        ('{"grand_base": "20"}', "grand_base: Erwartet wird eine ganze Zahl"),
        ('{"bock": true, "ramsch": true}', "Zeile 2: Hier wird ohne Kontra"),
        ('{"kontra": true, "bock": true, "ramsch": true, "grand_base": 20}', "Zeile 3: Notiert ist der Wert 72"),
    ],
)
def test_tally_names_what_is_wrong(tally, house, cause):
    with pytest.raises(CommandError, match=cause):
        tally(house)


@pytest.mark.parametrize(
    ("house", "text", "expected"),
    [
        (
            PUB_RULES,
            """declarer,ending,game,matadors,won,kontra,re,bock,loser_points,pushes,jungfrau,durchmarsch,tied_with
            2,played,hearts,1,true,true,true,false,,0,false,false,
            1,ramsch,,,,false,false,true,50,2,false,false,3
            1,ramsch,,,,,,,,,,true,""",
            [80, -400, 120],
        ),
        (PUB_RULES, "Platz;Spiel;Ramsch;Augen;Schieben;Gleichstand\n2;;x;40;xx;3 + 4", [-160]),
        (PUB_RULES, "Platz;Spiel;Jungfrau;Wert\n2;Ramsch;x;-140", [-140]),
        (REWARD, "Seat;Game;Tied with;Value\n2;Ramsch;3,4;6", [6]),
        (House(grand_base=20), "Platz;Grundwert;mit;Wert\n2;20;2;60", [60]),
        (BEFORE_1999, "Platz;Grundwert;mit;Wert\n2;36;4;360\n1;24;1;48", [360, 48]),
    ],
)
def test_lists_as_people_write_them(house, text, expected):
    assert scores(text, house) == expected


@pytest.mark.parametrize(
    ("house", "text", "cause"),
    [
        (BY_THE_BOOK, "Platz;Spiel;Wert\n2;Ramsch;-64", "ohne Ramsch"),
        (BY_THE_BOOK, "Platz;Spiel;Bock\n;eingepasst;x", "ohne Bock"),
        (House(grand_base=20), "Platz;Grundwert;mit;Wert\n2;24;2;72", "Grundwerte sind hier 9, 10, 11, 12, 20, 23"),
        (House(ramsch=True, ramsch_floor=50), "Platz;Spiel;Wert\n2;Ramsch;-50", "Augen des Verlierers"),
        (PUB_RULES, "Platz;Spiel;Augen;Wert\n2;Ramsch;64;-128", "nach den Regeln sind es -64"),
        (PUB_RULES, "Platz;Spiel;Ramsch;Augen\n2;Grand Hand;x;64", "als Ramsch da, nennt aber"),
        (PUB_RULES, "Platz;Spiel;Jungfrau;Wert\n2;Null;x;23", "nur im Ramsch"),
        (PUB_RULES, "Platz;Spiel;Augen\n;Ramsch;64", "für wen der Ramsch"),
        (PUB_RULES, "Platz;Spiel;Augen;Gleichstand\n2;Ramsch;50;1", "Platz 1 setzt in Spiel 1 aus"),
        (PUB_RULES, "Platz;Spiel;Augen;Gleichstand\n2;Ramsch;50;2", "doppelt genannt"),
        (PUB_RULES, "Platz;Spiel;Augen;Gleichstand\n2;Ramsch;50;x", "Plätze der anderen"),
    ],
)
def test_a_refusal_names_its_row(house, text, cause):
    with pytest.raises(FileRefused, match=f"Zeile 2: .*{cause}"):
        scores(text, house)


@pytest.mark.parametrize("format", ["csv", "xlsx"])
@pytest.mark.parametrize(
    ("house", "codes"), [(PUB_RULES, [*pub_list.LETTERS, "0bb", "r134-40b"]), (REWARD, ["r2", "r134", "0"])]
)
def test_a_list_comes_back_with_every_fact(upload, directing, director, game_list, house, codes, format):
    enter_codes(under(house, game_list), dict(enumerate(codes, 1)), director, plays_on=True)
    target = under(house, build.running_series(build.event(director), director).lists.get())
    upload(url("import-list", target.pk), directing.get(url("export-list", game_list.pk, format=format)).content)

    def games(table):
        return [(line.declarer, line.score, line.facts) for line in build.lines(table)]

    assert games(target) == games(game_list)


def test_an_export_has_only_the_columns_of_its_house(game_list):
    def headings(house):
        return set(list_sheet(under(house, game_list)).columns)

    assert headings(House(kontra=True)) - headings(BY_THE_BOOK) == {"Kontra", "Re"}
    assert headings(REWARD) - headings(BY_THE_BOOK) == {"Gleichstand mit"}
