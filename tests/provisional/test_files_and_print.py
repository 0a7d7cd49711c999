import pytest
from django.urls import reverse

from skat.rules.facts import Book
from tests.core.acts import WON, play
from tests.printouts.reading import pages_of, words_of
from tests.provisional.evening import WORD, csv_rows, get, marked_cells, next_series
from tournaments.events.series import close_series
from tournaments.lists.sheets.reading import read_game_list
from tournaments.lists.sheets.writing import list_sheet
from tournaments.printouts.orders import Order
from tournaments.seasons.sheets.reading import read_series_totals


def printed(evening, kind, **options):
    return Order(evening.event.pk, kind, None, **options).pdf()


def test_the_rankings_download_has_a_further_column_only_while_it_is_needed(client, evening):
    asked = get(client, "export-ranking", evening.event.key, format="csv")
    assert marked_cells(asked, 2) == ["Vor2 Nach2"]
    assert words_of(printed(evening, "ranking")).count(f"192 {WORD}") == 1
    evening.settle()
    settled = get(client, "export-ranking", evening.event.key, format="csv")
    assert csv_rows(settled) == [row[:-1] for row in csv_rows(asked)]


@pytest.mark.parametrize("language", ["de", "en"])
@pytest.mark.parametrize(("format", "row"), [("csv", 3), ("xlsx", 5)])
def test_a_marked_ranking_imports_again_with_a_warning(client, evening, format, row, language):
    address = reverse("export-ranking", args=[evening.event.key])
    file = client.get(address, {"format": format}, headers={"Accept-Language": language}).content
    results, notes = read_series_totals(file)
    assert [each.series for each in results[:3]] == [{1: 70, 2: 170}, {1: 122, 2: 70}, {1: 72, 2: 0}]
    assert notes[-1].endswith((f"als endgültig: {row}.", f"once imported: {row}."))


@pytest.mark.parametrize("format", ["csv", "xlsx"])
def test_a_marked_list_imports_again(directing, evening, format):
    file = get(directing, "export-list", evening.game_list.pk, format=format).content
    games, notes = read_game_list(file, evening.game_list.rota, Book.ISKO_2018)
    assert ([game.verdict.score for game in games], WORD in notes[-1]) == ([20, 120, 0, 0], True)


def test_a_list_marks_the_game_in_question_and_its_declarers_total(directing, evening):
    asked = get(directing, "export-list", evening.game_list.pk, format="csv")
    assert marked_cells(asked, 0) == ["1"]
    totals = "Vor1 Nach1 0, Vor2 Nach2 70 (vorläufig), Vor3 Nach3 170, Vor4 Nach4 0"
    assert list_sheet(evening.game_list).subtitle == totals
    evening.settle()
    settled = get(directing, "export-list", evening.game_list.pk, format="csv")
    assert csv_rows(settled) == [row[:-1] for row in csv_rows(asked)]


def test_a_short_list_is_marked_as_a_whole(directing, director, event):
    series = next_series(event, director)
    play(game_list := series.lists.get(), (2, WON), (3, WON))
    close_series(series, director, despite_unsettled=True)
    assert marked_cells(get(directing, "export-list", game_list.pk, format="csv"), 0) == ["1", "2"]


def test_a_filled_list_marks_the_seat(evening):
    asked, other = pages_of(printed(evening, "filled", series=2))
    assert ("Punkte vorläufig: Platz 2" in asked, asked.count(WORD), WORD in other) == (True, 2, False)
    assert WORD not in words_of(printed(evening, "lists", series=2))


def test_a_certificate_is_provisional_while_a_rival_could_pass(evening):
    assert [WORD in page for page in pages_of(printed(evening, "certificates"))] == [True] * 3
    first_series = evening.side("everyone", only_series=[1])
    assert WORD not in words_of(printed(evening, "certificates", side=first_series.pk))
    evening.settle()
    assert WORD not in words_of(printed(evening, "certificates"))
