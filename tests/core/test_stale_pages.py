"""A page that was opened before somebody else's change is refused, and says what is there now."""

import re

import pytest

from tests.api.conftest import Script
from tests.support import build
from tournaments.clubs.accounts import change_club, change_official
from tournaments.core.refusals import Conflict
from tournaments.events.entries import withdraw
from tournaments.events.notices import announce
from tournaments.events.series import close_series
from tournaments.events.setup import change_event
from tournaments.events.teams import disband_team, save_team
from tournaments.leagues.fixtures import host_match, save_league, type_sums
from tournaments.leagues.lineups import set_lineups
from tournaments.models import Player, Team
from tournaments.models.league import League
from tournaments.money.cash import cash_sheet
from tournaments.money.fees import fees_of, set_fees
from tournaments.money.prize_plan import add_prize, propose_prizes
from tournaments.results.side_rankings import remove_side_ranking, save_side_ranking
from tournaments.seasons.rules import change_season, create_season
from tournaments.seating.squads import add_to_squad

SETTINGS = {"name": "Neu", "date": "2027-01-08", "planned_series": 2, "rounds": 12, "minutes": 120}


class Tab:
    """A page as a browser holds it. Each answer that shows the form again replaces it."""

    def __init__(self, client, path, form=0):
        self.client, self.path, self.form, self.text = client, path, form, client.get(path).text

    def send(self, data):
        seen = re.findall(r'name="seen" value="(-?\d+)"', self.text)[self.form]
        response = self.client.post(self.path, {**data, "seen": seen})
        if response.status_code == 422:
            self.text = response.text
        return response.status_code

    def is_refused(self, data, saying):
        return self.send(data) == 422 and saying in self.text


def test_settings_name_the_difference_and_are_taken_at_the_second_try(directing, director, event):
    tab, typed = Tab(directing, f"/events/{event.pk}/settings/"), SETTINGS | {"rule_book": "isko-2018"}
    change_event(event, director, rounds=9)
    assert tab.is_refused(typed, "Runden je Serie: 9")
    event.refresh_from_db()
    assert (event.name, event.rounds) == ("Spielabend", 9)
    assert tab.send(typed) == 302
    assert tab.send(typed) == 302, "a double tap overwrites nothing"
    event.refresh_from_db()
    assert (event.name, event.rounds) == ("Neu", 12)


def test_a_script_may_say_what_it_saw(director, event):
    script = Script(director)
    seen = script(f"GET events/{event.pk}")["seen"]
    script(f"PATCH events/{event.pk}", {"rounds": 9, "seen": seen})
    script(f"PATCH events/{event.pk}", {"rounds": 8, "seen": seen}, expect=409)
    assert script(f"PATCH events/{event.pk}", {"rounds": 7})["rounds"] == 7


def test_a_double_tap_books_a_cash_item_once(directing, event):
    tab = Tab(directing, f"/events/{event.pk}/cash/sheet/", form=1)
    item = {"kind": "income", "cents": "70", "note": "Tombola"}
    assert tab.send(item) == 302
    assert tab.is_refused(item, "Zuletzt gebucht: Sonstige Einnahme")
    assert cash_sheet(event).in_box == 7000
    assert tab.send(item) == 302
    assert cash_sheet(event).in_box == 14000


def test_fees(directing, director, event):
    tab = Tab(directing, f"/events/{event.pk}/cash/fees/")
    typed = dict.fromkeys(("youth_entry", "team", "tandem", "mixed", "loss", "second_loss", "third_loss", "passed"), 0)
    set_fees(event, director, entry=800)
    assert tab.is_refused(typed | {"entry": "5", "youth_under": 18, "passed_from": 4}, "Startgeld: 8,00")
    assert fees_of(event).entry == 800


@pytest.mark.parametrize(
    ("page", "typed"), [("propose", {"one_in": 4}), ("add", {"ranking": "0-0", "gift": "Gans"}), ("edit", {})]
)
def test_the_prize_plan(directing, director, event, page, typed):
    propose_prizes(event, 4, 0, [], director)
    tab = Tab(directing, f"/events/{event.pk}/prizes/{page}/")
    add_prize(event, None, None, 0, "Gans", director)
    assert tab.is_refused(typed, "Gans")
    assert list(event.prizes.values_list("cents", "gift")) == [(2000, ""), (0, "Gans")]


def test_the_cut(directing, director):
    event = build.event(director, players=8)
    close_series(build.running_series(event, director), director, despite_unsettled=True)
    tab = Tab(directing, f"/events/{event.pk}/cut/")
    withdraw(event.entries.first(), director)
    assert tab.is_refused({"keep": 4}, "7 Spieler")
    assert tab.send({"keep": 4}) == 302
    assert event.entries.filter(status="playing").count() == 4


def test_a_team(directing, director, event):
    one, two, three, _four = event.entries.all()
    team = save_team(Team(event=event, kind="tandem"), "", [one, two], None, director)
    tab = Tab(directing, f"/teams/{team.pk}/")
    save_team(team, "", [one, three], None, director)
    assert tab.is_refused({"numbers": "1 2", "name": "Asse"}, "Vor1 Nach1, Vor3 Nach3")


def test_saving_does_not_bring_back_what_was_removed(director, event):
    pair = list(event.entries.all()[:2])
    team, side = save_team(Team(event=event, kind="tandem"), "", pair, None, director), event.side_rankings.get()
    disband_team(event.teams.get(), director)
    remove_side_ranking(event.side_rankings.get(), director)
    with pytest.raises(Conflict):
        save_team(team, "", pair, None, director)
    with pytest.raises(Conflict):
        save_side_ranking(side, director, name="Paare")
    assert not event.teams.exists() and not event.side_rankings.exists()


def test_the_message_to_the_hall(directing, director, event):
    tab = Tab(directing, f"/events/{event.pk}/projector/")
    announce(event, "Pause bis drei", director)
    assert tab.is_refused({"message": ""}, "Pause bis drei")


def test_a_seasons_rule_and_events(directing, director):
    season = create_season(director.club, "2027", director)
    rule, events = (Tab(directing, f"/seasons/{season.pk}/{page}/") for page in ("rule", "events"))
    change_season(season, director, min_series=24)
    build.event(director)
    typed = dict.fromkeys(("min_series", "min_nights", "bonus", "bonus_from", "save"), 0)
    assert rule.is_refused(typed | {"name": "2027", "measure": "sum", "shortfall": "zeros"}, "Nötige Serien: 24")
    events.send({})
    assert season.events.count() == 1


def test_the_club_and_its_officials(directing, director):
    dora = build.official(director.club, "Dora", "director")
    texts, roles = (
        Tab(directing, f"/clubs/{director.club_id}/settings/texts/"),
        Tab(directing, f"/officials/{dora.pk}/"),
    )
    change_club(director.club, director, legal_notice="Marktplatz 1")
    change_official(dora, director, is_director=False, is_referee=True)
    assert texts.is_refused({"name": "Neu"}, "Impressum: Marktplatz 1")
    assert roles.is_refused({"name": "Dorothea", "is_director": "on"}, "Spielleitung: nein")


@pytest.fixture
def league(director):
    return save_league(League(club=director.club), ["Ass", "Bube", "Dame"], director, name="Liga", series_a_day=1)


def test_a_league_and_its_typed_sums(directing, director, league):
    match, teams = league.matches.first(), list(league.teams.values_list("pk", flat=True))
    sums, setup = Tab(directing, f"/matches/{match.pk}/sums/"), Tab(directing, f"/leagues/{league.pk}/edit/")
    type_sums(match, {team: [4321] for team in teams}, director)
    save_league(league, ["Ass", "Bube", "Dame"], director, name="Oberliga")
    assert sums.is_refused({f"sum_{teams[0]}_0": 1000}, "Bube: 4321")
    assert [side.typed_sums for side in match.sides.all()] == [[4321]] * 3
    assert setup.is_refused(
        {"name": "Liga", "teams": "Ass\nBube\nDame", "match_days": 5, "series_a_day": 1}, "Oberliga"
    )


def test_lineups(directing, director, league, event):
    team, match = league.teams.first(), league.matches.first()
    players = [add_to_squad(team, Player(club=director.club, last_name=name), director).player for name in "ABCD"]
    day = host_match(match, event.date, director)
    tab = Tab(directing, f"/matches/{match.pk}/lineups/")
    set_lineups(day, {team: players[:3]}, director)
    assert tab.is_refused({f"team_{team.pk}": [each.pk for each in players]}, "A, B, C.")
