import re
from dataclasses import replace
from uuid import uuid4

import pytest
from django.urls import reverse

from skat.rules.facts import Facts
from skat.rules.paper import SeatSums, Sums
from tests.support import build
from tests.support.sample_list import GAMES, TOTALS
from tournaments.core.ledger import current
from tournaments.core.refusals import Conflict, Doubtful, Forbidden, Refused
from tournaments.events.series import close_series
from tournaments.lists.games import enter_game
from tournaments.lists.paper.sums import enter_sums, withdraw_sums
from tournaments.lists.questions import answer_question
from tournaments.models import Substitution

NOTHING = SeatSums(0, 0, 0)
SEATS = (SeatSums(421, 11, 1, 1071), SeatSums(9, 9, 5, 239), SeatSums(275, 6, 0, 755), SeatSums(595, 8, 0, 1175))
PAPER = Sums(1, 40, 0, SEATS)


@pytest.fixture
def game_list(event, director):
    return build.running_series(event, director, rounds=10).lists.get()


def with_first(seat):
    return replace(PAPER, seats=(seat, *SEATS[1:]))


def warnings_for(game_list, sums, by):
    with pytest.raises(Doubtful) as doubt:
        enter_sums(game_list, sums, by)
    return doubt.value.warnings


def asked(game_list):
    return [(each.kind, [line.number for line in each.lines]) for each in build.questions(game_list)]


def send(game_list, count):
    for number, (seat, facts) in enumerate(GAMES[:count], 1):
        enter_game(game_list, uuid4(), number, seat, Facts(**facts), None, waited=True)


def test_paper_sums_give_the_totals_and_hand_the_list_in(game_list, director):
    enter_sums(game_list, replace(PAPER, plus=1604, minus=304), director)
    assert build.totals(game_list) == TOTALS
    assert (current(game_list).confirmed, current(game_list).dealt) == (True, 40)


@pytest.mark.parametrize(
    ("sums", "cause"),
    [
        (replace(PAPER, passed=1), "ergeben 41, gegeben wurden aber 40"),
        (replace(PAPER, plus=1600, minus=304), "ergibt 1296, die Spielpunkte zusammen aber 1300"),
        (replace(PAPER, last_game=41, passed=1), "40 Spiele"),
        (replace(PAPER, first_game=3), "Spiel 1 ohne Eintrag"),
        (replace(PAPER, first_game=41), "nicht nach dem letzten"),
        (Sums(1, 4, 4, (SeatSums(20, 0, 0), *[NOTHING] * 3)), "Spielpunkte, aber kein Spiel"),
        (Sums(1, 4, 0, (SeatSums(99, 4, 0), *[NOTHING] * 3)), "nur in 3 Spielen"),
    ],
)
def test_sums_that_cannot_be_are_refused(game_list, director, sums, cause):
    with pytest.raises(Refused, match=cause):
        enter_sums(game_list, sums, director)
    assert not game_list.paper_sums.exists()


def test_a_wrong_written_total_is_shown_and_ours_counts(game_list, director):
    sums = with_first(SeatSums(421, 11, 1, 1081))
    warnings = warnings_for(game_list, sums, director)
    assert warnings == ["Platz 1: Auf der Liste steht 1081, nachgerechnet sind es 1071."]
    enter_sums(game_list, sums, director, accepted=warnings)
    assert build.totals(game_list) == TOTALS


def test_accepting_one_warning_accepts_no_other(game_list, director):
    warnings = warnings_for(game_list, with_first(SeatSums(421, 11, 1, 1081)), director)
    with pytest.raises(Doubtful, match="4210 Spielpunkte sind ungewöhnlich"):
        enter_sums(game_list, with_first(SeatSums(4210, 11, 1)), director, accepted=warnings)


def test_overwriting_is_warned_of_and_the_list_counts_once(game_list, director):
    send(game_list, 5)
    warnings = warnings_for(game_list, PAPER, director)
    assert warnings == ["5 einzeln eingetragene Spiele zählen dann nicht mehr."]
    enter_sums(game_list, PAPER, director, accepted=warnings)
    better = with_first(SeatSums(431, 11, 1, 1081))
    enter_sums(game_list, better, director, accepted=warnings_for(game_list, better, director))
    assert build.totals(game_list) == [1081, *TOTALS[1:]]
    assert list(game_list.paper_sums.order_by("pk").values_list("withdrawn", flat=True)) == [True, False]


# The first four games: seat 2 wins 30 and loses 54, seat 4 wins 72, seat 1 wins 33.
FRESH_SHEET = (SeatSums(388, 10, 1, 958), SeatSums(33, 8, 4, 263), SeatSums(275, 6, 0, 725), SeatSums(523, 7, 0, 1023))


@pytest.mark.parametrize("seats", [SEATS, FRESH_SHEET], ids=["carried over", "fresh sheet"])
def test_from_phone_to_paper(game_list, director, seats):
    send(game_list, 4)
    enter_sums(game_list, Sums(5, 40, 0, seats), director)
    assert build.totals(game_list) == TOTALS


def test_from_paper_to_phone_and_the_paper_taken_back(game_list, director):
    sums = Sums(1, 4, 3, (SeatSums(33, 1, 0, 83), *[NOTHING] * 3))
    paper_sums = enter_sums(game_list, sums, director, plays_on=True)
    assert build.play(game_list).number == 5
    assert build.totals(game_list) == [83, 70, 0, 0]
    withdraw_sums(paper_sums, director)
    assert build.totals(game_list) == [0, 70, 0, 0]
    assert asked(game_list) == [("open-line", [number]) for number in (1, 2, 3, 4)]


def test_late_games_wait_until_the_desk_upholds_the_paper(game_list, director):
    enter_sums(game_list, PAPER, director)
    send(game_list, 2)
    assert (build.totals(game_list), asked(game_list)) == (TOTALS, [("late-games", [1, 2])])
    (question,) = build.questions(game_list)
    answer_question(game_list, question.key, "stands", director)
    assert (build.totals(game_list), asked(game_list)) == (TOTALS, [])
    with pytest.raises(Conflict):
        answer_question(game_list, question.key, "games", director)


def test_late_games_count_once_the_paper_is_withdrawn(game_list, director, directing):
    paper_sums = enter_sums(game_list, PAPER, director)
    send(game_list, 2)
    assert "Das Papier zählt" in directing.get(f"/events/{game_list.series.event_id}/questions/").text
    directing.post(f"/footers/{paper_sums.pk}/withdraw/")
    assert (build.totals(game_list), asked(game_list)) == ([0, 80, 0, 122], [])


def test_the_games_count_and_the_rest_comes_from_the_paper(game_list, director, directing):
    paper_sums = enter_sums(game_list, PAPER, director)
    send(game_list, 4)
    address = f"/lists/{game_list.pk}/footer/?footer={paper_sums.pk}&first=5"
    boxes = dict(re.findall(r'name="(\w+)" value="([^"]*)"', directing.get(address).text))
    accepted = re.findall(r'name="accepted" value="([^"]*)"', directing.post(address, boxes).text)
    assert directing.post(address, boxes | {"accepted": accepted}).status_code == 302
    assert (build.totals(game_list), asked(game_list)) == (TOTALS, [])
    stored = game_list.paper_sums.get(withdrawn=False)
    assert (stored.first_game, stored.seats[0]) == (5, {"points": 421, "won": 11, "lost": 1, "written": 1071})


def test_a_bad_figure_is_named_and_the_others_are_kept(game_list, directing):
    boxes = {"points_1": "421", "won_1": "elf", "first_game": 1, "last_game": 40}
    page = directing.post(f"/lists/{game_list.pk}/footer/", boxes)
    assert page.status_code == 422
    assert all(text in page.text for text in ("Gewonnene Spiele von Platz 1: ", 'value="421"', 'value="elf"'))


def test_a_short_list_is_handed_in_only_after_a_warning(game_list, director):
    assert "erst 4 von 40" in warnings_for(game_list, Sums(1, 4, 4, (NOTHING,) * 4), director)[0]


def test_a_fourth_who_joins_splits_the_list_in_two(director, directing):
    event = build.event(director, players=3)
    game_list = build.running_series(event, director, rounds=2).lists.get()
    directing.post(reverse("fourth", args=[game_list.pk]), {"player": "Erna Spät", "first_game": 4})
    at_the_end = (SeatSums(-40, 0, 1, -60), SeatSums(48, 1, 0, 168), SeatSums(-36, 0, 1, -46), SeatSums(23, 1, 0, 103))
    with pytest.raises(Refused, match="Nach Spiel 3"):
        enter_sums(game_list, Sums(1, 7, 3, at_the_end), director)
    enter_sums(game_list, Sums(1, 3, 2, (SeatSums(-40, 0, 1), NOTHING, NOTHING)), director)
    assert not current(game_list).confirmed
    enter_sums(game_list, Sums(4, 7, 3, at_the_end), director)
    assert (build.totals(game_list), current(game_list).confirmed) == ([-60, 168, -46, 103], True)


def test_the_page_asks_for_one_stretch_after_the_other(game_list, directing):
    player = game_list.seats.get(number=1).entry.player
    Substitution.objects.create(game_list=game_list, seat=1, player=player, first_game=1, last_game=4, credited=False)
    address = f"/lists/{game_list.pk}/footer/"
    assert "Nach Spiel 4 ändert sich die Besetzung" in directing.get(address).text
    page = directing.post(address, {"first_game": 1, "last_game": 4, "passed": 4}, follow=True)
    assert all(box in page.text for box in ('name="first_game" value="5"', 'name="last_game" value="40"'))


def test_a_wrong_seat_scores_nothing_for_its_stretch(game_list, director):
    player = game_list.seats.get(number=1).entry.player
    Substitution.objects.create(game_list=game_list, seat=1, player=player, first_game=1, last_game=4, credited=False)
    start = (SeatSums(33, 1, 0), SeatSums(-24, 1, 1), NOTHING, SeatSums(72, 1, 0))
    enter_sums(game_list, Sums(1, 4, 0, start), director)
    enter_sums(game_list, Sums(5, 40, 0, SEATS), director)
    assert build.totals(game_list) == [958, *TOTALS[1:]]


def test_only_a_director_enters_sums_in_a_closed_series(game_list, director):
    close_series(game_list.series, director, despite_unsettled=True)
    with pytest.raises(Forbidden):
        enter_sums(game_list, PAPER, build.official(director.club, "Uwe", "scorekeeper"))
    enter_sums(game_list, PAPER, director)
    assert build.totals(game_list) == TOTALS
