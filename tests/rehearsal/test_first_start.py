"""From the first start of the real server to the final ranking."""

from tests.hosting.running import Installation
from tests.rehearsal.club import Laptop, Tables, ranked

NAMES = [
    *("Helga Brandt", "Jörg Köhler", "Ute Lenz", "Horst Weiß", "Gisela Ott", "Klaus Zander", "Inge Öhm"),
    *("Dieter Fuchs", "Renate Voß", "Uwe Adler", "Karl von Berg", "Erika Sommer", "Heinz Nagel", "Ayşe Demir"),
]


def test_fourteen_players_and_two_series_from_an_empty_data_folder(browser, tmp_path):
    with Installation(tmp_path) as vorhand, browser.new_context(locale="de-DE") as context:
        vorhand.start()
        page = context.new_page()
        page.on("dialog", lambda dialog: dialog.accept())
        page.goto(f"http://127.0.0.1:{vorhand.port}{vorhand.printed_paths()[0]}")
        helga, tables = Laptop(page), Tables(rounds=12)

        helga.type("Name des Vereins", "Reizende Buben")
        helga.type("Ihr Name", "Helga Brandt")
        helga.type("Anmeldename", "helga")
        helga.type("Neues Passwort", "vier Buben", then="Enter")
        helga.click("Neues Turnier", "Anlegen")
        for name in NAMES:
            helga.type("Wer ist gekommen?", name, then="Enter")
            helga.sees(f"{name} ist angemeldet.")
        helga.click("Fertig, zu den Tischen", "Serie 1 setzen", "Veröffentlichen und starten")
        helga.sees("Serie 1 läuft")
        assert helga.clicks <= 5  # and the keys of the four answers and fourteen names

        tables.play_series(helga, tables=4)
        assert [len(names) for names, _ in tables.lists] == [4, 4, 3, 3]
        after_one = tables.totals()
        helga.click("Serie 1 abschließen", "Serie 2 setzen", "Veröffentlichen und starten")
        tables.play_series(helga, tables=4)
        assert max(after_one, key=after_one.get) in tables.lists[4][0]
        helga.click("Serie 2 abschließen", "Endstand ansehen")

        final = ranked(helga)
        assert dict(final) == tables.totals()
        assert sorted(dict(final)) == sorted(NAMES)
        assert final == sorted(final, key=lambda row: -row[1])
