"""The same pages serve an official, who comes by login, and a table, which comes by its code."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property, wraps
from typing import Any
from uuid import UUID

from django.db.models import Q
from django.http import Http404, HttpResponse
from django.urls import reverse
from django.utils.translation import gettext as _

from tournaments.core.ledger import Ledger, ledger_of
from tournaments.core.rights import DESK, REFEREE
from tournaments.lists.locks import title, why_locked
from tournaments.models import Game, GameList, Official, Role
from tournaments.web.access import Request, View, for_officials, list_by_code


@dataclass
class Visit:
    game_list: GameList
    by: Official | None

    @cached_property
    def ledger(self) -> Ledger:
        return ledger_of(self.game_list, to_show=True)

    @property
    def list_url(self) -> str:
        return reverse("list", args=[self.game_list.pk]) if self.by else reverse("table", args=[self.game_list.code])

    @property
    def insert_url(self) -> str:
        if self.by:
            return reverse("insert-game", args=[self.game_list.pk])
        return reverse("table-insert-game", args=[self.game_list.code])

    def url(self, name: str, game: Game) -> str:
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
        players = {seat.number: seat.entry.player for seat in self.ledger.seats}
        players |= {each.seat: each.player for each in self.ledger.occupants if each.covers(each.seat, number)}
        return {seat: str(player) if self.by else player.shown_name for seat, player in players.items()}

    def form_options(self, number: int, barred: list[int]) -> dict[str, Any]:
        names, players = self.names(number), self.game_list.rota.deal(number).players
        return {
            "book": self.game_list.series.event.rule_book,
            "declarers": {seat: f"{seat} · {names[seat]}" for seat in sorted(players) if seat not in barred},
            "readings": bool(self.by and self.by.acts_as(*REFEREE)),
        }

    @property
    def context(self) -> dict[str, Any]:
        frame = "event.html" if self.by else "base.html"
        return {"visit": self, "event": self.game_list.series.event, "place": title(self.game_list), "frame": frame}


GamePage = Callable[[Request, Visit, Game], HttpResponse]
ListPage = Callable[[Request, Visit], HttpResponse]


def official_game(page: GamePage, roles: tuple[Role, ...]) -> View:
    @for_officials(Game, roles)
    @wraps(page)
    def view(request: Request, game: Game) -> HttpResponse:
        return page(request, Visit(game.game_list, request.official), game)

    return view


def table_game(page: GamePage) -> View:
    @wraps(page)
    def view(request: Request, code: str, uid: UUID) -> HttpResponse:
        game_list = list_by_code(code)
        # Filling an open line gives it a new id, and links to the old one must go on working.
        game = game_list.games.filter(Q(uid=uid) | Q(revisions__uid=uid)).first()
        if game is None:
            raise Http404
        return page(request, Visit(game_list, None), game)

    return view


def official_list(page: ListPage) -> View:
    @for_officials(GameList, DESK)
    @wraps(page)
    def view(request: Request, game_list: GameList) -> HttpResponse:
        return page(request, Visit(game_list, request.official))

    return view


def table_list(page: ListPage) -> View:
    @wraps(page)
    def view(request: Request, code: str) -> HttpResponse:
        return page(request, Visit(list_by_code(code), None))

    return view
