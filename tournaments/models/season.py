from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import models
from django.utils.translation import gettext_lazy as _

from tournaments.models.base import ClubOwned, Ordinal, ShapedJSON, new_code
from tournaments.models.club import Club

COUNT = [MaxValueValidator(1000)]


class Season(ClubOwned):
    """Events that count together, and the club's rule for adding them up."""

    club_path = "club"

    class Measure(models.TextChoices):
        AVERAGE = "average", _("Schnitt der Serien")
        SUM = "sum", _("Summe der Serien")

    class Shortfall(models.TextChoices):
        UNRANKED = "unranked", _("steht ohne Rang unter den anderen")
        ZEROS = "zeros", _("bekommt für jede fehlende Serie null Punkte")

    club = models.ForeignKey(Club, models.CASCADE, related_name="seasons")
    name = models.CharField(_("Name"), max_length=100)
    key = models.CharField(max_length=20, unique=True, default=new_code, editable=False)
    listed = models.BooleanField(_("Auf der Startseite und für Suchmaschinen zeigen"), default=False)
    measure = models.CharField(_("Es zählt"), max_length=10, choices=Measure, default=Measure.AVERAGE)
    min_series = models.PositiveSmallIntegerField(_("Nötige Serien"), default=0, validators=COUNT)
    shortfall = models.CharField(
        _("Wer weniger Serien hat,"), max_length=10, choices=Shortfall, default=Shortfall.UNRANKED
    )
    min_nights = models.PositiveSmallIntegerField(_("Nötige Spielabende"), default=0, validators=COUNT)
    best = models.PositiveSmallIntegerField(
        _("Nur so viele beste Serien zählen"), null=True, blank=True, validators=[MinValueValidator(1), *COUNT]
    )
    # At each of these numbers of series, the worst is dropped.
    drops_at = ShapedJSON(list[Ordinal], verbose_name=_("Streichergebnisse"), default=list, blank=True)
    bonus = models.DecimalField(
        _("Bonuspunkte je Serie"), max_digits=5, decimal_places=2, default=0, validators=[MinValueValidator(0)]
    )
    bonus_from = models.PositiveSmallIntegerField(
        _("Der Bonus ist null bei so vielen Serien"), default=0, validators=COUNT
    )
    # The names of tables for a night's first, second … series.
    series_tables = ShapedJSON(list[str], verbose_name=_("Eigene Tabellen"), default=list, blank=True)
    with_guests = models.BooleanField(_("Gäste werden mitgewertet"), default=True)

    class Meta:
        ordering = ["-pk"]

    def __str__(self) -> str:
        return self.name
