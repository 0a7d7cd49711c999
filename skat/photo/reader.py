"""From a photo to a list's games, each either sure or with a doubt."""

from collections.abc import Iterator, Mapping, Sequence

import numpy as np
from PIL import Image

from skat.photo.cells import Cell, StraightSheet
from skat.photo.doubts import SURE, doubts_about
from skat.photo.figures import EMPTY, Figure, read_cells
from skat.photo.footer import Footer
from skat.photo.forms import BASE, Form
from skat.photo.grid import find_grid
from skat.photo.lines import Line, Meaning, Slip
from skat.photo.notations import notations
from skat.photo.numbering import numbered_sheet
from skat.photo.reading import Band, Doubt, ReadGame, Reading, Unreadable, totals_after
from skat.photo.search import Found, NoGame, State, search
from skat.rules.facts import Book, Ending, Facts
from skat.rules.house import House
from skat.rules.lists import Rota
from skat.rules.phrases import phrase
from skat.rules.seat_totals import SeatTotal
from skat.rules.statements import Outcome

HEADINGS = 3.5  # lines high


def read_list(
    picture: Image.Image,
    forms: Sequence[Form],
    rota: Rota,
    book: Book,
    house: House,
    earlier: Mapping[int, Outcome] = {},
) -> tuple[Reading, Image.Image]:
    """Also gives the straightened sheet. A second sheet goes on from the `earlier` games, by their numbers."""
    photo, seats = np.asarray(picture), len(rota.seats)
    grid = find_grid(photo, [form for form in forms if form.seats >= seats])
    (sheet, first), form = numbered_sheet(photo, grid), grid.form
    rows = [read_cells(sheet, [Cell(row, column) for column in range(form.passed + 1)]) for row in range(sheet.lines)]
    before = _games_before(first, earlier)
    start = State(first, tuple(total.points for total in totals_after(before, rota, house).values()))
    allowed, footer = notations(book, house, form.house_ticks), Footer(sheet, seats)
    lines = [Line(figures, form, seats, allowed) for figures in rows]
    found = search(lines, rota, start, footer.fits)
    _check_legible(found, rows, form)
    _check_seats(rows, form, seats)
    if not any(isinstance(each.meaning, Meaning) for each in found):
        raise Unreadable(phrase("Auf dieser Liste steht kein Spiel. Bitte fotografieren Sie die ausgefüllte Liste."))
    dealt = {row: each for row, each in enumerate(found) if each.meaning not in (NoGame.STRUCK, NoGame.UNUSED)}
    games = [_game(each, sheet.band(row, row + 1)) for row, each in dealt.items()]
    totals = totals_after(before | {game.number: game.outcome for game in games}, rota, house)
    on_paper, below = _writers_totals(found, totals), sheet.band(sheet.lines, sheet.rows + 0.3)
    right = {seat: total.total for seat, total in totals.items()}
    about_footer = list(footer.doubts(on_paper, right))
    if about_footer or any(isinstance(each.meaning, Meaning) and Slip.SUM in each.meaning.slips for each in found):
        found = list(map(_if_sums_are_off, found, lines))
    doubts = list(_line_doubts(found, sheet, rota, games[-1].number))
    doubted = {doubt.number for doubt in doubts}
    reading = Reading(
        games=tuple(game.model_copy(update={"sure": game.number not in doubted}) for game in games),
        doubts=(*doubts, *(Doubt(number=None, cause=cause, text=text, band=below) for cause, text in about_footer)),
        written_totals=footer.written(on_paper, right),
        head=sheet.band(-HEADINGS, 0),
        footer=below,
    )
    return reading, Image.fromarray(sheet.picture)


def _writers_totals(found: list[Found], totals: dict[int, SeatTotal]) -> dict[int, int]:
    """What follows from his own running totals, with the mistakes in them."""
    points = {each.meaning.seat: each.meaning.after for each in found if isinstance(each.meaning, Meaning)}
    return {seat: total.total - total.points + points.get(seat, total.points) for seat, total in totals.items()}


def _if_sums_are_off(found: Found, line: Line) -> Found:
    """A line that only looks empty, under glare or a faint pen, may hold the game that is missing."""
    return found._replace(certainty=0) if found.meaning is NoGame.PASSED and not line.is_ticked_as_passed else found


def _check_seats(rows: list[list[Figure]], form: Form, seats: int) -> None:
    """A stroke through unused lines can look like a 1 or a 7, but not like a base value and a running total."""
    spare = [form.columns_of(seat).start for seat in range(seats + 1, form.seats + 1)]
    pairs = ((row[BASE].best, row[column].best) for row in rows for column in spare)
    if sum(all(isinstance(each, int) and abs(each) > 7 for each in pair) for pair in pairs) > 2:
        cause = phrase("Auf dieser Liste spielen mehr als %(seats)s. Bitte prüfen Sie den Tisch.", seats=seats)
        raise Unreadable(cause)


def _check_legible(found: list[Found], rows: list[list[Figure]], form: Form) -> None:
    """Where most lines are guessed, typing the list is quicker than checking it."""
    written = [row[column] for row in rows for column in (BASE, form.plus, form.minus) if row[column].best != EMPTY]
    games = [(each.meaning, each.certainty) for each in found if isinstance(each.meaning, Meaning)]
    is_faint = len(written) > 9 and sum(cell.is_clear for cell in written) < len(written) / 2
    if is_faint and sum(certainty >= SURE and not meaning.slips for meaning, certainty in games) <= len(games) / 3:
        raise Unreadable(
            phrase(
                "Das Foto ist zu unscharf oder die Schrift nicht zu lesen. "
                "Bitte gehen Sie näher heran und halten Sie ruhig, oder tippen Sie die Liste ein."
            )
        )


def _games_before(first: int, earlier: Mapping[int, Outcome]) -> dict[int, Outcome]:
    if any(number not in earlier for number in range(1, first)):
        cause = phrase(
            "Dieses Foto beginnt erst bei Spiel %(number)s. Bitte tragen Sie zuerst die Spiele davor ein.",
            number=first,
        )
        raise Unreadable(cause)
    return {number: earlier[number] for number in range(1, first)}


def _line_doubts(found: list[Found], sheet: StraightSheet, rota: Rota, last: int) -> Iterator[Doubt]:
    """One about a line that does not count goes to the game below it, or else to the last."""
    for row, each in enumerate(found):
        for cause, text in doubts_about(each, rota.deal(each.number)):
            yield Doubt(number=min(each.number, last), cause=cause, text=text, band=sheet.band(row, row + 1))


def _game(found: Found, band: Band) -> ReadGame:
    number, meaning = found.number, found.meaning
    if isinstance(meaning, NoGame):
        return ReadGame(number=number, declarer=None, facts=Facts(ending=Ending.PASSED), score=0, sure=False, band=band)
    game = meaning.game
    return ReadGame(number=number, declarer=meaning.seat, facts=game.facts, score=game.score, sure=False, band=band)
