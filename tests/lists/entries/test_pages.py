"""A second list at the desk, in the API and game by game; and the totals at a list's end."""

import re

import pytest

from tests.api.conftest import Script
from tests.golden.reading import words
from tests.lists.entries.lists import GRAND, HEARTS, LOST, NULL, PASSED, history, scores, standing
from tests.support import build
from tournaments.lists.locks import confirm_list


@pytest.fixture
def ids(phone, other):
    """The list's two games, and then the other phone's three."""
    games = [*phone.play((3, HEARTS), (4, NULL)), *other.play((3, LOST), (4, NULL), (1, GRAND))]
    return [game["id"] for game in games]


@pytest.fixture
def key(ids, other):
    return other.state["question"]["key"]


def test_the_desk_sees_both_lists_and_answers(key, game_list, directing):
    card = directing.get(f"/events/{game_list.series.event_id}/questions/").text
    rows = [words(row) for row in re.findall(r"<tr.*?</tr>", card, re.DOTALL)[1:]]
    patterns = [r"Herz mit 1 \+20 ≠ .* Herz mit 1 −40", r"Null \+23 ✓ genauso", r"fehlt hier .* Grand mit 2 \+72"]
    assert all(re.search(*each) for each in zip(patterns, rows, strict=True)), rows
    assert re.findall(r'name="choice" value="(\w+)"', card) == ["list", "phone", "both", "stands"]
    assert f"/lists/{game_list.pk}/compare/?question={key}" in card
    directing.post(f"/lists/{game_list.pk}/answer/", {"question": key, "choice": "phone"})
    assert standing(game_list) == ([152, 30, -90, 103], [])


def test_a_script_reads_the_question_and_answers_it_once(key, game_list, director):
    script = Script(director)
    (question,) = script(f"GET events/{game_list.series.event_id}/questions")
    assert (question["kind"], question["games"], question["seats"]) == ("second-list", [1, 2], [1, 2, 3, 4])
    assert question["choices"][0] == {"name": "list", "text": "Die Liste hat recht", "changes": {"1": 122}}
    for status in (204, 409):
        script(f"POST tables/{game_list.pk}/answers", {"key": key, "choice": "list"}, status)
    assert standing(game_list) == ([122, 0, 70, 73], [])


def test_game_by_game_begins_with_each_deal_ticked_once(ids, key, game_list, client):
    page = client.get(f"/t/{game_list.code}/compare/?question={key}").text
    assert re.findall(r'value="([\w-]+)" checked', page) == [ids[0], ids[1], ids[4]]


@pytest.mark.parametrize(
    ("ticked", "games"),
    [
        ([2, 1], [-40, 23]),
        ([0, 3], [20, 23]),
        ([1, 4], [23, 72]),
        ([0, 1, 3], [20, 23, 23]),
        ([4], [72]),
        ([], []),
    ],
)
def test_every_ticked_game_counts_once(ids, key, game_list, client, ticked, games):
    response = client.post(f"/t/{game_list.code}/compare/?question={key}", {"counts": [ids[n] for n in ticked]})
    assert (response.url, scores(game_list)) == (f"/t/{game_list.code}/", games)
    assert "second-list" not in standing(game_list)[1]


def test_a_game_without_a_tick_is_struck_in_the_officials_name(ids, key, game_list, directing):
    directing.post(f"/lists/{game_list.pk}/compare/?question={key}", {"counts": [ids[1], "x"]})
    assert history(game_list)[-1] == ("struck", "Helga", "Abgleich mit einem anderen Handy")
    assert standing(game_list) == ([0, 0, 0, 73], [])


def test_ticks_from_a_page_that_is_out_of_date_strike_nothing(ids, key, phone, game_list, client):
    phone.play((2, HEARTS))
    response = client.post(f"/t/{game_list.code}/compare/?question={key}", {"counts": ids[:2]})
    assert (response.status_code, scores(game_list)) == (409, [20, 23, 20])
    assert "die Liste hat sich geändert" in response.text


def test_a_refusal_keeps_the_ticks(ids, key, game_list, director, client):
    confirm_list(game_list, director)
    response = client.post(f"/t/{game_list.code}/compare/?question={key}", {"counts": [ids[2]]})
    assert "Die Liste ist bestätigt" in response.text
    assert (re.findall(r'value="([\w-]+)" checked', response.text), scores(game_list)) == ([ids[2]], [20, 23])


def test_more_ticks_than_the_list_has_games_are_refused(phone, other, game_list, client):
    games = [*phone.play(*[(None, PASSED)] * 8), *other.play((2, HEARTS))]
    path, ids = f"/t/{game_list.code}/compare/?question={other.state['question']['key']}", [g["id"] for g in games]
    assert "ein Spiel 9 gibt es nicht" in client.post(path, {"counts": ids}).text
    client.post(path, {"counts": [*ids[:7], ids[8]]})
    assert (len(build.lines(game_list)), standing(game_list)) == (8, ([0, 70, 0, 0], []))


def test_the_end_of_the_list_shows_totals_and_loss_fees(phone, game_list, client):
    """A lost game costs 50 cents, and a euro from the fourth on."""
    phone.play((2, LOST), (3, LOST), (2, LOST), (2, LOST), (2, LOST), (1, HEARTS))
    page = client.get(f"/t/{game_list.code}/totals/").text
    assert [words(row).split(" ", 2)[2] for row in page.split("<li>")[1:]] == [
        "220 1 gewonnen, 0 verloren",
        "−330 0 gewonnen, 4 verloren Verlustspielgeld 2,50 €",
        "30 0 gewonnen, 1 verloren Verlustspielgeld 0,50 €",
        "150 0 gewonnen, 0 verloren",
        "3,00 €",
    ]


def test_totals_are_marked_while_a_second_list_waits(ids, game_list, client):
    page = client.get(f"/t/{game_list.code}/totals/").text
    assert page.count("vorläufig") == 4
