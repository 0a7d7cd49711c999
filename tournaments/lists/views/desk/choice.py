"""Paper sums beside the games that they cover, and rulings on them: the desk says what counts."""

from dataclasses import dataclass

from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from tournaments.core.ledger import Ledger, Totals, ledger_of
from tournaments.core.rights import DESK
from tournaments.lists.paper.rulings import tick_off
from tournaments.lists.paper.sums import uphold_footer, withdraw_footer
from tournaments.lists.views.desk.overview import list_context
from tournaments.models import Footer, Game, GameList
from tournaments.web.access import Request, for_officials
from tournaments.web.jinja import url
from tournaments.web.pages import attempt


@dataclass
class Rivals:
    footer: Footer
    games: list[Game]
    by_paper: Totals
    by_games: Totals

    @property
    def late(self) -> bool:
        return any(game.entered_at > self.footer.at for game in self.games)


@for_officials(GameList, DESK)
def choice(request: Request, game_list: GameList) -> HttpResponse:
    ledger = ledger_of(game_list, to_show=True)
    if request.method == "POST":
        return _tick_off(request, game_list)
    if not ledger.footers and not game_list.paper_rulings.exists():
        return redirect("list", game_list.pk)
    rivals = [_rivals(ledger, footer) for footer in sorted(ledger.footers, key=lambda each: each.first_game)]
    return render(request, "lists/desk/choice.html", list_context(request, ledger) | {"rivals": rivals})


def _tick_off(request: Request, game_list: GameList) -> HttpResponse:
    seen = [each for each in game_list.paper_rulings.all() if str(each.pk) == request.POST.get("ruling")]
    then = url("desk", game_list.series.event_id, series=game_list.series.number)
    return attempt(request, lambda: tick_off(game_list, seen, request.official), then)


def _rivals(ledger: Ledger, footer: Footer) -> Rivals:
    games = [game for game in ledger.games if footer.covers(game.number or 0)]
    by_paper = Ledger(ledger.game_list, ledger.seats, [], [footer], ledger.occupants)
    by_games = Ledger(ledger.game_list, ledger.seats, games, [], ledger.occupants)
    return Rivals(footer, games, by_paper.totals(), by_games.totals())


@require_POST
@for_officials(Footer, DESK)
def withdraw(request: Request, footer: Footer) -> HttpResponse:
    done = _("Die Summen sind zurückgenommen. Es zählen die einzelnen Spiele.")
    then = url("desk-codes", footer.game_list_id)
    return attempt(request, lambda: withdraw_footer(footer, request.official), then, done)


@require_POST
@for_officials(Footer, DESK)
def uphold(request: Request, footer: Footer) -> HttpResponse:
    series = footer.game_list.series
    then = url("desk", series.event_id, series=series.number)
    return attempt(request, lambda: uphold_footer(footer, request.official), then, _("Es zählt das Papier."))
