from uuid import uuid4

import pytest

from rulings.models import Case
from skat.rules.facts import Facts
from tests.core.acts import GRAND_LOST, LOST, PASSED, WON, answer, call, guest, kinds, play, rule
from tests.support import build
from tournaments.core.ledger import current, ledger_of
from tournaments.core.refusals import Refused, Stale
from tournaments.events.entries import enter_players
from tournaments.events.penalties import penalise
from tournaments.events.series import close_series
from tournaments.lists.corrections import insert_game, strike_game
from tournaments.lists.fourth import move_join
from tournaments.lists.games import enter_game
from tournaments.lists.rows import players_in
from tournaments.models import Game, Result
from tournaments.results.ranking import ranking
from tournaments.seasons.table import season_table
from tournaments.seating.fourth import join_as_fourth, send_fourth_away
from tournaments.seating.latecomers import no_show
from tournaments.seating.reseating import seating_seen, swap_seats
from tournaments.seating.substitutions import name_stand_in, wrong_seat


def test_a_wrong_seat_keeps_its_games_when_an_earlier_one_is_struck(game_list, director):
    first, *_ = play(game_list, (None, PASSED), (None, PASSED), (1, {"game": "grand", "matadors": 4, "won": True}))
    wrong_seat(game_list, 1, 2, director)
    strike_game(first, None, "doppelt")
    assert build.totals(game_list) == [170, 0, 0, 0]


def test_a_wrong_seat_keeps_its_games_when_an_earlier_one_is_inserted(game_list, director):
    play(game_list, (None, PASSED), (1, WON), (1, WON))
    wrong_seat(game_list, 1, 2, director)
    insert_game(game_list, uuid4(), 1, None, Facts(**PASSED), director, "vergessen")
    assert build.totals(game_list) == [70, 0, 0, 0]


def test_a_stand_in_keeps_his_games(game_list, director):
    first, *_ = play(game_list, *[(None, PASSED)] * 5)
    name_stand_in(game_list, 2, stand_in := guest(director), 3, director, 4)
    strike_game(first, director, "doppelt")
    ledger = ledger_of(game_list)
    assert [players_in(ledger, number)[2] == stand_in for number in (1, 2, 3, 4)] == [False, True, True, False]


def test_a_fourth_keeps_his_games(three, director):
    first, *_ = play(three, *[(None, PASSED)] * 3)
    join_as_fourth(three, guest(director), 4, director)
    play(three, (2, LOST))
    strike_game(first, director, "doppelt")
    assert build.totals(three) == [30, -90, 30, 30]
    assert kinds(three) == []


def test_undoing_the_last_game_moves_nobody(three, director):
    *_, last = play(three, *[(None, PASSED)] * 3)
    join_as_fourth(three, guest(director), 4, director)
    strike_game(last, None, "")
    play(three, (2, LOST))
    assert build.totals(three) == [40, -90, 40, 0]


@pytest.fixture
def joined_too_early(three, director):
    play(three, (None, PASSED), (None, PASSED))
    join_as_fourth(three, guest(director), 4, director)
    # In game 4 seat 1 deals. At a table of four he could not have declared.
    for number, declarer, facts in ((3, None, PASSED), (4, 1, WON), (5, 3, LOST), (6, None, PASSED)):
        enter_game(three, uuid4(), number, declarer, Facts(**facts), None, waited=True)
    return three


def test_the_director_moves_a_join_past_games_that_waited_offline(joined_too_early, director):
    assert "offline-join" in kinds(joined_too_early)
    assert build.provisional(joined_too_early) == [1, 2, 3, 4]
    move_join(joined_too_early, 7, director)
    assert build.totals(joined_too_early) == [110, 40, -90, 0]
    assert kinds(joined_too_early) == []
    send_fourth_away(joined_too_early, director)
    assert build.totals(joined_too_early) == [110, 40, -90]


def test_a_join_cannot_move_past_a_game_that_the_fourth_declared(three, director):
    join_as_fourth(three, guest(director), 1, director)
    play(three, (4, WON))
    with pytest.raises(Refused, match="In Spiel 1 war der Vierte schon Alleinspieler"):
        move_join(three, 4, director)


def test_a_declarer_who_becomes_the_dealer_is_asked_about(game_list, director):
    first, _ = play(game_list, (None, PASSED), (1, WON))
    strike_game(first, None, "")
    assert (kinds(game_list), build.totals(game_list)) == (["sat-out"], [70, 0, 0, 0])
    answer(game_list, "stands", director)
    assert build.provisional(game_list) == []


def test_a_latecomers_penalty_is_one_result_in_event_and_season(director):
    season = director.club.seasons.create(name="2027")
    event = build.event(director, players=3, season=season)
    close_series(build.running_series(event, director), director, despite_unsettled=True)
    (late,) = enter_players(event, [guest(director)], director)
    penalise(late, "points", 100, "zu spät", director)
    assert [row.total for row in ranking(event).rows if row.entry_id == late.pk] == [-100]

    second = build.running_series(event, director)
    game_list, seat = second.lists.get(), late.seats.get().number
    play(game_list, *[(None, PASSED)] * (seat == 1), (seat, WON))
    close_series(second, director, despite_unsettled=True)
    assert [(row.total, row.series) for row in ranking(event).rows if row.entry_id == late.pk] == [(-30, {2: -30})]
    assert [row.points for row in season_table(season) if row.player_id == late.player_id] == [-30]


@pytest.fixture
def three_threes(director):
    return list(build.running_series(build.event(director, players=9, prefer_threes=True), director).lists.all())


def test_a_no_show_leaves_a_paper_table_with_a_ruling_alone(three_threes, director, referee):
    rule(call(three_threes[2], 5, referee), referee, declarer=1, facts=GRAND_LOST)
    with pytest.raises(Refused, match="wird schon gespielt"):
        no_show(three_threes[2], 2, director)
    no_show(three_threes[0], 2, director, guest(director))
    assert Case.objects.get().decisions.count() == 1
    assert build.totals(three_threes[2]) == [-194, 40, 40]


def test_a_table_that_undid_its_only_game_has_not_begun(three_threes, director):
    first, _, last = three_threes
    strike_game(build.play(last), None, "")
    swap_seats(first.series, first.seats.first().entry, last.seats.first().entry, director)
    no_show(last, 1, director)
    assert [each.size for each in first.series.lists.all()] == [4, 4]
    assert Game.objects.get().statements.count() == 2  # the dissolved table's record has moved


def test_a_no_show_sent_twice_takes_off_one_player(director):
    game_list = build.running_series(build.event(director, players=5), director).lists.get()
    seen = current(game_list).changes
    no_show(game_list, 1, director, seen=seen)
    with pytest.raises(Stale):
        no_show(game_list, 1, director, seen=seen)
    assert game_list.seats.count() == 4


def test_nobody_stands_in_at_two_tables_at_once(three_threes, director):
    first, second, _ = three_threes
    name_stand_in(first, 1, stand_in := guest(director), 1, director, 1)
    with pytest.raises(Refused, match="schon als Ersatz an Tisch 1"):
        name_stand_in(second, 1, stand_in, 1, director)
    build.play(first)
    name_stand_in(second, 1, stand_in, 2, director)
    assert kinds(first) == kinds(second) == []


def test_a_table_mate_did_not_sit_at_the_wrong_table(game_list, director):
    with pytest.raises(Refused, match="gehört selbst an diesen Tisch"):
        wrong_seat(game_list, 1, 2, director, game_list.seats.get(number=2).entry.player)


def test_a_swap_sent_twice_does_not_swap_back(game_list, director, directing):
    play(game_list, (2, WON))
    one, other = game_list.seats.order_by("number").values_list("entry", flat=True)[:2]
    sent = {"entry": [one, other], "with_results": "on", "seen": seating_seen(game_list.series)}
    for _ in range(2):
        directing.post(f"/series/{game_list.series_id}/seating/swap/", sent)
    assert Result.objects.get(entry=one).total == 70


def test_a_wrong_seats_last_game_that_is_struck_and_inserted_again_is_asked_about(game_list, director):
    _, last, _ = play(game_list, (None, PASSED), (1, WON), (None, PASSED))
    wrong_seat(game_list, 1, 2, director)
    strike_game(last, director, "doppelt")
    insert_game(game_list, uuid4(), 2, 1, Facts(**WON), director, "doch nicht")
    assert (kinds(game_list), build.provisional(game_list)) == (["doubt"], [1])
