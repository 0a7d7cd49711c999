"""The demo's cases are the wandering skat, a defender's failed claim, a revoke, and one that waits."""

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse
from django.utils import translation

from rulings.book import decided
from rulings.cases import add_finding
from rulings.decisions import decide
from rulings.models import Action, Case, Level
from rulings.proposals import Order
from rulings.search import search
from skat.demo.cases import add_demo_cases
from tests.rulings.stories import LOSES, UNCHECKED, call, ruled
from tests.support.clauses import of_1999, of_2018


@pytest.fixture
def cases(game_list, event, director):
    add_demo_cases(event, director)
    return list(Case.objects.all())


def found(director, **wanted):
    return list(search(decided(director.club_id), **wanted, typed=True))


def test_the_case_book_is_searched_by_clause_kind_and_words(cases, director):
    searches = [
        ({"clause": "3.3.9"}, [0]),
        ({"clause": "3.3.1"}, []),
        ({"clause": "3.3."}, [0]),
        ({"clause": "ISkO 1999, 3.3.9"}, [0]),
        ({"clause": "ISkO 2018, 3.3.9"}, []),
        ({"clause": "Unsinn"}, []),
        ({"kind": "claim"}, [1]),
        ({"text": "KOENIG bedient"}, [2]),
        ({"text": "König Buben"}, []),
        ({"text": "(.*"}, []),
        ({"text": "reizt"}, [0]),
        ({"text": "eingepasst."}, [0]),
        ({"text": "Ausschluss"}, [0]),
        ({"text": "3.3"}, [0]),
        ({"text": "3.3.1"}, []),
        ({"text": "ISkO 1999, 3.3.10 Skat"}, [0]),
        ({"text": "4.3.5"}, [1]),
        ({"text": "Ausspiel", "kind": "auction"}, []),
    ]
    for wanted, places in searches:
        assert found(director, **wanted) == [cases[place] for place in places], wanted


def test_an_edition_tells_two_rules_of_one_number_apart(game_list, director):
    fanned = ruled(game_list, director, Order(Action.PASS, of_1999("4.4.6")))
    thrown = ruled(game_list, director, Order(Action.PASS, of_2018("4.4.6")), number=2)
    for field in ("clause", "text"):
        assert found(director, **{field: "4.4.6"}) == [thrown, fanned]
        assert found(director, **{field: "1999 4.4.6"}) == [fanned]
        assert found(director, **{field: "ISkO 2018, 4.4.6"}) == [thrown]


def test_the_words_are_those_of_the_standing_decision_in_the_readers_language(game_list, director):
    case = ruled(game_list, director, LOSES)
    assert found(director, text="Herz verloren -40") == [case]
    with translation.override("en"):
        assert (found(director, text="hearts lost"), found(director, text="verloren")) == ([case], [])
    decide(case, Level.COURT, Order(Action.PASS, of_1999("3.2.16")), director)
    assert (found(director, text="eingepasst"), found(director, text="Herz")) == ([case], [])


def test_the_public_finds_facts_and_rulings_but_nothing_typed_and_no_name(cases, client, event, director):
    def hits(text):
        return client.get(reverse("public-cases", args=[event.key]), {"text": text}).text.count("<article")

    assert hits("reizt eingepasst") == 1
    assert found(director, text="griff") == found(director, text="Einziger") == [cases[0]]
    assert [hits(text) for text in ("griff", "Einziger", "Vor1", "Nach2", "Helga")] == [0] * 5


def test_a_search_asks_the_database_no_more_often_for_more_cases(game_list, event, director):
    counts = []
    for _ in range(2):
        add_demo_cases(event, director)
        with CaptureQueriesContext(connection) as queries:
            assert found(director, text="Skat", clause="3.3")
        counts.append(len(queries))
    assert counts[0] == counts[1]


def test_an_everyday_fault_is_found_although_it_cites_nothing(game_list, director):
    add_finding(case := call(game_list), UNCHECKED, director)
    decide(case, Level.REFEREE, Order(Action.PLAY_ON), director)
    assert found(director, text="Gegenspieler ausgespielt") == [case]
