"""An online evening under OSkO 2005: records from the server, and a player who loses his connection."""

from django.urls import reverse
from playwright.sync_api import expect

from tests.rehearsal.club import Laptop
from tests.rules.deals import record
from tests.rules.test_iss import DEAL, TWO_TRICKS
from tests.support.browser import assert_accessible
from tests.support.phone import answer, choose, enter, expect_saved, expect_totals, tap
from tournaments.core.audit import Audit, audit


def records_of(seats):
    """The first round as the server writes it. Seat 1 deals first, so forehand is seat 2, then 3, then 1."""
    one, two, three = seats
    return [
        # Both defenders give up a grand with 2 on few points, and the rest of the tricks make it Schneider: 96.
        record(f"{TWO_TRICKS} 1 RE 2 RE", 1, "d:0 win v:96", (two, three, one)),
        # Rearhand leaves at a bid of 18. The server scores nothing, the rule book a lost game of 18.
        record(f"{DEAL} 1 18 0 p w LE.2", 2, "d:-1 penalty v:0", (three, one, two)),
        record(f"{DEAL} 1 p 2 p 0 p", 3, "passed", (one, two, three)),
    ]


def upload(laptop, records):
    laptop.click("Spielprotokolle einlesen")
    file = {"name": "abend.sgf", "mimeType": "text/plain", "buffer": "\n".join(records).encode()}
    laptop.page.get_by_label("Datei mit Spielprotokollen").set_input_files(file)
    laptop.click("Vorschau zeigen")


def test_an_online_evening_with_a_lost_connection(open_page, director):
    page = open_page(reverse("club", args=[director.club_id]), by=director, screen="laptop")
    laptop = Laptop(page)
    main = page.locator("main")
    laptop.click("Neues Turnier")
    page.get_by_label("Online-Abend").check()
    laptop.click("Anlegen")
    for name in ("Gerda Grün", "Heinz Herz", "Karl Kreuz"):
        page.get_by_label("Wer ist gekommen?").fill(name)
        laptop.click("Anmelden")
        laptop.sees(f"{name} ist angemeldet.")
    laptop.click("Fertig, zu den Tischen")
    page.get_by_text("Weitere Einstellungen").click()
    page.get_by_label("Runden").fill("2")
    laptop.click("Serie 1 setzen", "Veröffentlichen und starten")
    laptop.open_table(1)
    names = page.locator(".sheet-wide th.name").all_inner_texts()
    records = records_of([name.split()[0].lower() for name in names])

    upload(laptop, records)
    expect(main).to_contain_text("1 Spiel zählt anders als auf dem Server")
    page.get_by_text("Warum anders?").click()
    expect(main).to_contain_text("verliert ein Spiel zum Reizwert")
    assert_accessible(page)
    laptop.click("3 Spiele übernehmen")
    upload(laptop, records)
    expect(main).to_contain_text("Die Datei enthält kein neues Spiel")
    laptop.click("Zur Liste")

    # Seat 2 has 96 - 36 with one game won and one lost, and the others 40 each for the lost one.
    page.get_by_text("QR-Code für das Handy am Tisch").click()
    table = open_page(page.get_by_role("link", name="Tischseite hier öffnen").get_attribute("href"))
    expect_totals(table, [40, 60, 40])

    # Seat 3 drops out in his hearts with 1, on 25 points. The rest goes to the defenders: Schneider, 2 x 30 lost.
    choose(table, 3, "hearts", 1)
    tap(table, "Vorzeitig beendet")
    assert_accessible(table)
    answer(table, "Alleinspieler weg oder ohne Verbindung", {"declarer_points": 25, "declarer_tricks": 2})
    expect(table.locator("#dialog h2")).to_have_text("Verloren: −60")
    answer(table, "Speichern")
    expect_totals(table, [80, 100, -70])

    # He is hardly back when it happens again, before the bidding: a simple grand lost.
    tap(table, "Vorzeitig beendet")
    answer(table, "Vor dem Reizen weg oder ohne Verbindung", names[2])
    expect(table.locator("#dialog h2")).to_have_text("Verloren: −96")
    answer(table, "Speichern")
    expect_totals(table, [120, 140, -216])

    # The last game was clubs with 2, not with 1, and is put right on the phone.
    enter(table, 1, "clubs", 1)
    expect_saved(table, 6)
    table.get_by_role("link", name="6. Kreuz mit 1").click()
    Laptop(table).click("Berichtigen")
    tap(table, "mit 2")
    expect(table.locator("#verdict")).to_contain_text("36")
    assert_accessible(table)
    Laptop(table).click("Speichern", "Zur Liste")
    expect_totals(table, [120 + 36 + 50, 140, -216])
    tap(table, "Liste bestätigen")

    laptop.click("Übersicht", "Serie 1 abschließen", "Endstand ansehen")
    expect(main.locator("tbody th a")).to_have_text(names)
    expect(main.locator("tbody td:last-child")).to_have_text(["206", "140", "−216"])
    assert audit() == Audit(lists=1, differences=[], questions=0)
