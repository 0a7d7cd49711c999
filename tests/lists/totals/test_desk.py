"""What the desk meets around its totals: the way there, its notes, printed lists and a change of scoring."""

import re

import pytest
from django.urls import reverse

from tests.lists.totals.acts import entry, row, write, write_list
from tests.printouts.reading import pages_of, words_of
from tests.support import build
from tournaments.core.refusals import Doubtful
from tournaments.core.results import renew_event
from tournaments.events.series import close_series
from tournaments.lists.totals.entering import enter_total
from tournaments.lists.totals.tables import name_table
from tournaments.models import Event
from tournaments.seating.starting import start_without_tables

pytestmark = pytest.mark.usefixtures("audited")


@pytest.mark.parametrize(("preset", "in_view"), [("club-night", False), ("preisskat", True)])
def test_only_a_preisskat_meets_totals_unasked(event, director, directing, preset, in_view):
    def shown(name):
        return directing.get(reverse(name, args=[event.pk])).text

    Event.objects.update(preset=preset)
    unfolded = re.sub(r"<details.*?</details>", "", shown("event"), flags=re.S)
    assert "Freie Platzwahl" in shown("event") and ("Freie Platzwahl" in unfolded) == in_view
    series = build.running_series(event, director)
    assert "Nur ein Ergebnis" in shown("event-more") and ("Nur ein Ergebnis" in shown("desk")) == in_view
    write(series, director, {1: 500})
    assert "Nur ein Ergebnis" in shown("desk")


def test_a_refused_total_names_its_player_so_that_the_next_can_settle_it(free, directing):
    def note(total):
        sent = {"who": "2", "total": total}
        return directing.post(reverse("desk-totals", args=[free.pk]), sent, headers={"HX-Request": "true"}).text

    refused, pk = note("6o0"), entry(free, 2).pk
    assert all(each in refused for each in ("Vor2 Nach2", "ganze Zahl", f'data-entry="{pk}"'))
    assert f'data-saved="{pk}"' in note("600")


@pytest.mark.parametrize(("lost", "drops"), [(None, True), (5, False)])
def test_a_correction_says_when_it_drops_the_games_lost(free, director, lost, drops):
    write(free, director, {1: (950, 5)})
    with pytest.raises(Doubtful) as doubt:
        enter_total(free, entry(free, 1), 590, director, lost=lost)
    assert any("Kasse" in each for each in doubt.value.warnings) == drops


def test_a_printed_list_leaves_blank_what_nobody_knows(event, director, directing):
    table = build.running_series(event, director).lists.get()
    write_list(table, director, 230, (-90, 2), 31, 32)
    text = words_of(directing.get(reverse("print-list", args=[table.pk]), follow=True).content)
    # The two lost games and their euro are all that is known besides the totals.
    assert text.endswith("230 2 −90 1,00 € 31 32")
    assert not {"0", "0,00"} & set(text.split())
    assert "zusammen" not in directing.get(reverse("table-totals", args=[table.code])).text


def test_free_seating_has_lists_without_names(director, directing):
    series = start_without_tables(build.event(director, players=11), director)
    page = reverse("printouts", args=[series.event_id])
    assert 'value="nameless"' in directing.get(page).text
    sheets = pages_of(directing.post(page, {"kind": "nameless", "series": 1}, follow=True).content)
    assert [each.count("Startnr.") for each in sheets] == [4, 4, 3]
    assert all("Serie 1" in each and "Nach1" not in each for each in sheets)


def test_one_answer_keeps_the_totals_that_were_shown_and_settles_nothing_else(free, director, directing):
    write(free, director, {1: (500, 2), 2: 600, 3: 700, 4: 800, 5: 900})
    name_table(free, [1, 2, 3], director)
    close_series(free, director, despite_unsettled=True)
    Event.objects.update(house_rules={"game_bonus": 40})
    renew_event(free.event_id)
    page = directing.get(reverse("questions", args=[free.event_id])).text
    *seen, _fifth = re.findall(r'name="seen" value="(.*?)"', page)
    for _tap in range(2):
        directing.post(reverse("keep-totals", args=[free.event_id]), {"seen": seen})
    rows = [row(free, number) for number in range(1, 7)]
    assert [each.total for each in rows] == [500, 600, 700, 800, 900, 0] and rows[0].lost == 2
    assert [each.provisional for each in rows] == [False] * 4 + [True] * 2


def test_the_end_of_the_evening_says_what_went_by_lot_and_what_money_is_unknown(free, director, directing):
    Event.objects.update(planned_series=1)
    write(free, director, {1: 900, 2: 900, 3: 700, 4: 600, 5: 500, 6: (400, 1)})
    close_series(free, director)
    event = free.event
    for place in range(1, 4):
        event.prizes.create(place=place, cents=500)
    for name, key in ("event", event.pk), ("podium", event.key), ("prizes", event.pk):
        assert directing.get(reverse(name, args=[key])).text.count("durch Los") == 2, name
    assert "Bei 5 Spielern" in directing.get(reverse("cash-sheet", args=[event.pk])).text
