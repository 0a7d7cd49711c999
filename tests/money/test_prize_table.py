"""Six players whose start numbers are their ranks, 100 points apart."""

from datetime import date

import pytest
from django.urls import reverse

from tests.support import build
from tests.support.results import closed_series
from tournaments.clubs.anonymity import make_anonymous
from tournaments.core.changes import changing
from tournaments.core.refusals import Doubtful, Refused, Stale
from tournaments.events.bin import empty_bin, put_in_bin
from tournaments.events.penalties import penalise
from tournaments.events.setup import change_event, copy_event
from tournaments.models import Event
from tournaments.models.money import PrizeCall
from tournaments.money.prize_table import (
    call_back,
    call_next,
    calling,
    mark_returned,
    remove_prize_table,
    set_prize_table,
)


@pytest.fixture
def event(director):
    event = build.event(director, players=6, preset="preisskat", planned_series=1)
    closed_series(event, {1: 600, 2: 500, 3: 400}, {4: 300, 5: 200, 6: 100})
    set_prize_table(event, 1, None, director)
    return event


@pytest.fixture
def tap(event, director):
    """Gives the start number that is called after the tap."""

    def tap(**options):
        call_next(event, calling(event).seen, director, **options)
        return called(event)

    return tap


def called(event):
    current = calling(event).current
    return current and current.entry.start_number


def lower(event, number, points, by):
    penalise(event.entries.get(start_number=number), "points", points, "verzählt", by)


def unsettle(event, number):
    with changing(event.pk):
        event.results.filter(entry__start_number=number).update(provisional=True)


def test_everyone_is_called_once_in_order_of_rank(event, tap):
    assert [tap() for _ in range(7)] == [1, 2, 3, 4, 5, 6, None]
    with pytest.raises(Refused, match="niemand mehr"):
        tap()


def test_only_the_chosen_places_are_called(event, director, tap):
    with pytest.raises(Refused, match="nicht vor dem ersten"):
        set_prize_table(event, 3, 2, director)
    set_prize_table(event, 3, 4, director)
    assert [tap() for _ in range(3)] == [3, 4, None]


def test_nobody_is_called_before_the_end(event, director, tap):
    change_event(event, director, planned_series=2)
    with pytest.raises(Refused, match="alle Serien"):
        tap()


def test_who_was_not_there_comes_again_at_the_end_or_when_he_is_back(event, director, tap):
    assert [tap(), tap(absent=True), tap(absent=True)] == [1, 2, 3]
    mark_returned(calling(event).absent[1], director)
    assert [tap() for _ in range(5)] == [2, 4, 5, 6, 1]
    assert tap(absent=True) is None
    (still_missed,) = calling(event).absent
    mark_returned(still_missed, director)
    assert [tap(), tap()] == [1, None]


def test_back_undoes_each_step_and_keeps_what_was_chosen(event, director, tap):
    tap(), tap(gift="Gans"), tap(absent=True)
    seen = calling(event).calls_seen
    call_back(event, seen, director)
    with pytest.raises(Stale):
        call_back(event, seen, director)
    assert (called(event), calling(event).absent) == (2, [])
    call_back(event, None, director)
    assert (called(event), calling(event).current.gift) == (1, "Gans")
    call_back(event, None, director)
    assert (called(event), tap()) == (None, 1)


def test_a_correction_in_the_middle_calls_nobody_twice_and_forgets_nobody(event, director, tap):
    assert [tap(), tap()] == [1, 2]
    seen = calling(event).seen
    for number, points in ((1, 450), (2, 480), (3, 150)):  # now 4, 3, 5, 1, 6, 2
        lower(event, number, points, director)
    with pytest.raises(Stale):
        call_next(event, seen, director)
    assert called(event) == 2, "he is on his way to the table"
    assert [tap() for _ in range(5)] == [4, 3, 5, 6, None]


def test_who_moves_up_after_the_last_call_is_still_called(directing, event, director, tap):
    set_prize_table(event, 1, 2, director)
    assert [tap(), tap(), tap()] == [1, 2, None]
    lower(event, 2, 150, director)
    assert 'bad">jetzt Rang 3' in directing.get(reverse("prize-calls", args=[event.pk])).text
    assert [tap(), tap()] == [3, None]


def test_page_and_list_tell_whose_rank_has_changed_since_his_call(directing, event, director, tap):
    set_prize_table(event, 1, 2, director)
    assert [tap(), tap(), tap(absent=True)] == [1, 2, None]
    for number in (1, 2):
        lower(event, number, 450, director)
    assert "wählt mit dem neuen Rang nicht mehr" in directing.get(reverse("prize-calls", args=[event.pk])).text
    assert "(jetzt Rang 4)" in directing.get(reverse("prizes", args=[event.pk]), {"format": "csv"}).text


def test_an_excluded_player_is_not_called(event, director, tap):
    penalise(event.entries.get(start_number=2), "exclusion", 0, "Streit", director)
    assert [tap(), tap()] == [1, 3]


def test_an_open_question_is_shown_while_it_could_change_who_is_next(directing, event, director, tap):
    seen = calling(event).seen
    unsettle(event, 2)
    with pytest.raises(Stale):
        call_next(event, seen, director, despite_provisional=True)
    with pytest.raises(Doubtful):
        tap()
    page = directing.get(reverse("prize-calls", args=[event.pk])).text
    assert "Punkte von Vor2 Nach2" in page and "Trotzdem aufrufen" in page
    assert [tap(despite_provisional=True), tap(despite_provisional=True), tap()] == [1, 2, 3]
    set_prize_table(event, 1, 5, director)  # now his total decides whether the sixth gets anything
    assert calling(event).unsettled == ["Vor2 Nach2"]


def test_a_double_tap_or_a_second_device_moves_on_once(directing, event, tap):
    tap()
    address, sent = reverse("call-next", args=[event.pk]), {"seen": calling(event).seen, "gift": "<b>Gans"}
    first, second = (directing.post(address, sent, headers={"HX-Request": "true"}).text for _ in range(2))
    assert "zählt nicht" not in first and "zählt nicht" in second and "&lt;b&gt;Gans" in second
    assert "zählt nicht" in directing.post(address, follow=True).text, "a tap must name what it saw"
    assert called(event) == 2
    sheet = directing.get(reverse("prizes", args=[event.pk]), {"format": "csv"}).text
    assert "Preistisch;1;Vor1 Nach1;;<b>Gans" in sheet


def test_a_table_from_which_someone_has_chosen_stays_until_its_event_goes(event, director, tap):
    tap(), tap(gift="Gans für Nach1")
    with pytest.raises(Refused, match="schon jemand gewählt"):
        remove_prize_table(event, director)
    make_anonymous(event.entries.first().player, director)
    assert "Nach1" not in calling(event).chosen[0].gift
    copy = copy_event(event, "Im nächsten Jahr", date(2028, 1, 7), director)
    assert calling(copy).calls == []
    put_in_bin(event, director, with_results=True)
    empty_bin(director.club, director)
    assert (list(Event.objects.all()), PrizeCall.objects.count()) == ([copy], 0)
