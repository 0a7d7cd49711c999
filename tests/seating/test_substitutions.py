from collections import Counter
from random import Random

import pytest

from skat.rules.paper import SeatSums, Sums
from tests.support import build
from tournaments.core.ledger import current
from tournaments.core.refusals import Doubtful, Refused
from tournaments.events.entries import withdraw
from tournaments.events.series import close_series
from tournaments.lists.paper.sums import enter_sums
from tournaments.results.ranking import ranking

from .hall import numbers, post, refused, text

LOST = {"game": "hearts", "matadors": 1, "won": False}
GAMES = {"hearts": 20, "clubs": 24, "grand": 48}  # each with 1


def running(director, players):
    return build.running_series(build.event(director, players=players), director)


def test_a_no_show_turns_a_four_into_a_three(director, directing):
    series = running(director, 8)
    first, second = numbers(series)
    post(directing, "no-show", series.lists.first().pk, seat=2)
    assert numbers(series) == [[first[0], *first[2:]], second]
    assert current(series.lists.first()).planned_games == 36


def test_a_no_show_at_a_three_draws_on_a_table_that_has_not_begun(director, directing):
    series = running(director, 11)
    first, second, third = numbers(series)
    build.play(series.lists.first())
    post(directing, "no-show", series.lists.last().pk, seat=1)
    now = numbers(series)
    assert now[0] == first
    assert sorted(now[1] + now[2]) == sorted(second + third[1:])
    assert [len(table) for table in now] == [4, 3, 3]


def test_a_successor_takes_the_seat_but_not_once_play_has_begun(directing, game_list):
    post(directing, "no-show", game_list.pk, seat=3, player="Erna Spät")
    assert str(game_list.seats.get(number=3).entry.player) == "Erna Spät"
    build.play(game_list)
    assert "Ersatzspieler" in refused(directing, "no-show", game_list.pk, seat=1)
    assert game_list.seats.get(number=1).entry.status == "playing"


def test_a_fourth_joins_at_the_start_of_a_round_only(director, directing):
    game_list = running(director, 3).lists.get()
    build.play(game_list)
    assert "beginnt mit Spiel 4" in refused(directing, "fourth", game_list.pk, player="Erna Spät", first_game=2)
    assert "schon an Tisch 1" in refused(directing, "fourth", game_list.pk, player="Vor1 Nach1", first_game=4)
    post(directing, "fourth", game_list.pk, player="Erna Spät", first_game=4)
    assert current(game_list).planned_games == 3 + 11 * 4
    assert "Spielt ab Spiel 4 mit" in text(directing, "list-people", game_list.pk)
    post(directing, "no-fourth", game_list.pk)
    assert current(game_list).planned_games == 36


def test_the_wrong_seat_penalty_spares_the_others_and_can_be_taken_back(directing, game_list):
    build.play(game_list, 2, **LOST)
    build.play(game_list, 3, **LOST)
    post(directing, "wrong-seat", game_list.pk, seat=2, last_game=1)
    assert build.totals(game_list) == [60, 30, -60, 60]
    assert "keine Punkte bis Spiel 1" in text(directing, "list-people", game_list.pk)
    post(directing, "occupant-remove", game_list.substitutions.get().pk)
    assert build.totals(game_list) == [60, -60, -60, 60]


def test_two_who_sat_in_each_others_seats_keep_what_they_played(director, directing, game_list):
    write(game_list, director, [(2, "hearts", True)])
    one, other = (seat.entry_id for seat in game_list.seats.order_by("number")[:2])
    post(directing, "seating-swap", game_list.series_id, entry=[one, other])
    assert game_list.seats.get(entry=other).result.total == 70
    post(directing, "seating-swap", game_list.series_id, entry=[one, other], with_results="on")
    assert game_list.seats.get(entry=one).result.total == 70


def test_the_time_limit_ends_phone_lists_and_leaves_paper_alone(director, directing):
    series = running(director, 8)
    phone = series.lists.first()
    build.play(phone)
    post(directing, "time-limit", series.pk, finish_current="on")
    assert [each.planned_games for each in series.lists.all()] == [2, 48]
    build.play(phone)
    with pytest.raises(Refused, match="2 Spiele"):
        build.play(phone)
    post(directing, "list-time-limit", phone.pk, last_game=1)
    assert build.totals(phone) == [0, 70, 0, 0]
    post(directing, "list-lift-limit", phone.pk)
    assert current(phone).planned_games == 48


def score(game, won):
    return GAMES[game] if won else -2 * GAMES[game]


def write(game_list, director, games):
    """The sums that a scorekeeper would write under these games."""
    seats = []
    for seat in range(1, game_list.size + 1):
        own = [score(game, won) for declarer, game, won in games if declarer == seat]
        seats.append(SeatSums(sum(own), sum(each > 0 for each in own), sum(each < 0 for each in own)))
    sums = Sums(first_game=1, last_game=len(games), passed=0, seats=tuple(seats))
    try:
        enter_sums(game_list, sums, director)
    except Doubtful as doubt:
        enter_sums(game_list, sums, director, accepted=doubt.warnings)


class Evening:
    """Plays lists, and keeps its own account of them by start number."""

    def __init__(self, director):
        self.director, self.random, self.totals = director, Random(23), Counter()

    def play(self, game_list, table, rounds, paper=False, unpaid=None):
        games = []
        for dealer in list(range(len(table))) * rounds:
            seat = (dealer + self.random.randint(1, 3)) % len(table)
            game, won = self.random.choice(list(GAMES)), self.random.random() < 0.7
            games.append((seat + 1, game, won))
            for player in set(table) - {unpaid}:
                if player == table[seat]:
                    self.totals[player] += score(game, won) + (50 if won else -50)
                elif not won:
                    self.totals[player] += 30 if len(table) == 4 else 40
            if not paper:
                build.play(game_list, seat + 1, game=game, matadors=1, won=won)
        if paper:
            write(game_list, self.director, games)

    def finish(self, series, done=()):
        for game_list, table in zip(series.lists.all(), numbers(series), strict=True):
            if game_list not in done:
                self.play(game_list, table, 2, paper=game_list.table % 2)
        close_series(series, self.director)


def test_23_players_with_a_latecomer_a_leaver_a_stand_in_and_a_wrong_seat(director, directing):
    event, evening = build.event(director, players=23, rounds=2, planned_series=3), Evening(director)

    series = build.running_series(event, director)
    game_list, three = series.lists.last(), numbers(series)[-1]
    evening.play(game_list, three, 1)
    post(directing, "fourth", game_list.pk, player="Erna Spät", first_game=4)
    evening.play(game_list, [*three, 24], 1)
    evening.finish(series, done=[game_list])
    withdraw(event.entries.get(start_number=7), director)

    series = build.running_series(event, director, method="standings")
    game_list, four = series.lists.first(), numbers(series)[0]
    assert evening.totals[four[0]] == max(total for number, total in evening.totals.items() if number != 7)
    evening.play(game_list, four, 1)
    post(directing, "stand-in", game_list.pk, seat=2, player="Kurt Kiebitz", first_game=5, then="leaves")
    evening.play(game_list, four, 1)
    evening.finish(series, done=[game_list])

    series = build.running_series(event, director)
    assert {7, four[1]} == set(range(1, 25)) - {player for table in numbers(series) for player in table}
    game_list, four = series.lists.first(), numbers(series)[0]
    evening.play(game_list, four, 1, unpaid=four[2])
    post(directing, "wrong-seat", game_list.pk, seat=3, last_game=4)
    evening.play(game_list, four, 1)
    evening.finish(series, done=[game_list])

    assert {row.start_number: row.total for row in ranking(event).rows} == {n: evening.totals[n] for n in range(1, 25)}
