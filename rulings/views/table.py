"""What a table sees of its own cases, and what it can add."""

from typing import Any
from uuid import UUID

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_POST, require_safe

from rulings.book import with_decisions
from rulings.cases import add_statement, loaded, withdraw_call
from rulings.models import Case
from rulings.panel import appeal, panel_warning, why_no_appeal
from rulings.views.cases import case_context
from rulings.views.forms import AppealForm, StatementForm
from rulings.views.wording import WORDS
from tournaments.core.refusals import Refused
from tournaments.lists.locks import why_locked
from tournaments.web.access import list_by_code
from tournaments.web.pages import bound, form_page


@require_safe
def table_cases(request: HttpRequest, code: str) -> HttpResponse:
    game_list = list_by_code(code)
    cases = with_decisions(game_list.cases.order_by("-pk"))
    context = {"cases": cases, "code": code, "locked": why_locked(game_list, None)}
    return render(request, "rulings/_table_cases.html", WORDS | context)


def _own_case(code: str, uid: UUID) -> Case:
    return get_object_or_404(loaded(Case.objects.all()), game_list=list_by_code(code), uid=uid)


@require_POST
@csrf_exempt  # the code is the authority, and no cookie
def withdraw(request: HttpRequest, code: str, uid: UUID) -> HttpResponse:
    """A refusal leads to the case, where the table reads what has happened meanwhile."""
    try:
        withdraw_call(_own_case(code, uid), None)
    except Refused as refusal:
        messages.error(request, str(refusal))
        return redirect("table-case", code, uid)
    return redirect("table", code)


def table_case(request: HttpRequest, code: str, uid: UUID) -> HttpResponse:
    """Before the decision the table can tell its story; after it, it can appeal."""
    case = _own_case(code, uid)
    # A story that was begun before the decision arrived must not be read as an appeal.
    appeals = "side" not in request.POST and case.decisions.exists()
    form = bound(AppealForm, request, case=case) if appeals else bound(StatementForm, request)

    def act(data: dict[str, Any]) -> str:
        if appeals:
            appeal(case, by=None, **data)
            messages.success(request, _("Ihr Einspruch ist eingegangen."))
        else:
            add_statement(case, by=None, **data)
        return reverse("table-case", args=[code, uid])

    context: dict[str, Any] = {
        "appeals": appeals,
        "why_no_appeal": why_no_appeal(case),
        "panel_warning": panel_warning(case),
        "locked": why_locked(case.game_list, None),
    }
    return form_page(request, form, act, "rulings/table_case.html", code=code, **context, **case_context(case))
