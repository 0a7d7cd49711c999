import re
from datetime import date

import pytest
from django.apps import apps
from django.db import connection
from django.test.utils import CaptureQueriesContext

from rulings.cases import add_statement
from rulings.decisions import decide
from rulings.models import Action, Level
from rulings.panel import appeal, give_opinion
from rulings.proposals import Order
from tests.rulings.stories import call
from tests.support import build
from tests.support.clauses import of_1999
from tournaments.clubs.anonymity import make_anonymous
from tournaments.clubs.merging import merge_players
from tournaments.core.refusals import Refused
from tournaments.events.entries import enter_players
from tournaments.events.penalties import penalise
from tournaments.events.series import close_series
from tournaments.models import ClubOwned, Event, LogEntry, Player, Seat
from tournaments.results.ranking import ranking
from tournaments.web.jinja import url


def person(club, first="Jörg", last="Köhler", **fields):
    return club.players.create(first_name=first, last_name=last, **fields)


def night_with(director, *players):
    """A table of four at which each of these has won a hearts with 1: 70 points."""
    event = build.event(director, players=4 - len(players))
    enter_players(event, players, director)
    table = build.running_series(event, director).lists.get()
    for seat in table.seats.filter(entry__player__in=players):
        while seat.number not in table.rota.deal(table.games.count() + 1).players:
            build.play(table, ending="passed")
        build.play(table, seat.number)
    return event


def standings(event):
    return [(row.rank, row.player_id, row.total) for row in ranking(event).rows]


@pytest.mark.parametrize("query", ["köhler", "KOEHLER", "kohl jo", "Köhler, Jörg", "neune", "31007"])
def test_search_finds_a_member_however_he_is_typed(directing, director, query):
    person(director.club, home_club="Grüne Neune", member_number="0031007")
    person(director.club, "Ute", "Lenz")
    page = directing.get(url("members", director.club_id, q=query)).text
    assert "Köhler, Jörg" in page
    assert "Lenz" not in page


def test_the_list_sorts_umlauts_in_tells_namesakes_apart_and_needs_no_query_a_row(directing, director):
    def queries():
        with CaptureQueriesContext(connection) as context:
            return directing.get(url("members", director.club_id)).text, len(context)

    person(director.club, last="Zander")
    _, few = queries()
    for year in (1949, 1970):
        person(director.club, last="Öhm", birth_date=date(year, 1, 1))
    page, many = queries()
    assert page.index("Jahrgang 1949") < page.index("Jahrgang 1970") < page.index("Zander")
    assert many == few


def test_a_second_record_of_a_name_needs_a_tick(directing, director):
    person(director.club)
    typed = {"first_name": "Jörg", "last_name": "Koehler", "home_club": "Aue"}
    refused = directing.post(url("new-member", director.club_id), typed)
    assert (refused.status_code, 'value="Aue"' in refused.text, Player.objects.count()) == (422, True, 1)
    directing.post(url("new-member", director.club_id), typed | {"namesake": "on"})
    assert Player.objects.count() == 2


@pytest.mark.parametrize("typed", [{"last_name": " "}, {"last_name": "Ott", "birth_date": "2999-01-01"}])
def test_nonsense_is_refused(directing, director, typed):
    assert directing.post(url("new-member", director.club_id), typed).status_code == 422


def test_a_guest_joins_and_hides_his_last_name_and_the_ranking_follows(directing, director):
    guest = person(director.club, is_guest=True)
    event = night_with(director, guest)
    assert ranking(event).rows[0].name == "Jörg Köhler"
    directing.post(url("member-joins", guest.pk))
    assert not Player.objects.get(pk=guest.pk).is_guest
    typed = {"first_name": "Jörg", "last_name": "Köhler", "first_name_only": "True", "listed": "on"}
    directing.post(url("member", guest.pk), typed)
    assert (ranking(event).rows[0].name, ranking(event).rows[0].total) == ("Jörg", 70)
    assert Player.objects.get(pk=guest.pk).listed


def test_only_one_who_never_took_part_can_be_deleted(directing, director):
    played, typo = person(director.club), person(director.club, last="Kholer")
    night_with(director, played)
    for each in (played, typo):
        directing.post(url("delete-member", each.pk))
    assert list(Player.objects.filter(first_name="Jörg")) == [played]


def test_merging_moves_every_result_and_fills_gaps(directing, director):
    member = person(director.club, member_number="7")
    guest = person(director.club, last="Köler", is_guest=True, birth_date=date(1949, 6, 5), first_name_only=True)
    spouse = person(director.club, "Ute")
    guest.kept_apart.add(spouse)
    events = [night_with(director, guest), night_with(director, member)]
    assert standings(events[0])[0] == (1, guest.pk, 70)
    directing.post(url("merge-member", member.pk), {"double": guest.pk})
    assert [standings(event)[0] for event in events] == [(1, member.pk, 70)] * 2
    member.refresh_from_db()
    assert (str(member), member.member_number, member.birth_date.year) == ("Jörg Köhler", "7", 1949)
    assert (member.is_guest, member.shown_name, list(spouse.kept_apart.all())) == (False, "Jörg", [member])
    assert not Player.objects.filter(pk=guest.pk).exists()


def test_two_entries_in_one_event_become_one(director):
    member, guest = person(director.club), person(director.club, is_guest=True)
    event = night_with(director, guest)
    close_series(event.series.get(), director, despite_unsettled=True)
    enter_players(event, [member], director)
    merge_players(member, guest, director)
    assert (standings(event)[0], len(standings(event))) == ((1, member.pk, 70), 4)


def test_two_who_sat_in_the_same_series_are_two_people(director):
    one, other = person(director.club), person(director.club)
    event = night_with(director, one, other)
    before = standings(event)
    with pytest.raises(Refused, match="derselben Serie"):
        merge_players(one, other, director)
    assert standings(event) == before


def test_another_clubs_player_cannot_be_merged_in(directing, director):
    stranger = person(build.director("Fremde").club)
    assert directing.post(url("merge-member", person(director.club).pk), {"double": stranger.pk}).status_code == 404


def test_anonymous_leaves_no_name_and_every_score(directing, director):
    player = person(director.club, birth_date=date(1949, 6, 5), member_number="0031007", home_club="Aue", listed=True)
    event = night_with(director, player, person(director.club, "Ute"))
    said = "Jörg Köhler (0031007) kam spät. KOEHLER, genannt Jogi, nahm Jörgs Karten; Ute Köhler sah es am Köhlerweg."
    penalty = penalise(player.entries.get(), "points", 10, said, director)
    before, seats, old_key = standings(event), list(Seat.objects.values()), player.key
    directing.post(url("anonymous-member", player.pk), {"nicknames": "Jogi", "sure": "on"})
    player.refresh_from_db()
    penalty.refresh_from_db()
    expected = "X (X) kam spät. X, genannt X, nahm X Karten; Ute Köhler sah es am Köhlerweg.".replace("X", str(player))
    assert penalty.reason == LogEntry.objects.exclude(note="").get().note == expected
    assert (standings(event), list(Seat.objects.values())) == (before, seats)
    assert ranking(event).rows[1].name == f"Anonym {player.pk}"
    assert (player.birth_date, player.member_number, player.home_club, player.listed) == (None, "", "", False)
    assert player.key != old_key


def test_where_he_did_not_play_only_his_whole_name_goes_and_a_namesakes_stays(director):
    player, twin = person(director.club, last="König"), person(director.club, last="König")
    events = [build.event(director), night_with(director, twin), build.event(build.director("Fremde"))]
    Event.objects.update(message="Jörg König fehlt. Der König sticht.")
    make_anonymous(player, director)
    texts = [Event.objects.get(pk=event.pk).message for event in events]
    assert texts == [f"{player} fehlt. Der König sticht.", *["Jörg König fehlt. Der König sticht."] * 2]


@pytest.mark.parametrize(("stored", "value"), [(None, ""), (True, "True"), (False, "False")])
def test_the_form_keeps_the_choice_of_public_name(directing, director, stored, value):
    path = url("member", person(director.club, first_name_only=stored).pk)
    assert re.findall(r'name="first_name_only" value="(\w*)"[^>]* checked', directing.get(path).text) == [value]
    directing.post(path, {"last_name": "Ott", "first_name_only": value})
    assert Player.objects.get(last_name="Ott").first_name_only is stored


def test_one_player_in_two_teams_of_a_league_is_not_merged_but_twice_in_one_team_is(director):
    kept, rival, mate = (person(director.club) for _ in range(3))
    league = director.club.leagues.create(name="Kreisliga")
    first, second = (league.teams.create(name=name) for name in ("Buben I", "Buben II"))
    for team, player in ((first, kept), (first, mate), (second, rival)):
        team.squad.create(player=player)
    with pytest.raises(Refused, match="verschiedene Mannschaften"):
        merge_players(kept, rival, director)
    merge_players(kept, mate, director)
    assert [[member.player for member in team.squad.all()] for team in (first, second)] == [[kept], [rival]]


def test_anonymous_reaches_all_that_was_said_in_a_dispute(directing, director):
    player, said = person(director.club), "Köhler zeigte Jörgs Blatt."
    table = night_with(director, player).series.get().lists.get()
    case = call(table, table.games.last().number)
    add_statement(case, "declarer", said, None)
    give_opinion(case, "pass", said, director)
    decide(case, Level.REFEREE, Order(Action.PASS, of_1999("3.2.16"), said), director)
    appeal(case, 2, said, None)
    make_anonymous(player, director)
    texts = [notes.get().text for notes in (case.statements, case.opinions, case.decisions, case.appeals)]
    assert texts == [f"{player} zeigte {player} Blatt."] * 4
    everything = str([list(model.objects.values()) for model in apps.get_models() if issubclass(model, ClubOwned)])
    assert "Köhler" not in everything and "Jörg" not in everything
    assert directing.get(url("case", case.pk)).text.count(texts[0]) >= 4
