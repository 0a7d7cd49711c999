"""What a restored server lacks comes back from the phone, as a question."""

import json
from io import BytesIO

import pytest

from skat.rules.facts import Facts
from tests.hosting.archives import archive_of, results, rewritten
from tests.lists.entries.lists import GRAND, HEARTS, LOST, NULL, answer_first, history, scores, standing
from tests.support import build
from tournaments.core.refusals import Refused
from tournaments.hosting.archive.restore import restore_club
from tournaments.lists.corrections import correct_game
from tournaments.models import GameList


def restored(archive, by):
    restore_club(BytesIO(archive), by)
    return GameList.objects.get()


def test_lost_games_come_back_as_one_question(phone, director):
    phone.play((2, HEARTS))
    archive = archive_of(director.club)
    lost = phone.play((3, NULL), (4, GRAND))
    new = phone.game(1, LOST, after=lost[-1]["id"])
    game_list = restored(archive, director)
    assert phone.send(new) == [None]
    assert phone.send(*(entry | {"again": True} for entry in lost), new) == ["", "", ""]
    assert standing(game_list) == ([0, 70, 0, 0], ["second-list"])
    phone.answer("both")
    assert (scores(game_list), standing(game_list)) == ([20, 23, 72, -40], ([-90, 100, 103, 152], []))


def test_a_lost_game_that_two_phones_bring_back_counts_once(phone, other, director):
    archive = archive_of(director.club)
    (lost,) = phone.play((2, HEARTS))
    game_list = restored(archive, director)
    for each in (other, phone):
        each.send(lost | {"again": True, "phone": each.id})
    assert phone.state["pen"] is None
    phone.answer("both")
    assert standing(game_list) == ([0, 70, 0, 0], [])


def test_a_new_game_waits_behind_those_that_another_phone_brought_back(phone, other, director):
    archive = archive_of(director.club)
    lost = phone.play((2, HEARTS), (3, NULL))
    phone.look()
    new = phone.game(4, GRAND)
    game_list = restored(archive, director)
    other.send(*(entry | {"again": True, "phone": other.id} for entry in lost))
    phone.send(new)
    assert scores(game_list) == []
    while phone.look()["question"]:
        phone.answer("both")
    assert (scores(game_list), standing(game_list)) == ([20, 23, 72], ([0, 70, 73, 122], []))


def test_a_lost_game_that_the_desk_has_typed_again_is_no_question(phone, director):
    archive = archive_of(director.club)
    (lost,) = phone.play((2, HEARTS))
    build.play(game_list := restored(archive, director), 2, director)
    phone.send(lost | {"again": True})
    assert standing(game_list) == ([0, 70, 0, 0], [])


def test_a_lost_correction_comes_back_as_an_objection(phone, game_list, director):
    (game,) = phone.play((2, HEARTS))
    archive = archive_of(director.club)
    correct_game(game_list.games.get(), 2, Facts(**GRAND), None, "")
    game_list = restored(archive, director)
    again = game | {"again": True, "corrections": 1, "facts": GRAND}
    phone.send(again, again)
    assert history(game_list, 1)[1:] == [("objects: scored", None, "So stand es vor der Wiederherstellung")]
    assert standing(game_list) == ([0, 70, 0, 0], ["objection"])
    answer_first(game_list, "count", director)
    assert standing(game_list) == ([0, 122, 0, 0], [])


def test_a_lost_undo_comes_back_as_an_objection_and_only_once(phone, director):
    (game,) = phone.play((2, HEARTS))
    archive = archive_of(director.club)
    phone.send(phone.undo(game))
    game_list = restored(archive, director)
    phone.send(again := phone.undo(game, again=True))
    assert standing(game_list) == ([0, 70, 0, 0], ["objection"])
    answer_first(game_list, "stands", director)
    phone.send(again)
    assert standing(game_list) == ([0, 70, 0, 0], [])


@pytest.fixture
def archive(phone, other, game_list, director):
    """The desk has dropped one game of the other phone, and a second one waits."""
    phone.play((2, HEARTS))
    other.play((2, LOST))
    answer_first(game_list, "stands", director)
    phone.play((3, NULL))
    other.play((3, GRAND))
    return archive_of(director.club)


def test_an_archive_keeps_the_pen_and_the_second_list(archive, phone, director):
    question = phone.look()["question"]
    game_list = restored(archive, director)
    assert results(archive_of(director.club)) == results(archive)
    assert (phone.look()["pen"], phone.state["question"]) == (phone.id, question)
    phone.answer("phone")
    assert standing(game_list) == ([0, 70, 122, 0], [])


def test_an_archive_from_before_the_pen_is_restored(archive, phone, director):
    def older(tables):
        del tables["tournaments.phonegame"]
        for row in tables["tournaments.gamelist"]:
            del row["pen"], row["pen_changes"]

    game_list = restored(rewritten(archive, older), director)
    assert (phone.look()["pen"], standing(game_list)) == (None, ([0, 70, 73, 0], []))


@pytest.mark.parametrize(
    "damage", [{"knew": ["x"]}, {"knew": {}}, {"fate": "x"}, {"phone": "x"}, {"declarer": 6}], ids=json.dumps
)
def test_a_damaged_second_list_is_not_restored(archive, director, damage):
    with pytest.raises(Refused, match="beschädigt"):
        restored(rewritten(archive, lambda tables: tables["tournaments.phonegame"][-1].update(damage)), director)


def test_a_lost_second_list_is_compared_with_all_that_its_phone_had_not_seen(phone, other, director):
    (first,) = phone.play((3, HEARTS))
    archive = archive_of(director.club)
    (sent,) = other.play((3, LOST))
    (later,) = other.play((4, NULL))
    (waiting,) = other.state["second"]
    game_list = restored(archive, director)
    other.send(later | {"again": True, "knew": [first["id"]]}, sent | {"again": True, "knew": waiting["knew"]})
    (question,) = build.questions(game_list)
    assert [line.score for line in question.lines] == [20]
