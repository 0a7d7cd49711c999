"""The same pages serve an official, who comes by login, and a table, which comes by its code."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property, wraps
from typing import Any
from uuid import UUID

from django.http import Http404, HttpResponse
from django.urls import reverse
from django.utils.translation import gettext as _

from skat.rules.statements import Line
from tournaments.core.ledger import Ledger, ledger_of
from tournaments.core.rights import DESK, REFEREE, Right
from tournaments.lists.locks import title, why_locked
from tournaments.lists.renumbering import INSERT, rota_after
from tournaments.lists.rows import players_in
from tournaments.models import Game, GameList, Official
from tournaments.web.access import Request, View, for_officials, list_by_code


@dataclass
class Visit:
    game_list: GameList
    by: Official | None

    @cached_property
    def ledger(self) -> Ledger:
        return ledger_of(self.game_list)

    def line(self, game: Game) -> Line:
        line = self.ledger.line_with(game.pk)
        if not line.statements:  # only a paper list and a case know this game
            raise Http404
        return line

    def game(self, line: Line) -> Game:
        return self.game_list.games.get(pk=line.pk)

    @property
    def list_url(self) -> str:
        return reverse("list", args=[self.game_list.pk]) if self.by else reverse("table", args=[self.game_list.code])

    @property
    def insert_url(self) -> str:
        if self.by:
            return reverse("insert-game", args=[self.game_list.pk])
        return reverse("table-insert-game", args=[self.game_list.code])

    def url(self, name: str, game: Line) -> str:
        if self.by:
            return reverse(name, args=[game.pk])
        return reverse(f"table-{name}", args=[self.game_list.code, game.uid])

    @property
    def locked(self) -> str:
        """Why nothing can be changed by this visitor; empty if it can."""
        if self.by and not self.by.acts_as(*DESK):
            return _("Als Schiedsrichter ändern Sie ein Spiel über einen Streitfall.")
        return why_locked(self.game_list, self.by)

    def names(self, number: int) -> dict[int, str]:
        """Who sat where in that game."""
        players = players_in(self.ledger, number)
        return {seat: str(player) if self.by else player.shown_name for seat, player in players.items()}

    def form_options(self, number: int, barred: Sequence[int], *, inserted: bool = False) -> dict[str, Any]:
        rota = self.ledger.rota
        if inserted and self.ledger.line(number):
            rota = rota_after(rota, number, INSERT)
        names = self.names(number)
        hands = {seat: f"{seat} · {names[seat]}" for seat in sorted(rota.deal(number).players)}
        return {
            "book": self.game_list.series.event.rule_book,
            "house": self.ledger.house,
            "declarers": {seat: name for seat, name in hands.items() if seat not in barred},
            "hands": hands,
            "barred": {seat: names[seat] for seat in barred},
            "readings": bool(self.by and self.by.acts_as(*REFEREE)),
        }

    @property
    def context(self) -> dict[str, Any]:
        frame = "event.html" if self.by else "base.html"
        return {"visit": self, "event": self.game_list.series.event, "place": title(self.game_list), "frame": frame}


GamePage = Callable[[Request, Visit, Line], HttpResponse]
ListPage = Callable[[Request, Visit], HttpResponse]


def official_game(page: GamePage, right: Right) -> View:
    @for_officials(Game, right)
    @wraps(page)
    def view(request: Request, game: Game) -> HttpResponse:
        visit = Visit(game.game_list, request.official)
        return page(request, visit, visit.line(game))

    return view


def table_game(page: GamePage) -> View:
    @wraps(page)
    def view(request: Request, code: str, uid: UUID) -> HttpResponse:
        visit = Visit(list_by_code(code), None)
        if not (line := visit.ledger.line_once_called(uid)):
            raise Http404
        return page(request, visit, line)

    return view


def official_list(page: ListPage, right: Right) -> View:
    @for_officials(GameList, right)
    @wraps(page)
    def view(request: Request, game_list: GameList) -> HttpResponse:
        return page(request, Visit(game_list, request.official))

    return view


def table_list(page: ListPage) -> View:
    @wraps(page)
    def view(request: Request, code: str) -> HttpResponse:
        return page(request, Visit(list_by_code(code), None))

    return view
