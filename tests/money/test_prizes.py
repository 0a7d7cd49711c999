import pytest
from django.urls import reverse
from hypothesis import given
from hypothesis import strategies as st

from tests.support import build
from tests.support.results import closed_series
from tournaments.core.refusals import Conflict, Refused
from tournaments.events.teams import disband_team, save_team
from tournaments.models import Team
from tournaments.money.fees import set_fees
from tournaments.money.prize_plan import add_prize, fit_prizes, propose_prizes, split
from tournaments.money.prizes import awards, hand_over, take_back


@pytest.fixture
def event(director):
    """Twelve players at 10 €, with three prizes."""
    event = build.event(director, players=12, preset="preisskat")
    propose_prizes(event, 4, 0, [], director)
    return event


def amounts(event):
    return list(event.prizes.values_list("cents", flat=True))


def play(event, *order):
    closed_series(event, {number: 1000 - 10 * place for place, number in enumerate(order)})


@given(st.integers(0, 10**8), st.integers(1, 800))
def test_a_split_pays_exactly_the_pot_and_never_more_to_a_worse_place(pot, count):
    shares = split(pot, [place**-0.7 for place in range(1, count + 1)])
    assert sum(shares) == pot and shares == sorted(shares, reverse=True) and shares[-1] >= 0


def test_one_prize_a_table_in_whole_euros(event):
    # 120 € in the ratio 1 : 0.616 : 0.463 is 57.72, 35.53 and 26.75; the two odd euros go to the top.
    assert amounts(event) == [5800, 3600, 2600]


def test_the_top_fifth_with_series_prizes_gifts_and_a_tandems_extra(director):
    event = build.event(director, players=20, preset="preisskat")
    set_fees(event, director, tandem=250)
    tandem = save_team(Team(event=event, kind="tandem"), "", list(event.entries.all()[:2]), None, director)
    propose_prizes(event, 5, 1500, ["Schinken"], director)
    play(event, 1, 2, 3, 4)
    play(event, 4, 5, 1, 2)
    plan = [(each.title, each.prize.place, each.holder_name) for each in awards(event)]
    assert plan[0] == ("Gesamtwertung", 1, "Vor1 Nach1") and event.prizes.get(place=5).gift == "Schinken"
    assert plan[5:] == [
        ("Serie 1", 1, "Vor1 Nach1"),
        ("Serie 2", 1, "Vor4 Nach4"),
        ("Tandem", 1, "Vor1 Nach1 / Vor2 Nach2"),
    ]
    assert amounts(event)[4:] == [0, 1500, 1500, 500] and sum(amounts(event)) == 20500
    hand_over(event.prizes.last(), awards(event)[-1].seen, director)
    with pytest.raises(Refused, match="Preis bekommen"):
        disband_team(tandem, director)


def test_an_edited_plan_must_meet_the_pot_and_blanks_take_the_rest(directing, event):
    def edit(*typed):
        data = {f"cents-{prize.pk}": text for prize, text in zip(event.prizes.all(), typed, strict=False)}
        return directing.post(reverse("edit-prizes", args=[event.pk]), data)

    assert "übersteigen den Preistopf um 0,50 €" in edit("60", "40", "20,50").text
    refused = edit("60", "33,33", "20").text
    assert "bleiben 6,67 € übrig" in refused and 'value="33,33"' in refused
    assert "inzwischen geändert" in edit("60", "60").text
    assert amounts(event) == [5800, 3600, 2600]
    edit("70,50", "", "0")
    assert amounts(event) == [7050, 4950]


def test_the_plan_follows_the_pot_without_touching_what_is_paid(event, director):
    play(event, 1, 2, 3, 4)
    hand_over(event.prizes.first(), awards(event)[0].seen, director)
    build.enter_newcomer(event, "Später Gast", director)
    fit_prizes(event, director)
    assert amounts(event) == [5800, 4200, 3000]  # 72 € in the ratio 36 : 26
    add_prize(event, None, 1, 1200, "", director)
    assert amounts(event) == [5800, 3500, 2500, 1200]
    with pytest.raises(Refused, match="übersteigen"):
        add_prize(event, None, 2, 5000_00, "", director)
    with pytest.raises(Refused, match="schon Preise ausgegeben"):
        propose_prizes(event, 4, 0, [], director)
    assert sum(amounts(event)) == 13000


def test_a_prize_goes_once_and_only_to_whom_the_page_named(event, director):
    prize = event.prizes.first()
    with pytest.raises(Refused, match="noch niemand"):
        hand_over(prize, None, director)
    play(event, 1, 2, 3, 4)
    seen = awards(event)[0].seen
    play(event, 2, 3, 4, 1)
    with pytest.raises(Conflict, match="Vor2 Nach2"):
        hand_over(prize, seen, director)
    hand_over(prize, awards(event)[0].seen, director)
    with pytest.raises(Conflict, match="schon ausgegeben"):
        hand_over(prize, awards(event)[0].seen, director)
    take_back(prize, director)
    assert not event.prizes.filter(paid_at__isnull=False).exists()


@pytest.mark.parametrize(
    ("players", "threes", "tables"), [(12, True, 4), (13, True, 4), (30, True, 10), (5, False, 1), (9, False, 3)]
)
def test_one_prize_for_each_table_that_the_field_makes(director, players, threes, tables):
    event = build.event(director, players, "preisskat", prefer_threes=threes)
    propose_prizes(event, 4, 0, [], director)
    assert event.prizes.count() == tables


def test_the_tables_that_were_played_count_and_not_those_left_after_a_cut(event, director):
    closed_series(event, *(dict.fromkeys(range(first, first + 3), 100) for first in (1, 4, 7, 10)))
    play(event, 1, 2, 3, 4)
    propose_prizes(event, 4, 0, [], director)
    assert event.prizes.count() == 4


def test_an_event_can_be_played_for_prizes_in_kind_alone(directing, event, director):
    address = reverse("propose-prizes", args=[event.pk])
    assert "Bitte nennen Sie die Sachpreise" in directing.post(address, {"one_in": 0}).text
    assert amounts(event) == [5800, 3600, 2600]
    page = directing.post(address, {"one_in": 0, "gifts": "Gans\nEnte"}, follow=True).text
    assert list(event.prizes.values_list("place", "cents", "gift")) == [(1, 0, "Gans"), (2, 0, "Ente")]
    assert "Plan anpassen" not in page
    add_prize(event, None, 1, 1000, "", director)
    add_prize(event, None, None, 0, "Wurst", director)
    assert amounts(event) == [0, 0, 0, 1000]
    with pytest.raises(Refused, match="übersteigen"):
        add_prize(event, None, 2, 11100, "", director)
