"""Cases as JSON: the table's call, and all that a referee's script needs."""

from typing import Any

from django.http import HttpRequest
from django.shortcuts import get_object_or_404
from ninja import Query, Router, Status

from rulings import book, cases, panel
from rulings.api import schemas
from rulings.api.schemas import CaseOut
from rulings.decisions import decide
from rulings.guided import pass_on_answers
from rulings.models import Case
from rulings.proposals import Order
from rulings.search import search
from skat.rules.clauses import meant_by
from skat.rules.verdict import Cited
from tournaments.core.rights import ANY_OFFICIAL
from tournaments.models import Event, GameList
from tournaments.web.access import list_by_code
from tournaments.web.api_access import ApiRequest, own, require
from tournaments.web.api_errors import REFUSALS

router = Router(tags=["cases"])

PAGE = 100
ONE_CASE: dict[int, Any] = {200: CaseOut, **REFUSALS}
CASES: dict[int, Any] = {200: list[CaseOut], **REFUSALS}


def _in_full(found: Any) -> Any:
    return book.with_decisions(found).prefetch_related("statements", "findings", "opinions", "appeals")


def _now(case: Case) -> Any:
    return _in_full(Case.objects.filter(pk=case.pk)).get()


@router.post(
    "/lists/{code}/calls", auth=None, response={200: schemas.Called, 201: schemas.Called, **REFUSALS}, url_name="call"
)
def call_referee(request: HttpRequest, code: str, call: schemas.Call) -> Status[Case]:
    """201 for a new case; 200 if that id was seen before, or the game already waits for a referee."""
    game_list = list_by_code(code)
    case, new = cases.open_case(game_list, call.id, call.number, None, call.game)
    if call.answers and case.is_open:
        pass_on_answers(case, call.answers, None)
    return Status(201 if new else 200, case)


@router.get("/events/{event_id}/cases", response=CASES, url_name="cases")
def list_cases(request: ApiRequest, event_id: int, page: Query[schemas.Page]) -> Any:
    found = Case.objects.filter(game_list__series__event=own(request, Event, event_id, ANY_OFFICIAL))
    return _in_full(found)[page.offset : page.offset + PAGE]


@router.post("/events/{event_id}/cases", response={201: CaseOut, **ONE_CASE}, url_name="cases")
def open_case(request: ApiRequest, event_id: int, call: schemas.Opening) -> Status[Case]:
    event = own(request, Event, event_id, cases.open_case)
    game_list = get_object_or_404(GameList, series__event=event, series__number=call.series, table=call.table)
    case, new = cases.open_case(game_list, call.id, call.number, request.auth)
    return Status(201 if new else 200, _now(case))


@router.get("/cases", response=CASES, url_name="case-book")
def search_cases(request: ApiRequest, wanted: Query[schemas.Search]) -> Any:
    """The club's decided cases, the latest first."""
    require(request, ANY_OFFICIAL)
    found = search(book.decided(request.auth.club_id), wanted.kind or "", wanted.clause, wanted.text, typed=True)
    return _in_full(found)[wanted.offset : wanted.offset + PAGE]


@router.get("/cases/{case_id}", response=ONE_CASE, url_name="case")
def get_case(request: ApiRequest, case_id: int) -> Any:
    return _now(own(request, Case, case_id, ANY_OFFICIAL))


@router.post("/cases/{case_id}/take", response=ONE_CASE, url_name="take-case")
def take_case(request: ApiRequest, case_id: int) -> Any:
    case = own(request, Case, case_id, cases.take_case)
    cases.take_case(case, request.auth)
    return _now(case)


@router.post("/cases/{case_id}/withdrawal", response=ONE_CASE, url_name="false-alarm")
def close_false_alarm(request: ApiRequest, case_id: int) -> Any:
    """Ends the case without a ruling. 409 once it has a decision."""
    case = own(request, Case, case_id, cases.withdraw_call)
    cases.withdraw_call(case, request.auth)
    return _now(case)


@router.post("/cases/{case_id}/statements", response=ONE_CASE, url_name="case-statements")
def add_statement(request: ApiRequest, case_id: int, statement: schemas.StatementIn) -> Any:
    case = own(request, Case, case_id, cases.add_statement)
    cases.add_statement(case, statement.side, statement.text, request.auth)
    return _now(case)


@router.post("/cases/{case_id}/findings", response=ONE_CASE, url_name="case-findings")
def add_finding(request: ApiRequest, case_id: int, finding: schemas.FindingIn) -> Any:
    """`facts` is a line of `advise`, or of `score` with `"kind": "ending"`."""
    case = own(request, Case, case_id, cases.add_finding)
    cases.add_finding(case, finding.facts, request.auth)
    return _now(case)


@router.post("/cases/{case_id}/opinions", response=ONE_CASE, url_name="case-opinions")
def give_opinion(request: ApiRequest, case_id: int, opinion: schemas.OpinionIn) -> Any:
    case = own(request, Case, case_id, panel.give_opinion)
    panel.give_opinion(case, by=request.auth, **dict(opinion))
    return _now(case)


@router.post("/cases/{case_id}/decisions", response=ONE_CASE, url_name="case-decisions")
def decide_case(request: ApiRequest, case_id: int, decision: schemas.DecisionIn) -> Any:
    """If another referee's opinion differs, the case comes back undecided, in the state `panel`."""
    case = own(request, Case, case_id, decide)
    clauses = [meant_by(case.book, number) for number in decision.clauses]
    clauses += [Cited(each.book, each.clause) for each in decision.citations]
    rest = {name: value for name, value in decision if name not in ("level", "clauses", "citations")}
    order = Order(clauses=clauses, **rest)
    decide(case, decision.level, order, request.auth)
    return _now(case)


@router.post("/cases/{case_id}/appeals", response=ONE_CASE, url_name="case-appeals")
def appeal(request: ApiRequest, case_id: int, appeal: schemas.AppealIn) -> Any:
    case = own(request, Case, case_id, panel.appeal)
    panel.appeal(case, appeal.seat, appeal.text, request.auth)
    return _now(case)
