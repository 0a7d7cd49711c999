"""A comparison can leave games out of order, or put another deal on a line. No deal counts twice for that."""

from uuid import uuid4

from skat.rules.facts import Facts
from tests.lists.entries.lists import HEARTS, LOST, NULL, answer_first, scores, standing
from tournaments.lists.corrections import insert_game


def test_a_line_that_got_another_deal_is_not_known_by_its_old_game(phone, other, game_list, director):
    (wrong,) = phone.play((3, HEARTS))
    late = phone.game(4, NULL)
    other.play((4, NULL))
    answer_first(game_list, "phone", director)
    phone.send(phone.undo(wrong), late)
    assert standing(game_list) == ([0, 0, 0, 73], ["second-list"])
    assert phone.state["question"]["adds"] == {"stands": 0, "both": 1}
    phone.answer("stands")
    assert standing(game_list) == ([0, 0, 0, 73], [])


def test_a_phone_can_tell_that_a_line_has_got_another_game(phone, other, game_list, director):
    (wrong,) = phone.play((3, HEARTS))
    (right,) = other.play((4, NULL))
    answer_first(game_list, "phone", director)
    assert ([game["id"] for game in phone.look()["games"]], phone.state["gone"]) == ([right["id"]], [wrong["id"]])
    assert (phone.state["replaced"], phone.state["games"][0]["official"]) == ([wrong["id"]], True)


def test_a_phone_that_knew_the_old_game_writes_another_deal_unasked(phone, other, game_list, director):
    phone.play((3, HEARTS))
    other.play((3, LOST))
    answer_first(game_list, "phone", director)
    phone.play((4, NULL))
    assert (scores(game_list), standing(game_list)[1]) == ([-40, 23], [])


def out_of_order(phone, other, game_list, director):
    """The first deal stands last. Returns the second as its slow phone wrote it, which the list has as well."""
    first, second = phone.game(3, HEARTS), phone.game(4, NULL)
    other.play((4, NULL))
    phone.send(first)
    answer_first(game_list, "both", director)
    assert scores(game_list) == [23, 20]
    return second


def test_a_deal_is_found_before_the_last_line_that_its_writer_knew(phone, other, game_list, director):
    phone.send(out_of_order(phone, other, game_list, director))
    assert standing(game_list) == ([0, 0, 70, 73], ["second-list"])
    assert phone.state["question"]["adds"] == {"stands": 0, "both": 1}


def test_the_same_game_further_up_may_have_been_played_twice(phone, other, game_list, director):
    phone.send(out_of_order(phone, other, game_list, director))
    assert "Es ist dasselbe Spiel" in phone.state["question"]["html"]
    assert "genauso" not in phone.state["question"]["html"]
    phone.answer("both")
    assert (scores(game_list), standing(game_list)[1]) == ([23, 20, 23], [])


def test_an_answer_says_that_it_can_only_object(phone, other, game_list, director):
    phone.play((3, HEARTS))
    other.play((4, NULL))
    answer_first(game_list, "phone", director)
    phone.play((4, NULL | {"hand": True}))
    assert phone.state["question"]["html"].count("als Widerspruch an die Spielleitung") == 1


def test_a_deal_that_only_resembles_an_earlier_line_goes_on_at_the_end(phone, other, game_list, director):
    second = out_of_order(phone, other, game_list, director)
    phone.send(second | {"facts": NULL | {"hand": True}, "age": 600})
    phone.answer("both")
    assert (scores(game_list), standing(game_list)[1]) == ([23, 20, 35], [])


def test_a_game_that_was_dropped_does_not_show_its_writer_the_line(phone, other, game_list, director):
    phone.play((4, NULL))
    stray, real = other.game(3, HEARTS), other.game(4, NULL)
    other.send(stray)
    answer_first(game_list, "stands", director)
    other.send(real)
    assert standing(game_list) == ([0, 0, 0, 73], ["second-list"])


def test_a_game_that_the_desk_has_put_in_its_place_is_an_earlier_deal(phone, game_list, director):
    phone.play((3, HEARTS))
    insert_game(game_list, uuid4(), 1, 4, Facts(**NULL), director, "vergessen")
    phone.play((4, NULL))
    assert (scores(game_list), standing(game_list)[1]) == ([23, 20, 23], [])


def test_the_page_is_told_when_each_game_was_written(phone, other):
    phone.play((3, HEARTS))
    other.play((4, NULL), age=300)
    (listed,), (waiting,) = other.state["games"], other.state["second"]
    assert 300_000 >= listed["at"] - waiting["at"] > 240_000
    other.answer("both")
    assert [game["at"] for game in other.state["games"]] == [waiting["at"], listed["at"]]
