"""Reads a game list, and holds every line against the rules."""

import json
from collections.abc import Sequence
from dataclasses import dataclass

from django.utils.translation import gettext as _

from skat.rules.facts import Book, Ending, Facts
from skat.rules.house import BY_THE_BOOK, House
from skat.rules.judge import judge
from skat.rules.lists import Deal, Rota
from skat.rules.statements import Line, Statement
from skat.rules.stored import stored_facts
from skat.rules.tally.scoresheet import Scoresheet
from skat.rules.verdict import Status, Verdict
from tournaments.exchange.reading.limits import MAX_ROWS
from tournaments.exchange.reading.problems import FileRefused, each_row, in_row
from tournaments.exchange.reading.row import Row
from tournaments.exchange.reading.table import Table, read_table
from tournaments.exchange.reading.values import keyword, vocabulary
from tournaments.lists.sheets.game_facts import read_facts, written_result, written_score
from tournaments.lists.sheets.game_words import HEADINGS

KEYS = vocabulary(HEADINGS)


@dataclass(frozen=True)
class ListedGame:
    row: int
    number: int
    deal: Deal
    declarer: int | None
    facts: Facts
    verdict: Verdict

    @property
    def statement(self) -> Statement:
        return Statement(self.verdict.status, self.declarer, self.verdict.score, json.dumps(stored_facts(self.facts)))


@dataclass(frozen=True)
class Place:
    """A row, and the number of the game that it holds."""

    number: int
    source: Row

    @property
    def row(self) -> int:
        return self.source.row


def read_game_list(
    data: bytes, rota: Rota, book: Book = Book.ISKO_2018, house: House = BY_THE_BOOK
) -> tuple[list[ListedGame], list[str]]:
    """The games in their order, and notes for whoever checks them."""
    expected = _("Erwartet werden „Nr“, „Platz“, „Spiel“, „Spitzen“ und „Ergebnis“ oder „Wert“.")
    table = read_table(data, lambda heading: KEYS.get(keyword(heading)), expected)
    if not table.headings.keys() & {"declarer", "player"}:
        raise FileRefused(_("Die Spalte „Platz“ mit dem Platz des Alleinspielers fehlt."), expected)
    if not table.headings.keys() & {"game", "base_value"}:
        raise FileRefused(_("Die Spalte „Spiel“ mit der Spielart fehlt."), expected)
    games = each_row(_in_order(table), lambda place: _game(place, rota.deal(place.number), book, house.of_a_game))
    return games, table.notes


def scoresheet_of(games: Sequence[ListedGame], seats: int, house: House = BY_THE_BOOK) -> Scoresheet:
    lines = [Line(game.row, game.number, game.deal).after(game.statement) for game in games]
    return Scoresheet(Rota(seats, rounds=0), lines, house=house)


def _in_order(table: Table) -> list[Place]:
    # A form has numbered lines to spare.
    rows = [row for row in table.rows if any(text for key, text in row.cells.items() if key != "number")]
    if not rows:
        raise FileRefused(_("Die Liste enthält kein Spiel."))
    if not any(table.column("number")):
        return [Place(number, row) for number, row in enumerate(rows, 1)]
    places = sorted(each_row(rows, _numbered), key=lambda place: place.number)
    for due, place in enumerate(places, 1):
        if place.number != due:
            raise FileRefused(_out_of_turn(place, due))
    return places


def _numbered(row: Row) -> Place:
    if (number := row.number("number", 1, MAX_ROWS)) is None:
        raise row.refusal("number", _("Jedes Spiel braucht seine Nummer."))
    return Place(number, row)


def _out_of_turn(place: Place, due: int) -> str:
    if place.number < due:
        return in_row(place.row, _("Die Nummer %(number)s kommt zweimal vor.") % {"number": place.number})
    gap = _("Davor fehlt Spiel %(number)s. Auch ein eingepasstes Spiel braucht eine Zeile mit „eingepasst“.")
    return in_row(place.row, gap % {"number": due})


def _game(place: Place, deal: Deal, book: Book, house: House) -> ListedGame:
    facts = read_facts(place.source, book, house)
    verdict = judge(facts)
    if verdict.status in (Status.INVALID, Status.CONTINUES):
        causes = [error.text for error in verdict.errors] or [reason.text for reason in verdict.reasons]
        raise FileRefused(*(cause.render(_) for cause in causes))
    _check_written(place.source, verdict)
    declarer = None if facts.ending is Ending.PASSED else _declarer(place, deal, facts)
    return ListedGame(place.row, place.number, deal, declarer, facts, verdict)


def _check_written(row: Row, verdict: Verdict) -> None:
    written = written_score(row)
    values = {"written": written, "score": verdict.score, "why": verdict.calculation and verdict.calculation.render(_)}
    if written is not None and written != verdict.score:
        problem = _("Notiert ist der Wert %(written)s, nach den Regeln sind es %(score)s.") % values
        raise FileRefused(f"{problem} {values['why'] or ''}".strip())
    if verdict.status is Status.SCORED and not verdict.overbid and written_result(row) not in (None, verdict.won):
        raise FileRefused(_("Das notierte Ergebnis passt nicht: Nach den Regeln zählt das Spiel %(score)s.") % values)


def _declarer(place: Place, deal: Deal, facts: Facts) -> int:
    key = "declarer" if "declarer" in place.source.headings else "player"
    seat = place.source.number(key, 1, deal.columns)
    if seat is None and facts.ending is Ending.RAMSCH:
        raise place.source.refusal(key, _("Bitte geben Sie an, für wen der Ramsch angeschrieben wird."))
    if seat is None:
        raise place.source.refusal(key, _("Hier gehört der Platz des Alleinspielers hin."))
    if seat in facts.tied_with:
        raise FileRefused(_("Beim Gleichstand ist ein Spieler doppelt genannt."))
    for each in (seat, *facts.tied_with):
        _check_holds_cards(each, place, deal)
    return seat


def _check_holds_cards(seat: int, place: Place, deal: Deal) -> None:
    if seat > deal.columns:
        raise FileRefused(_("Platz %(seat)s hatte in diesem Ramsch keine Karten.") % {"seat": seat})
    if seat not in deal.seats:
        problem = _("Platz %(seat)s ist vor Spiel %(number)s gegangen.")
        raise FileRefused(problem % {"seat": seat, "number": place.number})
    if seat not in deal.players:
        problem = _("Platz %(seat)s setzt in Spiel %(number)s aus, denn Platz %(dealer)s gibt. Stimmt die Tischgröße?")
        raise FileRefused(problem % {"seat": seat, "number": place.number, "dealer": deal.dealer})
