"""An undo takes its game off the list, or else asks the desk to. Either way the history says who and why."""

import pytest

from rulings.models import Action
from skat.rules.facts import Facts
from tests.core.acts import call, rule, type_sums
from tests.lists.entries.lists import GRAND, HEARTS, LOST, NOTHING, NULL, history, scores, standing
from tournaments.lists.corrections import correct_game
from tournaments.lists.locks import confirm_list

UNDONE = ("struck", None, "Rückgängig gemacht")
ASKED = ("objects: struck", None, "Rückgängig gemacht")


def test_an_undone_game_is_struck_and_its_page_says_why(phone, game_list, director):
    _, last = phone.play((2, HEARTS), (3, NULL))
    assert phone.send(phone.undo(last)) == [""]
    assert standing(game_list) == ([0, 70, 0, 0], [])
    assert history(game_list) == [("scored", None, ""), UNDONE]
    page = phone.client.get(f"/t/{game_list.code}/games/{last['id']}/").text
    assert "am Tisch" in page
    assert "Rückgängig gemacht" in page


def test_a_game_its_undo_and_the_right_game_can_all_come_twice(phone, game_list):
    wrong = phone.game(2, HEARTS)
    entries = [wrong, phone.undo(wrong), phone.game(2, LOST, number=1, knew=[], after=None)]
    assert phone.send(*entries) == phone.send(*entries) == ["", "", ""]
    assert (scores(game_list), standing(game_list)) == ([-40], ([30, -90, 30, 30], []))


def test_an_undo_of_an_unknown_game_changes_nothing(phone, game_list):
    phone.play((2, HEARTS))
    assert phone.send(phone.undo(phone.game(3, NULL))) == [""]
    assert standing(game_list) == ([0, 70, 0, 0], [])


def test_a_late_undo_strikes_its_own_game_and_not_the_last(phone, other, game_list):
    (game,) = phone.play((2, HEARTS))
    other.look()
    other.play((3, NULL))
    phone.send(phone.undo(game))
    assert (scores(game_list), standing(game_list)) == ([23], ([0, 0, 73, 0], []))


@pytest.mark.parametrize("heard_of_it", [True, False])
def test_undoing_a_filled_line_leaves_it_open(phone, game_list, heard_of_it):
    held, _ = phone.play((None, None), (3, NULL))
    (filling,) = phone.play((2, HEARTS), fills=held["id"])
    undo = phone.undo(phone.state["games"][0] if heard_of_it else filling)
    phone.send(undo)
    assert (scores(game_list), history(game_list, 1)[-1]) == ([None, 23], ("open", None, "Rückgängig gemacht"))
    phone.play((2, GRAND), fills=held["id"])
    phone.send(undo)
    assert standing(game_list) == ([0, 122, 73, 0], [])


def test_a_line_stays_when_a_game_that_could_not_fill_it_is_undone(phone, game_list):
    held, _ = phone.play((None, None), (3, NULL))
    phone.play((1, HEARTS), fills=held["id"])
    phone.send(phone.undo(phone.state["games"][0]))
    assert scores(game_list) == [None, 23]


def test_undoing_a_game_after_a_ruling_keeps_the_line_and_its_bar(phone, game_list, director):
    rule(call(game_list, 1), director, Action.PLAY_ON, barred=[3])
    phone.play((2, HEARTS), fills=phone.look()["games"][0]["id"])
    phone.send(phone.undo(phone.state["games"][0]))
    assert [(game["state"], game["barred"]) for game in phone.state["games"]] == [("open", [3])]


@pytest.mark.parametrize("held", [True, False])
def test_a_game_in_dispute_is_not_undone(phone, game_list, held):
    fields = {"fills": phone.play((None, None))[0]["id"]} if held else {}
    phone.play((2, HEARTS), **fields)
    call(game_list, 1)
    phone.send(phone.undo(phone.state["games"][0]))
    assert (standing(game_list), history(game_list, 1)[-1]) == (([0, 70, 0, 0], ["case", "objection"]), ASKED)


@pytest.mark.parametrize("by_the_desk", [True, False])
def test_a_game_that_was_corrected_meanwhile_stays_and_is_asked_about(phone, game_list, director, by_the_desk):
    (game,) = phone.play((2, HEARTS))
    by = director if by_the_desk else None
    correct_game(game_list.games.get(), 2, Facts(**GRAND), by, "Grand")
    undo = phone.undo(game)
    assert phone.send(undo, undo) == ["", ""]
    assert standing(game_list) == ([0, 122, 0, 0], ["objection"])
    assert history(game_list, 1)[1:] == [("scored", by and "Helga", "Grand"), ASKED]


def test_an_undo_for_a_confirmed_list_reaches_the_desk(phone, game_list, director, directing):
    (game,) = phone.play((2, HEARTS))
    confirm_list(game_list, director)
    phone.send(phone.undo(game))
    assert standing(game_list) == ([0, 70, 0, 0], ["objection"])
    card = directing.get(f"/events/{game_list.series.event_id}/questions/").text
    assert "Dagegen heißt es: gestrichen." in card
    assert "Widerspruch vom Tisch: Rückgängig gemacht" in card


def test_an_undo_under_paper_sums_is_asked_about(phone, game_list, director):
    (game,) = phone.play((2, HEARTS))
    type_sums(game_list, director, 1, 2, 1, NOTHING, (20, 1, 0), NOTHING, NOTHING, plays_on=True)
    phone.send(phone.undo(game))
    assert standing(game_list) == ([0, 70, 0, 0], ["objection"])


def test_undoing_the_only_game_of_a_second_list_ends_the_question(phone, other, game_list):
    phone.play((2, HEARTS))
    (game,) = other.play((2, LOST))
    other.send(other.undo(game), game)
    assert standing(game_list) == ([0, 70, 0, 0], [])


def test_a_phone_undoes_only_its_own_copy_of_a_deal(phone, other, game_list):
    phone.play((2, HEARTS))
    (copy,) = other.play((2, HEARTS))
    other.send(other.undo(copy))
    assert standing(game_list) == ([0, 70, 0, 0], [])


def test_a_game_that_has_replaced_another_is_asked_about_when_it_is_undone(phone, other, game_list):
    phone.play((2, HEARTS))
    (game,) = other.play((2, GRAND))
    phone.answer("phone")
    other.send(other.undo(game))
    assert (standing(game_list), history(game_list, 1)[-1]) == (([0, 122, 0, 0], ["objection"]), ASKED)


def test_a_late_undo_of_a_deal_that_another_phone_wrote_too_asks_the_desk(phone, other, game_list):
    (game,) = phone.play((2, HEARTS))
    other.play((2, HEARTS))
    phone.send(phone.undo(game))
    assert history(game_list, 1) == [("scored", None, ""), ASKED]


def test_a_late_undo_asks_the_desk_once_another_phone_has_the_pen(phone, other, game_list):
    (game,) = phone.play((2, HEARTS))
    other.send(other.entry("pen", seen=other.look()["pen_changes"]))
    phone.send(phone.undo(game))
    assert history(game_list, 1) == [("scored", None, ""), ASKED]
