"""A club night, from the members' file to next week's night."""

import re
from datetime import date, timedelta

from playwright.sync_api import expect

from tests.rehearsal.club import Laptop, Tables, ranked
from tests.support import build
from tests.support.browser import assert_accessible
from tournaments.core.audit import Audit, audit

MEMBERS = [
    *("Helga Brandt", "Jörg Köhler", "Ute Lenz", "Horst Weiß", "Gisela Pfeil", "Klaus Zander", "Inge Öhm"),
    *("Dieter Fuchs", "Renate Voß", "Uwe Adler", "Karl Berg", "Erika Sommer", "Heinz Nagel", "Bärbel Jäger"),
    *("Günter Krüger", "Ilse Hahn", "Rolf Thiel", "Käthe Roth", "Otto Kern", "Lore Maaß", "Max Pohl"),
]
PRESENT, GUEST = MEMBERS[:18], "Paul Winter"
ENTRY_FEE, CHANGE = 400, 2000


def euros(cents):
    return f"{cents // 100},{cents % 100:02}"


def test_a_club_night(transactional_db, open_page):
    helga, tables = Laptop(open_page("/", by=build.director(), screen="laptop")), Tables(rounds=6)
    import_the_members(helga)
    helga.click("Jahreswertung", "Neue Jahreswertung", "Anlegen")
    open_the_night(helga)
    for number in (1, 2):
        helga.click(f"Serie {number} setzen", "Veröffentlichen und starten")
        tables.play_series(helga, tables=5)
        helga.click(f"Serie {number} abschließen")

    helga.click("Kasse und Preise", "Alle haben bezahlt")
    correct_a_game_that_was_not_won(helga, tables)
    helga.click("Rangliste")
    totals = tables.totals()
    assert dict(ranked(helga)) == totals
    assert set(totals) == {*PRESENT, GUEST}

    collect_for_that_lost_game(helga, tables.lists[0][0])
    pay_the_prizes_and_count(helga, left=CHANGE + tables.loss_fees().total())

    helga.click("Reizende Buben", "Jahreswertung")
    assert dict(ranked(helga)) == {name: total / 2 for name, total in totals.items()}
    assert_accessible(helga.page)
    make_next_weeks_night(helga)
    assert audit() == Audit(lists=15, differences=[], questions=0)  # two series of five, and next week's draft


def import_the_members(helga):
    lines = ["Mitgliederliste", "", "Name;geb.", *(f"{name};3.4.1951" for name in MEMBERS)]
    file = {"name": "Mitglieder.csv", "mimeType": "text/csv", "buffer": "\r\n".join(lines).encode("cp1252")}
    helga.click("Mitglieder", "Aus Datei einlesen")
    helga.page.get_by_label("Excel- oder CSV-Datei").set_input_files(file)
    helga.sees("21 neu")
    expect(helga.page.locator("#preview th")).to_have_text(["Zeile", "Nachname", "Vorname", "Stand", "Geburtsdatum"])
    helga.click("Alles übernehmen")
    helga.sees("21 Personen")


def open_the_night(helga):
    helga.click("Turniere", "Neues Turnier", "Anlegen")
    for name in PRESENT:
        helga.tick(name.split()[-1])
    helga.sees("18 angemeldet")
    helga.type("Wer ist gekommen?", GUEST, then="Enter")
    helga.sees("19 angemeldet")
    helga.click("Zahlt später")
    helga.sees("Startgeld offen")
    helga.click("Kasse", "Beträge ändern")
    helga.type("Startgeld (€)", euros(ENTRY_FEE))
    helga.click("Speichern", "Kassenblatt")
    helga.hit(helga.page.get_by_text("Wechselgeld, Ausgaben und Spenden buchen"))
    helga.type("Betrag (€)", euros(CHANGE))
    helga.click("Buchen", "Mehr")
    helga.hit(helga.page.get_by_role("link", name="Einstellungen"))
    helga.type("Runden je Serie", "6")
    helga.click("Speichern")


def correct_a_game_that_was_not_won(helga, tables):
    game = next(game for game in tables.lists[0][1] if game["won"])
    helga.click("Übersicht", "Serie 1: abgeschlossen")
    helga.open_table(1)
    helga.click(str(game["number"]), "Berichtigen")
    helga.hit(helga.page.locator("#lost"))
    expect(helga.page.locator("#verdict")).to_contain_text("verloren")
    helga.type("Grund", "verzählt")
    helga.click("Speichern")
    game["won"] = False


def collect_for_that_lost_game(helga, at_that_table):
    helga.click("Kasse", "Nur offene Beträge")
    owing = helga.page.locator(".accounts tbody tr")
    expect(owing).to_have_text([re.compile("|".join(at_that_table))])
    assert_accessible(helga.page)
    helga.hit(owing.get_by_role("button", name="kassieren"))
    expect(owing).to_contain_text("bezahlt")


def pay_the_prizes_and_count(helga, left):
    helga.click("Preise", "Preisplan vorschlagen", "Vorschlagen")
    for paid in range(1, 6):
        helga.click("Ausgeben")
        expect(helga.page.get_by_role("button", name="Storno")).to_have_count(paid)
    helga.sees(f"Ausgezahlt{euros(19 * ENTRY_FEE)}")
    helga.click("Kassenblatt")
    helga.type("Wie viel ist in der Kasse?", euros(left), then="Enter")
    helga.sees("Die Kasse stimmt.")
    assert_accessible(helga.page)


def make_next_weeks_night(helga):
    helga.click("Turniere", "Neues Turnier")
    helga.type("Datum", str(date.today() + timedelta(weeks=1)))
    helga.click("Anlegen", "Alle vom letzten Mal")
    helga.tick("Winter")
    helga.sees("18 angemeldet")
    helga.click("Kasse")
    helga.sees(f"Noch offen{euros(18 * ENTRY_FEE)}")
    helga.click("Übersicht")
    helga.tick("Nach Jahreswertung")
    helga.click("Serie 1 setzen")
    helga.sees("Runden: 6")
