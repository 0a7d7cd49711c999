"""Two people act at once. One of them may be refused, and is told why."""

from functools import partial

import pytest
from django.test import Client

from tests.support import build
from tests.support.threads import at_once, overtaken
from tournaments.clubs.anonymity import make_anonymous
from tournaments.clubs.members import change_member, delete_member
from tournaments.clubs.merging import merge_players
from tournaments.core.refusals import Refused
from tournaments.events.entries import enter_players, withdraw
from tournaments.events.series import start_series
from tournaments.models import Entry, Player
from tournaments.seating.drawing import seat_series
from tournaments.web.jinja import url
from tournaments.web.tokens import issue_token

pytestmark = pytest.mark.django_db(transaction=True)
GONE = "inzwischen geändert oder gelöscht"


@pytest.fixture
def api(director):
    client = Client(headers={"Authorization": f"Bearer {issue_token(director, 'Skript')}"})
    return partial(client.post, content_type="application/json")


def twins(club):
    return [club.players.create(first_name="Jörg", last_name="Köhler") for _ in range(2)]


def again(row):
    """As another request has read it."""
    return type(row).objects.get(pk=row.pk)


@pytest.fixture(params=["merged", "deleted"])
def leaver(request, director):
    """A player, and the act that takes his record away."""
    kept, double = twins(director.club)
    act = partial(merge_players, kept) if request.param == "merged" else delete_member
    return double, partial(act, again(double), director)


@pytest.mark.parametrize("who", [0, 1], ids=["kept", "double"])
def test_a_merger_does_not_bring_back_the_name_of_one_just_made_anonymous(director, who):
    pair = twins(director.club)
    late = overtaken(lambda: merge_players(*pair, director), by=partial(make_anonymous, again(pair[who]), director))
    assert isinstance(late, Refused)
    assert str(again(pair[who])) == f"Anonym {pair[who].pk}"


def test_one_made_anonymous_during_a_merger_stays_so_whichever_comes_first(event, director):
    for _ in range(25):
        kept, double = twins(director.club)
        enter_players(event, [double], director)
        at_once(partial(merge_players, kept, double, director), partial(make_anonymous, again(kept), director))
        assert str(again(kept)) == f"Anonym {kept.pk}"


def test_a_merger_keeps_what_was_just_changed(director):
    kept, double = twins(director.club)
    change = partial(change_member, again(kept), director, home_club="Aue")
    overtaken(lambda: merge_players(kept, double, director), by=change)
    assert again(kept).home_club == "Aue"


def test_one_whose_record_has_just_gone_is_not_entered(event, director, leaver):
    player, remove = leaver
    assert GONE in str(overtaken(lambda: enter_players(event, [player], director), by=remove))
    assert event.entries.count() == 4


def test_the_page_says_that_he_has_gone(directing, event, leaver):
    player, remove = leaver
    late = overtaken(
        lambda: directing.post(url("tick-entry", event.pk), {"player": player.pk, "present": "on"}), remove
    )
    assert (late.status_code, GONE in late.text) == (409, True)


def test_a_tick_that_is_refused_loads_the_page_anew_with_the_cause(directing, event, leaver):
    player, remove = leaver
    tick = partial(directing.post, url("tick-entry", event.pk), {"player": player.pk, "present": "on"})
    assert overtaken(lambda: tick(headers={"HX-Request": "true"}), by=remove)["HX-Refresh"] == "true"
    assert GONE in directing.get(url("entries", event.pk)).text


def test_the_api_says_that_he_has_gone(api, event, leaver):
    player, remove = leaver
    late = overtaken(lambda: api(url("api:add_entries", event.pk), {"players": [player.pk]}), by=remove)
    assert (late.status_code, GONE in late.json()["errors"][0]["text"]) == (409, True)


def test_one_who_was_just_entered_is_not_deleted(event, director):
    player = twins(director.club)[0]
    late = overtaken(lambda: delete_member(player, director), by=partial(enter_players, event, [player], director))
    assert "nicht löschen" in str(late)


def test_an_entry_just_made_goes_with_the_merger(event, director):
    kept, double = twins(director.club)
    overtaken(lambda: merge_players(kept, double, director), by=partial(enter_players, event, [double], director))
    assert event.entries.filter(player=kept).exists()


def test_an_entry_is_withdrawn_once(event, director):
    entry = event.entries.first()
    late = overtaken(lambda: withdraw(entry, director), by=partial(withdraw, again(entry), director))
    assert GONE in str(late)


@pytest.mark.parametrize("way", ["page", "api"])
def test_a_draft_that_was_just_drawn_again_is_not_started(directing, api, event, director, way):
    draft = seat_series(event, director)
    start = {
        "page": lambda: directing.post(url("seating-publish", draft.pk), {"start": ""}),
        "api": lambda: api(url("api:start_series", draft.pk)),
    }
    late = overtaken(start[way], by=lambda: seat_series(event, director))
    assert (late.status_code, "inzwischen" in late.text) == (409, True)
    assert event.series.get().state == "draft"


def test_a_draft_that_was_just_started_is_not_drawn_again(directing, event, director):
    draft = seat_series(event, director)
    redraw = partial(directing.post, url("seating-redraw", draft.pk), {"method": "draw"})
    late = overtaken(redraw, by=lambda: start_series(draft, director))
    assert "schon veröffentlicht" in late.text
    assert event.series.get().state == "running"


def test_changes_to_the_club_and_to_its_events_never_wait_for_each_other_in_a_circle(director):
    events = [build.event(director), build.event(director)]
    for _ in range(10):
        kept, double = twins(director.club)
        enter_players(events[0], [kept], director)
        enter_players(events[1], [double], director)
        at_once(
            partial(merge_players, again(kept), again(double), director),
            partial(change_member, again(double), director, member_number="7"),
            partial(make_anonymous, Player.objects.filter(is_anonymous=False).earliest("pk"), director),
            partial(enter_players, events[0], [again(double)], director),
            partial(build.enter_newcomer, events[1], "Ute Lenz", director),
        )
    assert Entry.objects.filter(player__last_name="Lenz").count() >= 8
