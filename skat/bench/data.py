"""What the benchmark works on. These functions run in the scratch installation, and return what a client must know."""

from dataclasses import dataclass
from datetime import timedelta
from itertools import cycle
from random import Random
from uuid import uuid4

from django.contrib.auth.models import User
from django.core.management import call_command
from django.db import connection
from django.db.models import Model
from django.test import Client
from django.utils import timezone

from rulings.models import Case
from skat.demo.cases import STORIES, add_demo_cases
from skat.demo.events import CLUB, DIRECTOR, club_night, tournament
from skat.demo.games import fill_lists
from skat.demo.people import make_players
from skat.rules.lists import Rota
from tournaments.clubs.accounts import found_club
from tournaments.core.changes import writing
from tournaments.core.ledger import ledgers
from tournaments.models import Game, Official, Series

NOTES = ("statements", "findings", "appeals", "decisions")


@dataclass
class Table:
    pk: int
    code: str
    rota: Rota
    ids: list[str]  # of its games

    @property
    def dealt(self) -> int:
        return len(self.ids)


@dataclass(frozen=True)
class Stage:
    session: str  # the director's
    club: int
    event: int
    key: str
    series: int  # the number of the one that is running
    tables: list[Table]


def build_event(players: int, finished_series: int, seed: int, cases: int = 0) -> Stage:
    """The running series is up to half played, but for table 1, whose list is full."""
    call_command("migrate", verbosity=0)
    random = Random(seed)
    event, by = tournament(players, finished_series, random)
    event.keep_clubs_apart = True
    event.planned_series += 1
    event.save(update_fields=["keep_clubs_apart", "planned_series"])
    running = event.series.get(state=Series.State.RUNNING)
    fill_lists(running, random, lambda each: each.planned_games if each.table == 1 else random.randrange(24))
    if cases:
        _add_cases(running, by, cases)
    _settle()
    tables = [
        Table(each.game_list.pk, each.game_list.code, each.rota, [str(line.uid) for line in each.games])
        for each in ledgers(list(running.lists.all()))
    ]
    return Stage(_log_in(by), by.club_id, event.pk, event.key, running.number, tables)


def _add_cases(series: Series, by: Official, count: int) -> None:
    """The demo's cases, and copies of the decided ones: acting out each would take a minute."""
    with writing():
        add_demo_cases(series.event, by)
        decided = Case.objects.filter(state=Case.State.DECIDED).prefetch_related(*NOTES)
        games = cycle(Game.objects.filter(game_list__series=series, cases=None)[:count])
        for _, game, case in zip(range(count - len(STORIES)), games, cycle(decided)):
            copy = _copy(case, uid=uuid4(), game_id=game.pk, game_list_id=game.game_list_id)
            for note in (note for name in NOTES for note in getattr(case, name).all()):
                _copy(note, case_id=copy.pk)


def _copy(row: Model, **changes: object) -> Model:
    values = {field.attname: getattr(row, field.attname) for field in row._meta.concrete_fields}
    return row._meta.default_manager.create(**values | changes | {"id": None})  # type: ignore[union-attr]


def build_season(players: int, series: int, seed: int) -> tuple[str, int]:
    """A second club, whose members all came to every night of two series. Returns its director's session and its id."""
    random, by = Random(seed), found_club(CLUB, DIRECTOR)
    members, season = make_players(by.club, players, random), by.club.seasons.create(name="Vereinsmeisterschaft")
    for weeks in range(series // 2, 0, -1):
        club_night(season, timezone.localdate() - timedelta(weeks=weeks), members, by, random)
    by.club.players.update(listed=True)
    _settle()
    return _log_in(by), by.club_id


def _settle() -> None:
    """PostgreSQL gathers statistics within a minute of a change. Here days of play went by in seconds."""
    if connection.vendor == "postgresql":
        connection.cursor().execute("VACUUM ANALYZE")


def _log_in(by: Official) -> str:
    by.user = User.objects.create_user(uuid4().hex)
    by.save()
    client = Client()
    client.force_login(by.user)
    return client.cookies["sessionid"].value
