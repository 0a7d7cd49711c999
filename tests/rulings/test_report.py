"""The report for the Skatgericht. Hearts with 1 is 20 if won, and −40 if lost."""

from io import BytesIO

from pypdf import PdfReader

from rulings.cases import add_finding
from rulings.decisions import decide
from rulings.impartiality import players_at
from rulings.models import Action, Case, Level
from rulings.prints import case_report
from rulings.proposals import Order
from tests.rulings.stories import LOSES, UNCHECKED, call, ruled
from tests.support import build
from tests.support.clauses import of_1999


def report(case):
    pages = PdfReader(BytesIO(case_report(Case.objects.get(pk=case.pk)))).pages
    return " ".join(" ".join(page.extract_text() for page in pages).split())


def hearts(case, score, seat=2):
    return f"{score} für {players_at(case)[seat]} (Platz {seat}), Herz mit 1"


def test_it_names_the_declarer_and_the_score_before_and_after(game_list, referee):
    build.play(game_list)
    case = ruled(game_list, referee, LOSES)
    text = report(case)
    assert f"Alleinspieler: {players_at(case)[2]} (Platz 2)" in text
    assert f"Vor dem Streit: {hearts(case, '20')} Jetzt: {hearts(case, '−40')}" in text


def test_each_decision_tells_what_it_changed(game_list, referee, director):
    build.play(game_list)
    case = ruled(game_list, referee, LOSES)
    decide(case, Level.COURT, Order(Action.UPHOLD), director)
    decide(case, Level.COURT, Order(Action.STANDS, of_1999("4.5.2")), director)
    won, lost = hearts(case, "20"), hearts(case, "−40")
    _, first, second, third = report(case).split("Entscheidung: ")
    assert f"vorher: {won} Spiel 1 nachher: {lost}" in first
    assert f"Spiel 1, unverändert: {lost}" in second
    assert f"vorher: {lost} Spiel 1 nachher: {won}" in third


def test_it_shows_every_game_that_a_replay_emptied(game_list, referee):
    build.play(game_list)
    build.play(game_list)
    case = call(game_list, 2)
    add_finding(case, {"kind": "wrong_dealer", "seats": 4, "noticed_in": 2, "began_in": 1}, referee)
    decide(case, Level.REFEREE, Order(Action.REPLAY, of_1999("3.2")), referee)
    text = report(case)
    assert f"Spiel 1 vorher: {hearts(case, '20')} Spiel 1 nachher: nichts eingetragen" in text
    assert f"Spiel 2 vorher: {hearts(case, '20', seat=3)} Spiel 2 nachher: nichts eingetragen" in text


def test_a_struck_game_keeps_its_declarer_and_former_score(game_list, referee):
    build.play(game_list)
    case = ruled(game_list, referee, Order(Action.STRIKE, of_1999("3.2")))
    assert f"(Platz 2) Vor dem Streit: {hearts(case, '20')} Jetzt: gestrichen" in report(case)


def test_it_says_so_if_nobody_has_declared(game_list):
    assert "Ein Alleinspieler ist nicht festgehalten. Vor dem Streit: nichts eingetragen" in report(call(game_list))


def test_it_tells_a_game_that_was_scored_without_the_adviser(game_list, referee):
    assert "Sachverhalt Der Alleinspieler spielt Herz mit 1." in report(ruled(game_list, referee, LOSES))


def test_an_unchecked_rule_is_a_suggestion_and_no_citation(game_list, referee):
    add_finding(case := call(game_list), UNCHECKED, referee)
    decide(case, Level.REFEREE, Order(Action.PLAY_ON), referee)
    text = report(case)
    assert "Vorschlag ohne geprüfte Regel: Ein Gegenspieler" in text
    assert "ISkO" not in text
