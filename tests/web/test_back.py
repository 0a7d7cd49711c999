"""Going back to a form that was sent, and answers that a form no longer shows."""

from uuid import uuid4

import pytest
from django.urls import reverse
from playwright.sync_api import expect

from rulings.models import Action
from rulings.proposals import Order
from tests.rulings.stories import LOSES, call, ruled
from tests.support import build
from tests.support.clauses import of_1999
from tests.support.keys import sent
from tests.web.steps import press, score, type_grand

GRAND = sent(game="grand", matadors=1, won=True) | {"reason": "vergessen"}
LOADED_ANEW = """() => location.search && document.readyState === "complete"
    && performance.getEntriesByType("navigation")[0].type !== 'back_forward'"""


def games(game_list):
    return [(line.declarer, line.score) for line in build.lines(game_list)]


def test_insert_back_insert_another(open_page, director, game_list):
    page = open_page(reverse("insert-game", args=[game_list.pk]) + "?number=1", by=director)
    first_id = page.locator("[name=uid]").input_value()
    type_grand(page, 3)
    press(page, "Spiel einfügen")
    page.wait_for_url(f"**{reverse('list', args=[game_list.pk])}")
    page.go_back(wait_until="commit")
    page.wait_for_function(LOADED_ANEW)
    expect(page.locator("[name=uid]")).not_to_have_value(first_id)
    type_grand(page, 4)
    press(page, "Spiel einfügen")
    page.wait_for_url(f"**{reverse('list', args=[game_list.pk])}")
    assert games(game_list) == [(4, 48), (3, 48)]


def test_another_game_under_a_used_id_is_not_dropped(client, game_list):
    path = reverse("table-insert-game", args=[game_list.code]) + "?number=1"
    typed = GRAND | {"uid": uuid4(), "seen": game_list.changes}
    assert [client.post(path, typed | {"declarer": 3}).status_code for _ in range(2)] == [302, 302]
    assert "inzwischen etwas geändert" in client.post(path, typed | {"declarer": 4}).text
    game_list.refresh_from_db()
    for _ in range(2):
        client.post(path, typed | {"declarer": 4, "seen": game_list.changes})
    assert games(game_list) == [(4, 48), (3, 48)]


def test_another_game_for_a_line_that_was_filled_is_refused_aloud(client, director, game_list):
    line = build.line(ruled(game_list, director, Order(Action.PLAY_ON, of_1999("4.3.1"))).game)
    path, typed = reverse("table-correct-game", args=[game_list.code, line.uid]), GRAND | {"uid": uuid4()}
    client.post(path, typed | {"declarer": 3})
    assert "Spiel 1 ist schon eingetragen" in client.post(path, typed | {"declarer": 4}).text
    assert games(game_list) == [(3, 48)]


def test_an_amendment_sent_again_is_recorded_once(directing, director, game_list):
    case = ruled(game_list, director, LOSES)
    path = reverse("decide-case", args=[case.pk, "referee", "score"]) + "?amends=1"
    assert directing.post(path, GRAND | {"declarer": 2, "seen": 1}).status_code == 302
    assert "Genau so lautet das Urteil schon" in directing.post(path, GRAND | {"declarer": 2, "seen": 2}).text
    assert case.decisions.count() == 2
    assert directing.post(path, GRAND | {"declarer": 3, "seen": 2}).status_code == 302


def test_a_line_can_be_handed_back_a_second_time(directing, director, game_list):
    case = ruled(game_list, director, LOSES)
    path = reverse("decide-case", args=[case.pk, "referee", "play_on"]) + "?amends=1"
    directing.post(path, {"clauses": "ISkO 2018, 4.4.1"})
    directing.post(reverse("correct-game", args=[case.game_id]), GRAND | {"declarer": 3, "uid": uuid4()})
    assert games(game_list) == [(3, 48)]
    directing.post(path, {"clauses": "ISkO 2018, 4.4.1"})
    assert games(game_list) == [(None, 0)]


@pytest.mark.parametrize("form", ["calculator", "correction", "referee"])
def test_what_was_announced_for_a_null_does_not_count_for_a_grand(open_page, director, game_list, form):
    game = build.play(game_list)
    path = {
        "calculator": lambda: reverse("calculator"),
        "correction": lambda: reverse("correct-game", args=[game.pk]),
        "referee": lambda: reverse("decide-case", args=[call(game_list).pk, "referee", "score"]),
    }[form]()
    page = open_page(path, by=director)
    if form == "calculator":
        press(page, "Grand")
        press(page, "mit 1")
        page.click("#won")
    for announced, value in (("Ouvert Hand", "59"), ("Ouvert", "46")):
        press(page, "Null")
        press(page, announced)
        expect(score(page)).to_have_text(value)
        press(page, "Grand")
        expect(score(page)).to_have_text("48")
