"""A deleted event is kept in the bin, shows nowhere, and is erased only without money."""

from io import BytesIO

import pytest
from django.db import IntegrityError, transaction
from django.db.models import ProtectedError

from tests.api.conftest import Script
from tests.rights.test_rights import ROUTES, Visitor, by_code
from tests.support import build
from tests.support.world import make_world
from tournaments.core.refusals import Refused, Stale
from tournaments.events.bin import bin_seen, bring_back, empty_bin, put_in_bin
from tournaments.events.season_choice import running_season
from tournaments.events.series import close_series
from tournaments.hosting.archive.export import export_club
from tournaments.hosting.archive.restore import restore_club
from tournaments.leagues.fixtures import drop_from_squad, host_match, open_matches, save_league
from tournaments.models import Event, Player
from tournaments.models.league import League
from tournaments.models.money import Payment
from tournaments.money.cash import book_item, cash_sheet, pay, remove_item
from tournaments.money.prize_plan import propose_prizes
from tournaments.money.prizes import hand_over, take_back
from tournaments.results.rating import ratings
from tournaments.seasons.player_record import played_seats, record_by_game
from tournaments.seasons.rules import choose_events, create_season
from tournaments.seasons.table import season_table
from tournaments.seating.squads import add_to_squad

NAME = "Weggeworfen"
# An address with one of these words before its placeholder is about one event.
OF_AN_EVENT = {"events", "e", "rankings", "entries", "penalties", "series", "lists", "tables", "t", "games", "footers"}
OF_AN_EVENT |= {"occupants", "cases", "sides", "teams", "cash-items", "prizes"}


def test_booked_money_outlasts_deleting_and_emptying(directing, director, event):
    pay(event.entries.first(), 7000, 0, director)
    directing.post(f"/events/{event.pk}/delete/")
    assert directing.get(f"/events/{event.pk}/").status_code == 404
    assert "Hier ist Geld gebucht" in directing.post(f"/clubs/{event.club_id}/bin/empty/", follow=True).text
    assert "ist wieder da" in directing.post(f"/clubs/{event.club_id}/bin/events/{event.pk}/", follow=True).text
    assert cash_sheet(event).in_box == 7000


def _payment(event, by):
    pay(event.entries.first(), 7000, 0, by)
    return lambda: pay(event.entries.first(), -7000, 7000, by)


def _item(event, by):
    book_item(event, "expense", 7000, "Saal", by)
    return lambda: remove_item(event.cash_items.get(), by)


def _prize(event, by):
    close_series(build.running_series(event, by), by, despite_unsettled=True)
    propose_prizes(event, 4, 0, [], by)
    hand_over(event.prizes.get(), None, by, despite_provisional=True)
    return lambda: take_back(event.prizes.get(), by)


@pytest.mark.parametrize("book", [_payment, _item, _prize])
def test_an_event_is_erased_once_its_money_is_taken_back(director, event, book):
    undo = book(event, director)
    with pytest.raises(ProtectedError):
        event.delete()
    put_in_bin(event, director, with_results=True)
    empty_bin(director.club, director)
    bring_back(event, director)
    undo()
    put_in_bin(event, director, with_results=True)
    empty_bin(director.club, director)
    assert not Event.objects.exists() and Player.objects.count() == 4


def test_an_event_with_a_row_of_each_kind_can_be_erased(db):
    world = make_world()
    remove_item(world.cash_item, world.director)
    put_in_bin(world.event, world.director, with_results=True)
    empty_bin(world.club, world.director)
    assert not Event.objects.filter(pk=world.event.pk).exists() and world.club.events.count() == 2


def test_only_what_the_page_showed_is_erased(director, event):
    put_in_bin(event, director)
    put_in_bin(build.event(director), director)
    with pytest.raises(Stale):
        empty_bin(director.club, director, bin_seen([event]))
    assert Event.objects.count() == 2


def test_a_club_with_an_empty_bin_never_meets_it(directing, director, event):
    assert "Papierkorb" not in directing.get(f"/clubs/{event.club_id}/bin/", follow=True).text
    put_in_bin(event, director)
    assert "Papierkorb (1)" in directing.get(f"/clubs/{event.club_id}/").text


def test_a_script_must_mean_it_to_delete_results(director, event, game_list):
    script = Script(director)
    build.play(game_list)
    script(f"DELETE events/{event.pk}", expect=422)
    script(f"DELETE events/{event.pk}?with_results=true", expect=204)
    script(f"DELETE events/{event.pk}", expect=404)
    assert script("GET events")["items"] == []


def _about_an_event(route):
    words = route.pattern.removeprefix("/api").strip("/").split("/")
    return bool(route.arguments) and words[0] in OF_AN_EVENT


@pytest.mark.parametrize(
    ("role", "names"),
    [
        ("director", ROUTES),
        ("table", ROUTES.keys()),
    ],
)
def test_an_event_in_the_bin_shows_nowhere(db, role, names):
    world = make_world()
    world.club.events.update(name=NAME, listed=True)
    for each in world.club.events.all():
        put_in_bin(each, world.director, with_results=True)
    visitor, faults = Visitor(world, role), []
    for route in map(ROUTES.get, names):
        if not _about_an_event(route):
            faults += [f"{route.name} names it"] * (NAME in visitor.ask(route).shown and route.name != "bin")
        elif (role == "table") == by_code(route):
            answers = {visitor.ask(route, method).status_code for method in route.api_methods or ("GET", "POST")}
            faults += [f"{route.name} answers {status}" for status in answers - {404, 405}]
    assert faults == []


def test_its_results_count_nowhere_until_it_is_back(director):
    season, event = create_season(director.club, "2027", director), build.event(director)
    series = build.running_series(event, director)
    game_list = series.lists.get()
    build.play(game_list, 2)
    close_series(series, director, despite_unsettled=True)
    winner = game_list.seats.get(number=2).entry.player

    def counts():
        found = season_table(season), ratings(director.club_id), played_seats(winner), record_by_game(winner)
        return [len(each) for each in found]

    assert counts() == [4, 4, 1, 1]
    put_in_bin(event, director, with_results=True)
    choose_events(season, [], director)
    assert counts() == [0, 0, 0, 0]
    assert running_season(director.club, event.date.replace(year=2030)) == season, "it waits for its first night again"
    bring_back(event, director)
    assert counts() == [4, 4, 1, 1]


@pytest.fixture
def match(director, event):
    league = save_league(League(club=director.club, name="Liga", match_days=1), ["Ass", "Bube", "Dame"], director)
    add_to_squad(league.teams.first(), event.entries.first().player, director)
    host_match(league.matches.get(), event.date, director)
    return league.matches.get()


def test_a_match_day_frees_its_place_and_takes_it_again(director, match):
    put_in_bin(match.event, director)
    assert list(open_matches(director.club)) == [match]
    with pytest.raises(Refused, match="bleibt deshalb im Kader"):
        drop_from_squad(match.league.teams.first().squad.get(), director)
    bring_back(match.event, director)
    assert match.league.matches.get().event == match.event


def test_a_place_that_was_taken_meanwhile_stays_taken(directing, director, match):
    first = match.event
    put_in_bin(first, director)
    second = host_match(match, first.date, director)
    assert "inzwischen vergeben" in directing.post(f"/clubs/{first.club_id}/bin/events/{first.pk}/", follow=True).text
    assert match.league.matches.get().event == second


def test_the_bin_travels_in_the_archive(director, match):
    pay(match.event.entries.get(), 7000, 0, director)
    put_in_bin(match.event, director)
    archive = BytesIO()
    export_club(director.club, archive)
    restore_club(archive, director)
    binned = Event.objects.get(binned_at__isnull=False)
    bring_back(binned, director)
    assert (cash_sheet(binned).in_box, League.objects.get().matches.get().event) == (7000, binned)


def test_removed_items_and_earlier_counts_stay_on_record(directing, director, event):
    for kind, cents in (("income", 7000), ("counted", 6000), ("counted", 6500)):
        book_item(event, kind, cents, "", director)
    remove_item(event.cash_items.first(), director)
    assert (cash_sheet(event).in_box, cash_sheet(event).count.cents) == (0, 6500)
    on_record = directing.get(f"/events/{event.pk}/cash/sheet/").text.partition("Entfernte Posten")[2]
    assert "70,00" in on_record and "60,00" in on_record


def test_the_database_refuses_money_that_cannot_be(director, event):
    book_item(event, "counted", 100, "", director)
    for impossible in (
        lambda: Payment.objects.create(entry=event.entries.first(), cents=0, by=director),
        lambda: event.cash_items.create(kind="counted", cents=200),
        lambda: event.prizes.create(place=1, paid_entry=event.entries.first()),
    ):
        with pytest.raises(IntegrityError), transaction.atomic():
            impossible()
