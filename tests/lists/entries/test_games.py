"""Games from a table's page: each counts once, or is a question."""

from uuid import uuid4

import pytest

from rulings.models import Action
from skat.rules.facts import Facts
from tests.core.acts import call, rule, type_sums
from tests.lists.entries.lists import GRAND, HEARTS, LOST, NOTHING, NULL, PASSED, history, scores, standing
from tests.support import build
from tests.support.sender import Sender
from tests.support.threads import at_once
from tournaments.core.ledger import current
from tournaments.events.series import close_series, reopen_series
from tournaments.lists.corrections import insert_game, strike_game
from tournaments.lists.locks import confirm_list, reopen_list
from tournaments.lists.time_limit import end_list


def test_the_answer_holds_the_list_with_the_games_that_were_sent(phone, game_list):
    sent = phone.play((2, HEARTS), (3, LOST), (None, PASSED))
    assert [game["id"] for game in phone.state["games"]] == [entry["id"] for entry in sent]
    assert [seat["total"] for seat in phone.state["seats"]] == [30, 100, -90, 30]
    assert standing(game_list) == ([30, 100, -90, 30], [])


def test_what_is_sent_again_counts_once(phone, game_list):
    first, second = phone.play((2, HEARTS), (3, NULL))
    assert phone.send(first, second, second, phone.game(4, GRAND)) == [""] * 4
    assert standing(game_list) == ([0, 70, 73, 122], [])


def test_one_phone_can_write_the_same_game_twice_in_a_row(phone, game_list):
    phone.play((3, HEARTS), (3, HEARTS))
    assert standing(game_list) == ([0, 0, 140, 0], [])


def test_a_struck_game_that_is_sent_again_stays_struck(phone, game_list, director):
    (game,) = phone.play((2, HEARTS))
    strike_game(game_list.games.get(), director, "doppelt")
    assert phone.send(game) == [""]
    assert (phone.state["gone"], standing(game_list)) == ([game["id"]], ([0, 0, 0, 0], []))


def test_the_same_deals_from_two_phones_count_once_without_a_question(phone, other, game_list):
    phone.play((2, HEARTS), (None, PASSED))
    other.play((2, HEARTS | {"bid": 18}), (None, PASSED), (4, NULL))
    assert (scores(game_list), standing(game_list)) == ([20, 0, 23], ([0, 70, 0, 73], []))


def test_two_phones_that_send_at_the_same_moment_make_one_game(transactional_db, phone, other, game_list):
    at_once(lambda: phone.play((2, HEARTS)), lambda: other.play((2, HEARTS)))
    assert standing(game_list) == ([0, 70, 0, 0], [])


def test_a_deal_is_known_again_after_the_desk_has_corrected_it(phone, other, game_list, director):
    phone.play((2, HEARTS))
    rule(call(game_list, 1), director, declarer=2, facts=LOST)
    other.play((2, HEARTS))
    assert standing(game_list) == ([30, -90, 30, 30], [])


def test_another_game_for_the_same_deal_waits_with_all_behind_it(phone, other, game_list):
    phone.play((2, HEARTS))
    other.play((2, LOST), (3, NULL))
    assert [game["score"] for game in other.state["second"]] == [-40, 23]
    assert (standing(game_list), build.provisional(game_list)) == (([0, 70, 0, 0], ["second-list"]), [1, 2, 3, 4])


def test_the_list_goes_on_while_a_second_one_waits(phone, other, game_list):
    phone.play((2, HEARTS))
    other.play((2, LOST))
    phone.play((3, NULL))
    assert standing(game_list) == ([0, 70, 73, 0], ["second-list"])


def test_a_game_that_a_referee_has_struck_does_not_come_back_from_a_phone_that_was_apart(
    phone, other, game_list, director
):
    phone.play((2, HEARTS))
    rule(call(game_list, 1), director, Action.STRIKE)
    other.play((2, HEARTS), waited=True)
    assert standing(game_list) == ([0, 0, 0, 0], ["second-list"])
    other.answer("both")
    assert standing(game_list) == ([0, 0, 0, 0], ["open-line"])


def test_an_empty_line_that_was_struck_is_no_passed_deal(phone, game_list, director):
    rule(call(game_list, 1), director, Action.STRIKE)
    phone.play((None, PASSED), waited=True)
    assert (scores(game_list), standing(game_list)) == ([0], ([0, 0, 0, 0], []))


def test_a_declarer_who_dealt_leaves_an_open_line(phone, game_list):
    phone.play((1, HEARTS), (3, NULL))
    assert (scores(game_list), standing(game_list)) == ([None, 23], ([0, 0, 73, 0], ["open-line"]))


def test_a_game_after_the_time_limit_is_kept_for_the_desk(phone, game_list, director):
    phone.play((2, HEARTS))
    end_list(game_list, 1, director)
    phone.play((3, NULL))
    assert standing(game_list) == ([0, 70, 0, 0], ["open-line"])


def test_a_game_for_a_full_list_is_a_question(phone, game_list):
    phone.play(*[(None, PASSED)] * 8, (2, HEARTS))
    assert standing(game_list) == ([0, 0, 0, 0], ["second-list"])
    assert list(phone.state["question"]["adds"]) == ["stands"]


def test_a_game_for_a_confirmed_list_is_a_question_for_the_desk(phone, game_list, director):
    confirm_list(game_list, director)
    phone.play((2, HEARTS))
    assert "Die Liste ist bestätigt" in phone.answer("both")
    assert standing(game_list) == ([0, 0, 0, 0], ["second-list"])


def test_games_stay_on_the_phone_while_the_series_is_closed(phone, game_list, director):
    (first,) = phone.play((2, HEARTS))
    late = [phone.game(3, NULL), phone.game(4, GRAND)]
    close_series(game_list.series, director, despite_unsettled=True)
    assert phone.send(first, *late, phone.undo(first)) == ["", None, None, None]
    assert (phone.state["closed"], standing(game_list)) == (True, ([0, 70, 0, 0], ["short-list"]))
    reopen_series(game_list.series, director)
    assert phone.send(*late) == ["", ""]
    assert standing(game_list) == ([0, 70, 73, 122], [])


def test_a_held_line_is_filled_in_its_place(phone, game_list):
    held, _ = phone.play((None, None), (3, NULL))
    phone.play((2, HEARTS), fills=held["id"])
    assert (scores(game_list), standing(game_list)) == ([20, 23], ([0, 70, 73, 0], []))


@pytest.mark.parametrize(("facts", "asked"), [(HEARTS, []), (LOST, ["objection"])])
def test_two_phones_fill_one_line(phone, other, game_list, facts, asked):
    (held,) = phone.play((None, None))
    other.look()
    phone.play((2, HEARTS), fills=held["id"])
    other.play((2, facts), fills=held["id"])
    assert standing(game_list) == ([0, 70, 0, 0], asked)


def test_a_line_that_both_phones_held_is_filled_under_either_id(phone, other, game_list):
    phone.play((None, None))
    held = other.game(None, None)
    other.send(held, other.game(2, HEARTS, fills=held["id"]))
    assert (scores(game_list), standing(game_list)) == ([20], ([0, 70, 0, 0], []))


def test_a_game_for_a_line_that_has_been_struck_is_a_question(phone, game_list, director):
    held, _ = phone.play((None, None), (3, NULL))
    strike_game(game_list.games.get(number=1), director, "nie gegeben")
    phone.play((4, HEARTS), fills=held["id"])
    assert standing(game_list) == ([0, 0, 73, 0], ["second-list"])


def test_a_line_in_dispute_takes_no_game_from_the_phone(phone, game_list):
    call(game_list, 1)
    phone.play((2, HEARTS), fills=phone.look()["games"][0]["id"])
    assert standing(game_list) == ([0, 0, 0, 0], ["case", "objection"])
    assert history(game_list, 1)[-1] == ("objects: scored", None, "Vom Handy nachgereicht")


def test_a_phone_holds_the_line_that_the_referee_has_named_already(phone, game_list, director):
    case = call(game_list, 2, director)
    phone.play((2, HEARTS), (None, None), (4, NULL))
    assert (scores(game_list), build.line(case.game).number) == ([20, None, 23], 2)


@pytest.mark.parametrize(("facts", "asked"), [(HEARTS, []), (LOST, ["second-list"])])
def test_a_ruling_ahead_of_the_list_hides_no_game_before_it(phone, other, game_list, director, facts, asked):
    rule(call(game_list, 2, director), director, declarer=3, facts=NULL)
    phone.look()
    other.look()
    phone.play((2, HEARTS))
    other.play((2, facts))
    assert standing(game_list) == ([0, 70, 73, 0], asked)


def test_games_that_arrive_under_paper_sums_do_not_count_again(phone, game_list, director):
    type_sums(game_list, director, 1, 2, 1, NOTHING, (20, 1, 0), NOTHING, NOTHING)
    phone.play((2, HEARTS))
    assert standing(game_list) == ([0, 70, 0, 0], ["late-games"])
    phone.look()
    phone.play((None, PASSED), number=2)
    assert standing(game_list) == ([0, 70, 0, 0], [])


def test_games_go_under_the_sums_although_another_phone_has_gone_on(phone, other, game_list, director):
    type_sums(game_list, director, 1, 2, 0, NOTHING, (20, 1, 0), (23, 1, 0), NOTHING, plays_on=True)
    phone.look()
    phone.play((4, GRAND))
    other.play((2, HEARTS), (3, NULL), (4, GRAND))
    assert standing(game_list) == ([0, 70, 73, 122], [])


def test_a_game_goes_under_the_sums_although_its_number_has_moved(phone, game_list, director):
    phone.play((3, HEARTS))
    insert_game(game_list, uuid4(), 1, 2, Facts(**NULL), director, "vergessen")
    type_sums(game_list, director, 1, 3, 0, NOTHING, (23, 1, 0), (20, 1, 0), (72, 1, 0), plays_on=True)
    phone.play((4, GRAND))
    assert standing(game_list) == ([0, 73, 70, 122], [])


def test_the_first_phone_to_write_has_the_pen_and_another_can_take_it(phone, other):
    phone.play((2, HEARTS))
    other.look()
    other.play((3, NULL))
    assert other.state["pen"] == phone.id
    taking = other.entry("pen", seen=other.state["pen_changes"])
    version = other.state["version"]
    assert other.send(taking, taking) == ["", ""]
    assert phone.look()["pen"] == other.id
    assert int(phone.state["version"]) > int(version)


def test_of_two_phones_that_reach_for_the_pen_the_second_is_told(phone, other):
    assert phone.send(phone.entry("pen", seen=0)) == [""]
    assert other.send(other.entry("pen", seen=0)) == ["Gerade hat ein anderes Handy übernommen."]
    assert other.state["pen"] == phone.id


def test_a_script_needs_no_pen(phone, game_list, client):
    phone.play((2, HEARTS))
    game = {"id": uuid4(), "number": 2, "declarer": 3, **NULL}
    assert client.post(f"/api/lists/{game_list.code}/games", game, "application/json").status_code == 201
    assert (phone.look()["pen"], standing(game_list)) == (phone.id, ([0, 70, 73, 0], []))


def confirming(phone):
    return phone.entry("confirm", seen=int(phone.state["version"]))


def test_a_table_confirms_only_the_list_that_it_saw(phone, other, game_list):
    phone.play((2, HEARTS))
    assert "inzwischen geändert" in other.send(confirming(other))[0]
    assert not current(game_list).confirmed
    entry = confirming(other)
    assert other.send(entry, entry) == ["", ""]
    assert current(game_list).confirmed


def test_a_late_confirmation_does_not_close_a_list_that_the_desk_has_reopened(phone, game_list, director):
    phone.send(entry := confirming(phone))
    reopen_list(game_list, director)
    phone.send(entry)
    assert not current(game_list).confirmed


def test_a_list_with_an_open_line_is_not_confirmed(phone):
    phone.play((None, None))
    assert phone.send(confirming(phone)) == ["Spiel 1 ist noch offen. Bitte tragen Sie es zuerst ein."]
    assert phone.state["warnings"] == ["Spiel 1 ist noch nicht eingetragen."]


def test_one_id_can_be_used_at_two_tables(director):
    lists = build.running_series(build.event(director, players=8), director).lists.all()
    game = Sender(lists[0]).game(2, HEARTS)
    assert [Sender(each).send(game) for each in lists] == [[""], [""]]
    assert [build.totals(each) for each in lists] == [[0, 70, 0, 0]] * 2
