import pytest
from django.urls import reverse

from tests.provisional.evening import BADGE, WORD, csv_rows, get, marked_cells, marked_rows, numbers_in
from tournaments.core.refusals import Doubtful
from tournaments.events.penalties import penalise
from tournaments.money.cash import cash_sheet
from tournaments.money.fees import set_fees
from tournaments.money.prize_plan import propose_prizes
from tournaments.money.prizes import awards, hand_over


@pytest.fixture
def plan(evening):
    """Two places of the main ranking, and the best of each series."""
    propose_prizes(evening.event, 4, 500, [], evening.by)
    return {(award.title, award.prize.place): award for award in awards(evening.event)}


def test_a_prize_is_provisional_if_its_place_could_change(directing, evening, plan):
    assert {key: award.provisional for key, award in plan.items()} == {
        ("Gesamtwertung", 1): True,
        ("Gesamtwertung", 2): True,
        ("Serie 1", 1): False,
        ("Serie 2", 1): True,
    }
    assert sorted(numbers_in(marked_rows(get(directing, "prizes", evening.event.pk)))) == [2, 3, 3]
    rows = csv_rows(get(directing, "prizes", evening.event.pk, format="csv"))
    assert sorted(row[0] for row in rows if row[2].endswith(f"({WORD})")) == [*["Gesamtwertung"] * 2, "Serie 2"]
    assert rows[0][-1] == "Unterschrift"


def test_the_verb_wants_a_second_step_for_a_provisional_prize_only(evening, plan):
    hand_over(plan["Serie 1", 1].prize, None, evening.by)
    first = plan["Gesamtwertung", 1].prize
    with pytest.raises(Doubtful, match="Vor3 Nach3 steht nur vorläufig auf Rang 1"):
        hand_over(first, None, evening.by)
    assert cash_sheet(evening.event).prizes_paid == 500
    hand_over(first, None, evening.by, despite_provisional=True)
    assert cash_sheet(evening.event).prizes_paid == 500 + first.cents


def test_the_page_asks_before_it_books_and_the_log_says_so(directing, evening, plan):
    award = plan["Gesamtwertung", 1]
    address = reverse("hand-over-prize", args=[award.prize.pk])
    assert "Trotzdem ausgeben" in directing.post(address, {"seen": award.seen}).text
    assert cash_sheet(evening.event).prizes_paid == 0
    directing.post(address, {"seen": award.seen, "despite": 1})
    assert cash_sheet(evening.event).prizes_paid == award.prize.cents
    assert "obwohl der Rang vorläufig war" in get(directing, "event-log", evening.event.pk).text


def test_the_second_step_is_for_the_winner_that_it_named(directing, evening, plan):
    award = plan["Gesamtwertung", 1]
    penalise(evening.entry(3), "points", 100, "Zu spät", evening.by)
    address = reverse("hand-over-prize", args=[award.prize.pk])
    page = directing.post(address, {"seen": award.seen, "despite": 1}, follow=True).text
    assert ("steht inzwischen Vor2 Nach2" in page, cash_sheet(evening.event).prizes_paid) == (True, 0)


def test_what_he_owes_is_provisional(directing, evening):
    pk = evening.event.pk
    assert numbers_in(marked_rows(get(directing, "cash", pk))) == [2]
    assert marked_cells(get(directing, "cash", pk, format="csv"), 0) == ["2"]
    assert [BADGE in get(directing, "entry-account", evening.entry(n).pk).text for n in (2, 3)] == [True, False]
    assert "Bleibt dem Veranstalter (vorläufig)" in get(directing, "cash-sheet", pk).text


def test_no_fee_is_provisional_where_games_cost_nothing(directing, evening):
    set_fees(evening.event, evening.by, loss=0, second_from=None)
    for route in ("cash", "cash-sheet"):
        assert WORD not in get(directing, route, evening.event.pk).text
