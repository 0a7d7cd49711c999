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
from tournaments.lists.games import awaits_paper
from tournaments.lists.paper.sums import withdraw_sums
from tournaments.lists.views.desk.overview import list_context
from tournaments.models import GameList, PaperSums
from tournaments.web.access import Request, for_officials
from tournaments.web.jinja import url
from tournaments.web.pages import attempt


@dataclass
class Comparison:
    row: PaperSums
    first_game: int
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
    # A ruling on a paper list reaches the result through the sums, so it is no rival to them.
    games = [line for line in ledger.games if line.number in sums.numbers]
    rivals = games if any(line.standing.outcome and not awaits_paper(line) for line in games) else []
    carried = on_paper_before(ledger, sums)
    by_paper = totals_of(replace(ledger, lines=[], sums=[sums.own_part(carried)]))
    by_games = totals_of(replace(ledger, lines=rivals, sums=[]))
    if sums.carries_over:  # then the desk typed the figures with the earlier games in them
        for seat, total in carried.items():
            by_paper[seat].add(total)
            by_games[seat].add(total)
    return Comparison(row, 1 if sums.carries_over else sums.first_game, rivals, by_paper, by_games)


@require_POST
@for_officials(PaperSums, withdraw_sums)
def withdraw(request: Request, row: PaperSums) -> HttpResponse:
    done = _("Die Summen sind zurückgenommen. Es zählen die einzelnen Spiele.")
    return attempt(request, lambda: withdraw_sums(row, request.official), url("desk-codes", row.game_list_id), done)
