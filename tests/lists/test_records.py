import html
import re

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse

from skat.rules.house import House
from tests.rules.deals import record
from tests.rules.test_iss import DEAL, GRAND, TWO_TRICKS
from tests.support import build
from tests.support.pub_list import under

GIVEN_UP = f"{TWO_TRICKS} 1 RE 2 RE"  # forehand's grand with 2 and Schneider: 96


@pytest.fixture
def game_list(director):
    return build.running_series(build.event(director, rule_book="osko-2005"), director, rounds=1).lists.get()


@pytest.fixture
def upload(directing, game_list):
    def upload(*records):
        file = SimpleUploadedFile("abend.sgf", "\r\n".join(records).encode("utf-8-sig"))
        return directing.post(reverse("import-records", args=[game_list.pk]), {"file": file})

    return upload


def store(preview, **changes):
    """Press the preview's button."""
    hidden = dict(re.findall(r'name="(text|shown)" value="([^"]*)"', preview.text))
    data = {name: html.unescape(value) for name, value in hidden.items()} | {"store": ""} | changes
    return preview.client.post(preview.request["PATH_INFO"], data)


def lines(game_list):
    return [(line.state, line.declarer, line.score) for line in build.lines(game_list)]


def test_records_follow_the_order_of_dealing_and_differences_show_first(upload, game_list):
    records = [
        record(GIVEN_UP, 1, "d:0 win v:96"),
        record(f"{DEAL} 1 18 0 p w LE.2", 2, "d:-1 penalty v:0"),
        record(f"{DEAL} 1 p 2 p 0 p", 3, "passed"),
        record(f"{TWO_TRICKS} 1 RE", 4, "d:0 win v:96"),
    ]
    preview = upload(*records)
    assert "2 Spiele zählen anders als auf dem Server" in preview.text
    assert lines(game_list) == []
    store(preview)
    # Seat 2 deals the second game, so its rearhand, who leaves, is seat 1.
    assert lines(game_list) == [("scored", 2, 96), ("scored", 1, -36), ("passed", None, 0), ("open", 1, 0)]
    assert build.totals(game_list) == [-86, 176, 30, 30]


def test_the_same_file_twice_adds_nothing(upload, game_list):
    preview = upload(record(GIVEN_UP), record(GIVEN_UP))
    store(preview)
    store(preview)
    assert "kein neues Spiel" in upload(record(GIVEN_UP)).text
    assert len(lines(game_list)) == 1


def test_records_beyond_the_last_line_are_left_for_the_next_list(upload, game_list):
    records = [record(GIVEN_UP, number) for number in range(6)]
    preview = upload(*records)
    assert "Die letzten 2 Spiele der Datei passen nicht mehr" in preview.text
    store(preview)
    assert len(lines(game_list)) == 4
    assert "Die Liste ist voll" in upload(*records).text


def test_a_name_goes_before_the_order_of_dealing(upload, game_list):
    fourth = game_list.seats.get(number=4).entry.player
    preview = upload(record(GIVEN_UP, players=(fourth.last_name.upper(), "gast", "kiebitz")))
    assert '<option value="4" selected>' in preview.text
    changed = store(preview, seat_0="1")
    assert "In Spiel 1 setzt Platz 1 aus" in changed.text
    assert store(changed, seat_0="1").status_code == 422
    store(preview, seat_0="4")
    assert lines(game_list) == [("scored", 4, 96)]


@pytest.mark.parametrize(
    ("records", "cause"),
    [
        ([record(GIVEN_UP, 1), record(f"{GRAND} 0 CJ 1 CQ", 2)], "Spiel 2, Zug 12"),
        (["x" * 500_001], "größer als 500 kB"),
        ([], "1 bis 500 Spiele"),
        (["PK\x03\x04\x00"], "Zeile 1 ist kein Spielprotokoll"),
    ],
)
def test_a_bad_file_is_refused_whole(upload, game_list, records, cause):
    answer = upload(*records)
    assert (answer.status_code, lines(game_list)) == (422, [])
    assert cause in answer.text


def test_records_count_by_the_house_and_lie_in_the_round_that_is_due(upload, game_list):
    house = House(bock=True, bock_after=["grand_hand"], grand_base=20)
    build.play(under(house, game_list), game="grand", matadors=1, hand=True, won=True)
    preview = upload(record(GIVEN_UP, 1, "d:0 win v:96"))
    assert "samt Bockrunden" in preview.text
    store(preview)
    assert build.scores(game_list) == [3 * 20, 4 * 20 * 2]
