"""Nobody judges his own ruling or his own table, as long as the panel has anyone else."""

from dataclasses import replace

import pytest
from django.test import Client
from django.urls import reverse

from rulings.decisions import decide
from rulings.models import Level
from rulings.panel import appeal, give_opinion, name_panel
from tests.rulings.readers import as_json, report_text, table_notice, table_view
from tests.rulings.stories import LOSES, PASSES, UPHOLDS, call, ruled
from tests.support import build
from tournaments.core.refusals import Forbidden

NOBODY_LEFT, OWN_CAUSE = "kein unbeteiligtes Mitglied", "in eigener Sache"


def appealed(game_list, by):
    appeal(case := ruled(game_list, by), 2, "Ich wollte spielen.", None)
    return case


def page_of(case, by):
    client = Client()
    client.force_login(by.user)
    return client.get(reverse("case", args=[case.pk])).text


def steps_aside(case, official, cause, other):
    with pytest.raises(Forbidden, match=cause):
        decide(case, Level.PANEL, PASSES, official)
    page = page_of(case, official)
    assert cause in page
    assert "Als Schiedsgericht entscheiden" not in page
    assert not decide(case, Level.PANEL, PASSES, other).own_cause


def test_a_referee_steps_aside_for_the_appeal_against_himself(game_list, event, referee, colleague, director):
    name_panel(event, [referee, colleague], director)
    steps_aside(appealed(game_list, referee), referee, "selbst entschieden", colleague)


def test_a_director_who_ruled_leaves_it_to_the_other_director(game_list, director):
    other = build.official(director.club, "Doris", "director")
    steps_aside(appealed(game_list, director), director, "selbst entschieden", other)


def test_so_does_a_director_who_amended_and_he_cannot_amend_the_panel(game_list, event, referee, colleague, director):
    name_panel(event, [director, colleague], director)
    case = ruled(game_list, referee)
    decide(case, Level.REFEREE, replace(LOSES, amends=True), director)
    appeal(case, 2, "Ich habe bedient.", None)
    steps_aside(case, director, "selbst entschieden", colleague)
    with pytest.raises(Forbidden, match="selbst entschieden"):
        decide(case, Level.PANEL, replace(LOSES, amends=True), director)


def test_an_opinion_counts_against_a_member_only_if_it_came_before(game_list, event, referee, colleague, director):
    name_panel(event, [referee, colleague], director)
    give_opinion(case := call(game_list), "wins", "", referee, dissents=True)
    give_opinion(case, "pass", "", colleague)
    steps_aside(case, referee, "schon befasst", colleague)


def test_a_member_who_plays_at_the_table_steps_aside(game_list, event, referee, colleague, director):
    colleague.player = game_list.seats.first().entry.player
    colleague.save()
    name_panel(event, [colleague, director], director)
    steps_aside(appealed(game_list, referee), colleague, "selbst an diesem Tisch", director)


@pytest.mark.parametrize("loses", [{"user": None}, {"is_referee": False}], ids=["his login", "his role"])
def test_a_member_who_cannot_act_keeps_no_case_waiting(game_list, event, referee, colleague, director, loses):
    name_panel(event, [colleague], director)
    director.club.officials.filter(pk=colleague.pk).update(**loses)
    assert not decide(appealed(game_list, referee), Level.PANEL, UPHOLDS, director).own_cause


@pytest.mark.parametrize("who", ["referee", "director"])
def test_if_nobody_is_left_he_decides_and_every_reader_is_told(request, game_list, event, director, directing, who):
    judge, client = request.getfixturevalue(who), Client()
    name_panel(event, [] if judge is director else [judge], director)
    case = appealed(game_list, judge)

    def texts():
        return page_of(case, judge), table_view(client, case), report_text(directing, case)

    assert all(NOBODY_LEFT in text for text in texts())
    assert "Bericht für das Skatgericht" in page_of(case, judge)
    assert as_json(client, case, judge)["no_impartial_panel"]
    decide(case, Level.PANEL, UPHOLDS, judge)
    name_panel(event, [build.official(director.club, "Paula", "referee")], director)  # the record keeps how it was
    assert all(OWN_CAUSE in text for text in (*texts(), table_notice(client, case)))
    assert "Bericht für das Skatgericht" in page_of(case, judge)
    assert [each["own_cause"] for each in as_json(client, case, judge)["decisions"]] == [False, True]
