from io import BytesIO

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse
from pypdf import PdfReader

from rulings.book import similar
from rulings.cases import add_finding
from rulings.decisions import decide
from rulings.models import Action, Case, Level
from rulings.proposals import Order
from skat.demo.cases import add_demo_cases
from tests.rulings.stories import LOSES, WANDERING_SKAT, call, ruled
from tests.support import build
from tests.support.clauses import of_1999
from tournaments.core.refusals import Forbidden
from tournaments.lists.corrections import strike_game


@pytest.fixture
def cases(game_list, event, director):
    add_demo_cases(event, director)
    return list(Case.objects.all())


def test_the_demo_holds_three_decided_cases_and_a_waiting_one(cases):
    kinds = [(case.kind, case.state) for case in cases]
    assert kinds == [("auction", "decided"), ("claim", "decided"), ("fault", "decided"), ("other", "waiting")]
    assert not any(case.decisions.filter(departs=True) for case in cases)


def test_every_page_of_every_case_opens(cases, directing, client, game_list):
    for case in cases:
        paths = [reverse(name, args=[case.pk]) for name in ("case", "case-statement", "case-opinion", "case-appeal")]
        paths.append(reverse("case-guide", args=[case.pk]))
        paths += [reverse("decide-case", args=[case.pk, "referee", action]) for action in Action]
        paths.append(reverse("table-case", args=[game_list.code, case.uid]))
        assert {path: directing.get(path).status_code for path in paths} == dict.fromkeys(paths, 200)


def test_similar_cases_are_of_the_same_kind(cases, director):
    finding = add_finding(cases[3], WANDERING_SKAT, director)
    assert similar(cases[3], finding.advice.reasons) == [cases[0]]


def test_the_public_sees_facts_and_ruling_but_nothing_typed(cases, client, event):
    text = client.get(reverse("public-cases", args=[event.key])).text
    assert "Mittelhand nimmt den Skat auf." in text
    assert "Das Spiel ist eingepasst." in text
    for private in ("Vor1", "Nach1", "Helga", "Tisch 1", "Spiel 1", "Der Bube sticht", "griff Mittelhand"):
        assert private not in text


def test_the_public_sees_a_game_that_was_scored_without_the_adviser(game_list, referee, client, event):
    ruled(game_list, referee, LOSES)
    assert (
        "Der Alleinspieler spielt Herz mit 1. Er verstößt gegen die Regeln."
        in client.get(reverse("public-cases", args=[event.key])).text
    )


def test_the_report_tells_the_whole_case(cases, directing):
    pdf = PdfReader(BytesIO(directing.get(reverse("case-report", args=[cases[0].pk])).content))
    text = " ".join(page.extract_text() for page in pdf.pages)
    for part in (
        "Vor1 Nach1",
        "griff Mittelhand",
        "Mittelhand reizt 18.",
        "Einspruch von Platz 2",
        "ISkO 1999, 3.2.16",
    ):
        assert part in text


def test_queries_do_not_grow_with_the_cases(game_list, event, director, directing):
    pages = {"cases": event.pk, "case-book": event.club_id, "public-cases": event.key, "table-cases": game_list.code}
    counts = []
    for _ in range(2):
        add_demo_cases(event, director)
        with CaptureQueriesContext(connection) as queries:
            assert all(directing.get(reverse(name, args=[key])).status_code == 200 for name, key in pages.items())
        counts.append(len(queries))
    assert counts[0] == counts[1]


def test_a_referee_opens_a_case_for_a_paper_table(game_list, event, directing):
    path = reverse("open-case", args=[event.pk])
    assert "Diesen Tisch gibt es" in directing.post(path, {"series": 1, "table": 9, "number": 5}).text
    assert "Spiel 49 gibt es nicht" in directing.post(path, {"series": 1, "table": 1, "number": 49}).text
    assert "vom Papier" in directing.post(path, {"series": 1, "table": 1, "number": 5}, follow=True).text


def test_the_director_names_the_panel(event, directing, referee):
    directing.post(reverse("panel", args=[event.pk]), {"members": [referee.pk]})
    assert event.panel.get().official == referee


def test_a_case_outlives_its_struck_game(game_list, director, directing):
    case = ruled(game_list, director, LOSES)
    with pytest.raises(Forbidden, match="nur über den Streitfall"):
        strike_game(case.game, director, "doppelt")
    decide(case, Level.REFEREE, Order(Action.STRIKE, of_1999("5.2"), "doppelt", amends=True), director)
    assert build.lines(game_list) == []
    assert "gestrichen" in directing.get(reverse("case", args=[case.pk])).text


def test_a_table_tells_its_story_in_its_own_case_only(client, director):
    mine, other = build.running_series(build.event(director, players=8), director).lists.all()
    case, story = call(mine), {"side": "declarer", "text": "<b>So</b> war es."}
    assert client.post(reverse("table-case", args=[other.code, case.uid]), story).status_code == 404
    assert "&lt;b&gt;So" in client.post(reverse("table-case", args=[mine.code, case.uid]), story, follow=True).text
