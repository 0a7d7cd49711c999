"""The guide's pages: for a case, for a table, and for anyone. All answers are in the address."""

import json
from typing import Any
from urllib.parse import quote, urlencode

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_safe

from rulings import guided
from rulings.decisions import amendable_level
from rulings.effects import is_on_paper
from rulings.guide import situations
from rulings.guide.scene import Answers, Scene, any_table
from rulings.guide.screens import Question, Ruling, Words
from rulings.guide.talk import BOOK
from rulings.guide.walk import Walk, walk
from rulings.impartiality import conflict_of_interest
from rulings.models import Case
from rulings.models.case import MAX_ANSWER, MAX_ANSWERS
from rulings.previews import tried
from rulings.views.cases import case_page
from rulings.views.wording import WORDS
from skat.rules.disputes.fault_table import What
from skat.rules.facts import Book
from skat.rules.names import BOOK_NAMES
from tournaments.core.ledger import ledger_of
from tournaments.core.refusals import Refused
from tournaments.core.rights import REFEREE
from tournaments.lists.views.games.keys import GameKeys
from tournaments.web.access import Request, for_officials, list_by_code
from tournaments.web.pages import attempt, searched


def _answers(request: HttpRequest) -> Answers:
    """Several values of one name are one answer: the cards of a hand, or the steps of an auction."""
    named = list(request.GET.lists())[:MAX_ANSWERS]
    return {name: " ".join(values).replace("\0", "").strip()[:MAX_ANSWER] for name, values in named}


def link(answers: Answers, **more: str) -> str:
    """Never empty, since a bare address starts from what the table or the last finding said."""
    return f"?{urlencode(answers | more or {'what': ''})}"


def guide_context(scene: Scene, walked: Walk) -> dict[str, Any]:
    translate = scene.with_names(_)

    def named(words: Words) -> str:
        return words if isinstance(words, str) else words.render(translate)

    return WORDS | {"scene": scene, "walked": walked, "screen": walked.screen, "link": link, "named": named}


def _page(request: HttpRequest, scene: Scene, walked: Walk, template: str = "", **context: Any) -> HttpResponse:
    screen = walked.screen
    form = screen.form if isinstance(screen, Question) else "ruling"
    if isinstance(screen, Question) and form == "game":
        context["keys"] = GameKeys(book=scene.book, **screen.parts)
    elif form == "situations":
        text = searched(request)
        context |= {"situations": situations, "text": text, "found": situations.search(text, _, scene.house)}
    return render(request, f"rulings/guide/{template or form}.html", guide_context(scene, walked) | context)


@require_safe
def for_anyone(request: HttpRequest) -> HttpResponse:
    answers = _answers(request)
    scene = any_table({book.value: book for book in Book}.get(answers.get(BOOK, ""), Book.ISKO_2018), _)
    return _page(request, scene, walk(scene, answers), frame="anyone", books=BOOK_NAMES)


@require_safe
def for_table(request: HttpRequest, code: str, number: int) -> HttpResponse:
    """It stores nothing. The agreed game, or the call, goes back to the table's page and is sent from there."""
    game_list = list_by_code(code)
    if not 1 <= number <= game_list.rota.games:
        raise Http404
    scene = guided.scene_at(ledger_of(game_list), number)
    walked = walk(scene, _answers(request))

    def to_pad(**task: object) -> str:
        return f"{reverse('table', args=[code])}#{quote(json.dumps({'number': number, **task}))}"

    if "call" in request.GET:
        is_earlier_game = walked.given.get("what") == What.LIST_ERROR and not scene.is_entered
        return redirect(to_pad(call=walked.given, number=None if is_earlier_game else number))
    return _page(request, scene, walked, frame="table", game_list=game_list, number=number, to_pad=to_pad)


@require_http_methods(["GET", "HEAD", "POST"])
@for_officials(Case, REFEREE)
def for_case(request: Request, case: Case) -> HttpResponse:
    scene, me = guided.scene_of(case), request.official
    if request.method == "POST":
        return _send(request, case, walk(scene, _answers(request)))
    if not case.is_open and not amendable_level(case, me):
        return redirect(case_page(case))
    context: dict[str, Any] = {"frame": "case", "case": case, "conflict": conflict_of_interest(case, me)}
    finding = case.findings.last()
    walked = walk(scene, _answers(request) or (finding and finding.answers) or case.answers)
    if walked.trail and not request.GET:
        return _page(request, scene, walked, "told", by_table=not (finding and finding.answers), **context)
    if isinstance(ruling := walked.screen, Ruling) and ruling.action:
        try:
            context["effect"] = tried(case, lambda copy: guided.rule(copy, ruling, walked.given, me))
        except Refused as refusal:
            context["refusal"] = str(refusal)
        context["on_paper"] = is_on_paper(case)
    return _page(request, scene, walked, **context)


def _send(request: Request, case: Case, walked: Walk) -> HttpResponse:
    ruling, me = walked.screen, request.official
    if not isinstance(ruling, Ruling):
        return redirect(request.get_full_path())
    if "otherwise" in request.POST:
        return attempt(request, lambda: guided.record_finding(case, ruling, walked.given, me), case_page(case))
    try:
        effect = guided.rule(case, ruling, walked.given, me, request.POST.get("seen", ""))
    except Refused as refusal:
        messages.error(request, str(refusal))
        return redirect(request.get_full_path())
    if not effect.decided:
        messages.warning(
            request, _("Ein anderer Schiedsrichter sieht es anders. Jetzt entscheidet das Schiedsgericht.")
        )
        return redirect(case_page(case))
    where = _("Tisch %(table)s, Spiel %(number)s") % {"table": case.game_list.table, "number": case.number}
    messages.success(
        request, _("%(where)s ist entschieden: %(ruling)s") % {"where": where, "ruling": ruling.follows.render(_)}
    )
    return redirect("cases", case.event.pk)
