import json
from typing import Annotated

from django.db import models
from django.utils.translation import gettext_lazy as _
from pydantic import AfterValidator

from rulings.models.case import MAX_TEXT, Case, Finding, Note
from skat.rules.clauses import CLAUSES
from skat.rules.facts import Book, Facts
from skat.rules.statements import State, Statement
from skat.rules.stored import StoredFacts, StoredVerdict, facts_from, verdict_from
from skat.rules.verdict import Cited, Verdict
from tournaments.models import FreeText, GameStatement, Official
from tournaments.models.base import Empty, SeatNumber, ShapedJSON


class Action(models.TextChoices):
    PLAY_ON = "play_on", _("Weiterspielen")
    SCORE = "score", _("Spiel werten")
    PASS = "pass", _("Spiel einpassen")
    REDEAL = "redeal", _("Neu geben")
    REPLAY = "replay", _("Spiele wiederholen")
    STRIKE = "strike", _("Spiel streichen")
    STANDS = "stands", _("Die Liste gilt wie vor dem Streit")
    REDEALT = "redealt", _("Zu Unrecht neu gegeben")
    UPHOLD = "uphold", _("Entscheidung bestätigen")


class Level(models.TextChoices):
    REFEREE = "referee", _("Schiedsrichter")
    PANEL = "panel", _("Schiedsgericht")
    COURT = "court", _("Internationales Skatgericht")


class Opinion(Note):
    """What a referee would decide."""

    class Outcome(models.TextChoices):
        PLAY_ON = "play_on", _("Weiterspielen")
        WINS = "wins", _("Alleinspieler gewinnt")
        LOSES = "loses", _("Alleinspieler verliert")
        PASS = "pass", _("Spiel einpassen")
        REDEAL = "redeal", _("Neu geben")
        REPLAY = "replay", _("Spiele wiederholen")
        STRIKE = "strike", _("Spiel streichen")
        STANDS = "stands", _("Die Liste gilt wie vor dem Streit")

    case = models.ForeignKey(Case, models.CASCADE, related_name="opinions")
    outcome = models.CharField(max_length=10, choices=Outcome)
    text = FreeText(max_length=MAX_TEXT, blank=True)
    by = models.ForeignKey(Official, models.RESTRICT, related_name="+")


def _explained(cited: Cited) -> Cited:
    if cited not in CLAUSES:
        raise ValueError("an unknown clause")
    return cited


class Decision(Note):
    """The latest one stands. One that upholds another repeats its order."""

    case = models.ForeignKey(Case, models.CASCADE, related_name="decisions")
    level = models.CharField(max_length=10, choices=Level)
    action = models.CharField(max_length=10, choices=Action)
    upholds = models.BooleanField(default=False)
    amends = models.BooleanField(default=False)  # the director changed the decision of this level
    own_cause = models.BooleanField(default=False)  # he should have stepped aside, but the panel had nobody else
    finding = models.ForeignKey(Finding, models.CASCADE, null=True, related_name="+")
    declarer = models.PositiveSmallIntegerField(null=True)
    stored_facts = ShapedJSON(StoredFacts | Empty, default=dict)
    stored_verdict = ShapedJSON(StoredVerdict | Empty, default=dict)
    barred = ShapedJSON(list[SeatNumber], default=list)  # seats
    clauses = ShapedJSON(list[Annotated[Cited, AfterValidator(_explained)]], default=list)
    text = FreeText(max_length=MAX_TEXT, blank=True)
    departs = models.BooleanField(default=False)  # from the adviser; the text then says why
    statements = models.ManyToManyField(GameStatement, related_name="decisions")  # what it wrote on the list
    by = models.ForeignKey(Official, models.RESTRICT, related_name="+")

    class Meta(Note.Meta):
        constraints = [
            models.UniqueConstraint(
                fields=["case", "level"],
                condition=~models.Q(level="court") & models.Q(amends=False),
                name="one_decision_per_level",
            )
        ]

    @property
    def cited(self) -> list[Cited]:
        return [Cited(Book(book), number) for book, number in self.clauses]

    @property
    def follows_a_suggestion(self) -> bool:
        return bool(self.finding and not self.finding.advice.reasons and not self.departs)

    @property
    def scored(self) -> Statement:
        """What a decision to score says about its game."""
        facts, verdict = json.dumps(self.stored_facts), json.dumps(self.stored_verdict)
        return Statement(State.SCORED, self.declarer, self.stored_verdict["score"], facts, verdict)

    @property
    def facts(self) -> Facts:
        return facts_from(json.dumps(self.stored_facts))

    @property
    def verdict(self) -> Verdict | None:
        return verdict_from(json.dumps(self.stored_verdict)) if self.stored_verdict else None
