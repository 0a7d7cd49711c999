"""From pictures, with the real model. The scores are worked out beside the games, and the totals from those."""

import json
from io import BytesIO, StringIO

import numpy as np
import pytest
from django.core.management import CommandError, call_command
from PIL import Image, ImageFilter

from skat.photo.forms import COMMON_FORMS
from skat.photo.reader import read_list
from skat.photo.reading import Unreadable
from skat.rules.facts import Book
from skat.rules.house import BY_THE_BOOK
from skat.rules.lists import Rota
from skat.rules.statements import Outcome
from tests.support.photos import photo_of
from tournaments.lists.paper.list_form import forms_for
from training.camera import photograph
from training.hands import Hand
from training.lists import Scorekeeper
from training.sheets import LINE, blank

GAMES = [
    (2, {"game": "hearts", "matadors": 2, "won": True}),  # 30
    (3, {"game": "grand", "matadors": -1, "schneider": True, "won": True}),  # 72
    (None, {"ending": "passed"}),
    (1, {"game": "diamonds", "matadors": 2, "won": False}),  # −54
    (2, {"game": "null", "ouvert": True, "won": True}),  # 46
    (3, {"game": "clubs", "matadors": 3, "hand": True, "won": True}),  # 60
    (1, {"game": "spades", "matadors": 1, "won": True}),  # 22
    (2, {"game": "grand", "matadors": 2, "won": True}),  # 72
]
SCORES = [(2, 30), (3, 72), (None, 0), (1, -54), (2, 46), (3, 60), (1, 22), (2, 72)]


@pytest.fixture
def command(tmp_path):
    def run(data, *options):
        (file := tmp_path / "list.jpg").write_bytes(data)
        call_command("read_list", file, *options, "--json", stdout=(out := StringIO()))
        return json.loads(out.getvalue())

    return run


def changed(data, change):
    change(Image.open(BytesIO(data))).save(file := BytesIO(), "JPEG", quality=90)
    return file.getvalue()


def short_sheet(first=1):
    dice = np.random.default_rng(3)
    return blank(COMMON_FORMS[0], 12, dice, first), Hand.made_up(dice)


def read_sheet(sheet, hand, seats=4, **more):
    photo = Image.fromarray(photograph(sheet.inked(hand), hand.dice, 1500, slant=0.3).grey)
    return read_list(photo, COMMON_FORMS, Rota(seats, 12), Book.ISKO_2018, BY_THE_BOOK, **more)[0]


def test_the_common_form_is_read_on_its_side_and_each_mistake_is_shown(command):
    photo = photo_of(GAMES, mistakes={2: "value", 5: "sum", None: "footer"})
    answer = command(changed(photo, lambda picture: picture.rotate(90, expand=True)))
    assert [(game["declarer"], game["score"]) for game in answer["games"]] == SCORES
    assert [game["number"] for game in answer["games"] if not game["sure"]] == [2, 5]
    assert [doubt["number"] for doubt in answer["doubts"]] == [2, 5, None]
    assert all("auf dem Papier" in doubt["text"] for doubt in answer["doubts"])
    assert answer["seats"] == [
        {"points": -32, "won": 1, "lost": 1, "total": -32},
        {"points": 148, "won": 3, "lost": 0, "total": 328},
        {"points": 132, "won": 2, "lost": 0, "total": 262},
        {"points": 0, "won": 0, "lost": 0, "total": 30},
    ]


def test_vorhands_own_list_is_read_for_a_table_of_three(command):
    (form,) = forms_for(Rota(3, 4), 3, BY_THE_BOOK)
    answer = command(photo_of(GAMES, 3, form=form), "--seats", "3")
    assert [(game["declarer"], game["score"], game["sure"]) for game in answer["games"]] == [
        (*each, True) for each in SCORES
    ]
    assert ([seat["total"] for seat in answer["seats"]], answer["doubts"]) == ([-32, 338, 272], [])


def test_a_struck_line_and_a_correction_are_ordinary():
    sheet, hand = short_sheet()
    Scorekeeper(sheet, hand, 4, untidy=0.3).write_list(GAMES, {})
    assert {len(text) > 1 for text in sheet.says.values() if "#" in text} == {True, False}
    reading = read_sheet(sheet, hand)
    assert [(game.declarer, game.score) for game in reading.games] == SCORES
    assert reading.written_totals == {1: -32, 2: 328, 3: 262, 4: 30}


def test_a_second_sheet_goes_on_from_the_games_before_it():
    sheet, hand = short_sheet(first=5)
    keeper = Scorekeeper(sheet, hand, 4)
    keeper.points |= {1: -54, 2: 30, 3: 72}
    keeper.won |= {2: 1, 3: 1}
    keeper.lost |= {1: 1}
    keeper.write_list(GAMES[4:], {})
    with pytest.raises(Unreadable, match="beginnt erst bei Spiel"):
        read_sheet(sheet, hand)
    reading = read_sheet(sheet, hand, earlier={number: Outcome(*each) for number, each in enumerate(SCORES[:4], 1)})
    assert [(game.number, game.declarer, game.score) for game in reading.games] == [
        (number, *each) for number, each in enumerate(SCORES[4:], 5)
    ]
    assert not any("auf dem Papier" in doubt.text.render() for doubt in reading.doubts)


def test_a_rule_in_the_head_or_a_ruler_through_the_middle_makes_no_line():
    sheet, hand = short_sheet()
    Scorekeeper(sheet, hand, 4).write_list(GAMES[:5], {})
    for y in (np.array([-1, 5.5]) * LINE + sheet.ys[0]).astype(int):
        sheet.paper[y - 1 : y + 2, int(sheet.xs[0]) : int(sheet.xs[-1])] = 40
    assert [(game.declarer, game.score) for game in read_sheet(sheet, hand).games] == SCORES[:5]


def test_a_line_that_glare_has_wiped_out_is_not_sure_to_be_passed():
    sheet, hand = short_sheet()
    Scorekeeper(sheet, hand, 4).write_list(GAMES, {})
    top, bottom = sheet.ys[4:6] / LINE
    sheet.strokes = [stroke for stroke in sheet.strokes if not top < stroke[:, 1].mean() < bottom]
    assert [game.number for game in read_sheet(sheet, hand).games if not game.sure] == [5, 8]


def test_a_list_of_four_is_not_read_for_three():
    sheet, hand = short_sheet()
    Scorekeeper(sheet, hand, 4).write_list([(4, GAMES[0][1])] * 6, {})
    with pytest.raises(Unreadable, match="spielen mehr als"):
        read_sheet(sheet, hand, seats=3)


def test_a_blank_list_is_refused():
    with pytest.raises(Unreadable, match="steht kein Spiel"):
        read_sheet(*short_sheet())


@pytest.fixture(scope="module")
def photo():
    return photo_of(GAMES)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda picture: picture.crop((0, 0, picture.width, picture.height // 2)), "nicht ganz auf dem Foto"),
        (lambda picture: picture.crop((0, 0, picture.width * 3 // 4, picture.height)), "ganze Spielliste|nicht ganz"),
        (lambda picture: picture.filter(ImageFilter.GaussianBlur(5)), "scharf"),
        (lambda picture: Image.effect_mandelbrot((600, 800), (-2, -1.5, 1, 1.5), 50), "keine ganze Spielliste"),
        (lambda picture: picture.resize((1, 1)), "keine ganze Spielliste"),
    ],
    ids=["half", "a seat missing", "blurred", "something else", "a dot"],
)
def test_a_photo_that_cannot_be_read_says_what_to_do(command, photo, change, cause):
    with pytest.raises(CommandError, match=cause):
        command(changed(photo, change))
