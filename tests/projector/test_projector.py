import re
from datetime import date

import pytest
from playwright.sync_api import expect

from tests.support import build
from tests.support.browser import assert_accessible
from tournaments.events.notices import announce
from tournaments.events.series import close_series
from tournaments.models import Player
from tournaments.seating.drawing import seat_series

SPILLS = "[...document.querySelectorAll('main table')].some(t => t.getBoundingClientRect().bottom > innerHeight)"


def news(client, event, query=""):
    return client.get(f"/e/{event.key}/projector/news/{query}")


def test_the_director_s_message_reaches_the_projector(directing, event):
    directing.post(f"/events/{event.pk}/projector/", {"message": "Pause bis 13 Uhr"})
    assert directing.post(f"/events/{event.pk}/projector/", {"message": "x" * 301}).status_code == 422
    answer = news(directing, event)
    assert answer.json()["message"] == "Pause bis 13 Uhr"
    assert directing.get(answer.request["PATH_INFO"], headers={"if-none-match": answer["ETag"]}).status_code == 304


def test_it_shows_no_draft(client, event, director):
    seat_series(event, director)
    assert news(client, event).json()["seating"] == []


def test_it_shows_no_code_and_no_minor_s_last_name(client, event, game_list):
    Player.objects.filter(last_name="Nach1").update(birth_date=date(date.today().year - 12, 1, 1))
    page = client.get(f"/e/{event.key}/projector/").text
    assert "Vor1" in page and "Nach1" not in page and game_list.code not in page


def test_projectors_share_the_alphabet_and_tell_namesakes_apart(client, event, game_list):
    for number, name in enumerate(("Abel", "Kühn", "Lang", "Lang"), 1):
        Player.objects.filter(last_name=f"Nach{number}").update(last_name=name, first_name="Jo")
    assert [row[0] for row in news(client, event, "?from=A&to=K").json()["seating"]] == ["Abel, Jo", "Kühn, Jo"]
    assert [row[0] for row in news(client, event, "?from=L").json()["seating"]] == [
        "Lang, Jo (Nr.\xa03)",
        "Lang, Jo (Nr.\xa04)",
    ]


def test_it_pages_through_everything_while_the_server_is_away(open_page, director):
    event = build.event(director, players=83)
    build.play(build.running_series(event, director).lists.first())
    announce(event, "<b>Pause</b>", director)
    page = open_page("/healthz", viewport={"width": 1024, "height": 768})
    page.clock.install()
    page.goto(f"/e/{event.key}/projector/")
    assert_accessible(page)
    page.context.set_offline(True)
    seen = ""
    for _slide in range(14):
        seen += page.locator("main").inner_text()
        assert not page.evaluate(SPILLS)
        page.clock.fast_forward(10_000)
    assert all(f"Nach{n}, Vor{n}" in seen for n in range(1, 84))
    assert all(text in seen for text in ("Restzeit", "1:5", "Punkte", "70", "<b>Pause</b>"))
    expect(page.get_by_text("Keine Verbindung")).to_be_visible()
    announce(event, "Weiter geht es", director)
    page.context.set_offline(False)
    with page.expect_response("**/news/"):
        page.clock.fast_forward(5_000)
    expect(page.get_by_text("Keine Verbindung")).to_be_hidden()


@pytest.mark.parametrize("halves", [("?from=A&to=K", "?from=L&to=Z"), ("?to=K", "?from=L")])
def test_everyone_is_on_exactly_one_of_two_projectors(client, director, halves):
    names = ("Abel", "Kyrill", "Lang", "Zz", "Иванов", "Παππάς", "007", "'t Hart", "Þór", "李", "Öz", "Łuk")
    event = build.event(director, players=len(names))
    build.running_series(event, director)
    for number, name in enumerate(names, 1):
        Player.objects.filter(last_name=f"Nach{number}").update(last_name=name, first_name="")
    first, second = ([row[0] for row in news(client, event, half).json()["seating"]] for half in halves)
    assert sorted(first + second) == sorted(names)
    assert {"007", "Abel", "Kyrill"} <= set(first) and {"Lang", "Łuk", "Öz", "Zz", "Иванов"} <= set(second)


def test_the_clock_stops_when_the_series_is_closed(open_page, event, game_list, director):
    page = open_page("/healthz", screen="projector")
    page.clock.install()
    page.goto(f"/e/{event.key}/projector/")
    expect(page.locator("body")).to_contain_text(re.compile(r"\d:\d\d:\d\d"), use_inner_text=True)
    close_series(game_list.series, director, despite_unsettled=True)
    page.clock.fast_forward(5_000)
    expect(page.locator("body")).not_to_contain_text(re.compile(r"\d:\d\d|Restzeit"), use_inner_text=True)
