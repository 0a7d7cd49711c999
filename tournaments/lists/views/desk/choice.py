"""Paper sums beside the games that they cover."""

from dataclasses import dataclass, replace

from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from skat.rules.paper import Sums, Totals
from skat.rules.statements import Line
from skat.rules.tally.totals import on_paper_before, totals_of
from tournaments.core.ledger import Ledger, ledger_of
from tournaments.core.rights import DESK
from tournaments.lists.paper.sums import withdraw_sums
from tournaments.lists.views.desk.overview import list_context
from tournaments.models import GameList, PaperSums
from tournaments.web.access import Request, for_officials
from tournaments.web.jinja import url
from tournaments.web.pages import attempt


@dataclass
class Comparison:
    row: PaperSums
    games: list[Line]
    by_paper: Totals
    by_games: Totals


@require_safe
@for_officials(GameList, DESK)
def choice(request: Request, game_list: GameList) -> HttpResponse:
    ledger = ledger_of(game_list)
    if not ledger.sums:
        return redirect("list", game_list.pk)
    compared = [_compared(ledger, *pair) for pair in zip(ledger.paper_sums, ledger.sums, strict=True)]
    return render(request, "lists/desk/choice.html", list_context(request, ledger) | {"compared": compared})


def _compared(ledger: Ledger, row: PaperSums, sums: Sums) -> Comparison:
    games, own = (
        [line for line in ledger.games if line.number in sums.numbers],
        sums.own_part(on_paper_before(ledger, sums)),
    )
    by_paper, by_games = replace(ledger, lines=[], sums=[own]), replace(ledger, lines=games, sums=[])
    return Comparison(row, games, totals_of(by_paper), totals_of(by_games))


@require_POST
@for_officials(PaperSums, withdraw_sums)
def withdraw(request: Request, row: PaperSums) -> HttpResponse:
    done = _("Die Summen sind zurückgenommen. Es zählen die einzelnen Spiele.")
    return attempt(request, lambda: withdraw_sums(row, request.official), url("desk-codes", row.game_list_id), done)
