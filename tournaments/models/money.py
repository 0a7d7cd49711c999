"""All amounts are whole cents."""

from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import models
from django.db.models import Q
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from tournaments.models.base import ClubOwned, FreeText
from tournaments.models.club import Official
from tournaments.models.event import Entry, Event
from tournaments.models.side_ranking import AGE, SideRanking
from tournaments.models.team import Team

GAMES = [MinValueValidator(1), MaxValueValidator(120)]
PLACES = [MinValueValidator(1), MaxValueValidator(20_000)]


class Fees(ClubOwned):
    club_path = "event__club"

    event = models.OneToOneField(Event, models.CASCADE, related_name="fees")
    entry = models.PositiveIntegerField(_("Startgeld"), default=0)
    youth_entry = models.PositiveIntegerField(_("Startgeld für Jugendliche"), default=0)
    youth_under = models.PositiveSmallIntegerField(_("Jugendlich ist, wer jünger ist als"), default=18, validators=AGE)
    team = models.PositiveIntegerField(_("Aufschlag je Spieler einer Mannschaft"), default=0)
    tandem = models.PositiveIntegerField(_("Aufschlag je Spieler eines Tandems"), default=0)
    mixed = models.PositiveIntegerField(_("Aufschlag je Spieler im Mixed"), default=0)
    loss = models.PositiveIntegerField(_("Je verlorenes Spiel"), default=50)
    second_from = models.PositiveSmallIntegerField(
        _("Zweite Stufe: ab dem wievielten verlorenen Spiel?"), default=4, null=True, blank=True, validators=GAMES
    )
    second_loss = models.PositiveIntegerField(_("Zweite Stufe: je verlorenes Spiel"), default=100)
    third_from = models.PositiveSmallIntegerField(
        _("Dritte Stufe: ab dem wievielten verlorenen Spiel?"), null=True, blank=True, validators=GAMES
    )
    third_loss = models.PositiveIntegerField(_("Dritte Stufe: je verlorenes Spiel"), default=0)
    passed = models.PositiveIntegerField(_("Je eingepasstes Spiel, von jedem am Tisch"), default=0)
    passed_from = models.PositiveSmallIntegerField(
        _("Ab dem wievielten eingepassten Spiel?"), default=4, validators=GAMES
    )


class Payment(ClubOwned):
    """Money that a player handed over, or got back if negative. A mistake is undone by a second payment."""

    club_path = "entry__event__club"

    entry = models.ForeignKey(Entry, models.PROTECT, related_name="payments")
    cents = models.IntegerField()
    by = models.ForeignKey(Official, models.RESTRICT, related_name="+")
    at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["pk"]
        constraints = [models.CheckConstraint(condition=~Q(cents=0), name="a_payment_moves_money")]


class CashItem(ClubOwned):
    """A line of the cash sheet that is neither a fee nor a prize."""

    club_path = "event__club"

    class Kind(models.TextChoices):
        FLOAT = "float", _("Wechselgeld zu Beginn")
        INCOME = "income", _("Sonstige Einnahme")
        EXPENSE = "expense", _("Ausgabe")
        POT_ADDED = "pot-added", _("Spende für den Preistopf")
        POT_KEPT = "pot-kept", _("Startgeld, das nicht ausgespielt wird")
        COUNTED = "counted", _("Gezählter Bestand")

    event = models.ForeignKey(Event, models.PROTECT, related_name="cash_items")
    kind = models.CharField(_("Art"), max_length=10, choices=Kind)
    cents = models.PositiveIntegerField(_("Betrag"))
    note = FreeText(_("Wofür?"), max_length=100, blank=True)
    taken_back = models.BooleanField(default=False)  # removed, or a count that a later one replaced
    expected = models.IntegerField(null=True)  # of a count: what should have been in the box then, if that is known

    class Meta:
        ordering = ["pk"]
        constraints = [
            models.UniqueConstraint(
                fields=["event"], condition=Q(kind="counted", taken_back=False), name="one_count_of_the_box"
            )
        ]


class Prize(ClubOwned):
    """For a place in the main ranking, in a side ranking or in one series. Once paid, it remembers who got it."""

    club_path = "event__club"

    event = models.ForeignKey(Event, models.PROTECT, related_name="prizes")
    side = models.ForeignKey(SideRanking, models.RESTRICT, null=True, related_name="prizes")
    series_number = models.PositiveSmallIntegerField(null=True)
    place = models.PositiveSmallIntegerField()
    cents = models.PositiveIntegerField(default=0)
    gift = FreeText(max_length=100, blank=True)  # a prize in kind
    paid_at = models.DateTimeField(null=True)
    paid_entry = models.ForeignKey(Entry, models.RESTRICT, null=True, related_name="prizes")
    paid_team = models.ForeignKey(Team, models.RESTRICT, null=True, related_name="prizes")

    class Meta:
        ordering = [
            models.F("side_id").asc(nulls_first=True),
            models.F("series_number").asc(nulls_first=True),
            "place",
        ]
        constraints = [
            models.CheckConstraint(
                condition=Q(paid_at=None, paid_entry=None, paid_team=None)
                | Q(paid_at__isnull=False, paid_entry__isnull=False, paid_team=None)
                | Q(paid_at__isnull=False, paid_entry=None, paid_team__isnull=False),
                name="a_paid_prize_has_one_winner",
            ),
            models.CheckConstraint(condition=Q(side=None) | Q(series_number=None), name="a_prize_has_one_ranking"),
        ]


class PrizeTable(ClubOwned):
    """Prizes in kind from which these places of the main ranking choose, the best first."""

    club_path = "event__club"

    event = models.OneToOneField(Event, models.CASCADE, related_name="prize_table")
    first_place = models.PositiveSmallIntegerField(_("Ab Rang"), default=1, validators=PLACES)
    last_place = models.PositiveSmallIntegerField(_("Bis Rang"), null=True, blank=True, validators=PLACES)

    def places(self, players: int) -> range:
        return range(self.first_place, (self.last_place or players) + 1)


class PrizeCall(ClubOwned):
    """One name called to the prize table. Who was not there gets another call."""

    club_path = "table__event__club"

    class State(models.TextChoices):
        CALLED = "called"
        CHOSEN = "chosen"
        ABSENT = "absent"
        RETURNED = "returned"  # was absent, and waits for his next call

    table = models.ForeignKey(PrizeTable, models.CASCADE, related_name="calls")
    entry = models.ForeignKey(Entry, models.RESTRICT, related_name="prize_calls")
    place = models.PositiveSmallIntegerField()  # at the time of the call
    state = models.CharField(max_length=10, choices=State, default=State.CALLED)
    gift = FreeText(max_length=100, blank=True)  # what he chose

    class Meta:
        ordering = ["pk"]
        constraints = [
            models.UniqueConstraint(fields=["table"], condition=Q(state="called"), name="one_call_at_a_time")
        ]
