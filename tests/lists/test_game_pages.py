from uuid import uuid4

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse
from playwright.sync_api import expect

from rulings.models import Action
from skat.rules.facts import Facts
from tests.core.acts import call, rule
from tests.support import build
from tests.support.browser import assert_accessible
from tests.support.keys import sent
from tests.support.phone import tap
from tournaments.lists.corrections import correct_game
from tournaments.lists.locks import confirm_list

WON = {"game": "grand", "matadors": 1, "won": True}
GRAND = sent(2, **WON)
CHANGE = {"reason": "verschrieben", "seen": 0}


@pytest.fixture
def game(game_list):
    return build.play(game_list)


def at_table(name, game):
    return reverse(f"table-{name}", args=[game.game_list.code, build.line(game).uid])


def lines(game_list):
    return [(line.declarer, line.score) for line in build.lines(game_list)]


def test_a_correction_shows_who_when_and_why_but_not_to_the_public(directing, game, event):
    answer = directing.post(reverse("correct-game", args=[game.pk]), GRAND | CHANGE | {"reason": "<b>Karl</b> irrte"})
    page = directing.get(answer.url).text
    assert build.totals(game.game_list) == [0, 98, 0, 0]
    assert all(part in page for part in ("Grand mit 1, Spiel 2 × 24 = 48", "Herz mit 1", "&lt;b&gt;Karl", "· Helga"))
    directing.logout()
    public = directing.get(reverse("public-game", args=[event.key, game.pk])).text
    assert "Herz mit 1" in public
    assert not any(secret in public for secret in ("Karl", "Helga", game.game_list.code, "Berichtigen"))


def test_a_refused_correction_keeps_what_was_typed(client, game):
    answer = client.post(at_table("correct-game", game), sent(3, **WON | {"matadors": -1}, schwarz=True) | CHANGE)
    assert answer.status_code == 422
    assert "kann nicht Schwarz sein" in answer.text
    assert 'value="verschrieben"' in answer.text
    assert '"declarer": 3, "facts": {"game": "grand", "matadors": -1, "won": true, "schwarz": true}' in answer.text
    assert lines(game.game_list) == [(2, 20)]


def test_an_ending_without_effect_writes_nothing(client, game_list, game):
    game_list.series.event.rule_book = "osko-2005"
    game_list.series.event.save()
    answer = client.post(at_table("correct-game", game), sent(2, **WON, ending="declarer_showed") | CHANGE)
    assert "Das Spiel geht weiter" in answer.text
    assert lines(game_list) == [(2, 20)]


def test_a_correction_does_not_overwrite_one_that_it_has_not_seen(client, game):
    client.post(at_table("correct-game", game), GRAND | CHANGE)
    assert "inzwischen geändert" in client.post(at_table("correct-game", game), sent(3, **WON) | CHANGE).text
    assert lines(game.game_list) == [(2, 48)]


@pytest.mark.parametrize("lock", [lambda table: confirm_list(table, None), lambda table: call(table, 1)])
def test_a_table_only_reads_a_confirmed_list_or_a_disputed_game(client, game, lock):
    lock(game.game_list)
    client.post(at_table("correct-game", game), GRAND | CHANGE)
    client.post(at_table("strike-game", game), CHANGE)
    assert "Berichtigen" not in client.get(at_table("game", game)).text
    assert lines(game.game_list) == [(2, 20)]


def test_others_cannot_reach_the_game(client, game, director):
    stranger = build.director("Andere")
    elsewhere = build.event(stranger)
    other_list = build.running_series(elsewhere, stranger).lists.get()
    assert client.get(reverse("public-game", args=[elsewhere.key, game.pk])).status_code == 404
    assert client.get(reverse("table-game", args=[other_list.code, build.line(game).uid])).status_code == 404
    client.force_login(build.official(director.club, "Rolf", "referee").user)
    assert client.get(reverse("game", args=[game.pk])).status_code == 200
    assert client.post(reverse("correct-game", args=[game.pk]), GRAND | CHANGE).status_code == 403


def test_the_table_fills_an_open_line_once_and_not_with_a_barred_seat(client, game, director):
    rule(call(game.game_list, 1), director, Action.PLAY_ON, barred=[3, 4])
    path, typed = at_table("correct-game", game), GRAND | {"uid": uuid4()}
    assert client.post(path, typed | {"declarer": 3}).status_code == 422
    assert [client.post(path, typed).status_code for _ in range(2)] == [302, 302]
    assert lines(game.game_list) == [(2, 48)]


def test_inserting_previews_dealer_conflicts_and_counts_once(client, game_list):
    build.play(game_list, declarer=2)
    build.play(game_list, declarer=4)
    path = reverse("table-insert-game", args=[game_list.code])
    assert "Vor Spiel 2" in client.get(path).text
    assert "In 1 Spiel hätte der Alleinspieler dann ausgesetzt" in client.get(f"{path}?number=1").text
    typed = GRAND | {"declarer": 3, "uid": uuid4(), "reason": "vergessen"}
    for _ in range(2):
        client.post(f"{path}?number=1", typed)
    assert lines(game_list) == [(3, 48), (2, 20), (4, 20)]


def test_a_struck_game_stays_readable_and_the_rest_move_up(client, game_list, game):
    build.play(game_list, declarer=1)
    assert "setzt aus" in client.get(at_table("strike-game", game)).text
    client.post(at_table("strike-game", game), CHANGE)
    assert lines(game_list) == [(1, 20)]
    assert "Gestrichenes Spiel" in client.get(at_table("game", game)).text


def test_queries_do_not_grow_with_games_or_changes(directing, director, game):
    def queries():
        with CaptureQueriesContext(connection) as seen:
            for name in ("game", "strike-game"):
                directing.get(reverse(name, args=[game.pk]))
        return len(seen)

    few = queries()
    for _ in range(3):
        build.play(game.game_list)
        correct_game(game, 2, Facts(game="null", won=True), director, "noch einmal")
    assert queries() == few


@pytest.mark.parametrize(("book", "score"), [("isko-2018", 72), ("osko-2005", 96)])
def test_the_same_resignation_at_a_table_and_online(open_page, director, book, score):
    game_list = build.running_series(build.event(director, rule_book=book), director).lists.get()
    page = open_page(at_table("game", build.play(game_list)))
    page.get_by_role("link", name="Berichtigen").click()
    for key in ("Grand", "mit 2", "Vorzeitig beendet", "Gegenpartei gibt auf"):
        tap(page, key)
    for key in ("Nein", "Ja") if book == "isko-2018" else ("Beide",):
        tap(page, key)
    page.get_by_label("Augen der Gegenpartei").fill("12")
    if book == "osko-2005":
        page.get_by_label("Stiche der Gegenpartei").fill("1")
    tap(page, "Weiter")
    expect(page.locator(".figure")).to_have_text(str(score))
    assert_accessible(page)
    page.get_by_label("Grund der Änderung").fill("Aufgabe")
    page.get_by_role("button", name="Speichern").click()
    expect(page.get_by_role("heading", name="Änderungen")).to_be_visible()
    assert_accessible(page)
    assert lines(game_list) == [(2, score)]
