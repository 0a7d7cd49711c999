from io import BytesIO

from django.conf import settings
from django.core.exceptions import ValidationError
from django.db import models
from django.urls import reverse
from django.utils.translation import gettext_lazy as _
from PIL import Image

from tournaments.models.base import ClubOwned, new_code


class Club(ClubOwned):
    club_path = "pk"

    name = models.CharField(_("Name des Vereins"), max_length=100)
    key = models.CharField(max_length=20, unique=True, default=new_code, editable=False)
    legal_notice = models.TextField(_("Impressum"), max_length=10_000, blank=True)
    privacy_text = models.TextField(_("Datenschutzerklärung"), max_length=30_000, blank=True)

    def __str__(self) -> str:
        return self.name

    def crest_address(self) -> str:
        """Empty if it has no crest."""
        digest = Crest.objects.filter(club=self).values_list("digest", flat=True).first()
        return reverse("crest", args=[self.key, digest]) if digest else ""


def check_crest(png: bytes) -> None:
    """A crest may come from an archive, and every printout must be able to draw it."""
    try:
        with Image.open(BytesIO(png), formats=["PNG"]) as picture:
            if max(picture.size) > Crest.SIDE:
                raise ValidationError("too large for a crest")
            picture.load()
    except (OSError, SyntaxError, Image.DecompressionBombError) as error:
        raise ValidationError("not a PNG") from error


class Crest(ClubOwned):
    """In a table of its own, as nearly every request loads the club."""

    club_path = "club"
    SIDE = 512  # pixels at most

    club = models.OneToOneField(Club, models.CASCADE, related_name="crest")
    png = models.BinaryField(validators=[check_crest])
    digest = models.SlugField(max_length=16, db_index=False)  # part of its address, so browsers may keep it for good


class Role(models.TextChoices):
    DIRECTOR = "director", _("Spielleitung")
    SCOREKEEPER = "scorekeeper", _("Listenannahme")
    REFEREE = "referee", _("Schiedsrichter")


class Official(ClubOwned):
    """A person's roles in one club. Records point here, so they outlive the account."""

    club_path = "club"

    club = models.ForeignKey(Club, models.CASCADE, related_name="officials")
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="offices")
    name = models.CharField(_("Name"), max_length=100)
    player = models.ForeignKey(
        "Player", models.SET_NULL, null=True, blank=True, related_name="offices", verbose_name=_("Spielt selbst als")
    )
    is_director = models.BooleanField(Role.DIRECTOR.label, default=False)
    is_scorekeeper = models.BooleanField(Role.SCOREKEEPER.label, default=False)
    is_referee = models.BooleanField(Role.REFEREE.label, default=False)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["club", "user"], name="one_office_per_club")]

    def __str__(self) -> str:
        return self.name

    @property
    def has_role(self) -> bool:
        return self.acts_as(*Role)

    def acts_as(self, *roles: str) -> bool:
        """A director may do whatever another official may."""
        return self.is_director or any(getattr(self, f"is_{role}") for role in roles)
