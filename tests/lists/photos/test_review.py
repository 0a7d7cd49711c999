from itertools import product
from uuid import uuid4

import pytest

from rulings.cases import open_case
from rulings.decisions import decide
from rulings.models import Action, Level
from rulings.proposals import Order
from skat.photo.reading import Cause, Doubt
from skat.rules.house import House
from skat.rules.paper import SeatSums, Sums
from skat.rules.phrases import phrase
from tests.lists.photos.pages import ROUND, Tab
from tests.support import build
from tests.support.clauses import of_1999
from tests.support.readings import accepted_photo, read_photo
from tournaments.core.ledger import current
from tournaments.core.refusals import Refused
from tournaments.events.series import close_series
from tournaments.lists.paper.short_codes import read_code, write_code
from tournaments.lists.paper.sums import enter_sums
from tournaments.lists.paper.typed_lists import enter_codes
from tournaments.lists.totals.entering import enter_total

pytestmark = pytest.mark.usefixtures("no_worker")
TOTALS, SCORES = [72, 70, 122, 73], [20, 72, 23, 22]


def kinds(game_list):
    return [question.kind for question in build.questions(game_list)]


def test_every_game_survives_the_way_through_its_code():
    house = House(kontra=True, bock=True, ramsch=True)
    ticks = ("", "h", "s", "hssa", "sz", "hsszza", "ho", "k", "kk", "bb", "r59")
    games = map("".join, product(("1ka1", "2h-11", "3p2", "4kr-1", "5g4", "1n"), ticks, ("", "v", "bv")))
    for code in (*games, "0", "0b", "023-50ssj", "02d", "01-70bb"):
        assert read_code(write_code(*read_code(code, house)), house) == read_code(code, house), code


def test_only_doubtful_lines_are_shown_and_accepting_leads_to_the_next_photo(directing, director, two_tables):
    photo, following = (read_photo(each, director, ROUND, unsure=[3]) for each in two_tables)
    tab = Tab(directing, photo)
    assert tab.shown == [3]
    assert "gewinnt Null (+23)" in tab.text
    assert tab.press(show="all").shown == [1, 2, 3, 4]
    assert build.lines(two_tables[0]) == []

    assert tab.accept().address == f"/photos/{following.pk}/"
    assert build.totals(two_tables[0]) == TOTALS
    assert current(two_tables[0]).confirmed
    assert {each.by for each in two_tables[0].statements.all()} == {director}


def test_a_writers_mistake_is_shown_with_its_effect_and_stays_on_record(directing, director, game_list):
    doubt = Doubt(number=2, cause=Cause.MISTAKE, text=phrase("Hier steht 96 statt 72."), band=(26, 29))
    tab = Tab(directing, read_photo(game_list, director, ROUND, doubts=[doubt], written={1: 72, 3: 146}))
    assert tab.shown == [2]
    assert "Fehler auf dem Papier:</strong> Hier steht 96 statt 72." in tab.text
    assert "Platz 3: Auf dem Papier steht 146, die Spiele ergeben 122." in tab.text
    tab.accept()
    assert build.totals(game_list) == TOTALS
    assert f"/lists/{game_list.pk}/photos/" in directing.get(f"/lists/{game_list.pk}/").text
    assert "Spiel 2: Hier steht 96 statt 72." in directing.get(f"/lists/{game_list.pk}/photos/").text


def test_a_change_that_nobody_has_seen_the_effect_of_is_shown_first(directing, director, game_list):
    tab = Tab(directing, read_photo(game_list, director, ROUND, unsure=[1], written={2: 70}))
    tab.fields.setlist("code", ["2h2", *ROUND[1:]])
    assert "Auf dem Papier steht 70, die Spiele ergeben 80." in tab.accept().text
    assert build.lines(game_list) == []
    tab.accept()
    assert build.scores(game_list) == [30, 72, 23, 22]


def test_a_missed_line_is_inserted_and_a_surplus_one_dropped(directing, director, game_list):
    tab = Tab(directing, read_photo(game_list, director, ["3g2", "4n", "1p1", "0"], unsure=[1]))
    assert "Die Zeile ist leer" in tab.press(edit="insert 1").accept().text
    assert "ein Spiel 5 gibt es nicht" in tab.type(1, "2h1").accept().text
    assert "Diese Zeile wird nicht übernommen" in tab.press(edit="drop 5").text
    tab.accept()
    assert build.scores(game_list) == SCORES


def test_a_dealer_as_declarer_is_refused_until_the_line_is_changed_or_left_open(directing, director, game_list):
    tab = Tab(directing, read_photo(game_list, director, ["2h1", "2g2", "4n", "1p1"]))
    assert "Spiel 2: Platz 2 gibt dieses Spiel" in tab.accept().text
    assert build.lines(game_list) == []

    assert tab.press(edit="open 2").accept().address.endswith("/questions/")
    assert (kinds(game_list), build.provisional(game_list)) == (["open-line"], [1, 2, 3, 4])
    enter_codes(game_list, {2: "3g2"}, director)
    assert (build.totals(game_list), kinds(game_list)) == (TOTALS, [])


def test_a_short_list_says_so_and_may_be_played_on(directing, director, game_list):
    tab = Tab(directing, read_photo(game_list, director, ROUND[:2]))
    assert "erst 2 von 4 Spielen" in tab.text
    tab.press(accept="plays_on")
    assert build.play(game_list).number == 3


def test_a_later_sheet_waits_for_the_first_and_is_then_read_again(directing, director, game_list):
    second = read_photo(game_list, director, ROUND[2:], first=3)
    assert "zuerst das Blatt davor" in Tab(directing, second).accept().text
    assert build.lines(game_list) == []
    refused = read_photo(game_list, director, ROUND[2:], first=3)
    game_list.photos.filter(pk=refused.pk).update(state="unreadable", reading=None)
    accepted_photo(game_list, director, ROUND[:2])
    assert [each.state for each in game_list.photos.all()] == ["waiting", "waiting", "accepted"]

    Tab(directing, read_photo(game_list, director, ROUND[2:], first=3, written={2: 70})).accept()
    assert build.totals(game_list) == TOTALS


def test_games_on_the_list_are_not_doubled_and_a_difference_becomes_a_question(directing, director, game_list):
    build.play(game_list), build.play(game_list)
    tab = Tab(directing, read_photo(game_list, director, ROUND))
    assert tab.shown == [2]
    assert "Auf der Liste steht schon" in tab.text
    tab.accept()
    accepted_photo(game_list, director, ROUND)
    assert build.scores(game_list) == [20, 20, 23, 22]
    assert (kinds(game_list), build.provisional(game_list)) == (["objection"], [3])


def test_a_ruling_stands_and_a_line_in_dispute_is_left_to_the_referee(directing, director, game_list):
    case, _ = open_case(game_list, uuid4(), 1, None)
    decide(case, Level.REFEREE, Order(Action.PASS, clauses=of_1999("4.3.1"), text="Eingepasst."), director)
    open_case(game_list, uuid4(), 2, None)
    tab = Tab(directing, read_photo(game_list, director, ROUND))
    assert tab.shown == [1, 2]
    tab.accept()
    assert build.scores(game_list) == [0, 0, 23, 22]
    assert kinds(game_list) == ["objection", "case"]


@pytest.mark.parametrize(("points", "asked"), [(72, []), (96, ["late-games"])])
def test_paper_sums_go_on_counting_and_are_questioned_if_they_differ(director, game_list, points, asked):
    enter_sums(game_list, Sums(1, 4, 0, tuple(SeatSums(each, 1, 0) for each in (22, 20, points, 23))), director)
    accepted_photo(game_list, director, ROUND)
    assert (build.totals(game_list), kinds(game_list)) == ([72, 70, points + 50, 73], asked)


def test_a_typed_total_that_differs_becomes_a_question(director, game_list):
    enter_total(game_list.series, game_list.seats.get(number=1).entry, 99, director)
    accepted_photo(game_list, director, ROUND)
    assert (build.totals(game_list)[0], kinds(game_list)) == (99, ["totals-differ"])


def test_a_second_tab_or_tap_changes_nothing(directing, director, game_list):
    photo = read_photo(game_list, director, ROUND, unsure=[1])
    one, other = Tab(directing, photo), Tab(directing, photo).type(1, "2h2")
    one.accept()
    assert "schon übernommen" in other.accept().text
    assert "schon übernommen" in directing.post(f"/photos/{photo.pk}/discard/", follow=True).text
    assert (build.scores(game_list), game_list.statements.count()) == (SCORES, 4)


def test_a_game_that_arrives_meanwhile_has_to_be_seen(directing, director, game_list):
    tab = Tab(directing, read_photo(game_list, director, ROUND))
    build.play(game_list, 3)
    assert "inzwischen etwas geändert" in tab.accept().text
    assert (tab.shown, build.scores(game_list)) == ([1], [20])


def test_a_page_from_before_the_table_was_corrected_accepts_nothing(directing, director, two_tables):
    photo = read_photo(two_tables[0], director, ROUND)
    tab = Tab(directing, photo)
    directing.post(f"/photos/{photo.pk}/table/", {"series": 1, "table": 2})
    assert "wird gelesen" in Tab(directing, photo).text
    type(photo).objects.update(state="read", reading=photo.reading)
    assert "inzwischen etwas geändert" in tab.accept().text
    assert [build.lines(each) for each in two_tables] == [[], []]


def test_closing_a_series_tells_of_photos_that_wait(directing, director, game_list):
    accepted_photo(game_list, director, ROUND)
    read_photo(game_list, director, ROUND)
    with pytest.raises(Refused, match="noch nicht übernommen sind: 1"):
        close_series(game_list.series, director)
    assert "Fotos prüfen" in directing.post(f"/series/{game_list.series_id}/close/").text
    assert current(game_list).series.state == "running"
