import json

import pytest
from django.core.management import CommandError, call_command

from skat.rules.lists import Rota
from skat.rules.tally.tally import tally
from tests.exchange.samples import GAMES, SAVED, as_csv
from tournaments.exchange.reading.problems import FileRefused
from tournaments.lists.sheets.reading import read_game_list, scoresheet_of

# −192 − 50; 46 + 50 + 30; 24 + 45 + 100 + 30; and the 30 for seat 1's lost game.
TOTALS = [-242, 126, 199, 30]


def totals(data, seats=4):
    games, _ = read_game_list(data.encode() if isinstance(data, str) else data, Rota(seats, 12))
    return [seat.total for seat in tally(scoresheet_of(games, seats)).totals.values()]


@pytest.mark.parametrize("way", SAVED)
def test_a_file_as_people_save_it_gives_the_same_totals(way):
    assert totals(SAVED[way](GAMES)) == TOTALS


@pytest.mark.parametrize(
    "text",
    [
        """No,Seat,Game,Matadors,Schneider,Result
        01,03,clubs,with 1,FALSE,Won
        02,01,Grand Hand,without 2,FALSE,lost.
        03,,,,,passed
        04,02,null ouvert,-,,won
        05,03,diamonds,3,TRUE,won""",
        """Lfd. Nr.;Platz;Grundwert;mit;ohne;Hand;Schneider;+;-;Eingepaßt
        1.;3;12;1;;;;24,0;;
        2.;1;24;;2;X;;;192;
        3.;;;;;;;;;x
        4.;2;46;;;;;46;;
        5.;3;9;3;;;ja;45;;
        6.;;;;;;;;;""",
        "Spieler;Spiel;Spitzen;Wert\n3;Eichel;m1;24\n1;Grand Hand;o. 2;−192\n;gepasst;;0\n2;Null offen;;46\n3;♦;+4;45",
    ],
    ids=["English", "the paper form", "short"],
)
def test_other_spellings(text):
    assert totals(text) == TOTALS


def test_a_long_list_with_typographic_minus_signs_is_taken_for_utf_8():
    rounds = "".join(f"{seat},Null,,,,,,,,verloren,−46\n" for seat in (2, 3, 4, 1) * 10)
    assert totals("Platz,Spiel,,,,,,,,Ergebnis,Wert\n" + rounds) == [-460 - 500 + 900] * 4


def test_rows_sorted_otherwise():
    assert totals(as_csv([GAMES[0], *GAMES[:0:-1]])) == TOTALS


def test_at_a_table_of_three_the_dealer_plays_and_a_loss_earns_40():
    assert totals("Platz;Spiel;Ergebnis\n1;Null;verloren", seats=3) == [-96, 40, 40]


def test_an_overbid_game_and_an_early_ending():
    text = """Platz;Spiel;Spitzen;Reizwert;Ergebnis;Ende;Handkarten;Wert
    2;Herz;mit 1;36;verloren;;;-80
    3;Grand;mit 2;;verloren;Alleinspieler gibt auf;9;-144"""
    assert totals(text) == [60, -100, -164, 60]


@pytest.mark.parametrize(
    ("row", "message"),
    [
        ("2;1;Pik;mit 2;gewonnen;44", "Wert 44, nach den Regeln sind es 33"),
        ("2;1;Pik;mit 2;verloren;66", "Wert 66, nach den Regeln sind es -66"),
        ("2;1;Pik;mit 2;gewonnen;0", "Wert 0,"),
        ("2;;;;eingepasst;33", "Wert 33,"),
        ("2;1;Pik;mit 2;eingepasst;", "nennt aber eine Spielart"),
        ("2;2;Pik;mit 2;gewonnen;33", "Platz 2 setzt in Spiel 2 aus"),
        ("2;5;Pik;mit 2;gewonnen;33", "von 1 bis 4"),
        ("2;;Pik;mit 2;gewonnen;33", "„Platz“ ist leer"),
        ("2;1;Grand;mit 5;gewonnen;144", "Spitzen"),
        ("2;1;Revolution;;verloren;-20", "„Revolution“"),
        ("2;1;Pik;viele;gewonnen;33", "„viele“"),
        ("2;1;Pik;mit 2;gewonnen;33,5", "ganze Zahl"),
        ("1;3;Pik;mit 2;gewonnen;33", "zweimal"),
        ("3;1;Pik;mit 2;gewonnen;33", "fehlt Spiel 2"),
    ],
)
def test_a_wrong_line_is_named_by_row_and_cause(row, message):
    with pytest.raises(FileRefused, match=f"^Zeile 3: .*{message}"):
        totals(f"Nr;Platz;Spiel;Spitzen;Ergebnis;Wert\n1;2;Null;;gewonnen;23\n{row}")


def test_the_command_needs_no_database(tmp_path, capsys):
    (tmp_path / "list.csv").write_bytes(as_csv(GAMES))
    call_command("tally", tmp_path / "list.csv", "--seats", "4", "--json")
    assert json.loads(capsys.readouterr().out)["seats"][2] == {"points": 69, "won": 2, "lost": 0, "total": 199}
    with pytest.raises(CommandError, match="Zeile 6"):
        call_command("tally", tmp_path / "list.csv", "--seats", "5")
