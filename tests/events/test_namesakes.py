import io
import re
from datetime import date

import pytest
from pypdf import PdfReader

from tests.support import build
from tournaments.clubs.members import change_member
from tournaments.events.entries import enter_players
from tournaments.models import Player
from tournaments.results.ranking import ranking
from tournaments.web.jinja import url


@pytest.fixture
def event(director):
    event = build.event(director, players=2)
    wolves = [
        Player(club=director.club, first_name="Karl", last_name="Wolf", birth_date=date(1951, 3, 17)) for _ in "ab"
    ]
    enter_players(event, Player.objects.bulk_create(wolves), director)
    return event


def names(event):
    return [row.name for row in sorted(ranking(event).rows, key=lambda row: row.start_number)[2:]]


def test_two_of_one_name_are_told_apart_wherever_they_stand(directing, event, game_list):
    pages = [
        *(url(name, event.key) for name in ("ranking", "public-seating", "projector-news")),
        *(url("event", event.pk), url("series-seating", game_list.series_id), url("stand-in", game_list.pk)),
        *(
            url("table", game_list.code),
            url("table-state", game_list.code),
            url("list", game_list.pk),
            url("series-codes", game_list.series_id),
        ),
    ]
    texts = {path: directing.get(path).text for path in pages}
    for kind in ("table-cards", "by-name"):
        pdf = directing.get(url("printout", event.pk, kind=kind, series=1)).content
        texts[kind] = PdfReader(io.BytesIO(pdf)).pages[0].extract_text()
    for place, text in texts.items():
        assert set(re.findall(r"\(Nr\.(?:\s|\\u00a0)(\d)\)", text)) == {"3", "4"}, place
        assert "17.03.1951" not in text and "Jahrgang" not in text, place


def test_files_and_scripts_get_the_plain_name(client, event, game_list):
    assert "(Nr." not in client.get(url("api:list", game_list.code)).text
    assert "(Nr." not in client.get(url("export-ranking", event.key, format="csv")).text
    assert [row["name"] for row in client.get(url("api:ranking", event.key)).json()["rows"]].count("Karl Wolf") == 2


def test_marks_follow_a_change_and_give_away_no_hidden_surname(transactional_db, director, event):
    one, other = Player.objects.filter(last_name="Wolf")
    assert names(event) == ["Karl Wolf (Nr.\xa03)", "Karl Wolf (Nr.\xa04)"]
    change_member(one, director, first_name_only=True)
    assert names(event) == ["Karl", "Karl Wolf"]
    change_member(other, director, first_name_only=True, last_name="Fuchs")
    assert names(event) == ["Karl (Nr.\xa03)", "Karl (Nr.\xa04)"]
