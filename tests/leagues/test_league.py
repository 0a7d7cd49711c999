from collections import Counter
from datetime import date
from decimal import Decimal
from random import Random

import pytest
from django.urls import reverse

from tests.seating.counting import pairs, repeated
from tests.seating.hall import numbers, post, refused, text
from tests.support import build
from tests.support.browser import assert_accessible
from tournaments.events.penalties import penalise
from tournaments.events.series import close_series
from tournaments.events.setup import create_event
from tournaments.leagues.fixtures import host_match, save_league
from tournaments.leagues.table import league_table, match_points, results
from tournaments.lists.corrections import strike_game
from tournaments.models import Player
from tournaments.models.league import League
from tournaments.seating.squads import add_to_squad


def table(league):
    rows = league_table(league, results(league.matches.all()))
    return [(row.team.name, row.points, row.against, row.score) for row in rows]


def fill_squad(team, by):
    for number in range(1, 6):
        add_to_squad(team, Player(club=team.league.club, first_name=f"Vor{number}", last_name=team.name), by)


def teams_at(game_list):
    return list(game_list.seats.order_by("number").values_list("entry__player__last_name", flat=True))


def line_up(client, match, **chosen):
    """Places in the squad by team; the first four of any team not named."""
    data = {}
    for team in match.league.teams.all():
        squad = list(team.squad.values_list("player", flat=True))
        data[f"team_{team.pk}"] = [squad[place - 1] for place in chosen.get(team.name, (1, 2, 3, 4))]
    return client.post(reverse("match-lineups", args=[match.pk]), data)


def win_for(series, team):
    """One game of 70 for this team."""
    game_list = series.lists.first()
    seat = teams_at(game_list).index(team) + 1
    if seat == 1:  # he deals the first game
        build.play(game_list, ending="passed")
    return build.play(game_list, seat)


@pytest.fixture
def match(director):
    league = save_league(
        League(club=director.club, name="Kreisliga", match_days=1), ["Ass", "Bube", "Dame", "Zehn"], director
    )
    for team in league.teams.all():
        fill_squad(team, director)
    host_match(hosted := league.matches.get(), date(2027, 3, 6), director)
    return hosted


@pytest.mark.parametrize(
    ("sums", "points"),
    [
        ([900, 4000, -20, 3000], [1, 3, 0, 2]),
        ([4000, 4000, 10, 20], [2.5, 2.5, 0, 1]),
        ([5, 1, 1, 1], [3, 1, 1, 1]),
        ([1, 2, 3], [1, 2, 3]),
    ],
)
def test_sums_earn_three_to_nothing_and_equal_sums_share(sums, points):
    assert list(match_points(dict(enumerate(sums))).values()) == points


def test_a_season_of_sixteen_teams(director, directing):
    names = [f"Verein{number}" for number in range(16)]
    post(
        directing, "league-new", director.club_id, name="Oberliga", teams="\n".join(names), match_days=5, series_a_day=3
    )
    league, random, points, scores, groups = League.objects.get(), Random(16), Counter(), Counter(), []
    for match in league.matches.all():
        teams = [side.team for side in match.sides.all()]
        groups.append([team.name for team in teams])
        if match.day == match.group == 1:
            day = play_here(match, teams, director, random)
        else:
            day = [{team.name: random.randrange(3000, 4000, 100) for team in teams} for _ in range(3)]
            typed = {f"sum_{team.pk}_{index}": sums[team.name] for index, sums in enumerate(day) for team in teams}
            post(directing, "match-sums", match.pk, **typed)
        for sums in day:
            scores.update(sums)
            # A point for each team beaten, and half of one for each that is level.
            for name, own in sums.items():
                points[name] += sum((own > sums[other]) + (own == sums[other]) / 2 for other in sums if other != name)
    assert list(pairs([groups]).values()) == [1] * 120
    order = sorted(names, key=lambda name: (-points[name], -scores[name]))
    assert table(league) == [(name, points[name], 45 - points[name], scores[name]) for name in order]
    exported = directing.get(reverse("public-league", args=[league.key]), {"format": "csv"}).content.decode()
    assert f"1;{order[0]};15;" in exported
    assert "stehen fest" in refused(
        directing, "league-edit", league.pk, name="O", teams="A\nB\nC", match_days=5, series_a_day=3
    )


def play_here(match, teams, director, random):
    for team in teams:
        fill_squad(team, director)
    event, day = host_match(match, date(2027, 3, 6), director), []
    for _ in range(3):
        series, sums = build.running_series(event, director, rounds=1), Counter()
        for game_list in series.lists.all():
            seated = teams_at(game_list)
            assert sorted(seated) == sorted(team.name for team in teams)
            for dealer in range(4):
                seat, won = (dealer + random.randint(1, 3)) % 4, random.random() < 0.7
                build.play(game_list, seat + 1, game="grand", matadors=1, won=won)
                own, others = (48 + 50, 0) if won else (-96 - 50, 30)
                sums.update({team: own if team == seated[seat] else others for team in seated})
        close_series(series, director)
        day.append(sums)
    return day


def test_substitutes_score_for_their_team_and_opponents_still_change(match, director, directing):
    played = []
    for places in ((1, 2, 3, 4), (2, 3, 4, 5), (2, 3, 4, 5)):
        assert line_up(directing, match, Ass=places).status_code == 302
        series = build.running_series(match.event, director)
        win_for(series, "Ass")
        close_series(series, director, despite_unsettled=True)
        played.append(numbers(series))
    assert repeated(played) == 0
    assert table(match.league)[:2] == [("Ass", 9, 0, 210), ("Bube", 3, 6, 0)]
    report = text(directing, "public-match", match.league.key, 1, 1)
    assert all(each in report for each in ("Vor1 Ass", "Vor5 Ass", "9:0"))


def test_only_a_team_mate_comes_in_during_a_series(match, director, directing):
    series = build.running_series(match.event, director)
    game_list = series.lists.first()
    change = {"seat": teams_at(game_list).index("Bube") + 1, "first_game": 1, "then": "replaced"}
    assert "schon im Kader von Ass" in refused(directing, "stand-in", game_list.pk, player="Vor5 Ass", **change)
    post(directing, "stand-in", game_list.pk, player="Vor5 Bube", **change)
    win_for(series, "Bube")
    close_series(series, director, despite_unsettled=True)
    assert table(match.league)[0] == ("Bube", 3, 0, 70)
    following = build.running_series(match.event, director)
    assert following.seats.filter(entry__player__first_name="Vor5").count() == 1
    assert following.seats.count() == 16


def test_an_absent_team_gets_nothing_and_a_short_one_plays(match, director, directing):
    assert "zu viert oder zu dritt" in line_up(directing, match, Ass=(1, 2)).content.decode()
    line_up(directing, match, Ass=(1, 2, 3))
    series = build.running_series(match.event, director)
    assert [len(each) for each in numbers(series)] == [4, 4, 4, 3]
    close_series(series, director, despite_unsettled=True)
    line_up(directing, match, Zehn=())
    close_series(build.running_series(match.event, director), director, despite_unsettled=True)
    assert [row[1] for row in table(match.league)] == [Decimal("3.5")] * 3 + [Decimal("1.5")]


def test_corrections_and_penalties_reach_table_and_report(match, director, directing):
    series = build.running_series(match.event, director)
    game = win_for(series, "Dame")
    assert table(match.league)[0] == ("Ass", 0, 0, 0)
    close_series(series, director, despite_unsettled=True)
    strike_game(game, director, "doppelt")
    penalise(match.event.entries.filter(player__last_name="Ass").first(), "points", 50, "", director)
    assert table(match.league) == [("Bube", 2, 1, 0), ("Dame", 2, 1, 0), ("Zehn", 2, 1, 0), ("Ass", 0, 3, -50)]
    address = reverse("match", args=[match.pk])
    assert "Ass;Summe;-50;-50" in directing.get(address, {"format": "csv"}).content.decode()
    assert directing.get(address, {"format": "pdf"}).content.startswith(b"%PDF")
    member = match.league.teams.first().squad.first()
    post(directing, "squad-remove", member.pk)
    assert "bleibt deshalb im Kader" in text(directing, "league-team", member.team_id)


def test_a_league_is_set_up_in_the_browser(director, open_page):
    page = open_page(reverse("leagues", args=[director.club_id]), by=director)
    page.get_by_role("link", name="Neue Liga").click()
    page.get_by_label("Name der Liga").fill("Kreisliga")
    page.get_by_label("Mannschaften").fill("Ass\nBube\nDame\nZehn")
    page.get_by_role("button", name="Anlegen").click()
    page.get_by_role("link", name="Gruppe 1").first.click()
    page.get_by_role("link", name="Gemeldete Summen").click()
    for team, total in (("Ass", "3900"), ("Bube", "4100"), ("Dame", "3900")):
        page.get_by_role("group", name=team).get_by_label("Serie 1").fill(total)
    page.get_by_role("button", name="Summen speichern").click()
    page.get_by_text("Nicht angetreten").wait_for()
    assert_accessible(page)
    page.get_by_role("link", name="Kreisliga").click()
    assert "1,5:1,5" in page.get_by_role("row", name="Dame").inner_text()
    assert_accessible(page)


def test_an_unplayed_league_gets_new_fixtures_and_keeps_its_squads(director, directing):
    league = save_league(League(club=director.club, name="Kreisliga"), ["Ass", "Bube", "Dame", "Zehn"], director)
    fill_squad(league.teams.first(), director)
    fields = {"name": "Kreisliga", "match_days": 2, "series_a_day": 3}
    assert "zweimal" in refused(directing, "league-edit", league.pk, teams="Ass\nAss\nDame", **fields)
    post(directing, "league-edit", league.pk, teams="\n".join(["Ass", *"BCDEFG"]), **fields)
    assert [each.sides.count() for each in league.matches.all()] == [4, 3, 4, 3]
    assert league.teams.get(name="Ass").squad.count() == 5


def test_an_event_from_the_preset_becomes_a_match_day_without_any_league(director, directing):
    event = build.event(director, players=0, preset="league-day")
    assert "drei oder vier" in refused(directing, "league-day", event.pk, teams="Ass\nBube")
    post(directing, "league-day", event.pk, teams="Ass\nBube\nDame\nZehn")
    league = League.objects.get()
    typed = {f"new_{team.pk}_{line}": f"Vor{line} {team}" for team in league.teams.all() for line in range(5)}
    post(directing, "match-lineups", league.matches.get().pk, **typed)
    series = build.running_series(event, director)
    assert series.seats.count() == 16
    win_for(series, "Dame")
    close_series(series, director, despite_unsettled=True)
    assert table(league)[0] == ("Dame", 3, 0, 70)


def test_an_event_from_the_preset_takes_an_open_match_of_the_fixtures(director, directing):
    league = save_league(
        League(club=director.club, name="Kreisliga", series_a_day=2), ["Ass", "Bube", "Dame"], director
    )
    first, second = (
        create_event(director.club, "Ligaspieltag", date(2027, 3, 6), "league-day", director) for _ in "12"
    )
    match = league.matches.get(day=2)
    post(directing, "league-day", first.pk, match=match.pk)
    match.refresh_from_db()
    assert (match.event.name, match.event.planned_series) == ("Kreisliga, 2. Spieltag, Gruppe 1", 2)
    assert "2. Spieltag" not in text(directing, "league-day", second.pk)


def test_a_stand_in_without_a_team_joins_the_squad_and_is_named_in_the_report(match, director, directing):
    series = build.running_series(match.event, director)
    game_list = series.lists.first()
    seat = teams_at(game_list).index("Bube") + 1
    post(directing, "stand-in", game_list.pk, seat=seat, player="Nora Neu", first_game=5, then="replaced")
    close_series(series, director, despite_unsettled=True)
    report = directing.get(reverse("match", args=[match.pk]), {"format": "csv"}).content.decode()
    assert "Bube;Serie 1, ab Spiel 5: Nora Neu für Vor" in report
    assert build.running_series(match.event, director).seats.filter(entry__player__last_name="Neu").exists()
