from datetime import date

import pytest

from tests.core.acts import WON, answer, play
from tests.provisional.evening import (
    BADGE,
    PASS,
    WORD,
    csv_rows,
    get,
    marked_cells,
    marked_rows,
    numbers_in,
    object_to_first_game,
)
from tests.support import build
from tournaments.events.series import close_series
from tournaments.leagues.fixtures import host_match, save_league
from tournaments.models import Player
from tournaments.models.league import League
from tournaments.seasons.rules import change_season
from tournaments.seating.squads import add_to_squad


def test_the_season_marks_his_row_and_that_result(client, evening):
    key, player = evening.season.key, evening.entry(2).player_id
    assert numbers_in(marked_rows(get(client, "season-table", key))) == [2]
    assert marked_cells(get(client, "season-table", key, format="csv"), 1) == ["Vor2 Nach2"]
    assert marked_cells(get(client, "season-results", key, format="csv"), 4) == ["70"]
    assert marked_rows(get(client, "season-player", key, player)) == ["8. Januar 2027 vorläufig 2 70"]
    evening.settle()
    assert WORD not in get(client, "season-table", key).text
    assert csv_rows(get(client, "season-table", key, format="csv"))[0][-1] == "Wertung"


def test_a_dropped_result_could_come_to_count(client, evening):
    change_season(evening.season, evening.by, best=1)
    assert numbers_in(marked_rows(get(client, "season-table", evening.season.key))) == [2]


def test_the_table_of_another_series_is_final(client, evening):
    change_season(evening.season, evening.by, series_tables=["Meisterschaft", "Pokal"])
    tables = [get(client, "season-table", evening.season.key, part=part) for part in (1, 2)]
    assert [numbers_in(marked_rows(table)) for table in tables] == [[], [2]]


def test_a_players_page(client, evening):
    own, mate, stranger = (get(client, "player-page", evening.entry(n).player.key) for n in (2, 3, 6))
    form, hearts, *rivals = marked_rows(own)
    assert (form, "Herz" in hearts, numbers_in(rivals)) == ("08.01.2027 vorläufig 2 70", True, [1, 3, 4])
    assert f"nach Spiel 4. {BADGE}" in own.text
    assert (numbers_in(marked_rows(mate)), f"Spielstärke {BADGE}" in mate.text) == ([2], True)
    assert WORD not in stranger.text


def match_with_a_question(director):
    """Gives the match, its running series and the list on which seat 2 is provisional."""
    teams = ["Ass", "Bube", "Dame", "Zehn"]
    league = save_league(League(club=director.club, name="Kreisliga", match_days=1), teams, director)
    for team in league.teams.all():
        for number in range(1, 5):
            add_to_squad(team, Player(club=director.club, first_name=f"Vor{number}", last_name=team.name), director)
    host_match(match := league.matches.get(), date(2027, 3, 6), director)
    series = build.running_series(match.event, director, rounds=1)
    for game_list in series.lists.all():
        play(game_list, (2, WON), PASS, PASS, PASS)
    object_to_first_game(game_list)
    return match, series, game_list


@pytest.fixture
def asked(director):
    return match_with_a_question(director)


def test_a_league_marks_his_teams_sum_and_all_points_of_the_group(directing, director, asked):
    match, series, game_list = asked
    assert WORD not in get(directing, "league", match.league_id).text  # a running series does not count yet
    close_series(series, director, despite_unsettled=True)
    player = game_list.seats.get(number=2).entry.player
    assert len(marked_rows(get(directing, "league", match.league_id))) == 4
    assert len(marked_cells(get(directing, "league", match.league_id, format="csv"), 1)) == 4
    report = [tuple(row[:2]) for row in csv_rows(get(directing, "match", match.pk, format="csv")) if row[-1] == WORD]
    points = {(team, "Wertungspunkte") for team in ("Ass", "Bube", "Dame", "Zehn")}
    assert set(report) == {(player.last_name, str(player)), (player.last_name, "Summe"), *points}
    assert len(marked_rows(get(directing, "match", match.pk))) == 6
    answer(game_list, "stands", director)
    for route in (("league", match.league_id), ("match", match.pk)):
        assert WORD not in get(directing, *route).text + get(directing, *route, format="csv").text
