import re
from datetime import date

import pytest

from tests.support import build
from tournaments.core.likeness import Likeness, likeness
from tournaments.events.entries import enter_players
from tournaments.events.name_search import Circle, look_up
from tournaments.models import Player
from tournaments.seating.drawing import seat_series
from tournaments.web.jinja import url


@pytest.mark.parametrize(
    ("typed", "name", "fit"),
    [
        ("müller, anna", "Anna Müller", Likeness.LITERAL),
        ("Müller Anna Lena", "Anna-Lena Müller", Likeness.LITERAL),
        ("MUELLER Anna", "Anna Müller", Likeness.RESPELLED),
        ("Weiss Rene", "René Weiß", Likeness.RESPELLED),
        ("mul a", "Anna Müller", Likeness.BEGUN),
        ("wisn", "Piotr Wiśniewski", Likeness.BEGUN),
        ("an ann", "Anna Anders", Likeness.BEGUN),
        ("Carl Mayer", "Karl Meier", Likeness.SIMILAR),
        ("Gerhard Schmitt", "Gerhard Schmidt", Likeness.SIMILAR),
        ("Gerhrad Schmidt", "Gerhard Schmidt", Likeness.SIMILAR),
        ("Anna Müller-Lang", "Anna Müller", Likeness.SIMILAR),
        ("Kurt Wolf", "Karl Wolf", None),
        ("an an", "Anna Müller", None),
        ("ller", "Anna Müller", None),
        ("?", "Anna Müller", None),
    ],
)
def test_how_well_a_text_fits_a_name(typed, name, fit):
    assert likeness(typed, name) == fit


@pytest.fixture
def anna(event, director):
    player = director.club.players.create(first_name="Anna", last_name="Müller")
    enter_players(event, [player], director)
    return player


def test_a_latecomer_in_another_spelling_is_asked_about(directing, director, event, anna):
    path = url("seating-latecomer", seat_series(event, director).pk)
    asked = directing.post(path, {"player": "Anna Mueller"})
    assert "Ist es dieselbe Person?" in asked.text and Player.objects.count() == 5
    same, other = re.findall(r'type="radio" name="player_is" value="(.*?)"', asked.text)
    assert "schon an Tisch" in directing.post(path, {"player": "Anna Mueller", "player_is": ["", same]}).text
    for _twice in range(2):
        directing.post(path, {"player": "Anna Mueller", "player_is": ["", other]})
    assert Player.objects.count() == event.entries.count() == 6


@pytest.mark.parametrize("typed", ["mueller anna", "5"])
def test_a_penalty_finds_an_entrant_by_name_or_start_number(directing, event, anna, typed):
    directing.post(url("penalties", event.pk), {"player": typed, "kind": "warning", "reason": "laut"})
    assert event.entries.get(penalties__isnull=False).player == anna


@pytest.mark.parametrize(("typed", "answer"), [("mül", "gemeint?"), ("Otto Fern", "nicht auf der Teilnehmerliste")])
def test_a_penalty_is_not_given_on_a_guess(directing, director, event, anna, typed, answer):
    director.club.players.create(first_name="Otto", last_name="Fern")
    assert (
        answer in directing.post(url("penalties", event.pk), {"player": typed, "kind": "warning", "reason": "x"}).text
    )
    assert not event.entries.filter(penalties__isnull=False).exists()


def test_namesakes_are_told_apart_in_words(director):
    for details in ({"home_club": "Aue"}, {"birth_date": date(1951, 3, 17)}, {}, {}):
        director.club.players.create(first_name="Karl", last_name="Wolf", **details)
    assert [each.details for each in look_up(Circle(director.club_id), "wolf").offered] == [
        *("Aue", "Jahrgang 1951", "3. Person dieses Namens", "4. Person dieses Namens")
    ]


def test_suggestions_are_few_and_of_this_club_only(directing, director):
    build.event(director, players=30)
    foreign = build.event(build.director("Fremde"), players=5)
    options = directing.get(url("names", director.club_id, q="nach")).text
    assert options.count("data-number") == 8 and "22 weitere" in options
    assert directing.get(url("names", director.club_id, q="nach", event=foreign.pk)).status_code == 404
