"""The adviser's pages: within a case, and for anyone to practise with."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods, require_safe

from rulings.cases import add_finding, latest_finding, line_of
from rulings.models import Case, Kind
from rulings.views.cases import case_context, case_page
from rulings.views.tools import TOOLS
from rulings.views.wording import WORDS
from skat.rules.facts import Facts
from tournaments.core.rights import REFEREE
from tournaments.lists.views.games.forms import GameForm
from tournaments.web.access import Request, for_officials
from tournaments.web.pages import attempt, form_page


@require_safe
def practice(request: HttpRequest, kind: str = Kind.AUCTION) -> HttpResponse:
    if kind == Kind.ENDING:
        return redirect("calculator")
    if kind not in TOOLS:
        raise Http404
    context = {"tool": TOOLS[kind](request.GET, None), "kind": kind, "case": None}
    return render(request, f"rulings/adviser/{kind}.html", WORDS | context)


@require_http_methods(["GET", "HEAD", "POST"])
@for_officials(Case, REFEREE)
def advise_case(request: Request, case: Case, kind: str) -> HttpResponse:
    if kind == Kind.ENDING:
        return _ending(request, case)
    if kind not in TOOLS:
        raise Http404
    tool = TOOLS[kind](request.POST if request.method == "POST" else request.GET, case)
    if request.method == "POST" and (facts := tool.facts):
        return attempt(request, lambda: add_finding(case, facts, request.official), case_page(case))
    return render(request, f"rulings/adviser/{kind}.html", case_context(case) | {"tool": tool, "kind": kind})


def _ending(request: Request, case: Case) -> HttpResponse:
    finding = latest_finding(case, Kind.ENDING)
    known = finding.facts if finding else line_of(case).facts.model_dump(mode="json", exclude_defaults=True)
    facts = Facts.model_validate({name: value for name, value in known.items() if name != "kind"}) if known else None

    def keep(data: dict[str, Facts]) -> str:
        told = data["facts"].model_dump(mode="json", exclude_defaults=True)
        add_finding(case, {"kind": Kind.ENDING.value, **told}, request.official)
        return case_page(case)

    form = GameForm.of(request, book=case.book, facts=facts, readings=True)
    return form_page(request, form, keep, "rulings/adviser/ending.html", kind=Kind.ENDING, **case_context(case))
