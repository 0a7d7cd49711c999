import uuid
from typing import Annotated, Literal

from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _
from pydantic import Field, StringConstraints

from skat.rules.disputes.advice import Advice
from skat.rules.disputes.auction import Auction, AuctionAdvice
from skat.rules.disputes.claim import ClaimAdvice
from skat.rules.disputes.dealing import Misdeal, MisdealAdvice, WrongDealer, WrongDealerAdvice
from skat.rules.disputes.faults import Fault, FaultAdvice
from skat.rules.disputes.position import Claim
from skat.rules.facts import Book, Facts
from skat.rules.lists import Deal
from skat.rules.verdict import Verdict
from tournaments.models import ClubOwned, Event, FreeText, Game, GameList, Official
from tournaments.models.base import ShapedJSON

MAX_TEXT = 4000
MAX_ANSWERS, MAX_ANSWER = 60, 1000  # how many the guide takes, and how long each may be
_Answer = Annotated[str, StringConstraints(max_length=MAX_ANSWER, pattern=r"^[^\x00]*$")]
GuideAnswers = Annotated[dict[_Answer, _Answer], Field(max_length=MAX_ANSWERS)]


class Kind(models.TextChoices):
    FAULT = "fault", _("Regelverstoß")
    AUCTION = "auction", _("Reizen")
    MISDEAL = "misdeal", _("Falsche Kartenzahl")
    WRONG_DEALER = "wrong_dealer", _("Falscher Geber")
    ENDING = "ending", _("Spielende und Wertung")
    CLAIM = "claim", _("Rest beansprucht")
    OTHER = "other", _("Sonstiges")


class Case(ClubOwned):
    club_path = "game_list__series__event__club"

    class State(models.TextChoices):
        WAITING = "waiting", _("wartet")
        TAKEN = "taken", _("in Arbeit")
        PANEL = "panel", _("beim Schiedsgericht")
        DECIDED = "decided", _("entschieden")
        WITHDRAWN = "withdrawn", _("zurückgezogen")

    ENDED = (State.DECIDED, State.WITHDRAWN)

    game_list = models.ForeignKey(GameList, models.CASCADE, related_name="cases", db_index=False)
    uid = models.UUIDField(default=uuid.uuid4)  # chosen by the caller, so that calling twice is safe
    game = models.ForeignKey(Game, models.CASCADE, related_name="cases")
    called_number = models.PositiveSmallIntegerField()  # the game's at the call, or at the latest finding
    state = models.CharField(max_length=10, choices=State, default=State.WAITING)
    referee = models.ForeignKey(Official, models.RESTRICT, null=True, related_name="+")
    opened_by = models.ForeignKey(Official, models.RESTRICT, null=True, related_name="+")  # nobody: the table
    opened_at = models.DateTimeField(default=timezone.now)
    referred_at = models.DateTimeField(null=True)  # to the panel
    withdrawn_by = models.ForeignKey(Official, models.RESTRICT, null=True, related_name="+")  # nobody: the table
    withdrawn_at = models.DateTimeField(null=True)
    answers = ShapedJSON(GuideAnswers, default=dict)  # what the table has told the guide
    kind = models.CharField(max_length=20, choices=Kind, default=Kind.OTHER)  # of the latest finding

    class Meta:
        ordering = ["pk"]
        constraints = [models.UniqueConstraint(fields=["game_list", "uid"], name="one_case_per_call")]

    @property
    def is_open(self) -> bool:
        return self.state not in self.ENDED

    @property
    def event(self) -> Event:
        return self.game_list.series.event

    @property
    def book(self) -> Book:
        return Book(self.event.rule_book)

    @property
    def number(self) -> int:
        """The game's number follows when others are inserted or struck."""
        return self.game.number or self.called_number

    @property
    def deal(self) -> Deal:
        return self.game_list.rota.deal(self.number)

    @property
    def minutes_waited(self) -> int:
        return int((timezone.now() - self.opened_at).total_seconds()) // 60


class Note(ClubOwned):
    """Something added to a case. None is ever changed or removed."""

    club_path = "case__game_list__series__event__club"

    at = models.DateTimeField(default=timezone.now)

    class Meta:
        abstract = True
        ordering = ["pk"]


class Statement(Note):
    class Side(models.TextChoices):
        DECLARER = "declarer", _("Alleinspieler")
        DEFENDERS = "defenders", _("Gegenpartei")
        TABLE = "table", _("Tisch oder Zeuge")

    case = models.ForeignKey(Case, models.CASCADE, related_name="statements")
    side = models.CharField(max_length=10, choices=Side)
    text = FreeText(max_length=MAX_TEXT)
    by = models.ForeignKey(Official, models.RESTRICT, null=True, related_name="+")  # nobody: the table


ADVICE: dict[str, type[Advice | Verdict]] = {
    Kind.FAULT: FaultAdvice,
    Kind.AUCTION: AuctionAdvice,
    Kind.MISDEAL: MisdealAdvice,
    Kind.WRONG_DEALER: WrongDealerAdvice,
    Kind.ENDING: Verdict,
    Kind.CLAIM: ClaimAdvice,
}


class EndingFacts(Facts, frozen=True):
    kind: Literal["ending"]


class Finding(Note):
    """The facts as a referee established them, and what the adviser said to them then."""

    case = models.ForeignKey(Case, models.CASCADE, related_name="findings")
    kind = models.CharField(max_length=20, choices=Kind)
    facts = ShapedJSON(Auction | Misdeal | WrongDealer | Claim | Fault | EndingFacts)
    stored_advice = ShapedJSON(AuctionAdvice | MisdealAdvice | WrongDealerAdvice | Verdict | ClaimAdvice | FaultAdvice)
    answers = ShapedJSON(GuideAnswers, default=dict)  # that led the guide to it
    by = models.ForeignKey(Official, models.RESTRICT, related_name="+")

    @property
    def advice(self) -> Advice | Verdict:
        return ADVICE[self.kind].model_validate(self.stored_advice)


class Appeal(Note):
    case = models.ForeignKey(Case, models.CASCADE, related_name="appeals")
    seat = models.PositiveSmallIntegerField()
    text = FreeText(max_length=MAX_TEXT)
    by = models.ForeignKey(Official, models.RESTRICT, null=True, related_name="+")  # nobody: the table


class PanelMember(ClubOwned):
    club_path = "event__club"

    event = models.ForeignKey(Event, models.CASCADE, related_name="panel")
    official = models.ForeignKey(Official, models.CASCADE, related_name="panels")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["event", "official"], name="once_on_a_panel")]
