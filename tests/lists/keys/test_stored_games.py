"""The keys in a form that opens with a stored game."""

import json

import pytest
from django.urls import reverse
from playwright.sync_api import expect

from skat.rules.facts import Facts
from tests.rules.judging import standing
from tests.support import build
from tests.support.browser import assert_accessible
from tests.support.keys import sent
from tests.support.phone import tap
from tournaments.lists.corrections import correct_game

HEARTS = {"game": "hearts", "matadors": 2}
OPEN = HEARTS | standing((14, 1), (25, 3))
STORED = [
    ({"ending": "passed"}, "0"),
    (HEARTS | {"won": False, "schneider": True}, "−80"),
    (HEARTS | {"declarer_points": 0, "declarer_tricks": 0}, "−100"),
    (HEARTS | {"matadors": -2, "won": True, "schneider": True, "schwarz": True, "schwarz_possible": True}, "50"),
    ({"game": "null", "hand": True, "ouvert": True, "won": True}, "59"),
    ({"game": "null", "bid": 24, "won": True, "charged_as": {"game": "spades", "matadors": -1}}, "−66"),
    (OPEN | {"ending": "declarer_resigned", "cards_held": 6, "agreeing": 2}, "−60"),
    (OPEN | {"ending": "declarer_showed", "agreeing": 2, "claimed": "schneider"}, "40"),
    (OPEN | {"ending": "defender_showed", "claim_holds": False, "other_reading": True}, "40"),
]


@pytest.fixture
def game(game_list):
    return build.play(game_list)


@pytest.fixture
def correcting(open_page, director, game):
    page = open_page("/", by=director, viewport={"width": 360, "height": 640})

    def correcting(facts):
        correct_game(game, 2, Facts(**facts), director, "so")
        page.goto(reverse("correct-game", args=[game.pk]))
        return page

    return correcting


def said(page):
    return json.loads(page.input_value("[name=facts]"))


def save(page, game):
    tap(page, "Speichern")
    page.wait_for_url(f"**{reverse('game', args=[game.pk])}")
    return build.line(game)


def test_a_stored_game_opens_whole(correcting):
    for facts, score in STORED:
        page = correcting(facts)
        expect(page.locator(".figure")).to_have_text(score)
        assert said(page) == facts


def test_one_change_keeps_the_answers_and_those_that_are_not_asked_do_not_count(correcting, game):
    facts = OPEN | {"ending": "declarer_showed", "agreeing": 2, "claimed": "schneider"}
    page = correcting(facts)
    tap(page, "Null")
    expect(page.locator(".figure")).to_have_text("−46")  # he has a trick
    assert said(page) == {"game": "null", "ending": "declarer_showed", "agreeing": 2, "declarer_tricks": 1}
    tap(page, "Grand")
    page.reload()
    expect(page.locator("#told")).to_contain_text("Verlangte Stufe: Schneider")
    expect(page.locator(".figure")).to_have_text("96")
    assert_accessible(page)
    assert save(page, game).facts == Facts(**facts | {"game": "grand"})


def test_a_contract_that_raises_a_question_is_not_sent_without_the_answer(correcting, game):
    page = correcting(HEARTS | {"ending": "defenders_resigned"})
    tap(page, "Hand, Schneider …")
    page.select_option("#bid", "40")
    tap(page, "Speichern")
    tap(page, "Nein")
    page.fill("#ask-defender_points", "31")
    tap(page, "Weiter")
    expect(page.locator(".figure")).to_have_text("−80")  # he needed Schneider
    assert save(page, game).score == -80


def test_a_referee_chooses_the_other_reading(correcting, game):
    page = correcting(OPEN | {"ending": "defender_showed", "claim_holds": False})
    expect(page.locator(".figure")).to_have_text("30")
    page.get_by_role("button", name="Misslingt das offene Spiel").click()
    expect(page.locator(".figure")).to_have_text("40")
    assert save(page, game).score == 40


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        (sent(2, **HEARTS, declarer_points=70, declarer_tricks=1), "5 Karten ergeben nie 70 Augen"),
        (sent(2, **OPEN, ending="defender_showed", claim_holds=False, other_reading=True), "nur ein Schiedsrichter"),
        (sent(1, **HEARTS, won=True), "Bitte wählen Sie den Alleinspieler"),
        (sent(2, game="hearts", won=True), "Bitte geben Sie die Spitzen an"),
        (sent(2, game="herz"), "Spiel"),
        ({"declarer": 2, "facts": "{"}, "nicht angekommen"),
        ({"declarer": 2, "facts": "[" * 5000}, "nicht angekommen"),
        ({}, "nicht angekommen"),
    ],
    ids=range(8),
)
def test_the_server_names_what_it_refuses(client, game, body, cause):
    path = reverse("table-correct-game", args=[game.game_list.code, build.line(game).uid])
    answer = client.post(path, body | {"reason": "so"})
    assert (answer.status_code, build.scores(game.game_list)) == (422, [20])
    assert cause in answer.text.partition('class="notice bad" role="alert">')[2].partition("</p>")[0]


@pytest.mark.parametrize("name", ["calculator", "verdict"])
@pytest.mark.parametrize("facts", ["{", "[]", "null", '{"bid": "x"}', '{"\\ud800": 1}'])
def test_facts_in_an_address_may_be_anything(client, db, name, facts):
    answer = client.get(reverse(name), {"facts": facts, "book": "bridge"})
    assert answer.status_code == 200
    assert 'class="notice bad" role="alert">' in answer.text or answer.text.strip().startswith('<p class="notice bad">')
