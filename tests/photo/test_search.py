"""Reading lines together, from what the model may have seen in their cells."""

import pytest

from skat.photo.doubts import doubts_about
from skat.photo.figures import EMPTY, Figure
from skat.photo.forms import BASE, HOUSE_TICKS, TICKS, WITH, WITHOUT, Form, common_form
from skat.photo.lines import Line, Meaning
from skat.photo.notations import notations
from skat.photo.search import NoGame, State, search
from skat.rules.facts import Book
from skat.rules.house import BY_THE_BOOK, House
from skat.rules.lists import Rota

FORM = common_form(4)
HOUSE = House(kontra=True, ramsch=True)
HOUSE_FORM = Form((1,) * 29, ("kontra", "re", "pushes", "jungfrau"))
COLUMNS = {"base": BASE, "mit": WITH, "ohne": WITHOUT, "hand": TICKS, "schwarz": TICKS + 3, "kontra": HOUSE_TICKS}


def hearts(seat, total, **more):
    """With 2, for 30."""
    return {"base": 10, "mit": 2, "plus": 30, seat: total} | more


def read(*lines, form=FORM, house=BY_THE_BOOK):
    """A cell holds what it clearly says, or each reading with its chance. Gives games and doubts, by line."""
    columns = COLUMNS | {"plus": form.plus, "minus": form.minus, "passed": form.passed}
    columns |= {seat: form.columns_of(seat).start for seat in range(1, 5)}
    rows = []
    for line in lines:
        cells = {columns[name]: says if isinstance(says, dict) else {says: 1} for name, says in line.items()}
        figures = [Figure(cells.get(column, {EMPTY: 1})) for column in range(form.passed + 1)]
        rows.append(Line(figures, form, 4, notations(Book.ISKO_2018, house, form.house_ticks)))
    rota = Rota(4, 12)
    found = search(rows, rota, State(1, (0, 0, 0, 0)), lambda state: 0)
    games = [(it.seat, it.game.score) if isinstance(it, Meaning) else it for _number, it, *_doubt in found]
    texts = (" ".join(text.render() for _, text in doubts_about(each, rota.deal(each.number))) for each in found)
    return games, {row: text for row, text in enumerate(texts, 1) if text}


def test_a_misread_figure_is_put_right_by_the_other_two():
    lines = hearts(3, {80: 0.7, 30: 0.3}), hearts(3, 60, plus={38: 0.8, 30: 0.2}), hearts(4, 30, mit={7: 0.6, 2: 0.4})
    assert read(*lines) == ([(3, 30), (3, 30), (4, 30)], {})


def test_a_wrong_value_is_shown_and_counts_by_the_rules():
    games, doubts = read(hearts(3, 40, plus=40), hearts(3, 70))
    assert games == [(3, 30), (3, 30)]
    assert doubts == {
        1: "Hier steht 40, Herz mit 2 zählt aber 30. Platz 3 hat dadurch auf dem Papier 10 zu viel.",
    }


def test_a_lost_game_that_was_not_doubled_is_shown():
    games, doubts = read({"base": 9, "ohne": 1, "minus": 18, 2: -18})
    assert games == [(2, -36)]
    assert "Hier steht −18" in doubts[1]
    assert "18 zu viel" in doubts[1]


def test_a_wrong_sum_is_shown_once_however_far_it_is_carried():
    games, doubts = read(hearts(4, 30), hearts(4, 50), hearts(4, 80), hearts(1, 30), hearts(4, 110))
    assert games == [(4, 30), (4, 30), (4, 30), (1, 30), (4, 30)]
    assert doubts == {2: "30 + 30 ergibt 60, hier steht aber 50. Platz 4 hat dadurch auf dem Papier 10 zu wenig."}


def test_a_wrong_sum_that_was_not_carried_on_says_so():
    _games, doubts = read(hearts(4, 30), hearts(4, 175), hearts(4, 90))
    assert list(doubts) == [2]
    assert doubts[2].endswith("ein Fehler: 30 + 30 ergibt 60, hier steht aber 175. Weitergerechnet wurde richtig.")


def test_a_mistake_is_not_smoothed_over_by_a_reading_that_is_just_possible():
    _games, doubts = read(hearts(3, 40, plus=40, mit={2: 0.9, 3: 0.1}), hearts(3, 70))
    assert doubts[1].startswith(
        "Nicht sicher zu lesen, aber womöglich ein Fehler: Hier steht 40, Herz mit 2 zählt aber 30."
    )


def test_the_dealer_as_declarer_is_shown():
    games, doubts = read(hearts(2, 30), hearts(2, 60), hearts(1, 30))
    assert (games[1], list(doubts)) == ((2, 30), [2])
    assert "kann nicht Alleinspieler sein" in doubts[2]


def test_a_value_without_its_game_is_never_sure():
    games, doubts = read({"plus": 48, 2: 48})
    assert (games, doubts) == ([(2, 48)], {1: "Hier steht nur der Wert 48. Welches Spiel es war, ist geraten."})


def test_two_games_that_fit_equally_are_asked_about():
    either = {"base": 10, "mit": {2: 0.5, 3: 0.5}, "plus": {30: 0.5, 40: 0.5}, 2: {30: 0.5, 40: 0.5}}
    assert "nicht sicher zu lesen" in read(either)[1][1]


def test_a_struck_line_is_no_deal_and_a_passed_one_is():
    struck = dict.fromkeys(("base", "mit", "plus", 3), "#")
    games, doubts = read(hearts(2, 30), struck, hearts(3, 30), {"passed": "x"}, hearts(1, 30), {}, {})
    assert (games, doubts) == ([(2, 30), NoGame.STRUCK, (3, 30), NoGame.PASSED, (1, 30), *[NoGame.UNUSED] * 2], {})


def test_a_game_below_empty_lines_is_not_lost():
    assert read(hearts(2, 30), {}, {}, {}, {}, hearts(3, 30))[0][-1] == (3, 30)


@pytest.mark.parametrize(
    ("line", "score"),
    [
        ({"base": 23, "hand": "x", "plus": 35}, 35),
        ({"base": 59, "plus": 59}, 59),
        ({"base": 24, "mit": 1, "schwarz": 1, "plus": 96}, 96),
        ({"base": 11, "ohne": 2, "plus": -66}, -66),
    ],
)
def test_other_ways_to_write_a_game(line, score):
    assert read(line | {2: score}) == ([(2, score)], {})


def test_a_houses_columns_are_read():
    lines = hearts(2, 60, plus=60, kontra="x"), {"base": 46, "minus": 46, 3: -46, "passed": "x"}
    assert read(*lines, form=HOUSE_FORM, house=HOUSE) == ([(2, 60), (3, -46)], {})


def test_a_kontra_that_has_no_column_is_asked_about():
    assert list(read(hearts(2, 60, plus=60), house=HOUSE)[1]) == [1]
