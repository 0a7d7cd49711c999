from datetime import date

import pytest

from tests.support import build
from tournaments.events.entries import withdraw
from tournaments.events.penalties import penalise, revoke_penalty
from tournaments.events.series import close_series
from tournaments.events.setup import change_event
from tournaments.models import Entry
from tournaments.models.player import shown_name
from tournaments.results.ranking import ranking
from tournaments.seating.drawing import seat_series


def order(event):
    return [(row.rank, row.start_number) for row in ranking(event).rows]


def entry_at(game_list, seat):
    return game_list.seats.get(number=seat).entry


def test_ties_go_to_more_wins_then_fewer_losses_then_the_lot(game_list, event, director):
    for start_number, won, lost, lot in ((1, 5, 1, 1), (2, 5, 0, 9), (3, 6, 3, 5), (4, 5, 0, 2)):
        event.results.filter(entry__start_number=start_number).update(score=700, won=won, lost=lost)
        Entry.objects.filter(start_number=start_number).update(lot=lot)
    change_event(event, director, name="Gleichstand")
    assert order(event) == [(1, 3), (2, 4), (3, 2), (4, 1)]


def test_penalty_points_reach_the_ranking_and_the_seating_until_revoked(game_list, event, director):
    build.play(game_list, 2)
    leader = entry_at(game_list, 2)
    penalty = penalise(leader, "points", 100, "Handy am Tisch", director)
    last = ranking(event).rows[-1]
    assert (last.entry_id, last.total, last.series) == (leader.pk, -30, {1: -30})
    close_series(game_list.series, director, despite_unsettled=True)
    assert seat_series(event, director, "standings").seats.get(entry=leader).number == 4
    revoke_penalty(penalty, director)
    assert (ranking(event).rows[0].entry_id, ranking(event).rows[0].total) == (leader.pk, 70)


def test_an_excluded_player_has_no_rank_and_no_seat(game_list, event, director):
    build.play(game_list, 2)
    cheat = entry_at(game_list, 2)
    penalise(cheat, "exclusion", 0, "gezinkte Karten", director)
    assert order(event)[-1] == (None, cheat.start_number)
    assert not seat_series(event, director).seats.filter(entry=cheat).exists()


@pytest.mark.parametrize(("rank_leavers", "place", "rank"), [(True, 0, 1), (False, -1, None)])
def test_a_leaver_keeps_his_results(game_list, event, director, rank_leavers, place, rank):
    build.play(game_list, 2)
    withdraw(entry_at(game_list, 2), director)
    change_event(event, director, rank_leavers=rank_leavers)
    assert (ranking(event).rows[place].rank, ranking(event).rows[place].total) == (rank, 70)


def test_a_late_entry_is_ranked_at_once_and_seated_next(game_list, event, director):
    late = build.enter_newcomer(event, "Anna-Lena von der Heide", director)
    assert (late.player.first_name, late.player.last_name, late.start_number) == ("Anna-Lena", "von der Heide", 5)
    assert len(ranking(event).rows) == seat_series(event, director).seats.count() == 5


@pytest.mark.parametrize(
    ("first_only", "born", "shown"),
    [
        (None, date(2009, 1, 9), "Özge"),
        (None, date(2009, 1, 8), "Özge Yıldız"),
        (False, date(2015, 1, 1), "Özge Yıldız"),
        (True, None, "Özge"),
    ],
)
def test_minors_are_shown_by_first_name_until_their_eighteenth_birthday(first_only, born, shown):
    assert shown_name("Özge", "Yıldız", first_only, born, date(2027, 1, 8)) == shown
