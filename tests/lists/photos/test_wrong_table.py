from uuid import uuid4

import pytest

from rulings.cases import open_case
from skat.rules.paper import SeatSums, Sums
from tests.lists.photos.pages import ROUND, Tab
from tests.support import build
from tests.support.readings import accepted_photo, read_photo
from tournaments.core.ledger import current
from tournaments.core.refusals import Refused
from tournaments.events.series import close_series
from tournaments.lists.paper.sums import enter_sums
from tournaments.lists.photos.accepting import review_seen
from tournaments.lists.photos.handling import assign_photo
from tournaments.lists.photos.taking_back import take_back_photo
from tournaments.lists.questions import answer_question

pytestmark = pytest.mark.usefixtures("no_worker")
NAMES = "Stehen diese Namen auf dem Blatt"


@pytest.fixture
def long_lists(director):
    return list(build.running_series(build.event(director, players=8, rounds=2), director).lists.all())


def test_a_table_that_was_typed_is_asked_for_its_names(directing, director, two_tables):
    photo = read_photo(two_tables[0], director, ROUND)
    assert NAMES not in Tab(directing, photo).text
    assign_photo(photo, two_tables[1], director)
    type(photo).objects.update(state="read", reading=photo.reading)
    assert NAMES in Tab(directing, photo).text


def test_signs_of_another_tables_sheet_are_named(directing, director, long_lists):
    def page(game_list, codes, **reading):
        return Tab(directing, read_photo(game_list, director, codes, **reading)).text

    first, second = long_lists
    accepted_photo(first, director, ROUND * 2)
    assert "Stimmt der Tisch" not in page(first, ROUND * 2)
    assert "Dieselben Endergebnisse hat schon Serie 1, Tisch 1" in page(second, ROUND * 2)
    assert "Die meisten Spiele" in page(first, ["0"] * 8)
    assert "nur drei" in page(second, ["2h1"], written={1: 0, 2: 70, 3: 0})


def test_a_photo_is_taken_back_once_and_waits_for_its_table(directing, director, game_list):
    photo = accepted_photo(game_list, director, ROUND)
    path, seen = f"/photos/{photo.pk}/take-back/", {"seen": review_seen(photo, current(game_list))}
    assert path in directing.get(f"/photos/{photo.pk}/table/", follow=True).text
    assert "inzwischen etwas geändert" in directing.post(path, {"seen": 1}, follow=True).text
    assert "Zu welchem Tisch" in directing.post(path, seen, follow=True).text
    assert (build.lines(game_list), build.questions(game_list), current(game_list).confirmed) == ([], [], False)
    assert build.play(game_list).number == 1
    assert "nicht übernommen" in directing.post(path, seen, follow=True).text
    assert build.scores(game_list) == [20]


def test_what_the_list_had_stays_and_the_same_difference_is_asked_again(director, game_list):
    build.play(game_list), build.play(game_list)
    take_back_photo(accepted_photo(game_list, director, ROUND), director)
    assert (build.scores(game_list), build.questions(game_list)) == ([20, 20], [])
    photo = accepted_photo(game_list, director, ROUND)
    (question,) = build.questions(game_list)
    answer_question(game_list, question.key, "count", director)
    with pytest.raises(Refused, match="Spiel 2: Hier zählt inzwischen das Spiel vom Foto"):
        take_back_photo(photo, director)


def test_later_games_keep_their_numbers_behind_open_lines(director, game_list):
    photo = accepted_photo(game_list, director, ROUND[:1])
    build.play(game_list, by=director)
    take_back_photo(photo, director)
    assert (build.scores(game_list), build.provisional(game_list)) == ([0, 20], [1, 2, 3, 4])


def test_paper_sums_are_no_longer_questioned(director, game_list):
    enter_sums(game_list, Sums(1, 4, 0, tuple(SeatSums(each, 1, 0) for each in (22, 20, 96, 23))), director)
    take_back_photo(accepted_photo(game_list, director, ROUND), director)
    assert (build.totals(game_list), build.questions(game_list)) == ([72, 70, 146, 73], [])
    assert current(game_list).confirmed


def test_what_builds_on_a_photo_keeps_it(director, game_list):
    first, second = (accepted_photo(game_list, director, ROUND) for _ in range(2))
    with pytest.raises(Refused, match="das danach übernommen wurde"):
        take_back_photo(first, director)
    take_back_photo(second, director)
    open_case(game_list, uuid4(), 2, director)
    with pytest.raises(Refused, match="Streitfall"):
        take_back_photo(first, director)
    assert len(build.lines(game_list)) == 4


def test_a_closed_series_keeps_its_photos(director, game_list):
    photo = accepted_photo(game_list, director, ROUND)
    close_series(game_list.series, director)
    with pytest.raises(Refused, match="abgeschlossen"):
        take_back_photo(photo, director)
