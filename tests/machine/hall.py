"""The way to the product: who is there, what their pages show, and what happens when they send something."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from functools import cached_property

from django.apps import apps
from django.core.exceptions import ObjectDoesNotExist
from django.db import IntegrityError, connection
from django.test import Client
from hypothesis import note

from rulings.panel import name_panel
from skat.rules.facts import Facts
from tests.machine.model.evening import Evening
from tests.machine.model.games import as_facts, seat_of
from tests.machine.model.table import ROUNDS, Table
from tests.support import build
from tournaments.core.ledger import ledger_of
from tournaments.core.locking import is_gone
from tournaments.core.refusals import Doubtful, Refused
from tournaments.lists.games import AlreadyStored
from tournaments.models import Event, GameList, Seat

GUESTS = 4
VISITORS = 3
PLACES = 12
counts = Counter()  # of the whole run


def facts(game):
    return seat_of(game), Facts(**as_facts(game))


def all_rows():
    """The whole database, by table."""
    with connection.cursor() as cursor:
        rows = {}
        for model in (*apps.get_app_config("tournaments").get_models(), *apps.get_app_config("rulings").get_models()):
            cursor.execute(f"SELECT * FROM {model._meta.db_table} ORDER BY id")
            rows[model.__name__] = cursor.fetchall()
        return rows


@dataclass
class Done:
    result: object


class Page:
    """A table's list as somebody saw it once: the product's rows, and the model's deals that they stood for."""

    def __init__(self, table):
        self.table, self.deals, self.players = table, table.deals, list(table.players)
        self.next_number, self.games, self.sheets = table.next_number, table.games, list(table.sheets)
        self.words = {deal: len(deal.words) for deal in self.deals if deal.words}
        self.stretches, self.outcomes = list(table.stretches), [deal.outcome for deal in self.deals]
        self.house = dict(table.house)
        self.row = GameList.objects.select_related("series__event").get(code=table.code)
        self.seen, self.ledger = self.row.changes, ledger_of(self.row)
        self.game_rows = {game.number: game for game in self.row.games.all()}
        self.case_rows = {case.uid: case for case in self.row.cases.all()} if table.cases else {}
        self.decisions = {case: case.decisions for case in table.cases}

    def number(self, deal):
        return self.deals.index(deal) + 1

    def check_still_shows(self, *numbers):
        for number in filter(None, numbers):
            assert self.table.deal(number) is self.deals[number - 1], f"game {number} is no longer the one he saw"
        assert self.table.players == self.players, "other people sit there now"


class Hall:
    def __init__(self, players):
        self.director = build.director()
        self.club = club = self.director.club
        self.desk = build.official(club, "Dora", "scorekeeper")
        self.referee, self.panel = build.official(club, "Rudi", "referee"), build.official(club, "Paula", "referee")
        club.seasons.create(name="2027", measure="sum")
        name_panel(build.event(self.director, players, rounds=ROUNDS, places=PLACES), [self.panel], self.director)
        self.guests = [club.players.create(last_name=f"Gast{n}").last_name for n in range(1, GUESTS + 1)]
        self.visitors = [club.players.create(last_name=f"Besuch{n}").last_name for n in range(1, VISITORS + 1)]
        self.model, self.client = Evening(), Client()
        self.model.entered = set(self.event.entries.values_list("player__last_name", flat=True))
        self.memory, self.last_table = defaultdict(list), None
        self.retired_cards = set()  # which no restore may bring back
        self.on_record = Counter()  # see `invariants.nothing_is_gone`
        self.rows, self.is_checked = all_rows(), False

    @cached_property
    def event(self):
        return Event.objects.select_related("season").get()

    def player(self, name):
        return self.club.players.get(last_name=name)

    def entry(self, name):
        return self.event.entries.get(player__last_name=name)

    def recall(self, dice, subject, fresh):
        """Mostly what is there now, and sometimes what was there when somebody looked before."""
        earlier = self.memory[subject]
        if earlier and dice.random() < 0.2:
            counts["views", "old"] += 1
            return dice.choice(earlier[-6:])
        counts["views", "fresh"] += 1
        earlier.append(fresh())
        return earlier[-1]

    def table(self, dice, suits=lambda table: True):
        """Faults come from features that meet, so the trouble tends to stay at one table."""
        tables = [table for table in self.model.tables if suits(table)] or self.model.tables
        running = [table for table in tables if self.model.states[table.series] != "closed"]
        tables = running if running and dice.random() < 0.9 else tables
        if self.last_table not in tables or dice.random() < 0.2:
            self.last_table = dice.choice(tables)
        return self.last_table

    def page(self, dice, suits=lambda table: True):
        table = self.table(dice, suits)
        return self.recall(dice, table.code, lambda: Page(table))

    def anyone(self, dice):
        """Nobody is the table."""
        return dice.choice([None, None, self.desk, self.director])

    def at_the_desk(self, dice):
        return dice.choice([self.desk, self.director])

    def send(self, label, page, verb, *args, must_work=False, **options):
        """Nothing if it was refused, and then nothing may have changed. A warning is read and accepted."""
        note(f"  {label}{_place(page)}: {_brief(args, options)}")
        try:
            done = Done(verb(*args, **options))
        except (Refused, AlreadyStored, ObjectDoesNotExist, IntegrityError) as refusal:
            note(f"    refused: {refusal!r}")
            self._check_refusal(refusal, page, args)
            if isinstance(refusal, Doubtful) and "accepted" not in options:
                return self.send(label, page, verb, *args, must_work=must_work, accepted=refusal.warnings, **options)
            assert not must_work, f"{label} was refused: {refusal!r}"
            counts[label, "refused"] += 1
            return None
        assert not page or page.table in self.model.tables, "a list that is no longer there has been changed"
        counts[label, "done"] += 1
        self.rows, self.is_checked = all_rows(), False
        return done

    def _check_refusal(self, refusal, page, args):
        if not isinstance(refusal, Refused | AlreadyStored):
            # The pages turn this into a refusal, which is right only if a row that was sent has really gone.
            rows = [each for each in (*args, page and page.row) if hasattr(each, "_meta")]
            if not is_gone(refusal) or all(type(row).objects.filter(pk=row.pk).exists() for row in rows):
                raise refusal
        changed = [name for name, rows in all_rows().items() if rows != self.rows[name]]
        assert not changed, f"a refusal has changed {changed}"

    def follow_seating(self, series):
        """Who sits where is the product's choice, as long as it leaves alone the tables that have begun."""
        seats = Seat.objects.filter(series__number=series).order_by("game_list__table", "number")
        seated = defaultdict(list)
        for code, name in seats.values_list("game_list__code", "entry__player__last_name"):
            seated[code].append(name)
        for table in self.model.tables_in(series):
            players = seated.pop(table.code, [])
            assert players == table.players or not table.begun, "a table that had begun was reseated"
            table.players = players
        self.model.tables = [table for table in self.model.tables if table.players]
        rounds = self.model.rounds.get(series, ROUNDS)
        self.model.tables += [
            Table(series, code, players, rounds=rounds, house=self.model.house) for code, players in seated.items()
        ]


def _place(page):
    return f" at {page.row.series.number}/{page.row.table}" if page else ""


def _brief(args, options):
    def shown(value):
        if isinstance(value, Facts):
            return str(value.model_dump(mode="json", exclude_defaults=True))
        if hasattr(value, "_meta"):
            return str(getattr(value, "name", "") or f"{type(value).__name__} {value.pk}")
        return str(value)[:600]

    return ", ".join([*map(shown, args), *(f"{name}={shown(value)}" for name, value in options.items())])
