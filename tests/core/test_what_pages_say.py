"""The pages about games, sums and questions say what happened, and lead to what was asked for."""

from uuid import uuid4

import pytest
from django.utils.html import strip_tags

from rulings.models import Action
from skat.rules.facts import Facts
from tests.core.acts import GRAND_LOST, LOST, PASSED, WON, call, guest, kinds, play, reverse, rule, type_sums
from tests.support import build
from tournaments.events.series import close_series
from tournaments.lists.corrections import correct_game
from tournaments.lists.games import enter_game
from tournaments.lists.time_limit import end_all_lists
from tournaments.seating.fourth import join_as_fourth
from tournaments.seating.substitutions import wrong_seat


@pytest.fixture
def read(directing):
    return lambda path: " ".join(strip_tags(directing.get(path).text).split())


def questions_of(game_list):
    return f"/events/{game_list.series.event_id}/questions/"


def test_sums_that_carry_over_are_shown_as_typed_after_an_early_game_is_corrected(three, director, read):
    (game,) = play(three, (1, WON))
    type_sums(three, director, 2, 12, 10, (20, 1, 0), (-40, 0, 1), (0, 0, 0))
    correct_game(game, 1, Facts(**WON | {"matadors": 2}), director, "")
    page = read(f"/lists/{three.pk}/paper/")
    assert "Summen vom Papier für Spiel 1 bis 12" in page
    assert "20 (1:0) → 110" in page
    assert "−40 (0:1) → −90" in page


def test_a_ruling_on_a_paper_list_is_no_rival_to_its_sums(three, director, referee, read):
    rule(call(three, 2, referee), referee, declarer=1, facts=LOST)
    type_sums(three, director, 1, 12, 11, (-40, 0, 1), (0, 0, 0), (0, 0, 0))
    page = read(f"/lists/{three.pk}/paper/")
    assert "Nur die Spiele zählen" not in page
    assert "Summen zurücknehmen" in page


def test_a_list_leads_to_its_own_questions_first(director, directing, read):
    first, second = build.running_series(build.event(director, players=8), director).lists.order_by("table")
    for each in (first, second):
        call(each, 1)
    link = f"{questions_of(second)}?list={second.pk}"
    assert link in directing.get(f"/lists/{second.pk}/").text
    assert read(link).index("Serie 1, Tisch 2") < read(link).index("Serie 1, Tisch 1")
    assert read(f"{questions_of(first)}?list=x").index("Tisch 1") < read(questions_of(first)).index("Tisch 2")


@pytest.mark.parametrize(("waiting", "answer"), [(4, "erst ab Spiel 7"), (10, "in dieser Serie nicht mit")])
def test_a_join_is_asked_about_before_the_game_that_it_spoilt(three, director, read, waiting, answer):
    play(three, *[(None, PASSED)] * (waiting - 1))
    join_as_fourth(three, guest(director), waiting, director)
    enter_game(three, uuid4(), waiting, 1, Facts(**WON), None, waited=True)
    page = read(questions_of(three))
    assert kinds(three) == ["offline-join", "open-line"]
    assert answer in page
    assert "Herz mit 1" in page
    assert "Platz 1 gibt dieses Spiel" in page


def test_a_short_list_names_the_time_limit(game_list, director, read):
    play(game_list, (2, WON))
    end_all_lists(game_list.series, director)
    close_series(game_list.series, director, despite_unsettled=True)
    assert "Die Zeit ist abgelaufen, und die Liste endet mit Spiel 1." in read(questions_of(game_list))


def test_a_game_entered_on_a_line_handed_back_is_not_marked_corrected(game_list, director, referee, read):
    rule(call(game_list, 1), referee, Action.PLAY_ON)
    enter_game(game_list, uuid4(), 1, 2, Facts(**WON), None)
    assert "berichtigt" not in read(f"/lists/{game_list.pk}/")
    correct_game(game_list.games.get(), 2, Facts(**LOST), director, "")
    assert "berichtigt" in read(f"/lists/{game_list.pk}/")


def test_the_panels_ruling_is_not_called_the_referees(game_list, director, referee, directing, read):
    (game,) = play(game_list, (2, WON))
    case = call(game_list, 1)
    rule(case, referee, declarer=2, facts=GRAND_LOST)
    reverse(case, director, Action.SCORE, declarer=2, facts=LOST)
    page = read(f"/games/{game.pk}/")
    assert "Dieses Spiel hat das Schiedsgericht entschieden." in page
    assert "Schiedsrichter" not in page
    assert f'/games/{game.pk}/case/#amend"' in directing.get(f"/games/{game.pk}/").text
    assert 'id="amend"' in directing.get(f"/cases/{case.pk}/").text


def test_an_objection_does_not_pose_as_a_change(game_list, director, client):
    (game,) = play(game_list, (2, WON))
    correct_game(game, 2, Facts(**LOST), director, "")
    page = client.get(f"/t/{game_list.code}/games/{build.line(game).uid}/object/").text
    assert "Widerspruch senden" in page
    assert "Grund der Änderung" not in page


def test_inserting_right_after_a_wrong_seat_says_that_the_game_counts_for_him(game_list, director, read):
    play(game_list, (2, WON), (3, WON))
    wrong_seat(game_list, 3, 1, director)
    assert "Platz 3: Spiel 1 zählt nicht" in read(f"/lists/{game_list.pk}/")
    assert "Das neue Spiel zählt schon für Platz 3" in read(f"/lists/{game_list.pk}/insert/?number=2")
    assert "zählt schon" not in read(f"/lists/{game_list.pk}/insert/?number=1")
