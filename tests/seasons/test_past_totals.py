from datetime import date

import pytest

from tests.exchange.samples import SAVED
from tests.support import build
from tournaments.events.penalties import penalise
from tournaments.events.series import close_series
from tournaments.models import Entry, Event, Player
from tournaments.results.ranking import ranking
from tournaments.seasons.sheets.reading import read_series_totals
from tournaments.web.jinja import url

BY_RESULT = [
    ["Datum", "Serie", "Name", "Punkte"],
    ["03.05.2019", "1", "Jörg Köhler", "1.071"],
    ["03.05.2019", "2", "Jörg Köhler", "-20"],
    ["03.05.2019", "1", "Ute Lenz", "1100"],
    ["10.05.2019", "1", "Ute Lenz", "0"],
]
FORMS = {
    "a row a result": SAVED["German Excel"](BY_RESULT),
    "a row a night": "Name;Datum;1. Serie;2. Serie;Summe\nKöhler, Jörg;3.5.19;1071;-20;1051\nUte Lenz;3.5.19;1100;-;\n"
    "Ute Lenz;10.5.19;0;;0",
    "a column a series": "Platz;Name;03.05.2019;03.05.2019 Serie 2;2019-05-10\n1;Ute Lenz;1100;;0\n"
    "2;Jörg Köhler;1071;-20;",
}


@pytest.fixture
def path(director):
    return url("import-totals", director.club_id)


@pytest.mark.parametrize("way", SAVED)
def test_a_file_as_people_save_it_gives_the_same_results(way):
    results, _ = read_series_totals(SAVED[way](BY_RESULT))
    expected = [("Köhler", 3, {1: 1071}), ("Köhler", 3, {2: -20}), ("Lenz", 3, {1: 1100}), ("Lenz", 10, {1: 0})]
    assert [(result.person.last_name, result.day.day, result.series) for result in results] == expected


@pytest.mark.parametrize("form", FORMS)
def test_each_day_becomes_a_closed_event_of_the_season(upload, path, director, form):
    member = director.club.players.create(first_name="Ute", last_name="Lenz")
    upload(path, FORMS[form], name="Abend", new_season="2019")
    events = director.club.seasons.get(name="2019").events.all()
    assert {event.date: [(row.name, row.series) for row in ranking(event).rows] for event in events} == {
        date(2019, 5, 3): [("Ute Lenz", {1: 1100}), ("Jörg Köhler", {1: 1071, 2: -20})],
        date(2019, 5, 10): [("Ute Lenz", {1: 0})],
    }
    assert (member.entries.count(), Player.objects.count()) == (2, 2)
    assert "doppelt zählen" in upload(path, FORMS[form], name="Abend").text


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("Name;Punkte\nOtt;900", "nennt kein Datum"),
        ("Name;Datum;Punkte\nOtt;3.5.19;900\nOtt;3.5.19;800", "Zeile 3: „Ott“ hat für diese Serie schon ein Ergebnis"),
        ("Name;Datum;Punkte\nOtt;3.5.19;900\nAlt;;800", "Zeile 3: Die Spalte „Datum“ ist leer"),
        ("Name;Datum;Punkte\nOtt;3.5.19;900,5", "Zeile 2: In der Spalte „Punkte“"),
        ("Name;Serie 1;Serie 2;Gesamt\nOtt;900;800;1600", "Die Serien ergeben zusammen 1700"),
        ("Name;Verein;3.5.19;4.5.19\nOtt;;1;\nAlt;;1;\nOtt;Aue;;2\nOtt;Suhl;;3", "Zeile 5: „Ott“ hat andere Angaben"),
        ("Name;Verein\nOtt;Aue", "Spalte mit den Punkten fehlt"),
    ],
)
def test_what_is_unclear_is_named_and_nothing_is_stored(upload, path, director, text, message):
    assert message in upload(path, text, name="Abend", new_season="2019").text
    assert not (Event.objects.exists() or Player.objects.exists() or director.club.seasons.exists())


def shown(event):
    return [(r.rank, r.start_number, r.name, r.club, r.total, r.won, r.lost) for r in ranking(event).rows]


@pytest.mark.parametrize(("format", "language"), [("csv", "de"), ("xlsx", "en")])
def test_an_exported_ranking_imports_again_to_the_same_ranking(upload, path, client, format, language):
    host = build.director("Anderswo")
    event = build.event(host, players=11)
    entries = list(event.entries.all())
    Player.objects.filter(entries__in=entries[:2]).update(first_name="Jörg", last_name="Köhler")
    Player.objects.filter(entries=entries[2]).update(first_name="=Max", birth_date=date.today())
    for _series in range(2):
        series = build.running_series(event, host)
        for table in series.lists.all():
            build.play(table, game="grand", matadors=table.table, won=table.table != 2)
        close_series(series, host, despite_unsettled=True)
        best = ranking(event).rows[0].entry_id
        Entry.objects.filter(pk=best, cut_after=None).update(status="cut", cut_after=series.number)
    penalise(entries[3], "points", 25, "zu spät", host)
    penalise(entries[4], "exclusion", 0, "Streit", host)
    exported = client.get(url("export-ranking", event.key, format=format), headers={"accept-language": language})
    assert upload(path, exported.content, name="Kopie", day="2020-01-01").status_code == 302
    copy = Event.objects.get(name="Kopie")
    assert shown(copy) == shown(event)
    assert copy.entries.get(status="excluded").start_number == entries[4].start_number
