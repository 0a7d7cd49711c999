"""Cards to cut out: a table's QR code, and a player's start card."""

from collections.abc import Callable, Iterator, Sequence
from typing import TypeVar

from django.urls import reverse
from django.utils.translation import gettext as _

from tournaments.core.namesakes import tell_apart
from tournaments.exchange.pdf.paper import LONG_SIDE, SHORT_SIDE, Paper, Type
from tournaments.exchange.pdf.qr import draw_qr
from tournaments.lists.locks import title
from tournaments.models import Entry, Event, GameList
from tournaments.printouts.game_lists import table_address
from tournaments.seating.drawing import planned_places

Item = TypeVar("Item")
Progress = Callable[[int, int], None]
EDGE, PADDING = 8.0, 5.0
WIDTH = (SHORT_SIDE - 2 * EDGE) / 2
ROOM = WIDTH - 2 * PADDING
SERIES_ROW, START_HEAD = 6.5, 33.0
TEXT, SMALL = Type(11), Type(8.5)


def _cards(
    paper: Paper, items: Sequence[Item], least_height: float, progress: Progress
) -> Iterator[tuple[Item, float, float]]:
    """Each item with the corner of its card, inside the padding."""
    rows = int((LONG_SIDE - 2 * EDGE) // least_height)
    height = (LONG_SIDE - 2 * EDGE) / rows
    for index, item in enumerate(items):
        row, column = divmod(index % (2 * rows), 2)
        if index and not row + column:
            paper.turn()
            progress(index, len(items))
        x, y = EDGE + column * WIDTH, EDGE + row * height
        paper.frame(x, y, WIDTH, height, 0.2)
        yield item, x + PADDING, y + PADDING


def table_cards_pdf(event: Event, game_lists: Sequence[GameList], origin: str | None, progress: Progress) -> bytes:
    """`game_lists` come with their seats and players."""
    paper, side = Paper(event.name), 34.0
    tell_apart(seat.entry for game_list in game_lists for seat in game_list.seats.all())
    for game_list, x, y in _cards(paper, game_lists, 70, progress):
        paper.write(x, y + 5, title(game_list).render(_), Type(19, bold=True), room=ROOM)
        paper.write(x, y + 10.5, event.name, TEXT, room=ROOM)
        for seat in game_list.seats.all():
            name = f"{seat.number}. {seat.entry.player}"
            paper.write(x, y + 13 + 7 * seat.number, name, Type(12), room=ROOM - side - 4)
        if origin:
            address = table_address(origin, game_list)
            draw_qr(paper, x + ROOM - side, y + 15, side, address)
            paper.write(x, y + 56, _("Platz 1 scannt den Code und führt die Liste am Handy."), Type(10), room=ROOM)
            paper.write(x, y + 60.5, address, SMALL, room=ROOM)
    return paper.pdf()


def start_cards_pdf(event: Event, entries: Sequence[Entry], origin: str | None, progress: Progress) -> bytes:
    """Places that are not known yet are left to be written in."""
    paper, places, side = Paper(event.name), planned_places(event), 19.0
    series = max([event.planned_series, *(max(known, default=0) for known in places.values())])
    for entry, x, y in _cards(paper, entries, START_HEAD + (series + 1) * SERIES_ROW + PADDING, progress):
        room = ROOM - side - 3
        paper.write(x, y + 2.5, event.name, Type(10), room=room)
        paper.write(x, y + 9.5, str(entry.player), Type(16, bold=True), room=room)
        paper.write(x, y + 14.5, entry.player.home_club, Type(10), room=room)
        paper.write(x, y + 21, _("Startkarte Nr. %(number)s") % {"number": entry.start_number}, Type(12, bold=True))
        if origin:
            address = origin + reverse("card-page", args=[entry.code])
            draw_qr(paper, x + ROOM - side, y, side, address)
            paper.write(x + ROOM - side / 2, y + side + 4.5, _("Mein Stand"), SMALL, "centre")
        _places(paper, x, y + START_HEAD - PADDING - 2, series, places.get(entry.pk, {}))
    return paper.pdf()


def _places(paper: Paper, x: float, y: float, series: int, known: dict[int, tuple[int, int]]) -> None:
    headings = _("Serie"), _("Tisch"), _("Platz"), _("Punkte")
    width = ROOM / len(headings)
    for row, cells in enumerate([headings, *((n, *known.get(n, ())) for n in range(1, series + 1))]):
        paper.frame(x, y + row * SERIES_ROW, ROOM, SERIES_ROW)
        for column, cell in enumerate(cells):
            type_ = Type(13, bold=True) if row and column else TEXT
            paper.write(x + (column + 0.5) * width, y + row * SERIES_ROW + 4.7, str(cell), type_, "centre")
    for column in range(1, len(headings)):
        paper.rule(x + column * width, y, x + column * width, y + (series + 1) * SERIES_ROW)
