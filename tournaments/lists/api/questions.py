"""An event's open questions, and their answers."""

from typing import Annotated

from ninja import Router, Status
from pydantic import BaseModel, Field

from skat.rules.tally.questions import Kind, Question
from tournaments.core.ledger import Ledger, ledgers
from tournaments.core.rights import DESK
from tournaments.lists.question_texts import lists_with_questions, question_text
from tournaments.lists.questions import Choice, answer_question, choices_for
from tournaments.lists.unseated_questions import Asked, answer_unseated, asked_about, seats_in_question
from tournaments.models import Event, GameList, Series
from tournaments.web.api_access import ApiRequest, own
from tournaments.web.api_errors import REFUSALS
from tournaments.web.api_limits import Sent, text

router = Router(tags=["questions"])


class ChoiceOut(BaseModel):
    name: str
    text: str
    changes: dict[int, int] = Field(description="To each seat's total, where it changes")


class ComplaintOut(BaseModel):
    entry_id: int
    text: str


class QuestionOut(BaseModel):
    key: str
    kind: Kind
    text: str
    table_id: int | None = Field(description="Null for a player at no table")
    series_id: int
    series: int
    table: int | None
    start_number: int | None = Field(None, description="Of a player at no table")
    games: list[int] = Field(description="Their numbers")
    seats: list[int] = Field(description="Those whose totals it makes provisional")
    choices: list[ChoiceOut]
    complaint: ComplaintOut | None = Field(description="Who says that the game is wrong, and what he wrote")


class NewAnswer(Sent):
    key: Annotated[str, text(40, 1)]
    choice: Annotated[str, text(40, 1)]


def _complaint(ledger: Ledger, question: Question) -> ComplaintOut | None:
    row = ledger.complaint_rows[question.complaint.pk] if question.complaint else None
    return ComplaintOut(entry_id=row.entry_id, text=row.text) if row else None


def _choices(choices: list[Choice]) -> list[ChoiceOut]:
    return [ChoiceOut(name=each.name, text=each.text, changes=each.changes) for each in choices]


def _unseated(asked: Asked) -> QuestionOut:
    return QuestionOut(
        key=asked.question.key,
        kind=asked.question.kind,
        text=asked.text,
        table_id=None,
        series_id=asked.seat.series_id,
        series=asked.seat.series.number,
        table=None,
        start_number=asked.seat.entry.start_number,
        games=[],
        seats=[],
        choices=_choices(asked.choices),
        complaint=None,
    )


@router.get("/events/{int:pk}/questions", response={200: list[QuestionOut], **REFUSALS})
def list_questions(request: ApiRequest, pk: int) -> list[QuestionOut]:
    """All that keeps a result provisional. A case has no choices here: a referee decides it."""
    event = own(request, Event, pk, DESK)
    return [
        QuestionOut(
            key=question.key,
            kind=question.kind,
            text=question_text(ledger, question),
            table_id=ledger.game_list.pk,
            series_id=ledger.game_list.series_id,
            series=ledger.game_list.series.number,
            table=ledger.game_list.table,
            start_number=None,
            games=[line.number for line in question.lines if line.number],
            seats=sorted(question.seats),
            choices=_choices(choices_for(ledger, question, request.auth)),
            complaint=_complaint(ledger, question),
        )
        for ledger in ledgers(list(lists_with_questions(event)))
        for question in ledger.tally.questions
    ] + list(map(_unseated, asked_about(list(seats_in_question(event)), request.auth)))


@router.post("/tables/{int:pk}/answers", response={204: None, **REFUSALS})
def add_answer(request: ApiRequest, pk: int, sent: NewAnswer) -> Status[None]:
    """409 if the question has been answered, or has changed, since it was read."""
    answer_question(own(request, GameList, pk, answer_question), sent.key, sent.choice, request.auth)
    return Status(204, None)


@router.post("/series/{int:pk}/answers", response={204: None, **REFUSALS})
def add_unseated_answer(request: ApiRequest, pk: int, sent: NewAnswer) -> Status[None]:
    """For a question about a player at no table."""
    answer_unseated(own(request, Series, pk, answer_unseated), sent.key, sent.choice, request.auth)
    return Status(204, None)
