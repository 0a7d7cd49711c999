"""Made the golden files beside it. It runs only under release 0.1.0, whose verbs it calls, and needs Chromium:

    VORHAND_DATA=$(mktemp -d) python manage.py shell -c "from tests.golden.make import main; main()"

Codes, ids and times come out anew each time, so all files are replaced together. Games are in the desk's short codes.
"""

import gzip
import json
import os
import random
import re
import shutil
import sqlite3
from collections import defaultdict
from contextlib import closing
from datetime import UTC, date, datetime
from decimal import Decimal
from pathlib import Path
from types import SimpleNamespace
from urllib.parse import urlsplit
from uuid import uuid4

from django.apps import apps
from django.conf import settings
from django.contrib.auth.models import User
from django.core.management import call_command
from django.utils import translation
from playwright.sync_api import expect, sync_playwright
from rulings.domain import cases, panel
from rulings.domain.decisions import decide
from rulings.domain.proposals import Order
from tournaments.domain.clubs import accounts
from tournaments.domain.clubs.tokens import issue_token
from tournaments.domain.events.cut import make_cut
from tournaments.domain.events.entries import enter_players, withdraw
from tournaments.domain.events.notices import announce
from tournaments.domain.events.penalties import penalise, revoke_penalty
from tournaments.domain.events.series import close_series, publish_series, reopen_series, start_series
from tournaments.domain.events.setup import create_event
from tournaments.domain.events.teams import save_team
from tournaments.domain.imports.imported import Person, Result
from tournaments.domain.imports.past_events import import_results
from tournaments.domain.leagues import fixtures
from tournaments.domain.leagues.lineups import set_lineups
from tournaments.domain.lists.corrections import correct_game, insert_game, strike_game
from tournaments.domain.lists.games import enter_game
from tournaments.domain.lists.ledger import current, ledger_of
from tournaments.domain.lists.locks import confirm_list, renew_code, reopen_list
from tournaments.domain.members.anonymity import make_anonymous
from tournaments.domain.members.merging import merge_players
from tournaments.domain.money import cash, prize_plan, prizes
from tournaments.domain.money.fees import set_fees
from tournaments.domain.paper.desk import Doubtful
from tournaments.domain.paper.footer_checks import SeatSums, Sums
from tournaments.domain.paper.footers import enter_footer, uphold_footer, withdraw_footer
from tournaments.domain.paper.rulings import tick_off
from tournaments.domain.paper.short_codes import read_code
from tournaments.domain.paper.typed_lists import enter_codes
from tournaments.domain.rankings.side_rankings import save_side_ranking
from tournaments.domain.seasons.rules import create_season
from tournaments.domain.tables import people, time_limit, wishes
from tournaments.domain.tables.reseating import swap_seats
from tournaments.domain.tables.seating import seat_series, store_tables
from tournaments.printing.orders import print_order

from rulings.models import Action, Decision, Level
from skat.rules.facts import Facts
from skat.rules.judge import judge
from skat.rules.names import describe
from tests.golden.reading import Reader, words
from tests.hosting.running import Installation, Visitor, eventually
from tests.support import phone
from tournaments.hosting import backups
from tournaments.hosting.archive.export import export_club
from tournaments.hosting.jobs import start_job
from tournaments.models import Game, GameList, Preset, Team
from tournaments.models.account import AccessLink
from tournaments.models.job import BackupPlan
from tournaments.models.league import League
from tournaments.models.side_ranking import SideRanking

HERE = Path(__file__).parent
PASSWORD = "vier Buben"
FIRST_NAMES = "Ida Bernd Käthe Jürgen Ute Horst Gisela Uwe Renate Günter Elke Dieter".split()
LAST_NAMES = "Brandt Müller Öztürk Weiß Krause Lehmann Nowak Schäfer Vogel".split()
ANY_GAME = "h1 g2 p-1v kr2 n ka3h h2v g1hs 46 p2r33 kr-2 g4za 35v h1r36".split()
# Eight games that a table of four can have played in this order.
EIGHT = "2h1 3g2 4p1v 1kr2 2g2 4n 0 2h2v".split()
LOST_FIFTH = [*EIGHT[:4], "2g2v", *EIGHT[5:]]
STANDS = Order(Action.STANDS, ["5.2"], "Der Fehler ist nicht bewiesen.")
PASSES = Order(Action.PASS, ["3.2.16"], "Alle drei hatten gepasst.")
UPHOLDS = Order(Action.UPHOLD, text="Die Entscheidung war richtig.")
BARS = Order(Action.PLAY_ON, ["3.2.16"], "Er hat den Skat angesehen.", barred=[2])

chance = random.Random(1)
scenes = defaultdict(list)
staff = SimpleNamespace()


def scene(event, size=4):
    """Each scene gets the next table of that event. Its docstring goes into figures.json."""
    return lambda play: scenes[event].append((play, size))


def loses(game="hearts", matadors=1, seat=2, **more):
    facts = Facts(game=game, matadors=matadors, ending="declarer_fault")
    return Order(Action.SCORE, text="Falsch bedient.", declarer=seat, facts=facts, **more)


def despite_doubts(verb, *arguments, **options):
    try:
        return verb(*arguments, **options)
    except Doubtful as doubt:
        return verb(*arguments, accepted=doubt.warnings, **options)


def guest(name):
    first, last = name.split()
    return staff.club.players.get_or_create(first_name=first, last_name=last, is_guest=True)[0]


class Table:
    """Where nobody is named, the table itself acts."""

    def __init__(self, game_list):
        self.first_read = game_list

    @property
    def list(self):
        return current(self.first_read)

    @property
    def next(self):
        return ledger_of(self.list).next_number

    def game(self, number):
        return self.list.games.get(number=number)

    def player(self, seat):
        return self.list.seats.get(number=seat).entry.player

    def play(self, *codes, by=None, at=None, waited=False):
        for number, code in enumerate(codes, at or self.next):
            enter_game(self.list, uuid4(), number, *read_code(code), by, waited=waited)

    def play_facts(self, **facts):
        enter_game(self.list, uuid4(), self.next, self.list.rota.deal(self.next).players[0], Facts(**facts), None)

    def play_out(self):
        for number in range(self.next, self.list.planned_games + 1):
            seat = chance.choice(self.list.rota.deal(number).players)
            self.play("0" if chance.random() < 0.1 else f"{seat}{chance.choice(ANY_GAME)}")
        confirm_list(self.list, None)

    def correct(self, number, code, reason, by=None):
        correct_game(self.game(number), *read_code(code), by, reason)

    def strike(self, number, reason, by=None):
        strike_game(self.game(number), by, reason)

    def insert(self, number, code, reason, by=None):
        insert_game(self.list, uuid4(), number, *read_code(code), by, reason)

    def sums(self, codes, first=1, last=None, size=4, **options):
        """The sums of a sheet that holds these games."""
        games = [(seat, judge(facts).score) for seat, facts in map(read_code, codes)]
        scores = [[score for declarer, score in games if declarer == seat] for seat in range(1, size + 1)]
        seats = [SeatSums(sum(own), sum(s > 0 for s in own), sum(s < 0 for s in own)) for own in scores]
        stretch = first, last or first + len(codes) - 1, codes.count("0")
        written = [SeatSums(s.points, s.won, s.lost, Sums(*stretch, tuple(seats)).total(s)) for s in seats]
        sums = Sums(*stretch, tuple(written if options.pop("written", True) else seats))
        return despite_doubts(enter_footer, self.list, sums, staff.desk, **options)

    def type(self, codes):
        despite_doubts(enter_codes, self.list, dict(enumerate(codes, self.next)), staff.desk)

    def call(self, number, by=None):
        return cases.open_case(self.list, uuid4(), number, by)[0]

    def ruled(self, number, order, called_by=None, finding=None):
        case = self.call(number, called_by)
        if finding:
            cases.add_finding(case, finding, staff.referee)
        decide(case, Level.REFEREE, order, staff.referee)
        return case


def appealed(case, order):
    panel.appeal(case, 2, "Ich hatte richtig bedient.", staff.desk)
    decide(case, Level.PANEL, order, staff.director)


# Lists


@scene("Listen")
def _(t):
    """Time ran out for the whole hall after game 3, which left game 4. Game 5 waited offline and is an open line."""
    t.play(*EIGHT[:3])
    time_limit.end_all_lists(t.list.series, staff.director)
    t.play(*EIGHT[3:5], waited=True)


@scene("Listen")
def _(t):
    """The table corrected game 1, the desk game 2, and first the table and then the director game 3."""
    t.play(*EIGHT[:4])
    t.play(*EIGHT[4:6], by=staff.desk)
    t.correct(1, "2h2", "Es war mit zweien.")
    t.correct(2, "4g2v", "Falsche Spalte", staff.desk)
    t.correct(3, "4p1", "")
    t.correct(3, "0", "Laut Papier eingepasst", staff.director)


@scene("Listen")
def _(t):
    """The table struck game 2, so two moved up. It undid the last game, and the desk struck another."""
    t.play(*EIGHT[:4])
    t.strike(2, "Doppelt eingetragen")
    t.play("1n")
    t.strike(4, "")
    t.play("2g3")
    t.strike(4, "Gehört zum Nebentisch", staff.desk)


@scene("Listen")
def _(t):
    """The table inserted game 2 and the desk game 4. The list was confirmed and reopened, and has a new code."""
    t.play("2h1", "4g2", "2p1v")
    t.insert(2, "3kr1", "Vergessen")
    t.insert(4, "1ka2v", "Steht auf dem Papier", staff.desk)
    confirm_list(t.list, None)
    reopen_list(t.list, staff.desk)
    renew_code(t.list, staff.director)


@scene("Listen")
def _(t):
    """Game 1 was entered and undone, so only a struck game is left."""
    t.play("2h1")
    t.strike(1, "")


@scene("Listen")
def _(t):
    """Games 2 and 3 waited offline and named the dealer. Game 2 is still open, and game 3 was filled under a new id."""
    t.play("2h1", "2g1", "3p2", "1n", waited=True)
    t.play("4p2", at=3)


@scene("Listen")
def _(t):
    """Seat 1 has a stand-in for games 2 to 4. Seat 2 has one from game 3, and another from game 6 to the end."""
    t.play(*EIGHT)
    people.name_stand_in(t.list, 1, guest("Emil Ersatz"), 2, staff.director, 4)
    people.name_stand_in(t.list, 2, guest("Frieda Aushilfe"), 3, staff.director)
    people.name_stand_in(t.list, 2, guest("Gustav Springer"), 6, staff.director)


@scene("Listen")
def _(t):
    """Seat 2 scores nothing up to game 3, with no sitter named. Seat 3 has a stand-in from game 7, not yet played."""
    t.play(*EIGHT[:5])
    people.wrong_seat(t.list, 2, 3, staff.director)
    people.take_back(people.name_stand_in(t.list, 4, guest("Hanna Irrtum"), 1, staff.director), staff.director)
    people.name_stand_in(t.list, 3, guest("Hanna Irrtum"), 7, staff.director)


@scene("Listen")
def _(t):
    """A guest sat wrongly in seat 3 up to game 2."""
    t.play(*EIGHT)
    people.wrong_seat(t.list, 3, 2, staff.director, guest("Ingo Verirrt"))


@scene("Listen", 3)
def _(t):
    """A fourth joined at game 4."""
    t.play("2h1", "3g1v", "1p2")
    people.join_as_fourth(t.list, guest("Jutta Spät"), 4, staff.director)
    t.play("4kr1", "1h1v", "4n", "2g2")


@scene("Listen", 3)
def _(t):
    """A fourth has yet to join, at game 4."""
    t.play("2h1", "3g1v")
    people.join_as_fourth(t.list, guest("Kurt Wartend"), 4, staff.director)


@scene("Listen")
def _(t):
    """This list alone was ended after game 4, which struck games 5 and 6."""
    t.play(*EIGHT[:6])
    time_limit.end_list(t.list, 4, staff.director)


@scene("Listen")
def _(t):
    """Seat 4 did not come, so three play. Seats 1 and 2 were then swapped with their results."""
    people.no_show(t.list, 4, staff.director)
    t.play("1h1", "2g1v", "3n")
    one, other = (seat.entry for seat in t.list.seats.filter(number__lte=2))
    swap_seats(t.list.series, one, other, staff.director, with_results=True)


@scene("Listen")
def _(t):
    """Games by their count, overbid, and ended early."""
    t.play_facts(game="clubs", matadors=2, declarer_points=91, declarer_tricks=7)
    t.play_facts(game="diamonds", matadors=1, bid=30, won=True)
    t.play_facts(game="null", bid=24, won=True, charged_as={"game": "hearts", "matadors": -1})
    t.play_facts(game="grand", matadors=1, ending="declarer_resigned", cards_held=10)
    t.play_facts(game="spades", matadors=-2, ending="defender_fault", declarer_points=30, defender_points=40)


@scene("Listen")
def _(t):
    """Nothing is entered."""


# Paper


@scene("Papier")
def _(t):
    """Sums for the whole list."""
    t.sums(EIGHT)


@scene("Papier")
def _(t):
    """Games 1 to 3 by phone, then sums for 4 to 8 alone, without written totals."""
    t.play(*EIGHT[:3])
    t.sums(EIGHT[3:], 4, written=False)


@scene("Papier")
def _(t):
    """Games 1 to 3 by phone, then a sheet for 4 to 8 that carried them over. It is stored less those games."""
    t.play(*EIGHT[:3])
    t.sums(EIGHT, 4, 8)


@scene("Papier")
def _(t):
    """Sums that were replaced by others."""
    t.sums(EIGHT)
    t.sums(LOST_FIFTH)


@scene("Papier")
def _(t):
    """Sums over three phone games were withdrawn, so those count again."""
    t.play(*EIGHT[:3])
    withdraw_footer(t.sums(LOST_FIFTH), staff.desk)


@scene("Papier")
def _(t):
    """Sums for 1 to 2 were withdrawn after games 3 and 4 came by phone, which left two empty open lines."""
    sums = t.sums(EIGHT[:2], plays_on=True)
    t.play(*EIGHT[2:4])
    withdraw_footer(sums, staff.desk)


@scene("Papier")
def _(t):
    """Games 1 to 3 lie under sums that were entered after them."""
    t.play("2h2", *EIGHT[1:3])
    t.sums(EIGHT)


@scene("Papier")
def _(t):
    """Games 1 and 2 arrived after the sums, and wait for the desk."""
    t.sums(EIGHT)
    t.play("2h3", "3g2", at=1, waited=True)


@scene("Papier")
def _(t):
    """Games 1 and 2 arrived after the sums, and the desk upheld the sums."""
    sums = t.sums(EIGHT)
    t.play("2h3", "3g2", at=1, waited=True)
    uphold_footer(sums, staff.desk)


@scene("Papier")
def _(t):
    """Typed game by game."""
    t.type(EIGHT)


@scene("Papier")
def _(t):
    """Sums for 1 to 4, and the rest by phone."""
    t.sums(EIGHT[:4], plays_on=True)
    t.play(*EIGHT[4:])


@scene("Papier", 3)
def _(t):
    """A fourth joined at game 4: sums for three seats, then sums for four."""
    people.join_as_fourth(t.list, guest("Jutta Spät"), 4, staff.director)
    t.sums(["2h1", "3g1v", "1p2"], size=3)
    t.sums(["4kr1", "1h1v", "4n", "2g2"], 4)


@scene("Papier")
def _(t):
    """Seat 2 sat wrongly up to game 4, so the sums come in two parts. The second carried the first over."""
    people.wrong_seat(t.list, 2, 4, staff.director)
    t.sums(EIGHT[:4])
    t.sums(EIGHT, 5, 8)


@scene("Papier")
def _(t):
    """Sums for a list that ended after game 6, with a stand-in in seat 1 from game 3."""
    people.name_stand_in(t.list, 1, guest("Emil Ersatz"), 3, staff.director)
    t.sums(EIGHT[:6])


# Rulings


@scene("Urteile")
def _(t):
    """The referee scored the open line 1 as lost, after statements and a finding."""
    case = t.call(1)
    t.play(*EIGHT[1:3])
    cases.add_statement(case, "table", "Er hat Herz nicht bedient.", None)
    cases.take_case(case, staff.referee)
    cases.add_statement(case, "declarer", "Die Karte klebte.", staff.referee)
    cases.add_statement(case, "defenders", "Wir hatten erst zwei Stiche.", staff.referee)
    cases.add_finding(
        case, {"kind": "ending", "game": "hearts", "matadors": 1, "ending": "declarer_fault"}, staff.referee
    )
    decide(case, Level.REFEREE, loses(), staff.referee)


@scene("Urteile")
def _(t):
    """Game 1 was ruled passed. The table appealed, and panel and Skatgericht upheld it."""
    t.play(*EIGHT[:2])
    case = t.ruled(1, PASSES)
    panel.appeal(case, 2, "Ich hatte 18 gesagt.", None)
    decide(case, Level.PANEL, UPHOLDS, staff.director)
    decide(case, Level.COURT, UPHOLDS, staff.director)


@scene("Urteile")
def _(t):
    """Play on with seat 2 barred, after a finding on the auction. Line 1 is still open."""
    t.ruled(1, BARS, finding={"kind": "auction", "events": [{"who": "forehand", "does": "look_at_skat"}]})


@scene("Urteile")
def _(t):
    """Play on with seat 2 barred. The table filled line 1."""
    t.ruled(1, BARS)
    t.play("3kr1", "4g1", at=1)


@scene("Urteile")
def _(t):
    """Game 1 was dealt again after a misdeal, and filled."""
    finding = {"kind": "misdeal", "noticed": "during_auction", "declarer_cards": 9, "defender_cards": [10, 11]}
    t.ruled(1, Order(Action.REDEAL, ["3.2.9"]), finding=finding)
    t.play("4p2", at=1)


@scene("Urteile")
def _(t):
    """Games 2 to 4 are replayed after a wrong dealer. Game 2 is filled, and 3 and 4 are open."""
    t.play(*EIGHT[:3])
    finding = {"kind": "wrong_dealer", "seats": 4, "noticed_in": 4, "began_in": 2}
    t.ruled(4, Order(Action.REPLAY, ["3.2.13"]), finding=finding)
    t.play("1ka1", at=2)


@scene("Urteile")
def _(t):
    """Game 1 stands. Game 2 was wrongly dealt again, which is only recorded."""
    t.play(*EIGHT[:3])
    t.ruled(1, STANDS)
    t.ruled(2, Order(Action.REDEALT, text="Der Tisch hatte schon neu gegeben."))


@scene("Urteile")
def _(t):
    """The referee scored game 1 as lost, and the panel reversed that."""
    t.play(*EIGHT[:2])
    appealed(t.ruled(1, loses()), STANDS)


@scene("Urteile")
def _(t):
    """The referee scored game 1 as lost, the panel as passed, and the Skatgericht as lost with 2."""
    t.play(*EIGHT[:2])
    appealed(case := t.ruled(1, loses()), PASSES)
    decide(case, Level.COURT, loses(matadors=2), staff.director)


@scene("Urteile")
def _(t):
    """Two cases on game 1: first a bar, then the game that was played is scored as lost."""
    t.ruled(1, BARS)
    t.play("3kr1", at=1)
    t.ruled(1, loses("clubs", seat=3))


@scene("Urteile")
def _(t):
    """Two cases on game 1: lost, then passed. The panel then reversed the first, and the second stands."""
    t.play(*EIGHT[:2])
    first = t.ruled(1, loses())
    t.ruled(1, PASSES)
    appealed(first, STANDS)


@scene("Urteile")
def _(t):
    """Two cases on game 1: lost, then passed. The panel decided the first anew, and overruled the second."""
    t.play(*EIGHT[:2])
    first = t.ruled(1, loses())
    t.ruled(1, PASSES)
    appealed(first, loses(matadors=3, overrules=True))


@scene("Urteile")
def _(t):
    """Two referees differed on game 1, so only the panel decided. It departed from the finding on a claim."""
    case = t.call(1)
    hands = {"forehand": ["CJ"], "middlehand": ["H7"], "rearhand": ["D7"]}
    roles = dict.fromkeys(("declarer", "claimant", "lead"), "forehand")
    cases.add_finding(case, {"kind": "claim", "game": "hearts", "hands": hands, **roles}, staff.referee)
    panel.give_opinion(case, "wins", "Der Rest war seiner.", staff.referee)
    panel.give_opinion(case, "loses", "Er hat nichts erklärt.", staff.second_referee)
    decide(case, Level.PANEL, loses(), staff.director)


@scene("Urteile")
def _(t):
    """Undecided: a case on the scored game 1 is taken, and one on the open line 3 waits."""
    t.play(*EIGHT[:2])
    cases.take_case(t.call(1), staff.referee)
    t.call(3)
    t.play(EIGHT[3])


@scene("Urteile")
def _(t):
    """Undecided: an appeal against the ruling on game 1 lies with the panel."""
    t.play(*EIGHT[:2])
    panel.appeal(t.ruled(1, loses()), 2, "Das war nicht mein Fehler.", None)


@scene("Urteile")
def _(t):
    """The ruled game 3 became game 2 when an earlier one was struck."""
    t.play(*EIGHT[:4])
    t.ruled(3, loses("spades", 2, seat=4))
    t.strike(2, "Doppelt eingetragen")


@scene("Urteile")
def _(t):
    """A ruling on paper game 5 came before the sums. They hold it, and entering them ticked it off."""
    t.ruled(5, loses("grand", 2), staff.referee)
    t.sums(LOST_FIFTH)


@scene("Urteile")
def _(t):
    """A ruling on paper game 5 came after sums that hold it. The desk ticked it off."""
    t.sums(LOST_FIFTH)
    t.ruled(5, loses("grand", 2), staff.referee)
    tick_off(t.list, list(t.list.paper_rulings.all()), staff.desk)


@scene("Urteile")
def _(t):
    """A ruling on paper game 5 came after sums that lack it. It waits for the desk."""
    t.sums(EIGHT)
    t.ruled(5, loses("grand", 2), staff.referee)


@scene("Urteile")
def _(t):
    """A ruling on paper game 5, and the list then typed to agree. The case has no link to the game."""
    t.ruled(5, loses("grand", 2), staff.referee)
    t.type(LOST_FIFTH)


@scene("Urteile")
def _(t):
    """On a paper list that is not in yet, game 3 has an undecided case and game 5 a ruling."""
    t.call(3, staff.desk)
    t.ruled(5, loses("grand", 2), staff.referee)


@scene("Urteile")
def _(t):
    """The ruled phone game 5 lies under sums that hold the ruling."""
    t.play(*EIGHT[:5])
    t.ruled(5, loses("grand", 2))
    t.sums(LOST_FIFTH)


# Contradictions that the release lets happen


@scene("Widersprüche")
def _(t):
    """The table overwrote the director's correction of game 1."""
    t.play(*EIGHT)
    t.correct(1, "2h1v", "Nachgezählt: 60 Augen", staff.director)
    t.correct(1, "2h1", "Doch gewonnen")


@scene("Widersprüche")
def _(t):
    """Game 1 was ruled lost, the desk corrected its matadors, and the table then sent it as won."""
    t.play(*EIGHT)
    t.ruled(1, loses())
    t.correct(1, "2h2v", "Mit zweien", staff.desk)
    t.correct(1, "2h2", "Doch gewonnen")


@scene("Widersprüche")
def _(t):
    """Seat 2 was barred from game 1. The table filled the line, struck it, and entered him as declarer."""
    t.ruled(1, BARS)
    t.play("3kr1", at=1)
    t.strike(1, "")
    t.play(*EIGHT)


@scene("Widersprüche")
def _(t):
    """Seat 2 was barred from game 1. The table inserted his game before the line, which is now game 2."""
    t.ruled(1, BARS)
    t.insert(1, "2h1", "Vergessen")
    t.play(*EIGHT[1:], at=2)


@scene("Widersprüche")
def _(t):
    """Seat 2 was barred from game 1. A second call ended in play on without the bar, and he declared."""
    t.ruled(1, BARS)
    t.ruled(1, Order(Action.PLAY_ON, ["3.2.16"]))
    t.play(*EIGHT, at=1)


@scene("Widersprüche")
def _(t):
    """The panel reversed the ruling on game 1, and the table then corrected that game."""
    t.play(*EIGHT)
    appealed(t.ruled(1, loses()), STANDS)
    t.correct(1, "2g4", "Es war ein Grand.")


@scene("Widersprüche")
def _(t):
    """The panel reversed the ruling on game 8, and the table then struck that game."""
    t.play(*EIGHT)
    appealed(t.ruled(8, PASSES), STANDS)
    t.strike(8, "Zählt nicht")


@scene("Widersprüche")
def _(t):
    """Paper game 5 was ruled lost and typed so. The panel reversed, and −144 stayed."""
    case = t.ruled(5, loses("grand", 2), staff.referee)
    t.type(LOST_FIFTH)
    appealed(case, STANDS)


@scene("Widersprüche")
def _(t):
    """Paper game 5 was ruled lost for seat 3. In the sums he has lost no game."""
    t.ruled(5, loses("grand", 2, seat=3), staff.referee)
    t.sums(EIGHT)


@scene("Widersprüche")
def _(t):
    """Paper game 5 was ruled lost, and typed as won."""
    t.ruled(5, loses("grand", 2), staff.referee)
    t.type(EIGHT)


@scene("Widersprüche")
def _(t):
    """A sheet carried game 1 over as 30, the phone had 20, and the desk then corrected it: 10 points count twice."""
    t.play(*EIGHT[:3])
    t.sums(["2h2", *EIGHT[1:]], 4, 8)
    t.correct(1, "2h2", "Wie auf dem Papier", staff.desk)


@scene("Widersprüche")
def _(t):
    """A stand-in took seat 1 from game 4. Game 2 was then struck, and his range kept its numbers."""
    t.play(*EIGHT[:4])
    people.name_stand_in(t.list, 1, guest("Emil Ersatz"), 4, staff.director)
    t.strike(2, "Doppelt eingetragen", staff.desk)


@scene("Widersprüche")
def _(t):
    """Seat 1 sat wrongly up to game 3. Game 2 was then struck, so his game 4 slid into that range and scores 0."""
    t.play(*EIGHT[:3], "1g4")
    people.wrong_seat(t.list, 1, 3, staff.director)
    t.strike(2, "Doppelt eingetragen", staff.desk)


@scene("Widersprüche", 3)
def _(t):
    """A fourth joined at game 4. Game 2 was then struck, so a lost game of four earns 40 each, and nothing for him."""
    t.play("2h1", "3g1", "1p2")
    people.join_as_fourth(t.list, guest("Jutta Spät"), 4, staff.director)
    t.play("2kr1v", "4n")
    t.strike(2, "Doppelt eingetragen", staff.desk)


@scene("Widersprüche")
def _(t):
    """Game 1 was struck, so the declarer of game 2 is its dealer."""
    t.play("2h1", "3g2", "2p1")
    t.strike(1, "Probespiel")


@scene("Widersprüche")
def _(t):
    """The stand-in in seat 1 also plays at the next table."""
    t.play(*EIGHT)
    people.name_stand_in(t.list, 1, guest("Gustav Springer"), 3, staff.director)


@scene("Widersprüche")
def _(t):
    """The stand-in in seat 2 also plays at the table before."""
    t.play(*EIGHT)
    people.name_stand_in(t.list, 2, guest("Gustav Springer"), 3, staff.director)


@scene("Widersprüche")
def _(t):
    """The player in seat 3 is named as the one who sat wrongly in seat 2, up to game 2."""
    t.play(*EIGHT)
    people.wrong_seat(t.list, 2, 2, staff.director, t.player(3))


@scene("Widersprüche", 3)
def _(t):
    """Three played games 3 to 6 offline while a fourth was recorded from game 4. She scores for them."""
    t.play("2h1", "3g1")
    people.join_as_fourth(t.list, guest("Lotte Nachzug"), 4, staff.director)
    t.play("1p2", "2kr1v", "3n", "1h1v", waited=True)


@scene("Widersprüche")
def _(t):
    """Game 8 was ruled lost, and the desk then struck it."""
    t.play(*EIGHT)
    t.ruled(8, loses(matadors=3))
    t.strike(8, "Versehen", staff.desk)


@scene("Handys")
def _(t):
    """A phone holds entries for this list. The test sends its requests."""
    t.play("2h1")


@scene("Handys")
def _(t):
    """A phone holds entries for this list. The test opens the page with its storage."""
    t.play("2h1")


# Whole events


def new_event(name, day, players, preset=Preset.CLUB_NIGHT, **more):
    event = create_event(staff.club, name, day, preset, staff.director, **{"season": None, "rounds": 2, **more})
    enter_players(event, players, staff.director)
    return event


def started(event, method="draw"):
    series = seat_series(event, staff.director, method)
    start_series(series, staff.director)
    return series


def finish(series):
    for game_list in series.lists.all():
        Table(game_list).play_out()
    close_series(series, staff.director)


def play_scenes(name, day, members):
    plays, sizes = zip(*scenes[name], strict=True)
    event = new_event(name, day, members[: sum(sizes)], planned_series=1)
    panel.name_panel(event, [staff.director, staff.second_referee] if name == "Urteile" else [], staff.director)
    entries = iter(event.entries.values_list("pk", flat=True))
    series = event.series.create(number=1, rounds=2)
    store_tables(series, [[next(entries) for _ in range(size)] for size in sizes])
    start_series(series, staff.director)
    for play, game_list in zip(plays, series.lists.all(), strict=True):
        play(Table(game_list))
    return {str(table): play.__doc__ for table, play in enumerate(plays, 1)}


def past_years(members):
    season = create_season(staff.club, "Jahreswertung 2025", measure="sum", best=3, with_guests=False)
    persons = [Person(row, each.first_name, each.last_name) for row, each in enumerate(members[:4], 2)]
    persons.append(Person(6, "Otto", "Ehemalig", guest=True))
    plain = [Result(each, None, {1: 900 + 37 * each.row, 2: 1300 - 290 * each.row}) for each in persons]
    import_results(staff.club, plain, "Früherer Abend", date(2025, 3, 7), season, staff.director)
    ranked = [
        Result(persons[0], None, {1: 1210, 2: 980}, 21, 3, rank=1, start_number=7),
        Result(persons[1], None, {1: 1010, 2: 1180}, 21, 3, rank=2, start_number=3),
        Result(persons[2], None, {1: 640}, 8, 2, rank=3, cut_after=1, start_number=9),
        Result(persons[3], None, {1: 1400}, 14, 0, start_number=1),
    ]
    import_results(staff.club, ranked, "Frühere Meisterschaft", date(2025, 9, 6), season, staff.director)


def club_nights(members):
    by = staff.director
    rule = {"min_series": 2, "drops_at": [3], "bonus": Decimal("0.5"), "series_tables": ["Meisterschaft", "Pokal"]}
    season = create_season(staff.club, "Jahreswertung 2026", listed=True, **rule)
    leaver, double = guest("Zacharias Vergessen"), guest("Idchen Brandt")
    night = new_event("Spielabend", date(2026, 11, 6), [double, *members[1:10], leaver], season=season, listed=True)
    finish(first := started(night))
    reopen_series(first, by)
    close_series(first, by)
    penalise(night.entries.get(player=leaver), "points", 20, "Zacharias kam zu spät.", by)
    finish(started(night, "standings"))
    table = Table(first.lists.first())
    table.correct(1, "3g3", "Nach dem Abschluss nachgerechnet", by)
    cash.collect_all(night, cash.cash_sheet(night).owed, staff.desk)
    make_anonymous(leaver)
    merge_players(members[0], double, by)

    five = new_event("Fünfertisch", date(2026, 12, 4), members[:5], season=season, rule_book="isko-1999")
    finish(started(five, "season"))
    publish_series(seat_series(five, by), by)

    planned = new_event("Geplanter Abend", date(2027, 2, 5), members[:8], season=season, planned_series=3)
    wishes.pin(planned.entries.first(), 1, by)
    wishes.keep_apart(planned, members[1], members[2], by)
    wishes.set_mixing(planned, True)
    seat_series(planned, by, "plan")

    booked = new_event("Nur Geld", date(2027, 3, 5), members[:2])
    cash.pay(booked.entries.first(), 7000, 0, by)


def preisskat(members):
    by = staff.director
    event = new_event("Preisskat", date(2026, 10, 3), members[:16], Preset.PREISSKAT, planned_series=3)
    entries = list(event.entries.all())
    amounts = {"entry": 1200, "youth_entry": 400, "team": 200, "tandem": 100, "mixed": 150, "passed": 20}
    set_fees(event, by, second_from=2, third_from=3, third_loss=200, passed_from=1, **amounts)
    for kind, name, own, substitute in [
        ("team", "Die Asse", entries[:4], entries[4]),
        ("team", "Die Luschen", entries[5:8], None),
        ("tandem", "", entries[8:10], None),
        ("tandem", "Zwei Buben", entries[10:12], None),
        ("mixed", "", entries[:2], None),
    ]:
        save_team(Team(event=event, kind=kind), name, own, substitute, by)
    for name, kind, more in [
        ("Damen", "women", {}),
        ("Senioren", "age", {"age_from": 70}),
        ("Jugend", "age", {"age_under": 18}),
        ("Beste Serie", "best-series", {}),
        ("Tischpunkte", "table-points", {}),
        ("Vormittag", "everyone", {"only_series": [1, 2]}),
    ]:
        save_side_ranking(SideRanking(event=event), by, name=name, kind=kind, **more)
    announce(event, "Mittagessen um 13 Uhr", by)

    finish(started(event))
    penalise(entries[0], "warning", 0, "Zu laut", by)
    penalise(entries[1], "points", 50, "Karten geworfen", by)
    revoke_penalty(penalise(entries[2], "points", 100, "Verwechselt", by), by)
    revoke_penalty(penalise(entries[3], "exclusion", 0, "Auch verwechselt", by), by)
    penalise(entries[15], "exclusion", 0, "Karten gezinkt", by)
    withdraw(entries[14], by)
    (late,) = enter_players(event, [members[16]], by)
    penalise(late, "points", 30, "Erst zur zweiten Serie gekommen", by)
    finish(started(event, "standings"))
    make_cut(event, 8, by)
    finish(started(event, "standings"))

    cash.pay(entries[0], 2000, 0, staff.desk)
    cash.pay(entries[0], -300, 2000, by)
    cash.pay(entries[1], 500, 0, staff.desk)
    cash.pay(entries[2], 5000, 0, staff.former)
    for kind, cents, note in [
        ("float", 5000, ""),
        ("income", 1250, "Kuchen"),
        ("expense", 899, "Kartenspiele"),
        ("pot-added", 3000, "Sparkasse"),
        ("pot-kept", 1000, "Saalmiete"),
        ("counted", 9000, ""),
    ]:
        cash.book_item(event, kind, cents, note, by)
    prize_plan.propose_prizes(event, 4, 500, ["Schinken"], by)
    awards = prizes.awards(event)
    for award in (each for each in awards if each.prize.place == 1 or each.prize.gift):
        prizes.hand_over(award.prize, award.holder.token, by)
    # A penalty after the ceremony leaves the first prize with someone who no longer stands first.
    penalise(event.entries.get(pk=awards[0].holder.entry_id), "points", 900, "Nach der Ehrung bemerkt", by)


def online_evening(members):
    series = started(new_event("Online-Abend", date(2026, 11, 20), members[:6], Preset.ONLINE))
    Table(series.lists.first()).play_facts(
        game="hearts",
        matadors=2,
        ending="declarer_left",
        declarer_points=35,
        declarer_tricks=2,
        defender_points=40,
        defender_tricks=3,
    )
    finish(series)


def league(members):
    by, names = staff.director, ["Buben I", "Buben II", "Grand Hand", "Null ouvert"]
    made = fixtures.save_league(League(club=staff.club, name="Kreisliga", match_days=3, series_a_day=2), names)
    squads = {team: members[20 + 5 * n : 25 + 5 * n] for n, team in enumerate(made.teams.all())}
    for team, squad in squads.items():
        for player in squad:
            fixtures.add_to_squad(team, player)
    hosted, typed, _to_come = made.matches.all()
    event = fixtures.host_match(hosted, date(2026, 9, 12), by)
    event.rounds = 2
    event.save(update_fields=["rounds"])
    series = started(event)
    seat = series.seats.get(entry__player=members[20])
    people.name_stand_in(seat.game_list, seat.number, members[24], 5, by)
    finish(series)
    set_lineups(event, {team: squad[1:] if members[25] in squad else squad[:4] for team, squad in squads.items()}, by)
    finish(started(event))
    sums = [[4100, 3900], [4100, 4350], [3720, None], [None, None]]
    fixtures.type_sums(typed, {team.pk: own for team, own in zip(squads, sums, strict=True)})


def latecomer(members):
    season = create_season(staff.club, "Widersprüche")
    event = new_event("Widersprüche: Nachzügler", date(2026, 8, 7), members[:3], season=season)
    finish(started(event))
    (late,) = enter_players(event, [members[3]], staff.director)
    penalise(late, "points", 100, "Zu spät", staff.director)
    finish(started(event))


def appoint(name, username, **roles):
    user = User.objects.filter(username=username).first() or User.objects.create_user(username, password=PASSWORD)
    return accounts.add_official(staff.club, name=name, user=user, **roles)


def found(name, director, username, count):
    staff.director = accounts.found_club(name, director, User.objects.create_user(username, password=PASSWORD))
    staff.club = staff.director.club
    accounts.change_club(staff.club, legal_notice=f"{name} e. V., Marktplatz 1", privacy_text="Wir speichern Punkte.")
    staff.club.refresh_from_db()
    return [
        staff.club.players.create(
            first_name=FIRST_NAMES[n % 12],
            last_name=LAST_NAMES[(n + n // 36) % 9],
            sex="fm"[n % 2],
            birth_date=date(2012 if n == 5 else 1940 + n % 40, n % 12 + 1, 9) if n % 7 else None,
            # Said outright for the minor, whose public name would otherwise change when he comes of age.
            first_name_only=True if n == 5 else None,
            home_club=["", name, "Herz Dame"][n % 3],
            member_number=str(1000 + n),
            listed=n == 0,
        )
        for n in range(count)
    ]


def first_club():
    members = found("Reizende Buben", "Helga Hartmann", "helga", 88)
    staff.desk = appoint("Dora Dietz", "dora", is_scorekeeper=True)
    staff.referee = appoint("Rudi Richter", "rudi", is_referee=True, player=members[87])
    staff.second_referee = appoint("Sabine Sander", "sabine", is_referee=True)
    staff.former = appoint("Fritz Früher", "fritz", is_scorekeeper=True)
    for make in (past_years, club_nights, preisskat, online_evening, league, latecomer):
        make(members)
    accounts.revoke_access(staff.former)
    notes = {name: play_scenes(name, date(2027, 1, day), members) for day, name in enumerate(scenes, 1)}
    start_job(staff.director, "Rangliste", print_order, event_id=1, kind="ranking", origin=None)
    invited = accounts.add_official(staff.club, name="Nina Neu", is_scorekeeper=True)
    links = {invited.name: accounts.issue_link(invited), "rudi": accounts.reset_link("rudi")}
    return club_record("reizende-buben", [staff.director, staff.desk, staff.referee], notes, links)


def second_club():
    members = found("Herz Dame", "Walter Wolf", "walter", 7)
    staff.referee = appoint("Rudi Richter", "rudi", is_referee=True)
    staff.desk = staff.director
    season = create_season(staff.club, "Wintercup", min_series=3, shortfall="zeros")
    series = started(event := new_event("Dienstagsrunde", date(2026, 12, 1), members, season=season))
    four, three = (Table(series.lists.get(size=size)) for size in (4, 3))
    four.play(*EIGHT[:4])
    four.correct(2, "3g3", "Mit dreien", staff.director)
    appealed(four.ruled(1, loses()), UPHOLDS)
    three.sums(["1h1", "2g2", "3p1v", "0", "1n", "2kr1"], size=3)
    four.play_out()
    close_series(series, staff.director)
    cash.pay(event.entries.first(), 500, 0, staff.director)
    Table(started(event, "standings").lists.get(size=4)).play(*EIGHT[:2])
    # The stick is missing, so this also leaves a failure on record.
    BackupPlan.objects.create(club=staff.club, second_folder="E:\\")
    backups.back_up(staff.club, backups.Occasion.BY_HAND)
    return club_record("herz-dame", [staff.director], {}, {})


def club_record(file, officials, notes, links):
    logins = [
        {"name": each.name, "username": each.user.username, "password": PASSWORD, "token": issue_token(each, "Skript")}
        for each in officials
    ]
    access = {f"/access/{token}/": [word] for word, token in links.items()}
    return staff.club, {"archive": f"{file}.vorhand", "logins": logins, "access_links": access, "notes": notes}


# Writing it down


def check_complete():
    models = [m for app in ("tournaments", "rulings") for m in apps.get_app_config(app).get_models(True)]
    assert not [model for model in models if not model.objects.exists()]
    assert set(Decision.objects.values_list("action", flat=True)) == set(Action.values) - {Action.UPHOLD}
    assert set(Decision.objects.values_list("level", flat=True)) == set(Level.values)


def sheet_paths(club):
    for season in club.seasons.all():
        yield from (f"/s/{season.key}/?part={part}" for part in range(len(season.series_tables) + 1))
        yield f"/s/{season.key}/results/"
    for each in club.leagues.all():
        yield f"/l/{each.key}/"
        yield from (f"/l/{each.key}/{match.day}/{match.group}/" for match in each.matches.all())


def links(club):
    """Each with words that its page shows."""
    found = {f"/legal/{club.key}/": [club.legal_notice, club.privacy_text]}
    found |= {f"/s/{each.key}/": [each.name] for each in club.seasons.all()}
    found |= {f"/l/{each.key}/": [each.name] for each in club.leagues.all()}
    found |= {f"/p/{each.key}/": [each.shown_name] for each in club.players.order_by("pk")[:2]}
    for event in club.events.all():
        first = event.entries.first()
        found[f"/e/{event.key}/"] = [event.name]
        found[f"/e/{event.key}/players/{first.start_number}/"] = [first.player.shown_name]
    for game_list in GameList.objects.filter(series__event__club=club).exclude(series__state="draft"):
        others = [each.player.shown_name for each in game_list.occupants.all()]
        if game_list.table == 1 or others:
            path = f"/e/{game_list.series.event.key}/lists/{game_list.series.number}/{game_list.table}/"
            found[path] = [seat.entry.player.shown_name for seat in game_list.seats.all()] + others
        if game_list.table == 1:
            found[f"/t/{game_list.code}/"] = ["Tisch 1"]
        found |= {
            f"/t/{game_list.code}/cases/{case.uid}/": [each.text for each in case.decisions.exclude(text="")]
            for case in game_list.cases.filter(game_list__series__event__name="Urteile")
        }
    return found


def links_with_ids(club):
    """These survive an upgrade, but not a restore, which numbers all rows anew."""
    found = {}
    for event in club.events.all():
        found |= {f"/e/{event.key}/sides/{side.pk}/": [side.name] for side in event.side_rankings.all()}
        for game in Game.objects.filter(game_list__series__event=event, state="scored").order_by("-pk")[:2]:
            found[f"/e/{event.key}/games/{game.pk}/"] = [in_words(game)["game"]]
        if event.season and (seat := event.series.first().seats.first()) and event.series.first().closed_at:
            found[f"/s/{event.season.key}/players/{seat.entry.player_id}/"] = [seat.entry.player.shown_name]
    return found


def in_words(line):
    if line.state != "scored":
        return {}
    return {"game": describe(line.facts).render(str), "score": str(line.score).replace("-", "−")}


def histories(club):
    """By the game's page: each earlier version, with who changed it and why."""
    games = Game.objects.filter(game_list__series__event__club=club, corrections__gt=0).order_by("pk")
    return {
        f"/t/{game.game_list.code}/games/{game.uid}/": [
            in_words(each) | {"by": each.by.name if each.by else "am Tisch", "reason": each.reason}
            for each in game.revisions.all()
        ]
        for game in games
    }


def log_lines(reader, event):
    row = r'<tr><td>.*?"soft">(.*?)</span></td>\s*<td>(?:<b>(.*?):</b>)?(.*?)(?:<br>(.*?))?</td></tr>'
    found = re.findall(row, "".join(reader.log_pages(event.pk)), re.S)
    assert len(found) == event.log.count()
    names = ("by", "player", "what", "note")
    return [{name: words(part) for name, part in zip(names, line, strict=True) if part} for line in found]


def reader_for(server, login):
    visitor = Visitor(server)
    visitor.post("/login/", username=login["username"], password=login["password"])
    return Reader(visitor, login["token"])


def shown(server, club, record):
    reader = reader_for(server, record["logins"][0])
    contradicted = club.seasons.filter(name="Widersprüche").values_list("key", flat=True)
    paths = list(sheet_paths(club))
    apart = [path for path in paths if path.split("/")[2] in contradicted]
    return record | {
        "figures": reader.club([path for path in paths if path not in apart]),
        "contradicted_sheets": {path: reader.sheet(path) for path in apart},
        "links": links(club),
        "links_with_ids": links_with_ids(club),
        "histories": histories(club),
        "logs": {event.name: log_lines(reader, event) for event in club.events.all()},
    }


def tap_offline(browser, server, code):
    """Game 2 reaches the server. Its undo and all that follows stay on the phone."""
    page = browser.new_context(locale="de-DE", viewport={"width": 360, "height": 740}).new_page()
    page.goto(f"http://127.0.0.1:{server.port}/t/{code}/")
    phone.enter(page, 3, "spades", 1)
    phone.expect_saved(page, 2)
    eventually(lambda: page.evaluate("JSON.parse(Object.values(localStorage)[0]).waiting.length") == 0)
    page.context.set_offline(True)
    for step in (
        lambda: phone.tap(page, "Rückgängig"),
        lambda: phone.enter(page, 4, "grand", 2),
        lambda: phone.enter(page, 1, "clubs", -1, won=False),
        lambda: page.click("#call"),
        lambda: page.click("#passed"),
        lambda: phone.enter(page, 3, "null"),
        lambda: phone.tap(page, "Rückgängig"),
        lambda: phone.enter(page, 4, "hearts", 2, hand=True),
    ):
        page.wait_for_timeout(900)  # the page ignores what looks like a double tap
        step()
    page.wait_for_timeout(900)
    return page, {"code": code, "storage": page.evaluate("({...localStorage})")}


def reconnect(page, record, reader):
    sent = record["requests"] = []

    def note(response):
        if (request := response.request).method != "GET":
            path, body = urlsplit(request.url).path, request.post_data
            sent.append({"method": request.method, "path": path, "body": body, "status": response.status})

    page.on("response", note)
    page.context.set_offline(False)
    expect(page.locator("#saved")).to_contain_text("Spiel 6 gespeichert", timeout=15_000)
    record["afterwards"] = reader.game_list(record["code"])


def store_database():
    copy = settings.DATA_DIR / "copy.sqlite3"
    with closing(sqlite3.connect(settings.DATABASES["default"]["NAME"])) as database:
        database.execute("VACUUM INTO ?", [str(copy)])
    (HERE / "database.sqlite3.gz").write_bytes(gzip.compress(copy.read_bytes(), mtime=0))


def store_json(name, value):
    """One row a line keeps the file short and its differences readable."""

    def dump(value, indent):
        flat = json.dumps(value, ensure_ascii=False)
        inner = value.values() if isinstance(value, dict) else value if isinstance(value, list) else ()
        if len(flat) < 100 or (len(flat) < 400 and not all(isinstance(each, dict) for each in inner)) or not inner:
            return flat
        if isinstance(value, list):
            lines, brackets = [dump(each, f"{indent} ") for each in value], "[]"
        else:
            lines, brackets = [f"{dump(key, '')}: {dump(each, f'{indent} ')}" for key, each in value.items()], "{}"
        return brackets[0] + ",".join(f"\n{indent} {line}" for line in lines) + f"\n{indent}{brackets[1]}"

    (HERE / name).write_text(dump(value, "") + "\n", encoding="utf-8")


def main():
    assert not settings.DATABASES["default"]["NAME"].exists(), "VORHAND_DATA must name an empty folder"
    os.environ["DJANGO_ALLOW_ASYNC_UNSAFE"] = "1"  # Django takes Playwright's event loop for async code
    settings.CELERY_TASK_ALWAYS_EAGER = True
    translation.activate("de")
    call_command("migrate", verbosity=0)
    clubs = [first_club(), second_club()]
    # Otherwise the links would expire, and with them the test.
    AccessLink.objects.update(expires_at=datetime(2100, 1, 1, tzinfo=UTC))
    check_complete()
    codes = list(GameList.objects.filter(series__event__name="Handys").values_list("code", flat=True))
    server = Installation(settings.DATA_DIR / "server", VORHAND_DATA=str(settings.DATA_DIR))
    with server, sync_playwright() as playwright:
        server.start()
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=["--no-proxy-server"])
        phones = [tap_offline(browser, server, code) for code in codes]
        store_database()
        for club, record in clubs:
            with (HERE / record["archive"]).open("wb") as file:
                export_club(club, file)
        store_json("figures.json", {club.name: shown(server, club, record) for club, record in clubs})
        reader = reader_for(server, clubs[0][1]["logins"][0])
        for page, record in phones:
            reconnect(page, record, reader)
        store_json("phones.json", [record for _page, record in phones])
