"""A game of his table, as the holder of a start card may see it, and where he says that it is wrong."""

from typing import Any
from uuid import UUID

from django import forms
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext_lazy
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_http_methods

from skat.rules.names import ENDING_NAMES
from skat.rules.statements import Statement
from tournaments.core.ledger import ledger_of
from tournaments.lists.bars import named_verdict
from tournaments.lists.rows import names_at, rescored
from tournaments.models import Game, GameStatement
from tournaments.models.question import MAX_COMPLAINT
from tournaments.players.complaints import complain, complaints_of, why_no_complaint
from tournaments.players.running_list import what_it_brings
from tournaments.players.views.page import not_valid
from tournaments.players.views.visitors import by_card
from tournaments.web.jinja import url
from tournaments.web.pages import bound, form_page, having_seen


class ComplaintForm(forms.Form):
    text = forms.CharField(
        label=gettext_lazy("Was stimmt nicht? (freiwillig)"), max_length=MAX_COMPLAINT, required=False
    )


@csrf_exempt  # the code is the authority, and no cookie
@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
def page(request: HttpRequest, code: str, uid: UUID) -> HttpResponse:
    if not (visitor := by_card(code)):
        return not_valid(request)
    his_tables = Game.objects.filter(game_list__seats__entry=visitor.entry_id)
    game = get_object_or_404(his_tables.select_related("game_list__series__event__club"), statements__uid=uid)
    game_list, ledger = game.game_list, ledger_of(game.game_list)
    line = ledger.line_with(game.pk)
    seat = next((each.number for each in ledger.seats if each.entry_id == visitor.entry_id), None)
    if seat is None:
        raise Http404
    back = url("card-page", code)
    form = having_seen(bound(ComplaintForm, request), line.corrections)

    def act(data: dict[str, Any]) -> str:
        complain(code, game, data["text"], seen=data["seen"])
        return f"{back}#series-{game_list.series.number}"

    number = line.number or line.standing.number or 1
    said = {each.position: each for each in line.statements}
    stored = list(GameStatement.objects.filter(game=game, is_objection=False).order_by("-position"))
    changes = [row for row in stored if row.saw is not None]
    context = {
        "event": game_list.series.event,
        "game_list": game_list,
        "game": line,
        "number": number,
        "seat": seat,
        "names": dict(enumerate(names_at(ledger, number), 1)),
        "judged": named_verdict(game_list, line),
        "ending": ENDING_NAMES.get(line.facts.ending),
        "brings": list(what_it_brings(ledger, line, seat)),
        "rescored": rescored(line, stored),
        "asked": any(line in question.lines for question in ledger.tally.questions),
        "changes": [(row, said.get(row.saw or 0, Statement()), said.get(row.position, Statement())) for row in changes],
        "complaints": [each for each in complaints_of(ledger, visitor.entry_id) if each[0] is line],
        "locked": why_no_complaint(ledger, line),
        "back": back,
    }
    return form_page(request, form, act, "players/game.html", **context)
