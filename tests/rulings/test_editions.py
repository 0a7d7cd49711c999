"""A clause is a book and a number. 3.2.13, 4.4.1 and 4.4.6 are different rules in 1999 and in 2018."""

import re

import pytest
from django.urls import reverse

from rulings.book import similar
from rulings.cases import add_finding
from rulings.decisions import decide
from rulings.models import Action, Level
from rulings.proposals import Order
from skat.rules.clauses import CLAUSES, cited_by, meant_by
from skat.rules.disputes.adviser import advise
from skat.rules.facts import Book
from tests.golden.reading import words
from tests.rulings.stories import UNCHECKED, call, ruled
from tests.support.clauses import of_1999, of_2018
from tournaments.core.refusals import Refused
from tournaments.web.tokens import issue_token

MISDEAL = {"kind": "misdeal", "noticed": "during_auction", "declarer_cards": 10, "defender_cards": [9, 11]}
FAULTS = "4.1 4.1.3 4.1.4 4.1.5 4.1.6"
OWN_IN_FIRST_RELEASE = {
    Book.ISKO_2018: f"{FAULTS} 3.6 4.4.1 4.4.2 4.4.3 4.4.4 4.4.5 4.4.6",
    Book.OSKO_2005: f"{FAULTS} 4.3.1 4.3.2 4.3.3 4.3.4 4.3.5 4.3.6 4.3.7 Freiflug",
}


@pytest.mark.parametrize(("book", "own"), OWN_IN_FIRST_RELEASE.items())
def test_a_bare_number_means_what_it_did_in_the_first_release(book, own):
    numbers = {number for edition, number in CLAUSES if edition is Book.ISKO_1999} - {"4.4"} | set(own.split())
    assert {number for number in numbers if meant_by(book, number).book is book} == set(own.split())


@pytest.mark.parametrize(
    ("book", "cited"),
    [(Book.ISKO_2018, of_2018("3.2.12")), (Book.ISKO_1999, of_1999("3.2.9")), (Book.OSKO_2005, of_1999("3.2.9"))],
)
def test_a_misdeal_is_cited_once_by_the_number_of_the_book_and_the_advice_keeps_the_old_one(book, cited):
    reasons = advise(MISDEAL | {"rules": book}).reasons
    assert cited_by(book, reasons) == cited
    assert "ISkO 1999, 3.2.9" in [reason.cited.citation for reason in reasons]


def test_the_form_proposes_the_number_of_2018_and_keeps_both_rules_of_one_number(game_list, director, directing):
    add_finding(case := call(game_list), MISDEAL, director)
    path = reverse("decide-case", args=[case.pk, "referee", "redeal"])
    page = directing.get(path).text
    assert re.findall(r'name="clauses" value="([^"]+)"[^>]* checked', page) == ["ISkO 2018, 3.2.12"]
    offered = re.findall(r'name="clauses" value="([^"]+)"', page)
    assert not {"ISkO 1999, 3.2.9", "ISkO 1999, 4.1.4", "ISkO 1999, 4.3.4"} & set(offered)
    directing.post(path, {"clauses": ["ISkO 2018, 4.4.6", "ISkO 1999, 4.4.6"]})
    assert case.decisions.get().cited == of_1999("4.4.6") + of_2018("4.4.6")


def test_every_page_names_the_edition_of_each_clause(game_list, event, director, directing):
    case = ruled(game_list, director, Order(Action.PASS, of_1999("4.4.6") + of_2018("3.2.13")))
    pages = {"case": [case.pk], "public-cases": [event.key], "table-case": [game_list.code, case.uid]}
    for name, args in (pages | {"cases": [event.pk], "case-book": [event.club_id]}).items():
        text = words(directing.get(reverse(name, args=args)).text)
        assert set(re.findall(r"\S+ \S+ (?:4\.4\.6|3\.2\.13)", text)) == {"ISkO 1999, 4.4.6", "ISkO 2018, 3.2.13"}
        assert name not in pages or "Abgelegte Stiche ansehen" in text


def test_the_api_takes_and_gives_bare_numbers_and_editions(game_list, referee, client):
    def send(**cited):
        path, headers = f"/api/cases/{case.pk}/decisions", {"Authorization": f"Bearer {issue_token(referee, 'Test')}"}
        return client.post(path, {"action": "pass", **cited}, content_type="application/json", headers=headers).json()

    case = call(game_list)
    assert "ISkO 2018, 3.3.9" in send(citations=[{"book": "isko-2018", "clause": "3.3.9"}])["errors"][0]["text"]
    answer = send(clauses=["3.2.9", "3.2.13", "4.4.6"], citations=[{"book": "isko-1999", "clause": "4.4.1"}])
    (decision,) = answer["decisions"]
    assert decision["clauses"] == ["3.2.9", "3.2.13", "4.4.1", "4.4.6"]
    assert [each["book"] for each in decision["citations"]] == ["isko-1999"] * 3 + ["isko-2018"]


def test_a_similar_case_shares_the_rule_and_not_merely_its_number(game_list, referee):
    earlier = []
    for number, clauses in enumerate((of_1999("3.2.10"), of_1999("3.2.13")), 1):
        add_finding(case := call(game_list, number), MISDEAL, referee)
        decide(case, Level.REFEREE, Order(Action.PASS, clauses, "Alle wollten einpassen."), referee)
        earlier.append(case)
    add_finding(case := call(game_list, 3), MISDEAL, referee)
    assert similar(case, [cited.because(CLAUSES[cited].title) for cited in of_2018("3.2.13")]) == earlier


def test_only_following_advice_that_cites_nothing_needs_no_clause(game_list, referee, director):
    add_finding(case := call(game_list), MISDEAL, referee)
    with pytest.raises(Refused, match="mindestens eine Regel"):
        decide(case, Level.REFEREE, Order(Action.REDEAL), referee)
    add_finding(case, UNCHECKED, referee)
    with pytest.raises(Refused, match="mindestens eine Regel"):
        decide(case, Level.REFEREE, Order(Action.PASS, text="Ich sehe es anders."), referee)
    assert decide(case, Level.REFEREE, Order(Action.PLAY_ON), referee).cited == []
    assert decide(case, Level.COURT, Order(Action.UPHOLD), director).upholds
