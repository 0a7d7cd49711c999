"""A Preisskat of 83 players on the real server, which has to move to a second laptop after the first series."""

from contextlib import ExitStack
from itertools import product
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests.hosting.running import eventually
from tests.printouts.reading import pages_of, words_of
from tests.rehearsal.club import ranked
from tests.rehearsal.hall import ON_PAPER, ON_PHONES, ROUNDS, Hall
from tests.support import phone

FIRST_NAMES = ["Jürgen", "Erika", "Günter", "Renate", "Horst", "Bärbel", "Manfred", "Ingrid", "Uwe", "Gisela"]
LAST_NAMES = ["Köhler", "Brandt", "Weiß", "Nowak", "Schulze", "Lehmann", "Krüger", "Voigt", "Albrecht"]
PLAYERS = [f"{first} {last}" for last, first in product(LAST_NAMES, FIRST_NAMES)][:83]
CLUBS = ["Herz Bube", "Pik Sieben", "Grand Hand", "Gut Blatt", "Karo Einfach", "Die Maurer", "Null Ouvert"]
TEAMS = {"Die Asse": PLAYERS[:4], "Die Luschen": PLAYERS[4:8], "Die Wenzel": PLAYERS[8:12]}
PASSWORD = "vier Buben und ein Ass"


@pytest.fixture
def hall(browser, tmp_path):
    with ExitStack() as stack:
        yield (hall := Hall(browser, tmp_path, stack))
        assert not hall.errors


def sign_up(user, name, button):
    user.type("Anmeldename", name)
    user.type("Neues Passwort", PASSWORD)
    user.click(button)


def set_up_the_club(hall, helga, stick):
    helga.type("Name des Vereins", "Reizende Buben")
    helga.type("Ihr Name", "Helga")
    sign_up(helga, "helga", "Los geht’s")
    helga.click("Verein")
    helga.hit(helga.page.get_by_role("link", name="Sicherung"))
    helga.type("Zweiter Ordner", str(stick))
    helga.click("Ordner übernehmen", "Verein", "Helfer einladen")
    helga.type("Name", "Anton")
    helga.page.get_by_label("Schiedsrichter").check()
    helga.click("Einladung erstellen")
    anton = hall.device(urlsplit(helga.page.get_by_label("Link").input_value()).path)
    sign_up(anton, "anton", anton.page.locator("main button.primary").inner_text())
    return anton


def enter_players_and_teams(helga):
    helga.click("Turniere", "Neues Turnier")
    helga.page.get_by_label("Preisskat").check()
    helga.click("Anlegen", "Aus Datei einlesen")
    rows = [f"{name};{CLUBS[n // 4 % len(CLUBS)]}" for n, name in enumerate(PLAYERS)]
    file = {
        "name": "Meldungen.csv",
        "mimeType": "text/csv",
        "buffer": "\r\n".join(["Name;Verein", *rows]).encode("cp1252"),
    }
    helga.page.get_by_label("Excel- oder CSV-Datei").set_input_files(file)
    helga.click("Alles übernehmen")
    helga.sees("83 angemeldet")
    helga.click("Mannschaften")
    for team, members in TEAMS.items():
        for name in members:
            helga.page.get_by_label(name).check()
        helga.type("Name (kann leer bleiben)", team)
        helga.click("Aufstellen")
    helga.sees("Schon aufgestellt: 3")


def start_series(hall, helga, number):
    helga.click("Übersicht")
    helga.page.locator("main summary").first.click()
    helga.type("Runden", str(ROUNDS))
    helga.click(f"Serie {number} setzen", "Veröffentlichen und starten")
    sheets = hall.hand_out_lists(helga)
    assert sorted(name for sheet in sheets.values() for name in sheet.names) == sorted(PLAYERS)
    assert all(len(set(sheet.names) & set(team)) <= 1 for sheet in sheets.values() for team in TEAMS.values())
    return sheets


def print_paper_lists(hall, helga, sheets):
    helga.click("Drucken")
    helga.type("Tische", "12-21")
    with helga.page.expect_response(lambda response: response.request.method == "POST") as sent:
        helga.page.get_by_role("button", name="Leere Listen").click()
    for table, page in zip(ON_PAPER, pages_of(hall.fetch(helga, sent.value.headers["location"])), strict=True):
        words = f"Tisch {table}", sheets[table].code, *" ".join(sheets[table].names).split()
        assert [word for word in words if word not in page] == []
    helga.page.go_back()


def play_while_the_router_is_off(table):
    expect(table.page.locator("#turn")).to_be_visible()
    table.page.context.set_offline(True)
    phone.enter(table.page, 2, "hearts", 1)
    phone.enter(table.page, 3, "grand", 2)
    phone.enter(table.page, 4, "spades", -1, won=False)
    table.sees("3 Spiele warten")
    table.page.context.set_offline(False)
    phone.expect_saved(table.page, 3)
    return [(2, 20), (3, 72), (4, -44)]


def the_defenders_resign(table):
    phone.choose(table.page, 1, "grand", 2)
    table.click("Vorzeitig beendet")
    phone.answer(table.page, "Gegenpartei gibt auf", "Nein", "Nein")
    table.sees("Gewonnen: +72")
    phone.answer(table.page, "Speichern")
    phone.expect_saved(table.page, 4)
    return [(1, 72)]


def the_skat_wanders(table, anton):
    phone.call_referee(table.page)
    table.sees("ist gerufen")
    anton.hit(anton.page.get_by_role("button", name="Tisch 1, Spiel 5"))
    anton.click("Skat zu früh aufgenommen")
    for step in ("3b", "2p", "3x", "4x"):
        anton.hit(anton.page.locator(f"[value='{step}']"))
    anton.click("Weiter", "Skat aufgenommen und eingesteckt", "Skat aufgenommen, beide Karten sind noch zu erkennen")
    anton.click("So entscheiden")
    table.sees("Nicht mehr reizen dürfen: ")
    expect(table.page.locator("#turn")).to_contain_text("Spiel 5")
    expect(table.page.locator("#declarers button:enabled")).to_have_count(1)
    phone.enter(table.page, 2, "clubs", 1)
    phone.expect_saved(table.page, 5)
    return [(2, 24)]


def a_ruling_is_appealed(table, anton):
    """Seat 2 is said to have lost the first game, hearts with 1."""
    table.click("Schiedsrichter rufen", "Es geht um ein früheres Spiel")
    table.page.locator("#dialog").get_by_role("button", name="Spiel 1").click()
    phone.answer(table.page, "Schiedsrichter rufen")
    anton.hit(anton.page.get_by_role("button", name="Tisch 1, Spiel 1"))
    anton.click("Ohne Regelberater entscheiden", "Spiel werten")
    anton.page.click("#lost")
    anton.sees("−40")
    anton.click("So entscheiden")
    table.sees("Herz mit 1 ist verloren")
    table.click("Begründung und Einspruch")
    table.page.get_by_role("radio").nth(1).check()
    table.type("Begründung", "Ich hatte 61 Augen.")
    table.click("Einspruch einlegen")
    table.sees("Ihr Einspruch ist eingegangen")


def type_paper_sums(helga, sheet):
    expect(helga.page.get_by_label("Spielpunkte von Platz 1")).to_be_focused()
    figures = [
        *(figure for seat in sheet.paper_sums() for figure in seat),
        sheet.games.count((None, 0)),
        len(sheet.games),
    ]
    with helga.page.expect_navigation():
        helga.page.keyboard.type("".join(f"{figure}\n" for figure in figures))


def type_paper_lists(helga, sheets):
    helga.click("Papierlisten")
    expect(helga.page.locator("#table")).to_be_focused()
    with helga.page.expect_navigation():
        helga.page.keyboard.type(f"{ON_PAPER[0]}\n")
    for table in ON_PAPER:
        type_paper_sums(helga, sheets[table])
        helga.sees(f"Tisch {table} ist gespeichert")
        if table != ON_PAPER[-1]:
            helga.page.keyboard.press("Enter")


def a_paper_game_is_passed_afterwards(helga, anton, sheet):
    anton.click("Streitfälle", "Streitfall eröffnen")
    anton.type("Tisch", "12")
    anton.type("Spiel", "1")
    anton.click("Eröffnen", "Spiel einpassen")
    anton.sees("Dieses Spiel zählt vom Papier")
    anton.click("So entscheiden")
    helga.click("Papierlisten")
    helga.sees("An diesen Tischen ist etwas zu klären: 12.")
    helga.hit(helga.page.locator("main").get_by_role("link", name="Zu klären"))
    helga.sees("Spiel 1 soll so zählen: eingepasst.")
    helga.click("Eintippen, was auf dem Papier steht")
    declarer, score = sheet.games[0]
    helga.page.get_by_label(sheet.names[declarer - 1]).check()
    helga.type("Wert auf dem Papier", str(score))
    helga.click("Speichern")
    sheet.games[0] = (None, 0)
    expect(helga.page.locator("main h2")).to_have_text(["Serie 1, Tisch 1"])  # the appeal is left
    helga.click("Papierlisten")
    helga.sees("Abgegeben (20)")


def play_the_first_series(hall, helga, anton):
    sheets = start_series(hall, helga, 1)
    print_paper_lists(hall, helga, sheets)
    anton.click("Turniere")
    anton.hit(anton.page.get_by_role("link", name="Preisskat"))
    anton.click("Streitfälle")
    table = hall.device(f"/t/{sheets[1].code}/")
    sheets[1].games[:5] = (
        play_while_the_router_is_off(table) + the_defenders_resign(table) + the_skat_wanders(table, anton)
    )
    a_ruling_is_appealed(table, anton)
    sheets[1].games[0] = (2, -40)
    for number in ON_PHONES:
        hall.send_games(sheets[number], first=6 if number == 1 else 1)
    type_paper_lists(helga, sheets)
    a_paper_game_is_passed_afterwards(helga, anton, sheets[12])
    return sheets[1]


def expect_ranking(hall, helga):
    helga.click("Rangliste")
    rows = ranked(helga)
    if len(rows) < len(PLAYERS):
        helga.hit(helga.page.get_by_role("link", name="Weiter"))
        rows += ranked(helga)
    assert dict(rows) == hall.totals()
    assert [total for _, total in rows] == sorted(hall.totals().values(), reverse=True)
    return rows


def move_to_the_spare_laptop(hall, backup):
    helga = hall.switch_on("ersatz")
    helga.click("Ich habe eine Sicherung von einem anderen Rechner")
    helga.page.get_by_label("Sicherungsdatei").set_input_files(backup)
    helga.type("Ihr Name", "Helga")
    sign_up(helga, "helga", "Wiederherstellen")
    helga.sees("Die Sicherung ist wiederhergestellt")
    helga.click("Turniere")
    helga.hit(helga.page.get_by_role("link", name="Preisskat"))
    return helga


def the_appeal_succeeds(helga):
    helga.click("Streitfälle")
    helga.sees("Nicht mehr reizen dürfen: Mittelhand, Hinterhand")
    helga.hit(helga.page.get_by_role("link", name="Tisch 1, Spiel 1"))
    helga.sees("Ich hatte 61 Augen.")
    helga.click("Die Liste gilt wie vor dem Streit", "So entscheiden")
    helga.sees("Entscheidung: Schiedsgericht")


def give_prizes(hall, helga, rows):
    helga.click("Kasse", "Preise", "Preisplan vorschlagen", "Vorschlagen")
    expect(helga.page.locator("tr[id^=prize-]").first).to_contain_text(rows[0][0])
    helga.click("Ausgeben")
    assert rows[0][0] in words_of(hall.pdf_behind(helga, "Liste zum Unterschreiben"))
    helga.click("Drucken")
    helga.type("Urkunden bis Platz", "83")
    helga.click("Urkunden")
    certificates = pages_of(hall.pdf_behind(helga, "Datei öffnen"))
    for rank, (page, (name, total)) in enumerate(zip(certificates, rows, strict=True), 1):
        assert all(words in page for words in (name, f"{rank}. Platz", f"mit {total:.0f} Punkten".replace("-", "−")))


def test_a_preisskat(hall, tmp_path):
    (stick := tmp_path / "stick").mkdir()
    helga = hall.switch_on("saal")
    anton = set_up_the_club(hall, helga, stick)
    enter_players_and_teams(helga)
    first_table = play_the_first_series(hall, helga, anton)
    helga.click("Übersicht", "Serie 1 abschließen")
    helga.sees("An diesen Tischen ist noch etwas offen")
    helga.click("Trotzdem abschließen")
    before = expect_ranking(hall, helga)
    eventually(lambda: len(list(stick.rglob("*_series.vorhand"))) == 2)  # seated, and closed
    hall.server.kill()

    helga = move_to_the_spare_laptop(hall, max(stick.rglob("*_series.vorhand")))
    assert expect_ranking(hall, helga) == before
    assert hall.audit() == {"lists": 21, "differences": [], "questions": 1}  # the appeal
    the_appeal_succeeds(helga)
    first_table.games[0] = (2, 20)
    phone.expect_totals(hall.device(f"/t/{first_table.code}/").page, first_table.totals())

    sheets = start_series(hall, helga, 2)
    for number in ON_PHONES:
        hall.send_games(sheets[number])
    type_paper_lists(helga, sheets)
    helga.click("Übersicht", "Serie 2 abschließen")
    helga.sees("Alle Serien sind gespielt")
    rows, totals = expect_ranking(hall, helga), hall.totals()
    player = hall.device(helga.page.get_by_role("link", name="Mannschaft").get_attribute("href"))
    for team, members in TEAMS.items():
        total = str(sum(totals[name] for name in members)).replace("-", "−")
        expect(player.page.get_by_role("row", name=team).locator("td").last).to_have_text(total)
    give_prizes(hall, helga, rows)
    assert hall.audit() == {"lists": 42, "differences": [], "questions": 0}
