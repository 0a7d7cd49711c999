import secrets
from typing import TYPE_CHECKING, ClassVar

from django.db import models

# No look-alikes (0/o, 1/l/i), as a code may be typed from paper. Twenty of these hold 99 bits.
CODE_ALPHABET = "abcdefghjkmnpqrstuvwxyz23456789"
CODE_LENGTH = 20


def new_code() -> str:
    number = secrets.randbits(128)
    base = len(CODE_ALPHABET)
    return "".join(CODE_ALPHABET[number // base**place % base] for place in range(CODE_LENGTH))


def new_version() -> int:
    """Random, not counted: a restored database can never repeat a version that a phone has cached."""
    return secrets.randbits(62)


class ClubOwned(models.Model):
    """A row that belongs to one club. Access checks and the archive follow `club_path` to it."""

    club_path: ClassVar[str]

    class Meta:
        abstract = True


if TYPE_CHECKING:
    _TextField = models.TextField[str, str]
else:
    _TextField = models.TextField


class FreeText(_TextField):
    """Text in which people may have written a name. Making a person anonymous goes through every such field."""


MAX_REASON = 500
