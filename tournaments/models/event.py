import json
import secrets
from datetime import date
from functools import cached_property, lru_cache
from typing import Any

from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import models
from django.utils.translation import gettext_lazy as _

from skat.rules.facts import Book
from skat.rules.house import House, house_from
from skat.rules.house_words import CHANGED_IN_PLAY, in_words
from skat.rules.phrases import KEYS, Phrase
from tournaments.models.base import ClubOwned, FreeText, ShapedJSON, Traveller, new_code, new_version
from tournaments.models.club import Club, Official
from tournaments.models.player import Player

MAX_SERIES = 30
MAX_ENTRIES = 20_000
ROUNDS = [MinValueValidator(1), MaxValueValidator(24)]
MINUTES = [MinValueValidator(10), MaxValueValidator(600)]

BOOKS = {
    Book.ISKO_2018.value: _("Skatordnung 2018 (am Tisch)"),
    Book.ISKO_1999.value: _("Skatordnung 1999"),
    Book.OSKO_2005.value: _("Online-Skatordnung 2005"),
}


class Preset(models.TextChoices):
    CLUB_NIGHT = "club-night", _("Spielabend")
    PREISSKAT = "preisskat", _("Preisskat")
    LEAGUE_DAY = "league-day", _("Ligaspieltag")
    ONLINE = "online", _("Online-Abend")


class Event(Traveller):
    club_path = "club"

    club = models.ForeignKey(Club, models.CASCADE, related_name="events")
    name = models.CharField(_("Name"), max_length=100)
    date = models.DateField(_("Datum"), default=date.today)
    preset = models.CharField(max_length=20, choices=Preset, default=Preset.CLUB_NIGHT)
    rule_book = models.CharField(_("Regelwerk"), max_length=20, choices=BOOKS, default=Book.ISKO_2018.value)
    house_rules = ShapedJSON(House, default=dict, blank=True, editable=False)
    season = models.ForeignKey(
        "Season", models.SET_NULL, null=True, blank=True, related_name="events", verbose_name=_("Jahreswertung")
    )
    planned_series = models.PositiveSmallIntegerField(
        _("Serien"), default=2, validators=[MinValueValidator(1), MaxValueValidator(MAX_SERIES)]
    )
    rounds = models.PositiveSmallIntegerField(_("Runden je Serie"), default=12, validators=ROUNDS)
    minutes = models.PositiveSmallIntegerField(_("Minuten je Serie"), default=120, validators=MINUTES)
    prefer_threes = models.BooleanField(_("Lieber Dreiertische"), default=False)
    keep_clubs_apart = models.BooleanField(_("Spieler desselben Vereins trennen"), default=False)
    rank_leavers = models.BooleanField(_("Wer vorzeitig geht, behält einen Rang"), default=True)
    listed = models.BooleanField(_("Auf der Startseite und für Suchmaschinen zeigen"), default=False)
    places = models.PositiveIntegerField(
        _("Höchstens so viele Teilnehmer"),
        null=True,
        blank=True,
        validators=[MinValueValidator(3), MaxValueValidator(MAX_ENTRIES)],
        help_text=_("Leer: keine Grenze. Wer danach vorgemerkt wird, steht auf der Warteliste."),
    )
    # The highest start number whose entry was removed. Its card may still be about, so numbers go on from here.
    retired_number = models.PositiveIntegerField(default=0, editable=False)
    message = FreeText(_("Mitteilung an den Saal"), max_length=300, blank=True)
    key = models.CharField(max_length=20, unique=True, default=new_code, editable=False)
    binned_at = models.DateTimeField(null=True, editable=False)
    # In the bin, a match day leaves its place in the fixtures free, and remembers it here.
    former_match = models.ForeignKey("Match", models.SET_NULL, null=True, editable=False, related_name="+")
    version = models.BigIntegerField(default=new_version, editable=False)  # the change number, which only rises
    # The number of the last change to anything but the figures of results.
    setup_version = models.BigIntegerField(default=new_version, editable=False)

    class Meta(Traveller.Meta):
        ordering = ["-date", "-pk"]

    def __str__(self) -> str:
        return self.name

    @classmethod
    def outside_bin(cls) -> models.Q:
        return models.Q(binned_at=None)

    @property
    def house(self) -> House:
        return house_from(json.dumps(self.house_rules))

    @property
    def house_in_words(self) -> list[Phrase]:
        return in_words(self.house)

    @property
    def house_changes(self) -> list["LogEntry"]:
        """Those after play had begun, which everybody is told of."""
        return _house_changes(self.pk, self.setup_version)

    @cached_property
    def open_questions(self) -> int:
        on_lists = self.series.aggregate(count=models.Sum("lists__questions", default=0))["count"]
        return int(on_lists) + self.unseated_questions

    @cached_property
    def unseated_questions(self) -> int:
        """One for each provisional result that has no list."""
        return self.results.filter(provisional=True, seat__game_list=None).count()


@lru_cache(maxsize=32)  # every phone asks with every game
def _house_changes(event_id: int, setup_version: int) -> list["LogEntry"]:
    return list(LogEntry.objects.filter(event=event_id, action__key=KEYS[CHANGED_IN_PLAY.text]).order_by("pk"))


def draw_lot() -> int:
    return secrets.randbits(31)


class Entry(ClubOwned):
    """One player's part in one event."""

    club_path = "event__club"

    class Status(models.TextChoices):
        PLAYING = "playing", _("spielt")
        WITHDRAWN = "withdrawn", _("abgemeldet")
        CUT = "cut", _("nicht weitergekommen")
        EXCLUDED = "excluded", _("ausgeschlossen")

    event = models.ForeignKey(Event, models.CASCADE, related_name="entries")
    player = models.ForeignKey(Player, models.RESTRICT, related_name="entries")
    start_number = models.PositiveIntegerField()
    code = models.CharField(max_length=20, unique=True, default=new_code, editable=False)  # only his card has it
    lot = models.IntegerField(default=draw_lot)  # the last tie-break, drawn once
    status = models.CharField(max_length=10, choices=Status, default=Status.PLAYING)
    withdrawn_too = models.BooleanField(default=False)  # of one who is excluded: he has also gone home
    cut_after = models.PositiveSmallIntegerField(null=True)  # the last series before the cut
    pinned_table = models.PositiveSmallIntegerField(_("Fester Tisch"), null=True, blank=True)

    class Meta:
        ordering = ["start_number"]
        constraints = [
            models.UniqueConstraint(fields=["event", "player"], name="one_entry_per_player"),
            models.UniqueConstraint(fields=["event", "start_number"], name="one_entry_per_start_number"),
        ]

    def delete(self, *args: Any, **kwargs: Any) -> tuple[int, dict[str, int]]:
        Event.objects.filter(pk=self.event_id, retired_number__lt=self.start_number).update(
            retired_number=self.start_number
        )
        return super().delete(*args, **kwargs)

    def get_status_display(self) -> str:  # type: ignore[no-redef]
        on_the_bench = self.status == self.Status.WITHDRAWN and self.event.preset == Preset.LEAGUE_DAY
        return str(_("ausgewechselt") if on_the_bench else self.Status(self.status).label)


class Announcement(ClubOwned):
    """Someone has said that he will come. It gives no start number, seat or debt. The earlier one has the place."""

    club_path = "event__club"

    event = models.ForeignKey(Event, models.CASCADE, related_name="announcements")
    player = models.ForeignKey(Player, models.CASCADE, related_name="announcements")
    team = FreeText(max_length=100, blank=True)  # which he joins when he arrives
    arrived = models.BooleanField(default=False)  # the row stays, so that an undone admission keeps its turn

    class Meta:
        ordering = ["pk"]
        constraints = [models.UniqueConstraint(fields=["event", "player"], name="one_announcement_per_player")]


class Penalty(ClubOwned):
    club_path = "entry__event__club"

    class Kind(models.TextChoices):
        WARNING = "warning", _("Verwarnung")
        POINTS = "points", _("Strafpunkte")
        EXCLUSION = "exclusion", _("Ausschluss")

    entry = models.ForeignKey(Entry, models.PROTECT, related_name="penalties")
    series_number = models.PositiveSmallIntegerField()  # whose result the points come off
    kind = models.CharField(max_length=10, choices=Kind)
    points = models.PositiveIntegerField(default=0)
    reason = FreeText(max_length=500)
    by = models.ForeignKey(Official, models.RESTRICT, related_name="+")
    at = models.DateTimeField(auto_now_add=True)
    revoked = models.BooleanField(default=False)


class LogEntry(ClubOwned):
    """Who changed what. People are named by id only, so that they can be made anonymous."""

    club_path = "event__club"

    event = models.ForeignKey(Event, models.CASCADE, related_name="log")
    at = models.DateTimeField(auto_now_add=True)
    by = models.ForeignKey(Official, models.RESTRICT, null=True, related_name="+")  # nobody: the table
    action = ShapedJSON(Phrase)
    player = models.ForeignKey(Player, models.SET_NULL, null=True, related_name="+")
    note = FreeText(blank=True)

    class Meta:
        ordering = ["-pk"]
