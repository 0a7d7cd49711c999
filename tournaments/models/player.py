from datetime import date
from typing import TYPE_CHECKING

from django.db import models
from django.utils.translation import gettext_lazy as _

from tournaments.models.base import ClubOwned, Traveller, new_code
from tournaments.models.club import Club

if TYPE_CHECKING:
    from tournaments.core.namesakes import Namesakes

ADULT_AGE = 18


class Sex(models.TextChoices):
    FEMALE = "f", _("weiblich")
    MALE = "m", _("männlich")
    DIVERSE = "d", _("divers")


def shown_name(first: str, last: str, first_only: bool | None, born: date | None, today: date) -> str:
    """The name as the public may see it. Minors go by their first name unless told otherwise."""
    if first_only is None and born is not None:
        first_only = (born.year + ADULT_AGE, born.month, born.day) > (today.year, today.month, today.day)
    if first_only:
        return first or f"{last[:1]}."
    return f"{first} {last}".strip()


class Player(Traveller):
    club_path = "club"
    namesakes: "Namesakes | None" = None  # of the event for which he was read; see `tell_apart`

    club = models.ForeignKey(Club, models.CASCADE, related_name="players")
    first_name = models.CharField(_("Vorname"), max_length=60, blank=True)
    last_name = models.CharField(_("Nachname"), max_length=60, blank=True)
    home_club = models.CharField(_("Verein"), max_length=100, blank=True)
    birth_date = models.DateField(_("Geburtsdatum"), null=True, blank=True)
    sex = models.CharField(_("Geschlecht"), max_length=1, choices=Sex, blank=True)
    member_number = models.CharField(_("Mitgliedsnummer"), max_length=30, blank=True)
    is_guest = models.BooleanField(_("Gast"), default=False)
    first_name_only = models.BooleanField(_("Öffentlich nur mit Vornamen"), null=True, blank=True)
    is_anonymous = models.BooleanField(default=False)
    key = models.CharField(max_length=20, unique=True, default=new_code, editable=False)
    listed = models.BooleanField(_("Spielerseite öffentlich verlinken"), default=False)
    kept_apart = models.ManyToManyField("self", blank=True)

    class Meta(Traveller.Meta):
        ordering = ["last_name", "first_name", "pk"]

    def __str__(self) -> str:
        name = f"{self.first_name} {self.last_name}".strip()
        return self.namesakes.full(self.pk, name) if self.namesakes else name

    @property
    def shown_name(self) -> str:
        name = shown_name(self.first_name, self.last_name, self.first_name_only, self.birth_date, date.today())
        return self.namesakes.public(self.pk, name) if self.namesakes else name


class FormerUuid(ClubOwned):
    """The UUID of a record that was merged into this player. Older files still know him by it."""

    club_path = "player__club"

    player = models.ForeignKey(Player, models.CASCADE, related_name="former_uuids")
    uuid = models.UUIDField()


def age_in(year: int, born: date) -> int:
    """Age groups go by the age at the start of the year."""
    return year - born.year - ((born.month, born.day) != (1, 1))
