"""Zu klären: every open question of an event, with its answers."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from django import forms
from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django.views.decorators.http import require_POST, require_safe

from skat.rules.statements import Outcome
from skat.rules.tally.questions import Kind, Question
from tournaments.core.ledger import Ledger, ledger_of, ledgers, with_seats
from tournaments.core.rights import DESK, REFEREE
from tournaments.lists.comparison import Row, compare
from tournaments.lists.locks import why_locked
from tournaments.lists.outdated_totals import keep_totals, outdated_totals
from tournaments.lists.paper.sum_checks import MOST_SCORE, may_hold_ramsch
from tournaments.lists.question_texts import ABOUT_ONE_TOTAL, lists_with_questions, question_text
from tournaments.lists.questions import Choice, answer_paper_line, answer_question, choices_for
from tournaments.lists.totals.entering import why_no_totals
from tournaments.lists.unseated_questions import answer_unseated, asked_about, seats_in_question
from tournaments.models import Complaint, Event, GameList, GameStatement, Official, Player, Series
from tournaments.web.access import Request, for_officials
from tournaments.web.jinja import url
from tournaments.web.pages import attempt, bound, form_page
from tournaments.web.polling import live

LISTS_A_PAGE = 20
UNSEATED_SHOWN = 40
MOST_GAME_LINKS = 4


@dataclass(frozen=True)
class Card:
    question: Question
    text: str
    choices: list[Choice]
    links: list[tuple[str, str]]
    objection: GameStatement | None
    rows: list[Row]
    complaint: Complaint | None


@require_safe
@for_officials(Event, DESK)
def page(request: Request, event: Event) -> HttpResponse:
    first = request.GET.get("list", "")

    def build(template: str) -> HttpResponse:
        # One who comes from a list finds its questions on top.
        asking = sorted(lists_with_questions(event), key=lambda each: str(each.pk) != first)
        lists = Paginator(asking, LISTS_A_PAGE).get_page(request.GET.get("page"))
        by = request.official
        tables = [
            (ledger, _owners(ledger), why_locked(ledger.game_list, by), list(_cards(ledger, by)))
            for ledger in with_seats(ledgers(list(lists)))
        ]
        seats = list(seats_in_question(event)[:UNSEATED_SHOWN]) if event.unseated_questions else []
        unseated = [(each, why_no_totals(each.seat.series, by)) for each in asked_about(seats, by)]
        context = {"event": event, "page": lists, "first": first, "tables": tables, "unseated": unseated}
        outdated = outdated_totals([each[0] for each in tables], [each[0] for each in unseated], by)
        context["outdated"] = [name for name, _keep in outdated] if keep_totals.allows(by) else []
        return render(request, template, context)

    if request.htmx:
        return live(request, event.version, lambda: build("lists/_questions.html"))
    return build("lists/questions.html")


def _owners(ledger: Ledger) -> dict[int, Player]:
    return {seat.number: seat.entry.player for seat in ledger.seats}


def _cards(ledger: Ledger, by: Official) -> Iterator[Card]:
    statements = ledger.game_list.statements.select_related("by")
    for question in ledger.tally.questions:
        objection = statements.get(position=question.objection.position) if question.objection else None
        links = list(_links(ledger, question, by))
        rows = compare(ledger, question.second_list) if question.second_list else []
        complaint = ledger.complaint_rows[question.complaint.pk] if question.complaint else None
        text, choices = question_text(ledger, question), choices_for(ledger, question, by)
        yield Card(question, text, choices, links, objection, rows, complaint)


def _links(ledger: Ledger, question: Question, by: Official) -> Iterator[tuple[str, str]]:
    """The answers that need a page of their own."""
    pk, kind, lines = ledger.game_list.pk, question.kind, question.lines
    if kind is Kind.CASE or (kind in (Kind.OBJECTION, Kind.COMPLAINT) and lines[0].ruled):
        yield _("Zum Streitfall"), url("game-case", lines[0].pk)
        if kind is Kind.CASE and by.acts_as(*REFEREE):
            yield _("Es stimmt so, wie es dasteht"), url("game-case", lines[0].pk, stands=1)
    elif kind is Kind.OPEN_LINE:
        yield _("Spiel eintragen"), url("correct-game", lines[0].pk)
    elif kind is Kind.COMPLAINT:
        yield _("Berichtigen oder streichen"), url("game", lines[0].pk)
    elif kind in (Kind.OBJECTION, Kind.BEFORE_REPLAY, Kind.SAT_OUT):
        for line in lines[:MOST_GAME_LINKS]:
            yield _("Spiel %(number)s ansehen") % {"number": line.number or "–"}, url("game", line.pk)
    elif kind is Kind.SECOND_LIST:
        yield _("Spiel für Spiel wählen"), url("compare", pk, question=question.key)
    elif kind is Kind.TOTALS_DIFFER or kind in ABOUT_ONE_TOTAL:
        who = next(seat.entry.start_number for seat in ledger.seats if seat.number in question.seats)
        yield _("Ergebnis eintippen"), url("desk-totals", ledger.game_list.series_id, who=who)
    elif kind is Kind.SHORT_LIST:
        yield _("Summen vom Papier"), url("desk-footer", pk)
    elif kind in (Kind.SITTING_TWICE, Kind.OFFLINE_JOIN, Kind.DOUBT) and by.is_director:
        yield _("Ersatz, Vierter, falscher Tisch"), url("list-people", pk)
    if kind is Kind.PAPER_LINE:
        yield _("Eintippen, was auf dem Papier steht"), url("paper-line", pk, question=question.key)
    if kind is Kind.OTHER_HOUSE and question.sums:
        row = ledger.paper_sums[ledger.sums.index(question.sums)]
        yield _("Summen neu eingeben"), url("desk-footer", pk, footer=row.pk)
    elif question.sums:
        yield _("Zu den Summen"), url("desk-choice", pk)


def _back(game_list: GameList) -> str:
    return url("questions", game_list.series.event_id, list=game_list.pk)


def _answered(game_list: GameList) -> str:
    return _("Die Frage zu Tisch %(table)s ist beantwortet.") % {"table": game_list.table}


@require_POST
@for_officials(GameList, answer_question)
def answer(request: Request, game_list: GameList) -> HttpResponse:
    key, choice = request.POST.get("question", ""), request.POST.get("choice", "")
    done = _answered(game_list)
    return attempt(request, lambda: answer_question(game_list, key, choice, request.official), _back(game_list), done)


@require_POST
@for_officials(Series, answer_unseated)
def answer_for_series(request: Request, series: Series) -> HttpResponse:
    key, choice = request.POST.get("question", ""), request.POST.get("choice", "")
    back, done = url("questions", series.event_id), _("Die Frage ist beantwortet.")
    return attempt(request, lambda: answer_unseated(series, key, choice, request.official), back, done)


@require_POST
@for_officials(Event, keep_totals)
def answer_for_totals(request: Request, event: Event) -> HttpResponse:
    seen, back = request.POST.getlist("seen"), url("questions", event.pk)
    return attempt(
        request, lambda: keep_totals(event, seen, request.official), back, _("Die Ergebnisse gelten weiter.")
    )


class PaperLineForm(forms.Form):
    declarer = forms.TypedChoiceField(label=gettext_lazy("Alleinspieler"), coerce=int, widget=forms.RadioSelect)
    score = forms.IntegerField(
        label=gettext_lazy("Wert auf dem Papier"),
        help_text=gettext_lazy("Ein verlorenes Spiel mit Minus, etwa -48."),
        min_value=-MOST_SCORE,
        max_value=MOST_SCORE,
        required=False,
    )

    def __init__(self, *args: Any, ledger: Ledger, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        seats = [(seat.number, f"{seat.number} · {seat.entry.player}") for seat in ledger.seats]
        nobody = _("Niemand: eingepasst")
        if any(map(may_hold_ramsch, ledger.sums)):
            nobody = _("Niemand: eingepasst oder Ramsch")
            self.fields["ramsch"] = forms.TypedMultipleChoiceField(
                label=_("Nur beim Ramsch: Wem ist dieser Wert angeschrieben?"),
                choices=seats,
                coerce=int,
                widget=forms.CheckboxSelectMultiple,
                required=False,
            )
        self.fields["declarer"].choices = [*seats, (0, nobody)]  # type: ignore[attr-defined]


@for_officials(GameList, answer_paper_line)
def paper_line(request: Request, game_list: GameList) -> HttpResponse:
    ledger, key = ledger_of(game_list), request.GET.get("question", "")
    form = bound(PaperLineForm, request, ledger=ledger)

    def act(data: dict[str, Any]) -> str:
        written = Outcome(data["declarer"] or None, data["score"] or 0, tuple(sorted(set(data.get("ramsch", ())))))
        answer_paper_line(game_list, key, written, request.official)
        messages.success(request, _answered(game_list))
        return _back(game_list)

    intro = "".join(question_text(ledger, each) for each in ledger.tally.questions if each.key == key)
    title = _("Tisch %(table)s: %(what)s") % {"table": game_list.table, "what": _("Was steht auf dem Papier?")}
    words = {"title": title, "intro": intro, "submit": _("Speichern"), "back": _back(game_list), "tab": "questions"}
    return form_page(request, form, act, "form.html", event=game_list.series.event, **words)
