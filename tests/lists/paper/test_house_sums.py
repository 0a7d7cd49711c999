from dataclasses import replace

import pytest

from skat.rules.facts import Facts
from skat.rules.house import PUB_RULES, House
from skat.rules.paper import SeatSums, Sums
from skat.rules.statements import Outcome
from tests.support import build
from tests.support.pub_list import under
from tournaments.core.refusals import Doubtful, Refused
from tournaments.events.house import change_house
from tournaments.lists.corrections import correct_game
from tournaments.lists.paper.sum_checks import unlikely_figures
from tournaments.lists.paper.sums import enter_sums
from tournaments.lists.paper.typed_lists import enter_codes
from tournaments.lists.questions import answer_paper_line, answer_question
from tournaments.web.jinja import url

NOTHING = SeatSums(0, 0, 0)
STRICT = House(game_bonus=40, dealer_shares=False, dealer_credit=10)
# Seat 2 loses 40 while seat 1 deals, seat 1 wins 48, and seats 3 and 4 each deal a passed game.
CODES = {1: "2h1v", 2: "1g1", 3: "0", 4: "0"}
FOUR = [(48, 1, 0, 0, 0), (-40, 0, 1, 0, 0), (0, 0, 0, 1, 1), (0, 0, 0, 1, 1)]
TOTALS = [48 + 40, -40 - 40, 30 + 10, 30 + 10]
NAMES = ("points", "won", "lost", "others_lost", "passed_dealt")


def sums(seats=FOUR, first=1, last=4, passed=2):
    return Sums(first, last, passed, tuple(SeatSums(**dict(zip(NAMES, seat, strict=False))) for seat in seats))


def typed(seats):
    boxes = {f"{name}_{n}": v or "" for n, seat in enumerate(seats, 1) for name, v in zip(NAMES, seat, strict=True)}
    return boxes | {"first_game": 1, "last_game": 4, "passed": 2, "plays_on": 1}


def test_the_form_asks_for_the_counts_only_where_the_house_needs_them(directing, game_list):
    path = url("desk-footer", game_list.pk)
    assert not any(word in directing.get(path).text for word in ("others_lost", "passed_dealt", "Ramsch"))
    game_list = under(STRICT, game_list)
    assert all(name in directing.get(path).text for name in ("others_lost_4", "passed_dealt_4"))
    assert directing.post(path, typed(FOUR) | {"written_3": 40}).status_code == 302
    assert build.totals(game_list) == TOTALS


def test_many_a_ramsch_is_not_called_a_passed_deal():
    many = replace(sums([(120, 4, 0), (90, 3, 0), (0, 0, 0), (-250, 0, 0)], last=12, passed=5), house=PUB_RULES)
    assert list(unlikely_figures(many)) == ["5-mal Ramsch oder eingepasst ist ungewöhnlich oft."]


def test_counts_that_the_house_does_not_need_are_not_kept(game_list, director):
    row = enter_sums(game_list, sums(), director, plays_on=True)
    assert row.seats[2] == {"points": 0, "won": 0, "lost": 0, "written": None}


@pytest.mark.parametrize(
    ("third", "fourth", "cause"),
    [
        ((0, 0, 0), (0, 0, 0), "für jeden Platz an, wie viele Spiele er als Gegenspieler"),
        ((0, 0, 0, 1), (0, 0, 0, 1), "für jeden Platz an, wie viele eingepasste"),
        ((0, 0, 0, 1, 1), (0, 0, 0, 0, 1), "zusammen 2, es sind aber 1"),
        ((0, 0, 0, 2, 1), (0, 0, 0, 0, 1), "Platz 3 kann .* 0 bis 1 als Gegenspieler"),
        ((0, 0, 0, 1, 1), (0, 0, 0, 1, 0), "Eingepasst: 2, bei den Gebern: 1"),
        ((0, 0, 0, 1, 0), (0, 0, 0, 1, 2), "Platz 4 kann .* 0 bis 1 eingepasste"),
    ],
)
def test_counts_that_cannot_be_are_refused(game_list, director, third, fourth, cause):
    with pytest.raises(Refused, match=cause):
        enter_sums(under(STRICT, game_list), sums([*FOUR[:2], third, fourth]), director, plays_on=True)


def test_a_sheet_carries_the_counts_over_too(game_list, director):
    game_list = under(STRICT, game_list)
    enter_codes(game_list, {number: CODES[number] for number in (1, 2, 3)}, director, plays_on=True)
    enter_sums(game_list, sums(first=4), director, plays_on=True)
    assert (build.totals(game_list), build.questions(game_list)) == (TOTALS, [])


def test_kontra_and_ramsch_are_not_unlikely_where_they_are_played(game_list, director):
    dear = sums([(384, 1, 0), (-130, 0, 0), (0, 0, 0), (0, 0, 0)], passed=3)
    with pytest.raises(Refused, match="Platz 2 hat Spielpunkte, aber kein Spiel"):
        enter_sums(game_list, dear, director, plays_on=True)
    with pytest.raises(Doubtful, match="384 Spielpunkte sind ungewöhnlich"):
        enter_sums(under(House(ramsch=True), game_list), dear, director, plays_on=True)
    game_list = under(PUB_RULES, game_list)
    with pytest.raises(Doubtful, match="-1300 Spielpunkte sind ungewöhnlich"):
        enter_sums(game_list, replace(dear, seats=(dear.seats[0], SeatSums(-1300, 0, 0), NOTHING, NOTHING)), director)
    enter_sums(game_list, dear, director, plays_on=True)
    assert build.totals(game_list) == [434, -130, 0, 0]


def test_sums_of_another_house_are_typed_anew(directing, game_list, director):
    row = enter_sums(game_list, sums(), director, plays_on=True)
    change_house(game_list.series.event, STRICT, director)
    again = url("desk-footer", game_list.pk, footer=row.pk)
    asked = directing.get(url("questions", game_list.series.event_id)).text
    assert all(text in asked for text in (again, "Es stimmt so", "bekommt kein Geber Punkte"))
    assert all(text in directing.get(again).text for text in ('value="-40"', "vor der neuen Wertung"))
    (warning,) = directing.post(again, typed(FOUR)).text.split('name="accepted" value="')[1:]
    directing.post(again, typed(FOUR) | {"accepted": warning.partition('"')[0]})
    assert (build.totals(game_list), build.questions(game_list)) == (TOTALS, [])


def test_sums_of_another_house_can_be_right_as_they_stand(game_list, director):
    enter_sums(game_list, sums(), director, plays_on=True)
    game_list = under(House(grand_base=20), game_list)
    answer_question(game_list, build.questions(game_list)[0].key, "stands", director)
    assert (build.totals(game_list), build.questions(game_list)) == ([128, -90, 30, 30], [])


def test_the_paper_can_have_a_tied_ramsch_for_a_corrected_game(directing, game_list, director):
    game_list = under(PUB_RULES, game_list)
    correct_game(build.play(game_list), 2, Facts(game="grand", matadors=1, won=True), director, "")
    paper = sums([(0, 0, 0), (-50, 0, 0), (-50, 0, 0), (0, 0, 0)], last=2)
    with pytest.raises(Doubtful) as doubt:
        enter_sums(game_list, paper, director, plays_on=True)
    enter_sums(game_list, paper, director, plays_on=True, accepted=doubt.value.warnings)
    (question,) = build.questions(game_list)
    for written, cause in (Outcome(2, -50, (3,)), "keinen Alleinspieler"), (Outcome(None, -50), "wem der Ramsch"):
        with pytest.raises(Refused, match=cause):
            answer_paper_line(game_list, question.key, written, director)
    path = url("paper-line", game_list.pk, question=question.key)
    directing.post(path, {"declarer": 0, "score": -50, "ramsch": [3, 2]})
    assert (build.totals(game_list), build.questions(game_list)) == ([0, 98, 0, 0], [])
