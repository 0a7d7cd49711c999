from datetime import date

import pytest
from django.urls import reverse

from tests.lists.totals.acts import write, write_list
from tests.support import build
from tournaments.events.series import close_series
from tournaments.results.ranking import ranking
from tournaments.results.standings import Standing
from tournaments.results.ties import by_merit
from tournaments.seasons.sheets.importing import import_results
from tournaments.seasons.sheets.reading import read_series_totals
from tournaments.seasons.table import season_table
from tournaments.seating.starting import start_without_tables


def standing(lot, won, total=900):
    return Standing(lot, lot, lot, "", "", "playing", lot, None, total=total, won=won, lost=won and 1)


@pytest.mark.parametrize(
    ("games_won", "order", "by_lot"),
    [([5, 9, 7], [2, 3, 1], False), ([None, None], [1, 2], True), ([5, None, 9], [3, 2, 1], True)],
)
def test_the_lot_places_the_unknown_and_the_others_keep_their_order(games_won, order, by_lot):
    alone, *tied = by_merit([*(standing(lot, won) for lot, won in enumerate(games_won, 1)), standing(9, None, 901)])
    assert [(row.lot, row.by_lot) for row in tied] == [(lot, by_lot) for lot in order]
    assert not alone.by_lot


def test_page_print_and_api_say_so_and_a_season_shares_the_rank(director, client):
    director.club.seasons.create(name="2027")
    event = build.event(director, players=3)
    series = start_without_tables(event, director)
    for number, lot in ((1, 20), (2, 10)):
        event.entries.filter(start_number=number).update(lot=lot)
    write(series, director, {1: (900, 0), 2: (900, 4), 3: 100})
    close_series(series, director)
    rows = client.get(reverse("api:ranking", args=[event.key])).json()["rows"]
    assert [(row["start_number"], row["by_lot"]) for row in rows] == [(2, True), (1, True), (3, False)]
    page = client.get(reverse("ranking", args=[event.key])).text
    assert page.count("durch Los") == 2 and "gew." not in page
    assert client.get(reverse("export-ranking", args=[event.key]), {"format": "csv"}).text.count("durch Los") == 2
    assert [row.rank for row in season_table(event.season)] == [1, 1, 3]


def test_imported_results_keep_their_order_and_what_they_do_not_know(director):
    file = "Rang;Name;Serie 1;Serie 2;Gewonnen;Verloren\n1;Ute Alt;400;500;;\n2;Jan Berg;450;450;20;2\n"
    results, _notes = read_series_totals(file.encode())
    import_results(director.club, results, "Früher", date(2020, 1, 3), None, director)
    rows = ranking(director.club.events.get()).rows
    assert [(row.name, row.won, row.lost) for row in rows] == [("Ute Alt", None, None), ("Jan Berg", 20, 2)]


@pytest.mark.django_db(transaction=True)
def test_a_game_that_ends_such_a_tie_takes_the_mark_off(director):
    event = build.event(director, players=8)
    by_totals, by_phone = build.running_series(event, director).lists.all()
    write_list(by_totals, director, 70)
    for tied in (2, 0):  # hearts with 1 brings 20 and 50
        ranking(event)
        build.play(by_phone, 3)
        assert sum(row.by_lot for row in ranking(event).rows) == tied
