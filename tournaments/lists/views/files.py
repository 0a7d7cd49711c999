"""A list as a file, in and out."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from django.http import HttpResponse
from django.utils.translation import gettext as _

from skat.rules.facts import Book
from skat.rules.names import describe
from skat.rules.phrases import signed
from tournaments.core.figures import marked
from tournaments.core.ledger import ledger_of
from tournaments.core.rights import ANY_OFFICIAL
from tournaments.exchange.downloads import sheet_response
from tournaments.exchange.import_page import FileForm, Outcome, Store, import_page
from tournaments.exchange.sheet import Cell, Sheet
from tournaments.lists.sheets.importing import import_games
from tournaments.lists.sheets.reading import ListedGame, read_game_list
from tournaments.lists.sheets.writing import list_sheet
from tournaments.models import GameList, Official
from tournaments.web.access import Request, for_officials
from tournaments.web.jinja import url
from tournaments.web.pages import bound


@for_officials(GameList, ANY_OFFICIAL)
def export_list(request: Request, game_list: GameList) -> HttpResponse:
    return sheet_response(list_sheet(game_list), request.GET.get("format", "xlsx"))


@for_officials(GameList, import_games)
def games(request: Request, game_list: GameList) -> HttpResponse:
    event = game_list.series.event

    def read(data: dict[str, Any]) -> Store:
        listed = read_game_list(data["file"], game_list.rota, Book(event.rule_book), event.house)
        return partial(_store_games, game_list, request.official, *listed)

    return import_page(request, bound(FileForm, request), read, "lists/import.html", event=event, game_list=game_list)


def _store_games(game_list: GameList, by: Official, listed: list[ListedGame], notes: list[str]) -> Outcome:
    added = import_games(game_list, listed, by)
    return Outcome(games_sheet(game_list, listed, len(added)), notes, url("list", game_list.pk))


def _named(game: ListedGame, names: dict[int, str]) -> str | None:
    return ", ".join(names[seat] for seat in (game.declarer, *game.facts.tied_with) if seat) or None


def games_sheet(game_list: GameList, games: Sequence[ListedGame], added: int) -> Sheet:
    ledger = ledger_of(game_list)
    seats, totals = ledger.seats, ledger.tally.totals
    names = {seat.number: str(seat.entry.player) for seat in seats}
    rows: list[list[Cell]] = [
        [game.number, _named(game, names), describe(game.facts).render(_), game.verdict.score] for game in games
    ]
    title = _("Spiele: %(new)s neu, %(same)s schon auf der Liste.") % {"new": added, "same": len(games) - added}
    afterwards = " · ".join(
        marked(f"{name}: {signed(totals[seat].total)}", seat in ledger.tally.provisional)
        for seat, name in names.items()
    )
    subtitle = _("Stand danach: %(totals)s") % {"totals": afterwards}
    return Sheet(title, [_("Nr."), _("Alleinspieler"), _("Spiel"), _("Wert")], rows, subtitle)
