"""The shapes of the API's requests and answers about cases."""

from datetime import datetime
from typing import Annotated, Any
from uuid import UUID

from django.utils.translation import gettext
from ninja import Field, Schema
from pydantic import BaseModel, StringConstraints

from rulings.book import citations, house_rules
from rulings.history import Fate, fate_of
from rulings.models import Action, Case, Decision, Finding, Kind, Level, Opinion, Statement
from rulings.models.case import MAX_TEXT, GuideAnswers
from rulings.panel import lacks_impartial_panel
from rulings.sentences import tell_ruling
from skat.rules.facts import Book, Facts

NO_NUL = r"^[^\x00]*$"  # PostgreSQL cannot store it
Text = Annotated[str, StringConstraints(strip_whitespace=True, max_length=MAX_TEXT, pattern=NO_NUL)]
Words = Annotated[str, StringConstraints(max_length=100, pattern=NO_NUL)]
BARE_NUMBERS = "Numbers in the event's book, or else of 1999; 3.2.13 is always of 1999. `citations` names the edition"
Number = Annotated[int, Field(ge=1, le=9999)]
SeatNumber = Annotated[int, Field(ge=1, le=5)]


class Call(BaseModel):
    id: UUID
    number: Number
    game: UUID | None = None
    answers: GuideAnswers = Field({}, description="What the table has told the guide, as in its address")


class Called(Schema):
    id: UUID = Field(validation_alias="uid")
    number: int
    state: Case.State


class Opening(BaseModel):
    id: UUID
    series: Number
    table: Number
    number: Number


class Page(Schema):
    offset: Annotated[int, Field(ge=0, le=1_000_000)] = 0


class Search(Page):
    kind: Kind | None = None
    clause: Words = ""
    text: Words = ""


class StatementIn(BaseModel):
    side: Statement.Side
    text: Annotated[Text, Field(min_length=1)]


class FindingIn(BaseModel):
    facts: dict[str, Any]


class OpinionIn(BaseModel):
    outcome: Opinion.Outcome
    text: Text = ""
    dissents: bool = False
    improper_deal: bool = False


class CitedIn(BaseModel):
    book: Book
    clause: Words


class DecisionIn(BaseModel):
    level: Level = Level.REFEREE
    action: Action
    clauses: Annotated[list[Words], Field(max_length=50, description=BARE_NUMBERS)] = []
    citations: Annotated[list[CitedIn], Field(max_length=50)] = []
    text: Text = ""
    barred: Annotated[list[SeatNumber], Field(max_length=3)] = []
    declarer: SeatNumber | None = None
    facts: Facts | None = None
    improper_deal: bool = False
    overrules: bool = False
    amends: bool = Field(False, description="A director changes the decision that stands; `level` is that decision's")
    seen: int | None = Field(None, description="How many decisions the case had when it was read; 409 if it has more")


class AppealIn(BaseModel):
    seat: SeatNumber
    text: Annotated[Text, Field(min_length=1)]


class NoteOut(Schema):
    at: datetime
    by_id: int | None


class StatementOut(NoteOut):
    side: Statement.Side
    text: str


class FindingOut(NoteOut):
    facts: dict[str, Any]
    advice: dict[str, Any]

    @staticmethod
    def resolve_advice(finding: Finding) -> dict[str, Any]:
        return finding.advice.public(gettext)


class OpinionOut(NoteOut):
    outcome: Opinion.Outcome
    text: str


class AppealOut(NoteOut):
    seat: int
    text: str


class DecisionOut(NoteOut):
    level: Level
    action: Action
    ruling: str
    fate: Fate
    own_cause: bool = Field(description="Given for the panel by one who was involved, as nobody else was left")
    upholds: bool
    amends: bool
    departs: bool
    declarer: int | None
    barred: list[int]
    clauses: list[str]
    citations: list[dict[str, str]] = Field(description="The same clauses with `book`, `citation` and their title")
    house_rules: list[str] = Field(description="The reasons that are the house's, and have no clause")
    text: str

    @staticmethod
    def resolve_clauses(decision: Decision) -> list[str]:
        return [cited.number for cited in decision.cited]

    @staticmethod
    def resolve_citations(decision: Decision) -> list[dict[str, str]]:
        return [reason.public(gettext) for reason in citations(decision)]

    @staticmethod
    def resolve_house_rules(decision: Decision) -> list[str]:
        return [reason.text.render(gettext) for reason in house_rules(decision)]

    @staticmethod
    def resolve_fate(decision: Decision) -> Fate:
        return fate_of(decision)

    @staticmethod
    def resolve_ruling(decision: Decision) -> str:
        return tell_ruling(decision)


class CaseOut(Schema):
    id: int
    series: int = Field(validation_alias="game_list.series.number")
    table: int = Field(validation_alias="game_list.table")
    number: int
    state: Case.State
    kind: Kind
    opened_at: datetime
    referee_id: int | None
    withdrawn_at: datetime | None
    withdrawn_by_id: int | None = Field(description="Null if the table withdrew its call itself")
    statements: list[StatementOut]
    findings: list[FindingOut]
    opinions: list[OpinionOut]
    decisions: list[DecisionOut]
    appeals: list[AppealOut]
    no_impartial_panel: bool = Field(description="It waits for a panel whose members are all involved")

    @staticmethod
    def resolve_no_impartial_panel(case: Case) -> bool:
        return lacks_impartial_panel(case)
