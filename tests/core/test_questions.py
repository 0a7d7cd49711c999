import json
from io import StringIO

import pytest
from django.core.management import CommandError, call_command
from django.db.models import ProtectedError

from skat.rules.facts import Facts
from tests.core.acts import LOST, WON, call, kinds, play, rule
from tests.support import build
from tournaments.events.bin import empty_bin, put_in_bin
from tournaments.events.series import close_series, reopen_series
from tournaments.lists.corrections import correct_game, object_to_game
from tournaments.models import Event, Result
from tournaments.web.tokens import issue_token


@pytest.fixture
def objected(game_list, director):
    (game,) = play(game_list, (2, WON))
    correct_game(game, 2, Facts(**LOST), director, "verzählt")
    object_to_game(game, 2, Facts(**WON), None, "Er hatte 61 Augen.")
    return game_list


def test_the_page_shows_each_answer_with_what_it_does(objected, directing):
    page = directing.get(f"/events/{objected.series.event_id}/questions/").content.decode()
    assert "Zu klären (1)" in page
    assert "Er hatte 61 Augen." in page
    assert "Es stimmt so, wie es dasteht" in page
    assert (page.count("&nbsp;−30"), page.count("&nbsp;+160")) == (3, 1)


def test_an_answer_sent_twice_counts_once(objected, directing):
    sent = {"question": build.questions(objected)[0].key, "choice": "count"}
    first, second = (directing.post(f"/lists/{objected.pk}/answer/", sent, follow=True).content.decode() for _ in "12")
    assert "Es ist nichts zu klären" in first
    assert "inzwischen beantwortet" in second
    assert build.totals(objected) == [0, 70, 0, 0]


def test_a_script_reads_and_answers_questions(objected, desk, client):
    headers = {"Authorization": f"Bearer {issue_token(desk, 'Skript')}"}
    (question,) = client.get(f"/api/events/{objected.series.event_id}/questions", headers=headers).json()
    assert (question["kind"], question["games"], question["seats"]) == ("objection", [1], [1, 2, 3, 4])
    assert [each["changes"] for each in question["choices"]] == [{}, {"1": -30, "2": 160, "3": -30, "4": -30}]
    assert [seat["provisional"] for seat in client.get(f"/api/lists/{objected.code}").json()["seats"]] == [True] * 4

    sent = {"key": question["key"], "choice": "stands"}
    reply = client.post(f"/api/tables/{objected.pk}/answers", sent, content_type="application/json", headers=headers)
    assert (reply.status_code, build.provisional(objected), build.totals(objected)) == (204, [], [30, -90, 30, 30])


def test_an_ordinary_evening_never_meets_the_page(game_list, directing):
    play(game_list, (2, WON), (3, LOST))
    assert "Zu klären" not in directing.get(f"/events/{game_list.series.event_id}/").content.decode()


def test_a_short_list_is_a_question_only_while_its_series_is_closed(game_list, director):
    play(game_list, (2, WON))
    close_series(game_list.series, director, despite_unsettled=True)
    assert (kinds(game_list), build.provisional(game_list)) == (["short-list"], [1, 2, 3, 4])
    reopen_series(game_list.series, director)
    assert build.provisional(game_list) == []


def test_no_cascade_deletes_a_game_but_emptying_the_bin_does(game_list, director, referee):
    play(game_list, (2, WON))
    rule(call(game_list, 1), referee, declarer=2, facts=LOST)
    event = game_list.series.event
    with pytest.raises(ProtectedError):
        game_list.series.delete()
    put_in_bin(event, director, with_results=True)
    empty_bin(director.club, director)
    assert not Event.objects.exists()


@pytest.mark.django_db(transaction=True)
def test_audit_names_a_stored_figure_that_the_statements_do_not_give(objected):
    call_command("audit", "--json", stdout=(out := StringIO()))
    assert json.loads(out.getvalue()) == {"lists": 1, "differences": [], "questions": 1}

    Result.objects.filter(seat__number=2).update(score=5)
    with pytest.raises(CommandError):
        call_command("audit", "--json", stdout=(out := StringIO()))
    (difference,) = json.loads(out.getvalue())["differences"]
    assert (difference["figure"], difference["stored"], difference["counted"]) == ("score", 5, -90)


def test_a_case_can_be_answered_as_it_stands_in_one_step_more(game_list, directing):
    (game,) = play(game_list, (2, WON))
    case = call(game_list, 1)
    assert f"/games/{game.pk}/case/?stands=1" in directing.get(f"/events/{case.event.pk}/questions/").content.decode()
    assert directing.get(f"/games/{game.pk}/case/?stands=1").url == f"/cases/{case.pk}/decide/referee/stands/"
