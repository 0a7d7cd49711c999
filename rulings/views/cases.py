"""The queue, a case's page, and what officials add to it."""

from typing import Any
from uuid import uuid4

from django.contrib import messages
from django.db.models import QuerySet
from django.http import Http404, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone
from django.utils.http import content_disposition_header
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from rulings import cases, panel
from rulings.book import similar, with_decisions
from rulings.decisions import actions_for, amendable_level, level_for, may_decide
from rulings.effects import is_on_paper, ruled_on_since
from rulings.impartiality import conflict_of_interest, players_at
from rulings.models import Action, Case, Level
from rulings.proposals import proposal_for
from rulings.sentences import outcome_names
from rulings.views.forms import AppealForm, OpenForm, OpinionForm, PanelForm, StatementForm
from rulings.views.wording import WORDS
from tournaments.core.refusals import Refused
from tournaments.core.rights import ANY_OFFICIAL
from tournaments.models import Event, Game
from tournaments.web.access import Request, for_officials
from tournaments.web.pages import attempt, bound, form_page
from tournaments.web.polling import live

LATEST_DECIDED = 10
LONGEST_QUEUE = 100


def case_page(case: Case) -> str:
    return reverse("case", args=[case.pk])


def case_context(case: Case) -> dict[str, Any]:
    return WORDS | {"case": case, "event": case.event, "tab": "cases", "players": players_at(case)}


@require_safe
@for_officials(Event, ANY_OFFICIAL)
def queue(request: Request, event: Event) -> HttpResponse:
    def build(template: str) -> HttpResponse:
        all_cases: QuerySet[Case] = Case.objects.filter(game_list__series__event=event)
        waiting = cases.loaded(cases.unsettled(all_cases))[:LONGEST_QUEUE]
        decided = with_decisions(all_cases.filter(state=Case.State.DECIDED).order_by("-pk"))[:LATEST_DECIDED]
        return render(request, template, WORDS | {"event": event, "waiting": waiting, "decided": decided})

    if not request.htmx:
        return build("rulings/queue.html")
    # The minute is part of the version, for the waiting times.
    return live(request, f"{event.version}-{timezone.now():%H%M}", lambda: build("rulings/_queue.html"))


@require_safe
@for_officials(Case, ANY_OFFICIAL)
def show(request: Request, case: Case) -> HttpResponse:
    finding, level = case.findings.last(), level_for(case)
    proposal = finding and proposal_for(case, finding)
    line, amendable = cases.line_of(case), amendable_level(case, request.official)
    amends = amendable and may_decide(case, amendable, request.official, amends=True)
    is_for_panel = Level.PANEL in (level, amendable) and (amendable or panel.sits_on_panel(case, request.official))
    context = {
        "finding": finding,
        "proposed": proposal and proposal.actions[0],
        "level": level,
        "actions": actions_for(case) if may_decide(case, level, request.official) else [],
        "conflict": conflict_of_interest(case, request.official),
        "similar": similar(case, finding.advice.reasons if finding else ()),
        "steps_aside": panel.why_steps_aside(case, request.official) if is_for_panel else "",
        "panel_warning": panel.panel_warning(case),
        "why_no_appeal": panel.why_no_appeal(case),
        "earlier": cases.not_withdrawn(case.game.cases.filter(pk__lt=case.pk)).order_by("-pk")[:1],
        "on_paper": is_on_paper(case),
        "line": line,
        "outcomes": outcome_names(case, line.facts),
        "amendable": amendable,
        "amendments": [each for each in actions_for(case) if each is not Action.UPHOLD] if amends else [],
        "overtaken": case.game_id in ruled_on_since(case),
    }
    return render(request, "rulings/case.html", case_context(case) | context)


@require_safe
@for_officials(Game, ANY_OFFICIAL)
def case_of_game(request: Request, game: Game) -> HttpResponse:
    """The case that is open, or else the one whose ruling is the latest on this game."""
    ruled_by = Case.objects.filter(decisions__statements__game=game).order_by("decisions__statements__position")
    case = cases.unsettled(game.cases.all()).first() or ruled_by.last() or game.cases.last()
    if case is None:
        raise Http404
    if "stands" in request.GET and case.is_open:
        action = Action.UPHOLD if case.decisions.exists() else Action.STANDS
        return redirect("decide-case", case.pk, level_for(case), action)
    return redirect(case_page(case))


@for_officials(Event, cases.open_case)
def open_case(request: Request, event: Event) -> HttpResponse:
    def act(data: dict[str, Any]) -> str:
        case, _new = cases.open_case(data["game_list"], uuid4(), data["number"], request.official)
        return case_page(case)

    page = {"title": _("Streitfall eröffnen"), "submit": _("Eröffnen"), "back": reverse("cases", args=[event.pk])}
    return form_page(request, bound(OpenForm, request, event=event), act, "form.html", event=event, tab="cases", **page)


@require_POST
@for_officials(Case, cases.take_case)
def take(request: Request, case: Case) -> HttpResponse:
    """Straight on to the guide, so that the call is one tap from its first question."""
    try:
        cases.take_case(case, request.official)
    except Refused as refusal:
        messages.error(request, str(refusal))
        return redirect(case_page(case))
    return redirect("case-guide", case.pk)


@require_POST
@for_officials(Case, cases.hand_over)
def hand_over(request: Request, case: Case) -> HttpResponse:
    then = reverse("cases", args=[case.event.pk])
    return attempt(request, lambda: cases.hand_over(case, request.official), then, _("Der Fall wartet wieder."))


@require_POST
@for_officials(Case, cases.withdraw_call)
def false_alarm(request: Request, case: Case) -> HttpResponse:
    return attempt(request, lambda: cases.withdraw_call(case, request.official), case_page(case))


def _add(request: Request, case: Case, form: Any, verb: Any, title: str) -> HttpResponse:
    def act(data: dict[str, Any]) -> str:
        verb(case, by=request.official, **data)
        return case_page(case)

    page = {"title": title, "submit": _("Festhalten"), "back": case_page(case), "event": case.event, "tab": "cases"}
    return form_page(request, form, act, "form.html", **page)


@for_officials(Case, cases.add_statement)
def statement(request: Request, case: Case) -> HttpResponse:
    return _add(request, case, bound(StatementForm, request), cases.add_statement, _("Schilderung aufnehmen"))


@for_officials(Case, panel.give_opinion)
def opinion(request: Request, case: Case) -> HttpResponse:
    form = bound(OpinionForm, request, outcomes=outcome_names(case, cases.line_of(case).facts))
    return _add(request, case, form, panel.give_opinion, _("Meinung abgeben"))


@for_officials(Case, panel.appeal)
def appeal(request: Request, case: Case) -> HttpResponse:
    return _add(request, case, bound(AppealForm, request, case=case), panel.appeal, _("Einspruch aufnehmen"))


@for_officials(Event, panel.name_panel)
def name_panel(request: Request, event: Event) -> HttpResponse:
    back = reverse("cases", args=[event.pk])

    def act(data: dict[str, Any]) -> str:
        panel.name_panel(event, data["members"], request.official)
        return back

    intro = _(
        "Es entscheidet über Einsprüche und wenn Schiedsrichter uneins sind. "
        "Ist keines benannt, entscheidet die Spielleitung. Wer an einem Fall beteiligt war, setzt dabei aus."
    )
    page = {"title": _("Schiedsgericht benennen"), "intro": intro, "submit": _("Speichern"), "back": back}
    return form_page(
        request, bound(PanelForm, request, event=event), act, "form.html", event=event, tab="cases", **page
    )


@require_safe
@for_officials(Case, ANY_OFFICIAL)
def report(request: Request, case: Case) -> HttpResponse:
    from rulings.prints import case_report  # ReportLab and the fonts are slow to load

    disposition = content_disposition_header(False, f"{_('Streitfall')}-{case.pk}.pdf")
    return HttpResponse(case_report(case), "application/pdf", headers={"Content-Disposition": disposition})
