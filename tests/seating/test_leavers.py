"""Somebody must go, and nobody can stand in. Hearts with 1 is 20: won it gives 70, and lost it costs 90."""

import re
from io import BytesIO
from itertools import product
from uuid import uuid4

import pytest
from django.urls import reverse

from skat.rules.disputes.dealing import WrongDealer, advise_wrong_dealer
from skat.rules.facts import Facts
from skat.rules.lists import Rota
from skat.rules.paper import SeatSums, Sums
from tests.support import build
from tournaments.core.audit import audit
from tournaments.core.ledger import current, ledger_of
from tournaments.core.refusals import Refused
from tournaments.hosting.archive.export import export_club
from tournaments.hosting.archive.restore import restore_club
from tournaments.lists.corrections import strike_game
from tournaments.lists.games import enter_game
from tournaments.lists.leaving import move_leave
from tournaments.lists.paper.sums import enter_sums
from tournaments.lists.questions import answer_question, choices_for
from tournaments.models import GameList
from tournaments.results.ranking import ranking
from tournaments.seating.fourth import join_as_fourth, send_fourth_away
from tournaments.seating.leavers import bring_over, go_on_without, take_back_leave

from .hall import numbers, post, refused, text

WON = {"game": "hearts", "matadors": 1, "won": True}
LOST = WON | {"won": False}


def dealers(rota):
    return "".join(str(rota.deal(number).dealer) for number in range(1, rota.games + 1))


@pytest.mark.parametrize(
    ("rota", "order"),
    [
        (Rota(4, 3, leaver=2, leaves_at=5), "1234 134 134"),
        (Rota(4, 3, leaver=2, leaves_at=6), "1234 134 134"),
        (Rota(4, 3, leaver=2, leaves_at=7), "1234 1234 134"),
        (Rota(4, 3, leaver=1, leaves_at=2), "1234 234 234"),
        (Rota(4, 3, leaver=4, leaves_at=4), "123 123 123"),
        (Rota(5, 2, leaver=3, leaves_at=2), "1245 1245"),
        (Rota(3, 3, fourth_joins_at=4, leaver=1, leaves_at=6), "123 1234 234"),
        (Rota(3, 3, fourth_joins_at=5, leaver=2, leaves_at=5), "123 143 143"),
    ],
)
def test_the_deal_goes_round_without_the_leaver(rota, order):
    assert dealers(rota) == order.replace(" ", "")


def test_those_who_stay_deal_once_a_round_and_the_leaver_gets_no_cards():
    for size, leaver, first in product((4, 5), (1, 2, 3, 4), range(2, 13)):
        rota = Rota(size, 3, leaver=leaver, leaves_at=first)
        assert {dealers(rota).count(str(seat)) for seat in rota.seats if seat != leaver} == {3}
        for number in range(first, rota.games + 1):
            assert len(set(rota.deal(number).players) - {leaver}) == 3
            assert rota.deal(number).players[0] == rota.deal(number + 1).dealer


def test_a_wrong_deal_is_not_played_again_with_one_who_has_left():
    for noticed, replay, dealer in (8, (7, 8), 3), (10, (9, 10), 1):
        advice = advise_wrong_dealer(WrongDealer(seats=4, noticed_in=noticed, leaver=2, leaves_at=7))
        assert (advice.replay, advice.dealer) == (replay, dealer)


def table_of(director, players, rounds=2):
    return build.running_series(build.event(director, players=players, rounds=rounds), director).lists.last()


def two_games_as_four(director):
    """Seat 2 has 70 + 30, seat 3 has −90, and the others 30."""
    game_list = table_of(director, 4)
    build.play(game_list, 2)
    build.play(game_list, 3, **LOST)
    return game_list


def test_a_game_that_is_entered_while_the_form_is_open_is_not_scored_anew_unseen(director, directing):
    game_list = two_games_as_four(director)
    seen = re.search(r'name="seen" value="(\d+)"', text(directing, "go-on-without", game_list.pk))[1]
    build.play(game_list, 4, **LOST)
    asked = refused(directing, "go-on-without", game_list.pk, seat=2, first_game=3, then="leaves", seen=seen)
    assert "jetzt 3 von 8 Spielen" in asked
    assert build.totals(game_list) == [60, 130, -60, -60]


def test_who_plays_on_after_all_can_be_entered_again(director, directing):
    game_list = two_games_as_four(director)
    post(directing, "go-on-without", game_list.pk, seat=2, first_game=3, then="leaves")
    assert "Wieder anmelden" not in text(directing, "list-people", game_list.pk)
    take_back_leave(game_list, director)
    assert "Wieder anmelden" in text(directing, "list-people", game_list.pk)


def test_a_four_goes_on_as_a_three(director, directing):
    game_list = two_games_as_four(director)
    leaver = game_list.seats.get(number=2).entry
    post(directing, "go-on-without", game_list.pk, seat=2, first_game=3, then="leaves")
    told = text(directing, "list-people", game_list.pk)
    assert f"Spiel 3 gibt {game_list.seats.get(number=3).entry.player}. Die Liste hat jetzt 7 Spiele." in told
    with pytest.raises(Refused, match="Platz 2 ist vor diesem Spiel gegangen"):
        build.play(game_list, 2)
    build.play(game_list, 3)  # the dealer now holds cards
    build.play(game_list, 4, **LOST)
    assert build.totals(game_list) == [30 + 40, 100, -90 + 70 + 40, 30 - 90]
    assert not build.questions(game_list)

    row = next(row for row in ranking(leaver.event).rows if row.entry_id == leaver.pk)
    assert (row.rank, row.total, row.status) == (1, 100, "withdrawn")
    state = directing.get(reverse("table-state", args=[game_list.code])).json()
    assert state["deals"][4] == {"dealer": 1, "players": [3, 4, 1], "seats": [1, 3, 4]}
    assert "Platz 2 spielt ab Spiel 3 nicht mehr mit" in state["sheet"]

    export_club(director.club, file := BytesIO())
    restore_club(BytesIO(file.getvalue()), director)
    assert build.totals(GameList.objects.get()) == [70, 100, 20, -60]


def test_five_go_on_as_four(director):
    game_list = table_of(director, 5)
    build.play(game_list, 2, **LOST)
    go_on_without(game_list, 5, 2, director)
    build.play(game_list, 3, **LOST)
    assert build.totals(game_list) == [24 + 30, -90 + 30, 24 - 90, 24 + 30, 24]


def test_a_fourth_who_came_late_lets_another_go(director):
    game_list = table_of(director, 3, rounds=3)
    join_as_fourth(game_list, director.club.players.create(last_name="Spät"), 4, director)
    with pytest.raises(Refused, match="erst ab Spiel 4"):
        go_on_without(game_list, 1, 3, director)
    go_on_without(game_list, 1, 5, director)
    for declarer in (2, 2, 2, 2, 4):
        build.play(game_list, declarer, **LOST)
    assert build.totals(game_list) == [3 * 40 + 30, 4 * -90 + 40, 3 * 40 + 30 + 40, 30 - 90]


def test_the_leave_stays_with_its_game_when_an_earlier_one_is_struck(director):
    game_list = two_games_as_four(director)
    go_on_without(game_list, 2, 3, director)
    build.play(game_list, 4, **LOST)
    strike_game(game_list.games.get(number=1), director, "doppelt")
    assert current(game_list).leaves_at == 2
    assert build.totals(game_list) == [30 + 40, 30, -90 + 40, 30 - 90]


def test_it_can_be_recorded_late_moved_and_taken_back(director):
    game_list = two_games_as_four(director)
    with pytest.raises(Refused, match="In Spiel 2 war Platz 3 noch Alleinspieler"):
        go_on_without(game_list, 3, 2, director)
    go_on_without(game_list, 2, 2, director)
    assert build.totals(game_list) == [40, 70, -90, 40]
    with pytest.raises(Refused, match="schon ohne diesen Platz gespielt"):
        take_back_leave(game_list, director)
    move_leave(game_list, 3, director)
    assert build.totals(game_list) == [30, 100, -90, 30]
    take_back_leave(game_list, director)
    assert current(game_list).planned_games == 8


def test_nobody_leaves_a_three_and_only_one_a_four(director, directing):
    three, leaving = table_of(director, 3), {"seat": 1, "first_game": 2, "then": "leaves"}
    assert "mindestens drei" in refused(directing, "go-on-without", three.pk, **leaving)
    four = two_games_as_four(director)
    assert "nicht erschienen" in refused(directing, "go-on-without", four.pk, **leaving | {"first_game": 1})
    post(directing, "go-on-without", four.pk, **leaving)
    assert "Platz 1 ist schon gegangen" in refused(directing, "go-on-without", four.pk, **leaving | {"seat": 4})
    assert "Die Liste hier beenden" in text(directing, "list-people", four.pk)


def sums(first, last, passed, *seats):
    return Sums(first, last, passed, tuple(SeatSums(*seat) for seat in seats))


@pytest.mark.parametrize("carried_over", [False, True])
def test_paper_sums_come_in_two_parts(director, carried_over):
    """Seat 1 goes after a round of four. Each part has a win, a loss and a passed deal."""
    game_list = table_of(director, 4)
    go_on_without(game_list, 1, 5, director)
    whole = sums(1, 7, 2, (20, 1, 0, 100), (-40, 0, 1), (40, 2, 0), (-40, 0, 1))
    with pytest.raises(Refused, match="Nach Spiel 4 ändert sich die Besetzung"):
        enter_sums(game_list, whole, director)
    enter_sums(game_list, sums(1, 4, 1, (20, 1, 0), (-40, 0, 1), (20, 1, 0), (0, 0, 0)), director)
    with pytest.raises(Refused, match="Platz 1 hatte nur in 0 Spielen Karten"):
        enter_sums(game_list, sums(5, 7, 2, (20, 1, 0), (0, 0, 0), (0, 0, 0), (0, 0, 0)), director)
    rest = sums(5, 7, 1, (0, 0, 0), (0, 0, 0), (20, 1, 0), (-40, 0, 1))
    enter_sums(game_list, Sums(5, 7, 2, whole.seats) if carried_over else rest, director)
    assert build.totals(game_list) == [70 + 30, -90 + 40, 70 + 30 + 70 + 40, 30 - 90]
    assert [seat.result.passed for seat in game_list.seats.order_by("number")] == [1, 2, 2, 2]
    assert current(game_list).confirmed and not build.questions(game_list)
    with pytest.raises(Refused, match="Summen vom Papier"):
        move_leave(game_list, 6, director)


def test_games_that_waited_on_a_phone_are_asked_about(director):
    """The director has taken the next free number for the first game of three, but two more had been played."""
    game_list = two_games_as_four(director)
    go_on_without(game_list, 2, 3, director)
    for number, declarer in (3, 4), (4, 2):
        enter_game(game_list, uuid4(), number, declarer, Facts(**LOST), None, waited=True)
    assert build.provisional(game_list) == [1, 2, 3, 4]
    question = build.questions(game_list)[0]
    later = choices_for(ledger_of(current(game_list)), question, director)[-1]
    assert later.text == "Platz 2 war bis Spiel 4 dabei"
    answer_question(game_list, question.key, later.name, director)
    assert build.totals(game_list) == [3 * 30, 70 + 2 * 30 - 90, -90 + 2 * 30, 2 * 30 - 90]
    assert not build.questions(game_list)


def test_a_three_is_offered_its_ways_out(director, directing):
    three = table_of(director, 7)
    build.play(three)
    ways = ("Ein Ersatz springt ein", "Jemand kommt von einem Vierertisch", "Die Liste hier beenden")
    page = text(directing, "list-people", three.pk)
    assert all(way in page for way in ways) and "Zu dritt weiterspielen" not in page
    build.play(three.series.lists.first())
    assert ways[1] not in text(directing, "list-people", three.pk)


def test_a_player_comes_over_from_a_four_and_scores_for_himself(director, directing):
    three = table_of(director, 7)
    series, (first, second) = three.series, numbers(three.series)
    build.play(three, 1, **LOST)
    helper = series.event.entries.get(start_number=first[1])
    post(directing, "bring-over", three.pk, seat=2, entry=helper.pk, first_game=2, then="returns")
    assert numbers(series) == [[first[0], *first[2:]], [*second, first[1]]]
    assert dealers(current(three).rota) == "143143"
    assert current(series.lists.first()).planned_games == 6
    build.play(three, 4)
    build.play(three, 3, **LOST)
    assert build.totals(three) == [-90 + 40, 40, 40 - 90, 70 + 40]
    assert {row.entry_id: row.total for row in ranking(series.event).rows}[helper.pk] == 110
    assert series.event.entries.filter(status="playing").count() == 7
    assert audit().differences == []


def test_nobody_is_brought_over_from_a_table_that_has_begun(director):
    three = table_of(director, 11)
    begun, free, _three = three.series.lists.all()
    build.play(three)
    build.play(begun)
    with pytest.raises(Refused, match="kann nicht herüberkommen"):
        bring_over(three, 1, begun.seats.first().entry, 2, director)
    bring_over(three, 1, free.seats.first().entry, 2, director)
    send_fourth_away(three, director)
    assert current(three).rota == Rota(3, 2)


def test_a_list_that_ends_early_is_complete_and_loses_no_game(director, directing):
    three = table_of(director, 3)
    build.play(three, 1)
    build.play(three, 2, **LOST)
    assert "Spiel 2 ist schon eingetragen" in refused(
        directing, "end-without", three.pk, seat=3, last_game=1, then="leaves"
    )
    post(directing, "end-without", three.pk, seat=3, last_game=2, then="leaves")
    post(directing, "close-series", three.series_id)
    assert build.totals(three) == [70 + 40, -90, 40]
    assert current(three).series.state == "closed" and not build.questions(three)
