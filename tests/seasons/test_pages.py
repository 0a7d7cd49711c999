from datetime import date

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from tests.support import build
from tests.support.results import closed_series, imported_nights, lose_the_second_game, sample_night
from tournaments.events.season_choice import running_season, season_after
from tournaments.models import Player, Season, Substitution
from tournaments.results.rating import ratings
from tournaments.seasons.player_record import course, record_by_game, rivalries
from tournaments.seasons.rules import create_season
from tournaments.seasons.table import season_table
from tournaments.seasons.views.charts import line_chart

RULE = {"name": "2026", "measure": "average", "shortfall": "unranked", "with_guests": "on"}
RULE |= dict.fromkeys(("min_series", "min_nights", "bonus", "bonus_from"), 0)


@pytest.fixture
def season(director):
    season = create_season(director.club, "2026", director)
    anna, bernd = (director.club.players.create(first_name=name, last_name="Skat") for name in ("Anna", "=Bernd"))
    imported_nights(season, {anna: [900, 1000, 200], bernd: [1200]})
    return season


def test_a_preview_stores_nothing_and_saving_does(directing, season):
    address, rule = reverse("season-rule", args=[season.pk]), RULE | {"measure": "sum", "drops_at": "3"}
    preview = directing.post(address, rule, headers={"HX-Request": "true"}).text
    assert "2 Spieler bekommen einen anderen Rang" in preview and "1900" in preview
    assert Season.objects.get().measure == "average"
    assert directing.post(address, rule | {"drops_at": "drei", "save": ""}).status_code == 422
    assert directing.post(address, rule | {"save": ""}).status_code == 302
    table = directing.get(reverse("season-table", args=[season.key])).text
    assert "<s>200</s>" in table and table.index("Anna") < table.index("Bernd")


def test_a_new_season_starts_from_a_named_rule_or_the_last_one(directing, director):
    for start in ("cup", "same"):
        directing.post(reverse("new-season", args=[director.club_id]), {"name": start, "start": start})
    assert [(each.min_nights, each.series_tables) for each in Season.objects.all()] == [
        (20, ["Meisterschaft", "Pokal"])
    ] * 2


def test_a_season_is_indexed_only_once_listed(client, season):
    address = reverse("season-table", args=[season.key])
    assert client.get(address)["X-Robots-Tag"] == "noindex"
    Season.objects.update(listed=True)
    assert "X-Robots-Tag" not in client.get(address)


def test_downloads_hold_the_table_and_every_result(client, season):
    table = client.get(reverse("season-table", args=[season.key]), {"format": "csv"}).text
    assert "2;Anna Skat;2;3;0;2100;700,00" in table and ";=Bernd" not in table
    Season.objects.update(best=2)
    results = client.get(reverse("season-results", args=[season.key]), {"format": "csv"}).text
    assert "Abend;2;1000;ja" in results and "Abend;1;200;nein" in results


def test_queries_do_not_grow_with_players_or_nights(client, season, director):
    def queries():
        with CaptureQueriesContext(connection) as captured:
            assert client.get(reverse("season-table", args=[season.key])).status_code == 200
            assert client.get(reverse("player-page", args=[anna.key])).status_code == 200
        return len(captured)

    anna = Player.objects.get(first_name="Anna")
    few = queries()
    imported_nights(season, {player: [800] * 12 for player in [anna, *(director.club.players.create() for _ in "abc")]})
    assert queries() == few


def test_a_players_record_on_the_sample_list(event, director):
    game_list = sample_night(event, director)
    seat = game_list.seats.get(number=4)
    player = seat.entry.player
    # Grands 72, 72, 96 and 168; clubs 72 and 48; diamonds 27; hearts 40: his 595 game points.
    assert [(each.game, each.won, each.lost, each.points) for each in record_by_game(player)] == [
        ("diamonds", 1, 0, 27),
        ("hearts", 1, 0, 40),
        ("clubs", 2, 0, 120),
        ("grand", 4, 0, 408),
    ]
    steps = course(seat)
    assert steps[:4] == [(0, 0), (1, 0), (2, 122), (3, 152)] and steps[-1] == (40, 1175)
    assert [(each.ahead, each.behind, each.margin) for each in rivalries(player)] == [
        (1, 0, n) for n in (104, 936, 420)
    ]
    Substitution.objects.create(game_list=game_list, seat=4, player=director.club.players.create(), first_game=3)
    assert [(each.game, each.points) for each in record_by_game(player)] == [("grand", 72)]


def test_a_players_page_leaks_no_key_that_is_not_listed(client, director):
    season = create_season(director.club, "2027", director)
    event = build.event(director)
    game_list = sample_night(event, director)
    player, *others = director.club.players.all()
    keys = [event.key, season.key, *(other.key for other in others)]
    page = client.get(reverse("player-page", args=[player.key]))
    assert page["X-Robots-Tag"] == "noindex" and "1071 Punkte nach Spiel 40" in page.text
    assert [key for key in [*keys, game_list.code] if key in page.text] == []
    assert player.key not in client.get(reverse("season-player", args=[season.key, player.pk])).text
    for rows in (director.club.players, director.club.events, director.club.seasons):
        rows.update(listed=True)
    page = client.get(reverse("player-page", args=[player.key]))
    assert all(key in page.text for key in keys)


def test_winning_at_a_strong_table_earns_more(director):
    event = build.event(director, players=14)
    for _ in range(3):
        closed_series(event, {1: 900, 2: 900, 7: 100, 8: 100}, {3: 900, 9: 100, 10: 100})
    closed_series(event, {13: 1000, 1: 600, 2: 500, 3: 400}, {14: 1000, 7: 600, 8: 500, 9: 400})
    rating, player = ratings(director.club_id), dict(event.entries.values_list("start_number", "player"))
    assert rating[player[13]].mu > rating[player[14]].mu > 1500 > rating[player[9]].mu
    assert rating[player[1]].series == 4


def test_the_rating_follows_a_correction(event, director):
    game_list = sample_night(event, director)
    first, *_, fourth = (entry.player_id for entry in event.entries.all())
    before = ratings(director.club_id)
    lose_the_second_game(game_list, director)
    after = ratings(director.club_id)
    assert before[fourth].mu > before[first].mu and after[first].mu > after[fourth].mu


def test_a_chart_spans_round_values():
    chart = line_chart([(0, 0), (1, -100), (4, 300)], level=100)
    assert chart.points == [(0, 75), (25, 100), (100, 0)] and chart.level == 50
    assert [value for value, _ in chart.ticks] == [-100, 0, 100, 200, 300]
    assert line_chart([(0, 0)]).points == [(0, 100)]


def test_places_are_in_brackets_only_while_nobody_has_qualified(season):
    season.min_series = 4
    assert [(row.name, row.rank, row.shown_rank) for row in season_table(season)] == [
        ("=Bernd Skat", None, "(1)"),
        ("Anna Skat", None, "(2)"),
    ]
    season.min_series = 3
    assert [row.shown_rank for row in season_table(season)] == ["1", "–"]


def test_a_past_year_imported_later_does_not_become_the_running_season(season, director):
    past = create_season(director.club, "2019", director)
    director.club.events.create(name="Abend", date=date(2019, 5, 3), season=past)
    assert running_season(director.club, date(2026, 3, 6)) == season
    assert running_season(director.club, date(2028, 3, 3)) is None


def test_a_new_season_takes_over_from_the_last_night(season, director):
    last_night = season.events.first()
    assert season_after(last_night) == season
    new = create_season(director.club, "2027", director)
    assert running_season(director.club, date(2027, 1, 8)) == season_after(last_night) == new
    director.club.events.create(name="Pokal", date=date(2026, 6, 5), season=new)
    assert season_after(last_night) == season


def test_an_empty_season_that_was_passed_over_is_not_the_running_one(director):
    create_season(director.club, "Versuch", director)
    meant = create_season(director.club, "2027", director)
    sample_night(build.event(director), director)
    assert running_season(director.club, date(2027, 1, 15)) == meant
