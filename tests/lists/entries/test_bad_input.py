"""Whatever is sent gets an answer, and one bad entry costs no other."""

from uuid import uuid4

import pytest

from tests.lists.entries.lists import HEARTS, LOST, NULL, scores, standing
from tests.speed.test_query_counts import queries
from tournaments.models import PhoneGame


@pytest.mark.parametrize("body", ["[]", "{", '{"entries": [{"kind": "x"}]}', '{"entries": 1}', "[" * 100_000], ids=len)
def test_a_body_that_is_no_list_of_entries_is_refused_in_german(phone, body):
    response = phone.post(body)
    assert response.status_code == 400
    assert "Das ließ sich nicht lesen" in response.json()["errors"][0]["text"]


@pytest.mark.parametrize(
    "fault",
    [{"id": "x"}, {"number": 0}, {"number": 10**30}, {"declarer": 6}, {"facts": []}, {"age": float("nan")}],
    ids=str,
)
def test_nothing_is_stored_from_a_request_that_cannot_be_read(phone, game_list, fault):
    assert phone.post({"entries": [phone.game(2, HEARTS), phone.game(3, NULL) | fault]}).status_code == 400
    assert scores(game_list) == []


def test_too_much_is_refused(phone):
    game = phone.game(2, HEARTS)
    assert phone.post({"entries": [game] * 101}).status_code == 400
    assert phone.post({"entries": [game | {"knew": [uuid4() for _ in range(501)]}]}).status_code == 400
    assert phone.post({"entries": [game | {"facts": {"game": "x" * 3_000_000}}]}).status_code == 413


@pytest.mark.parametrize(
    "facts", [{"game": "poker"}, HEARTS | {"matadors": 10**30}, HEARTS | {"bid": 10**30}, {"\0": "\0"}, {}], ids=str
)
@pytest.mark.parametrize("apart", [False, True])
def test_impossible_facts_are_refused_or_asked_about_and_never_counted(phone, other, game_list, facts, apart):
    phone.play((2, HEARTS))
    sender = other if apart else phone
    cause, after = sender.send(sender.game(3, facts), sender.entry("pen", seen=1))
    totals, asked = standing(game_list)
    assert (totals, after) == ([0, 70, 0, 0], "")
    assert bool(cause) != bool(asked)


def test_a_phone_chooses_neither_the_book_nor_the_reading(phone):
    phone.play((2, HEARTS | {"rules": "x", "other_reading": True}))
    assert "other_reading" not in phone.state["games"][0]["facts"]


@pytest.mark.parametrize("age", [57 * 365 * 24 * 3600, 1e300, -5])
def test_a_clock_that_has_jumped_holds_no_game_back(phone, other, game_list, age):
    phone.play((2, HEARTS), age=age)
    other.play((2, LOST), age=age)
    assert standing(game_list) == ([0, 70, 0, 0], ["second-list"])


def test_an_unknown_answer_changes_nothing(phone, other, game_list):
    phone.play((2, HEARTS))
    other.play((2, LOST))
    other.answer("\0" * 1000)
    other.send(other.entry("answer", question="\0", choice="both"))
    assert standing(game_list) == ([0, 70, 0, 0], ["second-list"])


def test_a_second_list_has_an_end_and_the_longest_can_be_settled(phone, other, game_list):
    phone.play((2, HEARTS))
    for _ in range(3):
        other.send(*(other.game(3, NULL, again=True, knew=[]) for _ in range(100)))
    assert other.send(other.game(3, NULL, again=True)) == ["Zu dieser Liste wurden schon 300 Spiele nachgereicht."]
    answer = other.entry("answer", question=other.state["question"]["key"], choice="stands")
    assert queries(lambda: other.post({"entries": [answer]}), 200) < 3 * 300
    assert (PhoneGame.objects.count(), standing(game_list)) == (300, ([0, 70, 0, 0], []))
