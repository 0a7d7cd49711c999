import re
from datetime import date
from functools import partial
from html import unescape
from io import BytesIO

import pytest
from pypdf import PdfReader

from tests.support import build
from tournaments.clubs.anonymity import make_anonymous
from tournaments.clubs.merging import merge_players
from tournaments.door.attendance import tables_in_words
from tournaments.events.announcements import announce_players, queue_of
from tournaments.events.entries import enter_players, withdraw
from tournaments.events.series import publish_series
from tournaments.events.setup import change_event
from tournaments.models import Player
from tournaments.models.money import Payment
from tournaments.money.cash import accounts, cash_sheet
from tournaments.money.fees import set_fees
from tournaments.results.ranking import ranking
from tournaments.seating.drawing import seat_series
from tournaments.web.jinja import url


def present(event):
    return [(each.start_number, str(each.player)) for each in event.entries.filter(status="playing")]


def booked():
    return list(Payment.objects.values_list("cents", flat=True))


@pytest.fixture
def tap(directing):
    """Sends the form of the button with that text, as it stands in an answer."""

    def tap(answer, text, **ticks):
        (form,) = (each for each in re.findall(r"<form.*?</form>", answer.text, re.S) if text in each)
        values = {name: unescape(value) for name, value in re.findall(r'name="(\w+)" value="(.*?)"', form)}
        return directing.post(re.search(r'action="(.*?)"', form)[1], values | ticks, headers={"HX-Request": "true"})

    return tap


def test_a_few_letters_give_a_number_and_take_the_fee_once(door, event, members):
    members("Otto Meier", "Anna Müller")
    answer = door("mue")
    assert all(each in answer.text for each in ("Anna Müller ist angemeldet", "Nr. 1", "10,00", "kassiert"))
    assert "schon angemeldet" in door("mue").text
    assert present(event) == [(1, "Anna Müller")] and booked() == [1000]


def test_letters_that_fit_two_admit_neither_even_if_one_is_in(door, event, members):
    meier, _meister = members("Otto Meier", "Ute Meister")
    assert door("mei").status_code == 422 and not present(event)
    door("Otto Meier", name_is=meier.pk)
    assert door("mei").status_code == 422
    assert present(event) == [(1, "Otto Meier")]


def test_a_choice_made_for_another_text_admits_nobody_else(door, event, members):
    meier, _lang = members("Otto Meier", "Ute Lang")
    door("lan", name_is=meier.pk)
    assert present(event) == [(1, "Ute Lang")]


def test_a_stranger_is_a_guest_unless_said_otherwise(door, event):
    door("Erna Ernst")
    door("Fink, Fritz", member="on")
    assert [(str(each), each.is_guest) for each in Player.objects.all()] == [
        ("Erna Ernst", True),
        ("Fritz Fink", False),
    ]


@pytest.mark.parametrize(
    "typed", ["mxi", "o mx", "Jan Berg", "Otto Mayer", "Dr. Otto Meier", "x" * 61 + " Lang", " ", "?"]
)
def test_a_slip_or_a_near_double_makes_nobody_unasked(door, event, members, typed):
    members("Otto Meier", "Jana Bergmann")
    assert door(typed).status_code == 422
    assert Player.objects.count() == 2 and not present(event)


def test_a_second_of_that_name_is_made_once_however_often_it_is_sent(door, tap, event, members):
    members("Karl Wolff")
    asked = door("Karl Wolf")
    assert "Ist es dieselbe Person?" in asked.text
    for _ in range(2):
        tap(asked, "Eine andere Person", fee="on")
    assert present(event) == [(1, "Karl Wolf")] and booked() == [1000]


def test_no_fee_is_booked_where_there_is_none(door, event, director, members):
    members("Otto Meier")
    set_fees(event, director, entry=0)
    door("mei")
    assert present(event) and not booked()


def test_a_youth_pays_his_own_fee(door, event, director):
    director.club.players.create(first_name="Tim", last_name="Jung", birth_date=date(2012, 5, 1))
    set_fees(event, director, youth_entry=300)
    door("tim")
    assert booked() == [300]


def test_paying_later_and_paying_after_all(door, tap, event, members):
    members("Otto Meier")
    receipt = door("mei", fee="")
    assert "Startgeld offen" in receipt.text and not booked()
    paid = tap(receipt, "kassieren")
    assert "schon gebucht" in tap(receipt, "kassieren").text
    tap(paid, "Zahlt später")
    assert booked() == [1000, -1000] and cash_sheet(event).owed == 1000


def test_undoing_gives_the_fee_back_once_and_leaves_no_trace_in_the_ranking(door, tap, event, director, members):
    announce_players(event, members("Otto Meier", "Ute Lang"), director)
    queue = queue_of(event)
    receipt = door("mei")
    assert "Bitte geben Sie 10,00" in tap(receipt, "Rückgängig").text
    assert tap(receipt, "Rückgängig").status_code == 422
    assert booked() == [1000, -1000] and cash_sheet(event).owed == 0
    assert queue_of(event) == queue and not ranking(event).rows
    door("mei")
    assert present(event) == [(1, "Otto Meier")] and [each.paid for each in accounts(event)] == [1000]


def test_who_comes_back_does_not_pay_again(door, event, director, members):
    members("Otto Meier")
    door("mei")
    withdraw(event.entries.get(), director)
    assert "schon bezahlt" in door("mei").text
    assert present(event) and booked() == [1000]


def test_one_who_is_playing_cannot_be_undone_from_an_old_note(door, tap, event, director, members):
    enter_players(event, members("Ute Lang", "Fritz Fink", "Otto Meier"), director)
    receipt = door("Erna Ernst")
    build.running_series(event, director)
    assert "sitzt schon" in tap(receipt, "Rückgängig").text
    assert len(present(event)) == 4 and booked() == [1000]


def test_the_door_says_when_the_tables_are_out(door, event, director, members):
    enter_players(event, members("Ute Lang", "Fritz Fink", "Otto Meier"), director)
    publish_series(seat_series(event, director), director)
    assert "Die Tische für Serie 1 stehen schon" in door("Erna Ernst").text


@pytest.mark.parametrize(("planned", "outlook"), [(1, "die letzte Serie"), (2, "mit der nächsten Serie")])
def test_the_door_says_when_a_series_is_running(door, event, director, members, planned, outlook):
    change_event(event, director, planned_series=planned)
    enter_players(event, members("Ute Lang", "Fritz Fink", "Otto Meier"), director)
    build.running_series(event, director)
    answer = door("Erna Ernst").text
    assert "Serie 1 läuft schon" in answer and outlook in answer


def test_the_announced_have_no_number_rank_or_debt(door, directing, event, members):
    members("Otto Meier")
    door("mei", announce="on")
    door("Erna Ernst", announce="on")
    assert not event.entries.exists() and not booked()
    assert "Noch erwartet: 2" in directing.get(url("entries", event.pk)).text
    door("ern")
    assert present(event) == [(1, "Erna Ernst")]
    assert "Noch erwartet: 1" in directing.get(url("entries", event.pk)).text


def test_the_waiting_list_keeps_its_order_and_moves_up(door, tap, directing, event, director, members):
    change_event(event, director, places=3)
    people = members("Ute Lang", "Fritz Fink", "Otto Meier", "Zita Zorn", "Adam Abel")
    announce_players(event, people[:4], director)
    assert "Platz 2 der Warteliste" in door("abel", announce="on").text
    assert "Platz 1 der Warteliste" in door("zorn", announce="on").text
    assert "kein Platz" in door("zorn").text

    cancel = partial(directing.post, url("cancel-announcement", event.pk), headers={"HX-Request": "true"})
    assert "Zita Zorn rückt von der Warteliste nach" in cancel({"player": people[0].pk}).text
    assert cancel({"player": people[0].pk}).status_code == 422
    assert door("zorn").status_code == 200

    turned_away = door("Erna Ernst")
    assert not Player.objects.filter(last_name="Ernst").exists()
    assert "Platz 2 der Warteliste" in tap(turned_away, "Auf die Warteliste").text
    assert f"{people[2]} steht dadurch auf der Warteliste" in tap(turned_away, "Trotzdem anmelden", fee="on").text
    assert present(event) == [(1, "Zita Zorn"), (2, "Erna Ernst")]
    assert (queue_of(event).expected, queue_of(event).waiting) == ([people[1].pk], [people[2].pk, people[4].pk])


def test_the_other_desk_gives_the_fee_back_too(door, tap, members):
    members("Otto Meier")
    door("otto")
    assert "Bitte geben Sie 10,00" in tap(door("otto"), "Anmeldung zurücknehmen").text
    assert booked() == [1000, -1000]


def test_a_tick_admits_one_who_is_announced_without_money(directing, event, director, members):
    announce_players(event, people := members("Otto Meier"), director)
    directing.post(url("tick-entry", event.pk), {"player": people[0].pk, "present": "on"})
    assert present(event) and not booked() and not queue_of(event).expected


def test_teams_form_as_the_announced_arrive_and_the_fifth_of_the_list_is_the_substitute(
    door, tap, event, director, members
):
    people = members("Ute Lang", "Fritz Fink", "Otto Meier", "Zita Zorn", "Adam Abel")
    set_fees(event, director, team=250)
    announce_players(event, people, director, {each.pk: "Asse" for each in people})
    tap(door("abel"), "Rückgängig")
    assert not event.teams.exists()
    for name in ("abel", "lang", "fink", "meier", "zorn"):
        door(name)
    team = event.teams.get(name="Asse").members
    assert list(team.filter(is_substitute=True).values_list("entry__player__last_name", flat=True)) == ["Abel"]
    assert team.count() == 5 and {each.paid for each in accounts(event)} == {1250}


def test_merging_and_anonymity_leave_nobody_expected_in_vain(event, director, members):
    kept, other, double, there, his_double, gone = members(*(f"Person {n}" for n in range(6)))
    announce_players(event, [double, other, kept, his_double, gone], director)
    enter_players(event, [there], director)
    merge_players(kept, double, director)
    merge_players(there, his_double, director)
    make_anonymous(gone, director)
    assert queue_of(event).expected == [kept.pk, other.pk]


def test_the_other_desk_follows(door, directing, event):
    poll = partial(directing.get, url("entries", event.pk))
    etag = poll(headers={"HX-Request": "true"})["ETag"]
    assert poll(headers={"HX-Request": "true", "If-None-Match": etag}).status_code == 304
    door("Erna Ernst")
    assert "1 angemeldet" in poll(headers={"HX-Request": "true", "If-None-Match": etag}).text


def test_his_start_card_alone_is_printed_if_wanted(door, directing):
    assert "data-print" not in door("Otto Meier").text
    card = directing.get(unescape(re.search(r'data-print="(.*?)"', door("Erna Ernst", card="on").text)[1]))
    text = PdfReader(BytesIO(card.content)).pages[0].extract_text()
    assert "Erna Ernst" in text and "Nr. 2" in text and "Meier" not in text


@pytest.mark.parametrize(
    ("players", "words"),
    [
        (2, "noch kein Tisch"),
        (5, "1 Fünfertisch"),
        (7, "1 Vierertisch, 1 Dreiertisch"),
        (30, "6 Vierertische, 2 Dreiertische"),
    ],
)
def test_the_tables_that_a_number_makes(players, words):
    assert tables_in_words(players, prefer_threes=False) == words
