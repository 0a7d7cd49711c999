"""A league day with a substitute, from making the league to its table."""

from collections import Counter

from django.urls import reverse
from playwright.sync_api import expect

from tests.rehearsal.club import Laptop
from tests.support import build
from tests.support.browser import assert_accessible
from tournaments.core.audit import Audit, audit
from tournaments.models import GameList

SQUADS = {
    "Herz Dame Aue": ["Anna Adler", "Arno Amsel", "Astrid Auer", "Axel Arndt", "Agnes Abel"],
    "Pik Sieben Bonn": ["Berta Bach", "Bodo Birk", "Britta Boll", "Bernd Busch"],
    "Karo Ass Celle": ["Carla Conrad", "Claus Cramer", "Cora Claas", "Curt Cordes"],
    "Kreuz Bube Daun": ["Dora Dietz", "Dirk Dorn", "Doris Dahl", "Detlef Damm"],
}
AUE, BONN, CELLE, DAUN = SQUADS
TEAM_OF = {name[0]: team for team, names in SQUADS.items() for name in names}


def cells(page, name, within="main"):
    return page.locator(within).get_by_role("row", name=name).first.locator("th, td").all_inner_texts()


def teams_at(game_list):
    return [TEAM_OF[seat.entry.player.first_name[0]] for seat in game_list.seats.order_by("number")]


def play_round(series, winner, loser):
    """At each table one team wins a grand with 1, and another loses one. Returns the teams' sums."""
    sums = Counter()
    for game_list in GameList.objects.filter(series__number=series):
        teams, to_play = teams_at(game_list), [(winner, True), (loser, False)]
        assert sorted(teams) == sorted(SQUADS)
        for dealer in teams:
            if to_play and to_play[0][0] != dealer:
                team, won = to_play.pop(0)
                build.play(game_list, teams.index(team) + 1, game="grand", matadors=1, won=won)
            else:
                build.play(game_list, ending="passed")
        sums.update({team: -96 - 50 if team == loser else 30 + (48 + 50) * (team == winner) for team in teams})
    return sums


def type_squads(laptop):
    for team, names in SQUADS.items():
        lines = laptop.page.get_by_role("region", name=team).get_by_role("combobox")
        for index, name in enumerate(names):
            lines.nth(index).fill(name)
    assert_accessible(laptop.page)
    laptop.click("Aufstellung speichern")


def start(laptop, series):
    page = laptop.page
    page.get_by_text("Weitere Einstellungen").click()
    page.get_by_label("Runden").fill("1")
    laptop.click(f"Serie {series} setzen")
    assert_accessible(page)
    laptop.click("Veröffentlichen und starten")
    laptop.sees(f"Serie {series} läuft")


def test_a_league_day_with_a_substitute(open_page, director):
    page = open_page(reverse("club", args=[director.club_id]), by=director, screen="laptop")
    laptop = Laptop(page)
    laptop.click("Liga", "Neue Liga")
    page.get_by_label("Name der Liga").fill("Kreisliga")
    page.get_by_label("Mannschaften").fill("\n".join(SQUADS))
    page.get_by_label("Serien je Spieltag").fill("2")
    laptop.click("Anlegen und Spielplan erstellen")
    page.get_by_role("link", name="Gruppe 1").first.click()
    laptop.click("Diese Gruppe spielt hier", "Spieltag anlegen")
    type_squads(laptop)

    # Anna falls ill before the first game is dealt, and Agnes comes in for her.
    start(laptop, 1)
    page.get_by_role("link", name="Anna Adler").click()
    laptop.click("Ersatz, Vierter, falscher Tisch")
    page.get_by_role("link", name="Ein Ersatz springt ein").click()
    page.get_by_label(f"Anna Adler ({AUE})").check()
    expect(page.locator("main")).to_contain_text(f"Auf der Ersatzbank: Agnes Abel ({AUE})")
    page.get_by_label("Wer springt ein?").fill("Agnes Abel")
    laptop.click("Ersatz eintragen")
    laptop.sees("Anna Adler ausgewechselt")
    assert play_round(1, AUE, DAUN) == {AUE: 512, BONN: 120, CELLE: 120, DAUN: -584}
    laptop.click("Übersicht", "Serie 1 abschließen")

    # Between the series Bonn brings on someone whom nobody had listed.
    laptop.click("Aufstellung ändern")
    bonn = page.get_by_role("region", name=BONN)
    bonn.get_by_label("Bodo Birk").uncheck()
    bonn.get_by_label("Neu im Kader").fill("Bruno Beck")
    laptop.click("Aufstellung speichern")
    start(laptop, 2)
    tables = page.locator("main").inner_text()
    assert [name in tables for name in ("Agnes Abel", "Bruno Beck", "Anna Adler", "Bodo Birk")] == [1, 1, 0, 0]
    assert play_round(2, BONN, CELLE) == {AUE: 120, BONN: 512, CELLE: -584, DAUN: 120}
    laptop.click("Serie 2 abschließen", "Spielbericht")

    aue = f"section:has(h2:has-text('{AUE}'))"
    assert cells(page, "Anna Adler", aue) == ["Anna Adler", "128", "–", "128"]
    assert cells(page, "Agnes Abel", aue) == ["Agnes Abel", "–", "30", "30"]
    assert cells(page, "Punkte", aue) == ["Punkte", "3:0", "1,5:1,5", "4,5:1,5"]
    expect(page.locator(aue)).to_contain_text("Serie 1, ab Spiel 1: Agnes Abel für Anna Adler")
    assert_accessible(page)

    page.locator("main").get_by_role("link", name="Kreisliga").click()
    assert [cells(page, team) for team in SQUADS] == [
        ["1", AUE, "2", "4,5:1,5", "632"],
        ["1", BONN, "2", "4,5:1,5", "632"],
        ["3", CELLE, "2", "1,5:4,5", "−464"],
        ["3", DAUN, "2", "1,5:4,5", "−464"],
    ]
    visitor = open_page(page.get_by_role("link", name="Öffentliche Seite").get_attribute("href"))
    assert_accessible(visitor)
    visitor.get_by_role("link", name="Gruppe 1").first.click()
    expect(visitor.locator("main")).to_contain_text("Bruno Beck")
    assert_accessible(visitor)
    assert audit() == Audit(lists=8, differences=[], questions=0)


def test_a_league_day_from_the_preset_needs_no_league(open_page, director):
    laptop = Laptop(open_page(reverse("club", args=[director.club_id]), by=director, screen="laptop"))
    laptop.click("Neues Turnier")
    laptop.tick("Ligaspieltag")
    laptop.click("Anlegen")
    laptop.page.get_by_role("textbox", name="Mannschaften").fill("\n".join(SQUADS))
    laptop.click("Weiter zur Aufstellung")
    type_squads(laptop)
    start(laptop, 1)
    play_round(1, CELLE, BONN)
    laptop.click("Serie 1 abschließen", "Ligatabelle")
    assert [cells(laptop.page, team)[3] for team in SQUADS] == ["1,5:1,5", "0:3", "3:0", "1,5:1,5"]
    assert audit() == Audit(lists=4, differences=[], questions=0)
