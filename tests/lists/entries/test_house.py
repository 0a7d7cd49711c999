"""Games under pub rules, from phones and from the forms."""

import json
import re

import pytest
from django.urls import reverse

from rulings.models import Action
from skat.rules.house import BY_THE_BOOK, PUB_RULES, House
from tests.core.acts import call, rule
from tests.lists.entries.lists import GRAND, HEARTS, LOST, answer_first, offered, scores, standing
from tests.support import build
from tests.support.keys import sent
from tournaments.events.house import change_house

GRAND_HAND = {"game": "grand", "matadors": 1, "hand": True, "won": True}  # 72, and it starts a round
CALLED = {"bock": True, "rounds_called": 1}
CHANGE = {"reason": "verschrieben", "seen": 0}


def tie(*others):
    return {"ending": "ramsch", "loser_points": 45, "tied_with": others, "bock": False}


@pytest.fixture(autouse=True)
def pub(event, director):
    change_house(event, PUB_RULES, director)


def opens_with(client, address):
    given = re.search(r'id="given-game"[^>]*>(.*?)</script>', client.get(address).text)
    return json.loads(given[1])["facts"]


def correcting(game_list, number):
    return reverse("table-correct-game", args=[game_list.code, build.line_at(game_list, number).uid])


def test_an_answer_announces_what_a_later_dealer_gains_and_loses(phone, other, game_list, event, director):
    change_house(event, House(dealer_shares=False), director)
    phone.play((3, LOST))
    other.play((2, GRAND), (3, LOST))
    # The lost game becomes the second, so seat 2 has dealt it and seat 1 has not.
    assert offered(game_list, director)["both"] == {1: 30, 2: 122 - 30}
    answer_first(game_list, "both", director)
    assert standing(game_list) == ([30, 122, -90, 30], [])


def test_one_tie_from_two_phones_counts_once_whoever_is_named_first(phone, other, game_list):
    phone.play((2, tie(4)))
    other.play((4, tie(2)))
    assert standing(game_list) == ([0, -45, 0, -45], [])


def test_another_tie_is_asked_about_and_can_replace_it(phone, other, game_list):
    phone.play((2, tie(4)))
    other.play((3, tie(2)))
    assert other.answer("phone") == ""
    assert standing(game_list) == ([0, -45, -45, 0], [])


def test_a_bar_keeps_nobody_out_of_a_ramsch(phone, game_list, director, client):
    rule(call(game_list, 1), director, Action.PLAY_ON, barred=[3])
    phone.play((3, tie(4)), fills=phone.look()["games"][0]["id"], number=1)
    assert standing(game_list) == ([0, 0, -45, -45], [])
    change = CHANGE | {"seen": build.line_at(game_list, 1).corrections}
    assert client.post(correcting(game_list, 1), sent(3, **HEARTS) | change).status_code == 422
    client.post(correcting(game_list, 1), sent(3, **tie(2)) | change)
    assert standing(game_list) == ([0, -45, -45, 0], [])


def test_a_held_line_keeps_its_round_through_a_ruling_that_hands_it_back(phone, game_list, director, client):
    (held,) = phone.play((None, None), round=CALLED)
    rule(call(game_list, 1), director, Action.PLAY_ON)
    assert phone.look()["games"][0]["facts"] == CALLED
    assert opens_with(client, correcting(game_list, 1)) == CALLED
    phone.play((2, HEARTS), fills=held["id"], number=1)
    assert (scores(game_list), build.line_at(game_list, 1).facts.rounds_called) == ([40], 1)


def test_a_held_line_can_be_filled_after_the_house_has_dropped_bock(phone, game_list, event, director):
    (held,) = phone.play((None, None), round=CALLED)
    change_house(event, BY_THE_BOOK, director)
    phone.play((2, HEARTS), fills=held["id"], number=1)
    assert standing(game_list) == ([0, 70, 0, 0], [])


def test_a_correction_starts_from_its_own_bock_and_an_insertion_from_the_count(phone, game_list, client):
    phone.play((2, GRAND_HAND), (3, HEARTS | {"bock": False}))
    inserting = reverse("table-insert-game", args=[game_list.code])
    assert "bock" not in opens_with(client, correcting(game_list, 2))
    assert [opens_with(client, f"{inserting}?number={number}") for number in (1, 2)] == [{}, {"bock": True}]


def test_a_game_that_waited_with_a_dropped_key_is_kept_and_asked_about(phone, game_list, event, director, client):
    stamp, waiting = phone.state["stamp"], [phone.game(2, HEARTS | {"kontra": True}), phone.game(3, HEARTS)]
    change_house(event, BY_THE_BOOK, director)
    assert phone.send(*waiting) == ["", ""]
    assert phone.state["stamp"] != stamp
    assert (scores(game_list), standing(game_list)[1]) == ([None, 20], ["open-line"])
    assert phone.state["games"][0]["verdict"]["errors"][0]["text"] == "Hier wird ohne Kontra und Re gespielt."
    assert opens_with(client, correcting(game_list, 1)) == HEARTS


def test_a_game_that_a_passing_house_refused_says_so_once_that_is_gone(phone, game_list, event, director):
    waiting = phone.game(2, tie(4))
    change_house(event, BY_THE_BOOK, director)
    phone.send(waiting)
    change_house(event, PUB_RULES, director)
    (warning,) = phone.look()["warnings"]
    names = phone.state["names"]
    assert f"{names[1]}, {names[3]}, Ramsch." in warning
    assert warning.endswith("Als „Ramsch“ ankam, galten andere Hausregeln. Bitte noch einmal eintragen.")
    phone.play((2, tie(4)), fills=waiting["id"], number=1)
    assert standing(game_list) == ([0, -45, 0, -45], [])


def test_the_verdict_under_the_keys_is_the_houses(client):
    asked = {"facts": json.dumps(HEARTS | {"kontra": True})}
    assert "Kontra 40" in client.get(reverse("verdict"), asked | {"house": '{"kontra": true}'}).text
    assert "nicht lesbar" in client.get(reverse("verdict"), asked | {"house": '{"kontra": 7}'}).text
