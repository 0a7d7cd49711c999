"""Made-up events."""

from datetime import date, timedelta
from random import Random

from django.utils import timezone

from skat.demo.games import fill_lists
from skat.demo.people import make_players
from tournaments.clubs.accounts import found_club
from tournaments.core.changes import writing
from tournaments.events.entries import enter_players
from tournaments.events.series import close_series, start_series
from tournaments.events.setup import create_event
from tournaments.models import Event, Official, Player, Preset, Season, Series
from tournaments.models.side_ranking import SideRanking
from tournaments.money.prize_plan import propose_prizes
from tournaments.seating.drawing import seat_series

CLUB = "Skatfreunde Lindenau"
DIRECTOR = "Helga Brandt"


def start_next(event: Event, by: Official, random: Random) -> Series:
    method = Series.Method.STANDINGS if event.series.exists() else Series.Method.DRAW
    series = seat_series(event, by, method, seed=random.randrange(10**6))
    start_series(series, by)
    return series


def play_series(event: Event, by: Official, random: Random) -> None:
    series = start_next(event, by, random)
    fill_lists(series, random, lambda game_list: game_list.planned_games)
    close_series(series, by)


def tournament(players: int, finished_series: int, random: Random) -> tuple[Event, Official]:
    """A club of its own with one event: some series played, and the next one running, its lists empty."""
    with writing():
        by = found_club(CLUB, DIRECTOR)
        event = create_event(
            by.club,
            "Lindenauer Preisskat",
            timezone.localdate(),
            Preset.PREISSKAT,
            by,
            planned_series=finished_series + 1,
        )
        enter_players(event, make_players(by.club, players, random), by)
        for _ in range(finished_series):
            play_series(event, by, random)
        start_next(event, by, random)
    return event, by


def club_night(season: Season, day: date, players: list[Player], by: Official, random: Random) -> None:
    with writing():
        event = create_event(by.club, "Spielabend", day, Preset.CLUB_NIGHT, by, season=season, rounds=9)
        enter_players(event, players, by)
        for _ in range(event.planned_series):
            play_series(event, by, random)


def showcase(random: Random) -> tuple[Event, Official]:
    """A tournament in its second series, in a club with a season behind it."""
    with writing():
        event, by = tournament(23, 1, random)
        running = event.series.get(state=Series.State.RUNNING)
        fill_lists(running, random, lambda game_list: random.randint(9, 26))
        event.side_rankings.create(name="Damen", kind=SideRanking.Kind.WOMEN)
        event.side_rankings.create(name="Senioren", kind=SideRanking.Kind.AGE, age_from=60)
        propose_prizes(event, 4, 0, ["Ein Schinken"], by)
        members = list(by.club.players.all())
        season = by.club.seasons.create(name="Vereinsmeisterschaft")
        for weeks in (3, 2, 1):
            club_night(season, event.date - timedelta(weeks=weeks), random.sample(members, 12), by, random)
    return event, by
