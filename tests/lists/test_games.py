from uuid import uuid4

import pytest

from rulings.cases import open_case
from rulings.models import Action
from skat.rules.facts import Facts
from tests.core.acts import rule
from tests.support import build, sample_list
from tests.support.build import play, totals
from tournaments.core.refusals import Conflict, Forbidden, Refused
from tournaments.events.series import close_series
from tournaments.lists.corrections import correct_game, insert_game, strike_game
from tournaments.lists.games import AlreadyStored, enter_game
from tournaments.lists.locks import confirm_list, reopen_list
from tournaments.results.ranking import ranking

GRAND = Facts(game="grand", matadors=1, won=True)
LOST_HEARTS = {"game": "hearts", "matadors": 1, "won": False}


def test_the_sample_list_gives_the_totals_written_on_it(game_list, event):
    for seat, facts in sample_list.GAMES:
        play(game_list, seat, **facts)
    assert totals(game_list) == sample_list.TOTALS
    assert [row.total for row in ranking(event).rows] == [1175, 1071, 755, 239]


@pytest.mark.parametrize(
    ("players", "expected"), [(3, [40, -90, 40]), (4, [30, -90, 30, 30]), (5, [24, -90, 24, 24, 24])]
)
def test_a_lost_game_pays_all_others_by_the_size_of_the_table(director, players, expected):
    game_list = build.running_series(build.event(director, players), director).lists.get()
    play(game_list, 2, **LOST_HEARTS)
    assert totals(game_list) == expected


@pytest.mark.parametrize(
    ("players", "seat", "cause"), [(4, 1, "gibt"), (5, 1, "gibt"), (5, 4, "setzt"), (3, 4, "fehlt")]
)
def test_who_sits_out_cannot_declare(director, players, seat, cause):
    game_list = build.running_series(build.event(director, players), director).lists.get()
    with pytest.raises(Refused, match=cause):
        play(game_list, seat)
    assert not game_list.games.exists()


def test_there_is_no_game_after_the_last(director):
    game_list = build.running_series(build.event(director, 3, rounds=1), director).lists.get()
    for _ in range(3):
        play(game_list)
    with pytest.raises(Refused, match="hat 3 Spiele"):
        play(game_list)


def test_one_game_sent_twice_or_by_two_phones_is_one_game(game_list):
    uid = uuid4()
    enter_game(game_list, uid, 1, 2, GRAND, None)
    with pytest.raises(AlreadyStored):
        enter_game(game_list, uid, 1, 2, GRAND, None)
    for number in (1, 3):
        with pytest.raises(Conflict):
            enter_game(game_list, uuid4(), number, 2, GRAND, None)
    assert totals(game_list) == [0, 98, 0, 0]


def test_a_correction_keeps_what_stood_before_and_can_be_reversed(game_list, director):
    game = play(game_list, 2)
    correct_game(game, 3, GRAND, director, "falscher Platz")
    assert totals(game_list) == [0, 0, 98, 0]
    before, correction = game.statements.all()
    assert (before.declarer, before.score, correction.by, correction.reason) == (2, 20, director, "falscher Platz")
    first = build.line(game).statements[0]
    correct_game(game, first.declarer, first.facts, director, "doch nicht")
    assert totals(game_list) == [0, 70, 0, 0]


def test_inserting_and_striking_renumber_and_flag_the_dealer(game_list):
    first, second = play(game_list, 2), play(game_list, 4)
    inserted = insert_game(game_list, uuid4(), 1, 3, GRAND, None, "vergessen")
    games = build.lines(game_list)
    assert [(game.pk, game.deal.dealer, game.declarer_sat_out) for game in games] == [
        (inserted.pk, 1, False),
        (first.pk, 2, True),
        (second.pk, 3, False),
    ]
    strike_game(game_list.games.get(pk=inserted.pk), None, "doppelt")
    assert [(game.pk, game.number) for game in build.lines(game_list)] == [(first.pk, 1), (second.pk, 2)]
    assert totals(game_list) == [0, 70, 0, 70]


def test_an_open_line_holds_its_number_and_then_bars_its_offenders(game_list, director, event):
    uid = uuid4()
    case, _ = open_case(game_list, uid, 1, None)
    play(game_list, 3)
    assert all(row.provisional for row in ranking(event).rows)
    rule(case, director, Action.PLAY_ON, barred=[3, 4])
    with pytest.raises(Refused, match="ausgeschlossen"):
        enter_game(game_list, uuid4(), 1, 3, GRAND, None)
    enter_game(game_list, uuid4(), 1, 2, GRAND, None)
    assert totals(game_list) == [0, 98, 70, 0]
    assert not any(row.provisional for row in ranking(event).rows)
    with pytest.raises(AlreadyStored):
        enter_game(game_list, uid, 1, 2, GRAND, None)


def test_a_confirmed_list_takes_nothing_from_the_table_until_reopened(game_list, director):
    confirm_list(game_list, None)
    with pytest.raises(Forbidden, match="bestätigt"):
        play(game_list)
    reopen_list(game_list, director)
    assert build.line(play(game_list)).score == 20


def test_only_a_director_corrects_a_closed_series(game_list, director, event):
    game = play(game_list, 2)
    with pytest.raises(Refused, match="noch etwas offen: 1"):
        close_series(game_list.series, director)
    close_series(game_list.series, director, despite_unsettled=True)
    for someone in (None, build.official(director.club, "Udo", "scorekeeper")):
        with pytest.raises(Forbidden):
            correct_game(game, 2, GRAND, someone, "")
    correct_game(game, 2, GRAND, director, "Einspruch")
    assert ranking(event).rows[0].total == 98
