"""What holds on every way in: door, tick, all at once, import and API."""

from functools import partial

import pytest
from django.test import Client

from tests.api.conftest import Script
from tests.support import build
from tests.support.threads import at_once
from tournaments.clubs.merging import merge_players
from tournaments.events.announcements import queue_of
from tournaments.events.entries import enter_players, withdraw
from tournaments.events.penalties import penalise
from tournaments.events.setup import change_event
from tournaments.models import Player
from tournaments.models.money import Payment
from tournaments.web.jinja import url


@pytest.mark.parametrize(("status", "why"), [("excluded", "ausgeschlossen"), ("cut", "nicht weitergekommen")])
def test_one_who_is_out_is_told_why_on_every_way_in(door, directing, upload, event, director, members, status, why):
    cheat, _other = members("Otto Meier", "Ute Lang")
    (entry,) = enter_players(event, [cheat], director)
    if status == "excluded":
        penalise(entry, "exclusion", 0, "gezinkt", director)
    else:
        event.entries.update(status=status, cut_after=1)
    lines, post = event.log.count(), partial(directing.post, follow=True)
    assert why in door("meier").text
    assert why in door("meier", announce="on").text
    assert why in post(url("tick-entry", event.pk), {"player": cheat.pk, "present": "on"}).text
    refusal = Script(director)(f"POST events/{event.pk}/entries", {"players": [cheat.pk]}, expect=422)
    assert why in refusal["errors"][0]["text"]
    assert event.log.count() == lines

    assert why in post(url("enter-many", event.pk)).text
    file = url("import-members", director.club_id), "Name\nOtto Meier\nErna Ernst"
    assert why in upload(*file, event=event.pk, confirm=False).text
    upload(*file, event=event.pk)
    assert list(event.entries.values_list("status", flat=True)) == [status, "playing", "playing"]


def test_entering_one_who_is_there_leaves_no_line_in_the_log(event, director, members):
    enter_players(event, people := members("Otto Meier"), director)
    lines = event.log.count()
    enter_players(event, people, director)
    assert event.log.count() == lines


@pytest.mark.parametrize("removed_by", ["withdrawal", "merger"])
def test_the_card_of_a_removed_entry_leads_to_nobody_else(client, event, director, members, removed_by):
    first, second, third = members("Otto Meier", "O. Meier", "Ute Lang")
    gone = enter_players(event, [first, second], director)[1]
    cards = url("entry-page", event.key, gone.start_number), url("card-page", gone.code)
    withdraw(gone, director) if removed_by == "withdrawal" else merge_players(first, second, director)
    assert enter_players(event, [third], director)[0].start_number == 3
    assert all("Diese Startkarte gilt nicht" in client.get(card).text for card in cards)


def test_an_import_announces_in_the_order_of_its_rows(upload, door, event, director):
    change_event(event, director, places=3)
    file = url("import-members", director.club_id), "Name;Mannschaft\nZita Zorn;Aue\nUte Lang;Aue\nIna Alt;\nAdam Abel;"
    assert "Warteliste: 1" in upload(*file, event=event.pk, announce="on", confirm=False).text
    for _twice in range(2):
        upload(*file, event=event.pk, announce="on")
    assert not event.entries.exists() and not event.teams.exists()
    assert queue_of(event).waiting == [Player.objects.get(last_name="Abel").pk]
    door("lang")
    assert event.teams.get().name == "Aue"


def test_two_desks_let_one_stranger_in_once(transactional_db, event, director):
    desks = [Client(), Client()]
    for desk, official in zip(desks, (director, build.official(director.club, "Dora", "scorekeeper")), strict=True):
        desk.force_login(official.user)
    at_once(*(partial(desk.post, url("entries", event.pk), {"name": "Erna Ernst", "fee": "on"}) for desk in desks))
    assert (Player.objects.count(), event.entries.count(), Payment.objects.get().cents) == (1, 1, 1000)
