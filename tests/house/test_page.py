"""The page of an event's house, its sample list, and the preview of a change after play has begun."""

import re
from html import unescape

import pytest
from django.urls import reverse

from skat.rules.house import BEFORE_1999, BY_THE_BOOK, PUB_RULES, House
from tests.lists.totals.acts import write
from tests.support import build
from tournaments.events.house import change_house, effect_of
from tournaments.events.series import close_series
from tournaments.house.consequences import consequences
from tournaments.house.forms import HouseForm
from tournaments.house.sample import sample_list
from tournaments.models import Event
from tournaments.money.cash import accounts
from tournaments.money.prizes import hand_over
from tournaments.results.ranking import ranking
from tournaments.seating.drawing import seat_series
from tournaments.seating.starting import start_without_tables

EVERYTHING = House(
    **dict.fromkeys(
        ("kontra", "bock", "ramsch", "ramsch_rounds", "lost_hand_single", "grand_ouvert_36", "jacks_only"), True
    ),
    bock_after=["grand_hand", "failed_kontra"],
    ramsch_floor=200,
    grand_base=20,
    game_bonus=40,
    loss_bonus={"3": 35, "4": 25, "5": 0},
    dealer_shares=False,
    dealer_credit=10,
)


def typed(house, **changes):
    """What a browser sends from the page that shows this house."""
    values = {each.name: each.value() for each in HouseForm(house=house)} | changes
    return {name: value for name, value in values.items() if value is not None and value is not False}


def seen_on(page):
    return re.search(r'name="seen" value="(\d+)"', page.text)[1]


def words(page):
    return " ".join(unescape(re.sub("<[^>]+>", " ", page.text)).split())


def house_of(event):
    return Event.objects.get(pk=event.pk).house


@pytest.fixture
def address(event):
    return reverse("event-house", args=[event.pk])


@pytest.mark.parametrize("house", [PUB_RULES, BEFORE_1999, EVERYTHING, House(ramsch=True, ramsch_reward=25)])
def test_every_option_can_be_saved(house, directing, event, address):
    assert directing.post(address, typed(house)).status_code == 302
    assert house_of(event) == house


def test_options_out_of_sight_are_dropped_with_their_errors(directing, event, address):
    directing.post(address, typed(PUB_RULES, kontra=False, ramsch="", ramsch_floor="x", ramsch_rounds=True))
    assert house_of(event) == House(bock=True, bock_after=["grand_hand", "lost_on_sixty"])


def test_a_bad_number_is_named_in_an_open_fold_and_the_rest_is_kept(directing, event, address):
    page = directing.post(address, typed(PUB_RULES, grand_base=99))
    assert page.status_code == 422
    assert "<details open><summary>Ältere Spielwerte" in page.text
    assert "<details><summary>Zuschläge" in page.text
    assert re.search(r'name="kontra"[^>]* checked', page.text)
    assert house_of(event) == BY_THE_BOOK


def test_a_starting_point_and_the_sample_store_nothing(directing, event, address):
    link = re.search(r'href="([^"]+)"><h2>Kneipenregeln', directing.get(address).text)[1]
    assert "noch nicht gespeichert" in directing.get(unescape(link)).text
    assert "Ramsch" in directing.post(address, typed(PUB_RULES), headers={"HX-Request": "true"}).text
    assert directing.get(address, {"house": '{"kontra": 2}'}).status_code == 400
    assert house_of(event) == BY_THE_BOOK


def test_a_second_tab_is_told_what_holds_now(directing, director, event, address):
    seen = seen_on(directing.get(address))
    change_house(event, BEFORE_1999, director)
    refused = directing.post(address, typed(PUB_RULES, seen=seen))
    assert "Verlorene Handspiele zählen einfach" in refused.text
    assert house_of(event) == BEFORE_1999
    directing.post(address, typed(PUB_RULES, seen=seen_on(refused)))
    assert house_of(event) == PUB_RULES


def test_the_sample_has_a_game_for_each_option():
    scores = [(book.score, own.score) for book, own in sample_list(EVERYTHING).games]
    # Hearts with 2, clubs lost, two of Ramsch, Kontra, Re, Bock, a lost hand, grand, grand ouvert, clubs with 6.
    assert scores == [
        *((30, 30), (-48, -48), (0, -64), (0, -200), (-44, -88), (18, 72), (23, 46)),
        *((-60, -30), (48, 40), (264, 360), (84, 60)),
    ]


def test_the_samples_totals_show_the_bonuses():
    """Seat 2 wins 30, seat 3 loses 48 when seat 2 deals, and seat 3 deals a passed game."""
    sample = sample_list(House(game_bonus=40, dealer_shares=False, dealer_credit=10))
    assert [each.total for each in sample.book.values()] == [30, 110, -98, 30]
    assert [each.total for each in sample.house.values()] == [30, 70, -78, 30]


@pytest.fixture
def played(event, director):
    """Seat 2 has hearts with Kontra (40 + 50), and seat 3 clubs with 2 (36 + 50)."""
    change_house(event, PUB_RULES, director)
    game_list = build.running_series(event, director).lists.get()
    build.play(game_list, 2, game="hearts", matadors=1, won=True, kontra=True)
    build.play(game_list, 3, game="clubs", matadors=2, won=True)
    return game_list


def name_at(game_list, seat):
    return str(game_list.seats.get(number=seat).entry.player)


def test_after_play_has_begun_a_change_is_shown_first_and_then_told(played, directing, event, address):
    public = [
        reverse("ranking", args=[event.key]),
        reverse("entry-page", args=[event.key, 1]),
        reverse("table", args=[played.code]),
    ]
    assert not any("Die Wertung wurde am" in directing.get(each).text for each in public)
    assert "Kontra verdoppelt" in directing.get(public[0]).text

    asking = directing.post(address, typed(BY_THE_BOOK)).url
    preview = directing.get(asking)
    assert f"2 → 1 {name_at(played, 3)} 86 1 → 2 {name_at(played, 2)} 90 → 70" in words(preview)
    assert (house_of(event), build.totals(played)) == (PUB_RULES, [0, 90, 86, 0])
    assert [row.total for row in ranking(event).rows] == [90, 86, 0, 0]
    assert directing.post(asking).status_code == 422

    for _tap in range(2):
        assert directing.post(asking, {"seen": seen_on(preview)}).status_code == 302
    assert build.totals(played) == [0, 70, 86, 0]
    assert all(directing.get(each).text.count("Die Wertung wurde am") == 1 for each in public)
    assert "Hausregeln" not in directing.get(public[0]).text


def test_the_preview_names_a_paid_prize_and_refuses_one_paid_meanwhile(played, directing, director, event, address):
    asking = directing.post(address, typed(BY_THE_BOOK)).url
    seen = seen_on(directing.get(asking))
    hand_over(event.prizes.create(place=1, cents=500), None, director)
    again = directing.post(asking, {"seen": seen})
    assert f"hat {name_at(played, 2)} schon erhalten. Dort steht dann {name_at(played, 3)}." in words(again)
    assert house_of(event) == PUB_RULES


def test_a_game_that_becomes_overbid_costs_a_fee(game_list, event, director):
    """A grand with 1 is worth the bid of 48 at 24, but not at 20."""
    build.play(game_list, 2, game="grand", matadors=1, won=True, bid=48)
    house = House(grand_base=20)
    [(old, new)] = consequences(event, effect_of(event, house)).fees
    assert (old.name, new.due - old.due) == (name_at(game_list, 2), 50)
    change_house(event, house, director)
    assert new in accounts(event)


def test_the_preview_counts_who_would_sit_elsewhere(director):
    event = build.event(director, 6, house=PUB_RULES)
    series = build.running_series(event, director)
    first, second = series.lists.all()
    for game_list, matadors in (first, (3, 4)), (second, (2,)):
        for each in matadors:
            build.play(game_list, game="clubs", matadors=each, won=True)
    build.play(second, game="hearts", matadors=1, won=True, kontra=True)  # third with 40, and fourth with 20
    close_series(series, director, despite_unsettled=True)
    seat_series(event, director, method="standings")
    assert consequences(event, effect_of(event, BY_THE_BOOK)).displaced == {2: 2}


@pytest.mark.parametrize("start", [build.running_series, start_without_tables])
def test_totals_without_their_games_are_foreseen_to_be_asked_about(start, directing, event, director, address):
    write(start(event, director), director, {1: 900, 2: (800, 3)})
    asking = directing.post(address, typed(House(game_bonus=40))).url
    preview = directing.get(asking)
    assert "2 Ergebnisse sind nur als Zahl bekannt" in preview.text
    assert directing.post(asking, {"seen": seen_on(preview)}).url == reverse("questions", args=[event.pk])
    assert event.results.filter(provisional=True).count() == 2
