"""Rulings under house rules. In game 1 seat 1 deals, and seats 2, 3 and 4 hold cards."""

import json
import re
from html import unescape
from urllib.parse import unquote, urlencode

import pytest
from django.urls import reverse

from rulings.cases import add_finding
from rulings.decisions import decide
from rulings.models import Action, Case, Level
from rulings.panel import appeal
from rulings.proposals import Order
from rulings.search import search
from skat.rules.facts import Facts
from skat.rules.house import BY_THE_BOOK, PUB_RULES
from tests.rulings.guide.test_pages import REVOKE, address, decided, name, seen_on, words
from tests.rulings.guide.ways import HEARTS
from tests.rulings.readers import as_json, report_text, table_notice
from tests.rulings.stories import LOSES, PASSES, UPHOLDS, call, ruled
from tests.support import build
from tests.support.clauses import of_1999
from tournaments.core.ledger import current
from tournaments.core.refusals import Refused
from tournaments.events.house import change_house

IN_A_GAME = REVOKE | {"ramsch": "no"}
TIED = {"ending": "ramsch", "loser_points": 45, "tied_with": [4]}
LOSES_KONTRA = Order(Action.SCORE, declarer=2, facts=Facts(**HEARTS, ending="declarer_fault", kontra=True))


@pytest.fixture
def pub(game_list, event, director):
    change_house(event, PUB_RULES, director)
    return current(game_list)


@pytest.fixture
def anton(client, referee):
    client.force_login(referee.user)
    return client


def test_the_guide_asks_about_kontra_and_names_it_as_the_houses(anton, pub, event):
    case = call(pub)
    assert "Wurde Kontra gesagt?" in words(anton.get(address(case, IN_A_GAME)))
    page = decided(anton, case, IN_A_GAME | {"kontra": "re"})
    assert f"{name(pub, 2)} verliert Herz mit 1, Kontra, Re: minus 160." in page
    assert (build.totals(pub), case.decisions.get().departs) == ([30, -210, 30, 30], False)
    public = words(anton.get(reverse("public-cases", args=[event.key])))
    for text in (public, report_text(anton, case)):
        assert "Re verdoppelt es noch einmal. (Hausregel)" in text
    assert list(search(Case.objects.all(), text="Hausregel", typed=False)) == [case]


def test_by_the_book_the_guide_knows_no_house(anton, game_list):
    case = call(game_list)
    pages = [words(anton.get(address(case, answers))) for answers in (REVOKE, {"what": "", "group": "writing"})]
    assert "minus 40." in pages[0]
    assert not re.search("Kontra|Bock|Ramsch|Hausregel", " ".join(pages))


def test_a_kontra_that_the_table_tapped_or_entered_is_not_asked_for_again(anton, pub):
    tapped = REVOKE | {"contract": json.dumps(HEARTS | {"kontra": True})}
    assert "Kontra: minus 80." in decided(anton, call(pub), tapped)
    build.play(pub, 3, **HEARTS, won=True, kontra=True, re=True)
    assert "Kontra, Re: minus 160." in decided(anton, call(pub, 2), REVOKE | {"who": "3", "plays": "3"})


def test_the_guide_takes_bock_from_the_list_and_lets_the_referee_change_it(anton, pub):
    build.play(pub, game="grand", matadors=1, hand=True, won=True)
    case = call(pub, 2)
    page = anton.get(address(case, IN_A_GAME | {"who": "3", "plays": "3", "kontra": "none"}))
    assert "Herz mit 1, Bock: minus 80." in words(page)
    other = page.request["PATH_INFO"] + unescape(re.search(r'href="([^"]*)">Ohne Bock werten', page.text)[1])
    anton.post(other, seen_on(anton.get(other)))
    assert (build.scores(pub), case.decisions.get().departs) == ([72, -40], False)


def test_a_table_brings_its_kontra_and_bock_back_from_the_guide(client, pub):
    answers = REVOKE | {"contract": json.dumps(HEARTS | {"kontra": True, "bock": True, "rounds_called": 1})}
    page = client.get(f"{reverse('table-guide', args=[pub.code, 1])}?{urlencode(answers)}")
    result = json.loads(unquote(re.search(r'#([^"]*)">Alle einig', page.text)[1]))
    said = HEARTS | {"ending": "declarer_fault", "kontra": True, "bock": True, "rounds_called": 1}
    assert (result["facts"], result["score"]) == (said, -160)


@pytest.mark.parametrize("order", [LOSES, PASSES])
@pytest.mark.parametrize("redealt", [False, True])
def test_a_ruling_keeps_the_deals_round(pub, referee, order, redealt):
    build.play(pub, **HEARTS, won=True, bock=True, rounds_called=1)
    if redealt:
        ruled(pub, referee, Order(Action.REDEAL, of_1999("3.2.16"), improper_deal=True))
    ruled(pub, referee, order)
    line = build.line_at(pub, 1)
    assert (line.facts.bock, line.facts.rounds_called, line.score) == (True, 1, -80 if order is LOSES else 0)


def test_a_finding_is_judged_under_the_events_house_whatever_it_says(pub, referee):
    facts = HEARTS | {"kind": "ending", "won": False, "kontra": True, "house": {"grand_base": 20}}
    assert add_finding(call(pub), facts, referee).advice.score == -80


def test_all_passing_leads_to_a_ramsch_that_the_barred_player_can_lose(anton, pub):
    case = call(pub)
    page = decided(anton, case, {"what": "peek", "steps": "3x 2p 4p", "told": "1", "did1": "peeks"})
    assert "Es wird Ramsch gespielt. Den Ramsch spielen alle drei mit." in page
    assert "Es wird Ramsch gespielt." in table_notice(anton, case)
    line = build.line_at(pub, 1)
    assert (line.state, 3 in line.barred, case.decisions.get().departs) == ("open", True, False)
    decided(anton, call(pub), {"what": "value", "declarer": "3", "facts": json.dumps(TIED)})
    assert build.totals(pub) == [0, 0, -45, -45]


def test_a_fault_in_a_ramsch_gets_no_rule_of_the_book(anton, pub, referee):
    case = call(pub)
    assert "Was wird gerade gespielt?" in words(anton.get(address(case, {"what": "revoke"})))
    answers = {"what": "revoke", "ramsch": "yes", "goes_on": "score", "declarer": "2", "facts": json.dumps(TIED)}
    page = decided(anton, case, answers)
    assert f"{name(pub, 2)} und {name(pub, 4)} verlieren Ramsch: je minus 45." in page
    assert not re.search("ISkO|Im Regeltext belegt", page)
    assert build.totals(pub) == [0, -45, 0, -45]
    (decision,) = as_json(anton, case, referee)["decisions"]
    assert (decision["citations"], len(decision["house_rules"])) == ([], 1)
    report = report_text(anton, case)
    assert "Hausregeln: Kontra verdoppelt das Spiel" in report
    assert "Er hat keinen Alleinspieler." in report
    assert re.search(r"Jetzt: −45 für .{1,40}\(Platz 2\) und .{1,40}\(Platz 4\), Ramsch", report)


def test_an_entered_ramsch_opens_on_the_keys_and_names_no_declarer(anton, pub):
    build.play(pub, 2, **TIED)
    case = call(pub)
    assert "Die Skatordnung sagt zu ihm nichts." in words(anton.get(address(case, {"what": "revoke"})))
    for path in (address(case, {"what": "value"}), reverse("decide-case", args=[case.pk, "referee", "score"])):
        given = json.loads(re.search(r'id="given-game"[^>]*>(.*?)</script>', anton.get(path).text)[1])
        assert (given["declarer"], given["facts"]) == (2, TIED)


def test_an_opinion_on_a_ramsch_names_no_declarer(anton, pub):
    build.play(pub, 2, **TIED)
    case = call(pub)
    form = reverse("case-opinion", args=[case.pk])
    asked = anton.get(form).text
    for shown in (asked, anton.post(form, {"outcome": "loses"}, follow=True).text, report_text(anton, case)):
        assert "Als verloren werten" in shown
        assert "Alleinspieler verliert" not in shown


def test_a_disputed_kontra_is_decided_without_a_clause(anton, pub):
    case = call(pub)
    decided(anton, case, {"what": "kontra", "goes_on": "void"})
    decision = case.decisions.get()
    assert (decision.action, decision.cited) == ("play_on", [])
    assert "Die strittige Ansage gilt nicht." in decision.text


def test_without_a_clause_a_decision_needs_reasons_and_a_house(game_list, event, director, referee):
    case, order = call(game_list), Order(Action.PLAY_ON, text="Das Kontra kam zu spät.")
    with pytest.raises(Refused, match="mindestens eine Regel"):
        decide(case, Level.REFEREE, order, referee)
    change_house(event, PUB_RULES, director)
    with pytest.raises(Refused, match="Begründung"):
        decide(case, Level.REFEREE, Order(Action.PLAY_ON), referee)
    assert decide(case, Level.REFEREE, order, referee).cited == []


def test_a_case_says_when_the_house_has_changed_its_score(anton, pub, event, director, referee):
    case = ruled(pub, referee, LOSES_KONTRA)
    assert not search(Case.objects.all(), text="geändert", typed=False)
    change_house(event, BY_THE_BOOK, director)
    for text in (words(anton.get(reverse("case", args=[case.pk]))), table_notice(anton, case)):
        assert "ist verloren: −80. Seitdem wurde die Wertung geändert: Jetzt sind es −40." in text
    assert search(Case.objects.all(), text="geändert", typed=False)


@pytest.mark.parametrize(
    ("second", "by_the_book", "in_the_pub"),
    [
        (UPHOLDS, [30, -90, 30, 30], [30, -130, 30, 30]),
        (Order(Action.STANDS, of_1999("3.2.16")), [0, 70, 0, 0], [0, 90, 0, 0]),
    ],
)
def test_an_appeal_under_another_house_counts_by_that_and_keeps_the_kontra(
    pub, event, director, referee, second, by_the_book, in_the_pub
):
    build.play(pub, **HEARTS, won=True, kontra=True)
    case = ruled(pub, referee, LOSES_KONTRA)
    appeal(case, 2, "Es war gewonnen.", director)
    change_house(event, BY_THE_BOOK, director)
    decide(case, Level.PANEL, second, director)
    assert build.totals(pub) == by_the_book
    change_house(event, PUB_RULES, director)
    assert build.totals(pub) == in_the_pub
