"""The guide without its pages. Dora deals; Anna, Bernd and Carla are forehand, middlehand and rearhand."""

import json

import pytest

from rulings.cases import consult
from rulings.guide.exercises import EXERCISES, solution_of
from rulings.guide.scene import Place, any_table
from rulings.guide.screens import Ruling
from rulings.guide.situations import GROUPS, SITUATIONS, search
from rulings.guide.walk import walk
from skat.rules.disputes.bidding import Event
from skat.rules.disputes.fault_table import What
from skat.rules.facts import Book, Facts
from skat.rules.house import PUB_RULES
from skat.rules.lists import Rota
from tests.rulings.guide.ways import HEARTS, NAMES, rulings, scene


def said(at=None, **answers):
    screen = walk(at or scene(), answers).screen
    return screen.sentence.render() if isinstance(screen, Ruling) else f"{screen.key}?"


@pytest.mark.parametrize("book", Book)
def test_every_way_ends_in_a_whole_sentence_that_a_case_can_record(book):
    situations = set()
    for walked in rulings(scene(book)):
        ruling, what = walked.screen, walked.given["what"]
        situations.add(what)
        sentence = ruling.sentence.render()
        assert sentence.endswith(".")
        assert "%" not in sentence
        nobody_did_anything = "Alle haben" in sentence or "niemand" in sentence.lower() or "eingepasst" in sentence
        assert nobody_did_anything or any(name in sentence for name in NAMES.values()), sentence
        assert ruling.source != "unchecked" or {reason.clause for reason in ruling.reasons} <= {"4.1.6"}
        assert not ruling.action or not getattr(consult(dict(ruling.finding)), "errors", None)
    assert situations == set(SITUATIONS) - {"kontra", "ramsch"} >= set(What)


def test_under_pub_rules_no_way_passes_a_deal_in_or_cites_the_book_for_a_ramsch():
    walks = list(rulings(scene(house=PUB_RULES)))
    assert {each.given["what"] for each in walks} == set(SITUATIONS)
    for walked in walks:
        ruling = walked.screen
        assert ruling.action != "pass" or "facts" in walked.given, walked.given
        assert walked.given.get("ramsch") != "yes" or not ruling.reasons, walked.given


def test_a_table_is_never_asked_to_weigh():
    walks = list(rulings(scene(Book.ISKO_1999, decides=False)))
    assert not any("weighed" in each.given for each in walks)
    undecided = {each.given["what"] for each in walks if not each.screen.action}
    assert undecided == {
        *("play_out_of_turn", "remark", "counting_aloud", "bid_misheard", "list_error"),
        *("showed", "claim", "left"),
    }


def test_who_declares_is_asked_only_where_it_changes_the_result():
    assert said(what="revoke", who="3") == "could_follow?"
    assert said(what="card_taken_back", who="3", lay_on_table="yes").endswith("ohne Strafe weiter.")
    assert said(what="card_taken_back", who="3", lay_on_table="no") == "plays?"
    late = {"what": "misdeal", "noticed": "after_auction", "tricks": "8"}
    assert said(**late, held="3 1 1").endswith("Es wird neu gegeben.")
    assert said(**late, held="3 1 2") == "plays?"


def test_the_seat_says_whether_the_declarer_had_the_lead():
    assert "nachgeholt" in said(what="lead_before_announcement", who="2", plays="2")
    assert said(what="lead_before_announcement", who="3", plays="3") == "play_on?"


def test_what_the_list_says_is_not_asked_but_can_be_changed():
    entered = scene(entered=Facts(**HEARTS, won=True), known={"plays": "2", "contract": json.dumps(HEARTS)})
    answers = {"what": "revoke", "who": "3", "could_follow": "yes", "play_on": "no"}
    walked = walk(entered, answers)
    assert walked.screen.parts["facts"] == HEARTS | {"ending": "defender_fault", "play_on": False}
    (declarer,) = (step for step in walked.trail if step.question.key == "plays")
    assert said(entered, **answers | declarer.before) == "plays?"
    assert walk(entered, answers | {"could_follow": "no"}).screen.action == "stands"


def test_back_leads_to_each_question_again():
    for walked in rulings(scene()):
        for step in walked.trail[-2:]:
            assert walk(scene(), step.before).screen.key == step.question.key


def test_the_wandering_skat_and_its_other_reading():
    answers = {"what": "auction", "steps": "3b 2p 3x 4x", "told": "1", "did3": "mixes", "did4": "takes"}
    ruling = walk(scene(), answers).screen
    assert (ruling.action, ruling.barred) == ("play_on", (3, 4))
    assert ruling.sentence.render() == (
        "Bernd und Carla haben den Skat zu früh aufgenommen. Bernd und Carla sind vom Reizen ausgeschlossen. "
        "Anna entscheidet allein: 18 sagen und spielen, oder einpassen. "
        "Der Geber zieht aus den zwölf gemischten Karten einen neuen Skat. Neu gegeben wird nicht."
    )
    assert walk(scene(), answers | {"reading": "silent"}).screen.action == "pass"
    assert walk(scene(decides=False), answers | {"reading": "silent"}).screen.action == "play_on"


def test_a_second_call_goes_on_from_the_first_ones_auction():
    first = (Event(who="middlehand", does="take_skat"),)
    ruling = walk(scene(auction_so_far=first), {"what": "auction", "steps": "4x", "told": "1", "did2": "takes"}).screen
    assert ruling.barred == (3, 4)


@pytest.mark.parametrize(
    ("taps", "story", "refusal"),
    [
        ("3b 3b 2h 2h 3b", "Bernd reizt 18. Anna hält. Bernd reizt 20.", None),
        ("3b 4x 3b", "Bernd reizt 18. Carla: Verstoß. Bernd reizt 18.", None),
        ("3b 4x 3b 2h 4p", "Bernd reizt 18. Carla: Verstoß. Bernd reizt 20. Anna hält. Carla passt.", None),
        ("3b v30 2h 3b", "Bernd reizt 30. Anna hält. Bernd reizt 33.", None),
        ("3b 2p u u 4b 9b x v19", "Carla reizt 18.", None),
        ("2p 3b 2b", "Anna passt. Bernd reizt 18.", "Anna hat schon gepasst."),
        ("1b", "", "Wer aussetzt, reizt nicht mit."),
    ],
)
def test_each_tap_of_an_auction_counts_once_and_for_its_player(taps, story, refusal):
    screen, named = walk(scene(), {"what": "auction", "steps": taps}).screen, scene().with_names(str)
    assert " ".join(each.render(named) for each in screen.parts["steps"].story) == story
    assert (screen.problem and screen.problem.render(named)) == refusal


def test_an_offence_that_is_noticed_after_the_auction_bars_nobody():
    answers = {"what": "peek", "steps": "3b 4x 2h 3p 4p", "told": "1", "did2": "looks"}
    assert "Anna wählt vor der Skataufnahme" in said(**answers)
    assert walk(scene(), answers).screen.barred == ()


@pytest.mark.parametrize(("began", "replay"), [("6", "6 bis 7 werden"), ("earlier", "5 bis 7 werden")])
def test_the_wrong_dealer_spoils_the_games_up_to_the_last_one_dealt(began, replay):
    assert replay in said(scene(place=Place(Rota(4, 12), 7)), what="wrong_dealer", began=began)


def test_counts_that_cannot_be_are_asked_again_with_the_cause():
    screen = walk(scene(), {"what": "misdeal", "noticed": "after_auction", "tricks": "0", "held": "2 2 1"}).screen
    assert (screen.key, screen.parts["typed"]) == ("held", ["2", "2", "1"])
    assert "Wie viele Stiche" in screen.problem.render()


@pytest.mark.parametrize(
    ("text", "first"),
    [
        ("bedienen", "revoke"),
        ("er hat falsch bedient", "revoke"),
        ("VERGEBEN", "misdeal"),
        ("wandernde skat", "auction"),
        ("druecken vergessen", "wrong_discard"),
        ("geschenkt", "resigned"),
        ("überreizt", "value"),
        ("Kartenverrat", "remark"),
    ],
)
def test_the_search_knows_what_players_call_it(text, first):
    assert search(text, str)[0] == first


def test_no_group_is_too_long_for_a_phone():
    assert max(len(GROUPS), *(len(group) for _, group in GROUPS.values())) <= 8


def test_the_exercises_have_the_solutions_that_the_rules_give():
    ends = [walk(any_table(Book.ISKO_2018, str), answers).screen for _, answers in EXERCISES]
    assert " ".join(map(solution_of, ends)) == (
        "wins wins play_on loses redeal wins loses play_on play_on pass play_on redeal"
    )
    assert "unchecked" not in {ruling.source for ruling in ends}
