import secrets
import time
from collections.abc import Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Annotated, Any, ClassVar
from uuid import UUID, uuid4, uuid5

from django.db import models
from pydantic import BaseModel, Field, StrictInt, TypeAdapter

from skat.rules.phrases import Phrase

# No look-alikes (0/o, 1/l/i), as a code may be typed from paper. Twenty of these hold 99 bits.
CODE_ALPHABET = "abcdefghjkmnpqrstuvwxyz23456789"
CODE_LENGTH = 20


def new_code() -> str:
    number = secrets.randbits(128)
    base = len(CODE_ALPHABET)
    return "".join(CODE_ALPHABET[number // base**place % base] for place in range(CODE_LENGTH))


def uuid_from_key(key: str) -> UUID:
    """For a row from before there were UUIDs, so that two copies of one club agree. It must never change."""
    return uuid5(UUID("7d0c2f4e-5b1a-4c83-9e6f-3a8b1d9c0e52"), key)


def new_version() -> int:
    """The time in microseconds. A counter would repeat itself after a restore, and a phone would keep its old page."""
    return time.time_ns() // 1000


class ClubOwned(models.Model):
    """A row that belongs to one club. Access checks and the archive follow `club_path` to it."""

    club_path: ClassVar[str]

    class Meta:
        abstract = True

    @classmethod
    def outside_bin(cls) -> models.Q:
        """The condition for showing a row: nothing of an event in the bin is shown."""
        path = cls.club_path.removesuffix("club")
        return models.Q((f"{path}binned_at", None)) if path.endswith("event__") else models.Q()


class Traveller(ClubOwned):
    """A row that other installations recognise. Its `key` is an address and may be renewed; its `uuid` stays."""

    uuid = models.UUIDField(default=uuid4, editable=False)

    class Meta:
        abstract = True
        constraints = [models.UniqueConstraint(fields=["club", "uuid"], name="one_%(class)s_per_uuid")]


if TYPE_CHECKING:
    _TextField = models.TextField[str, str]
else:
    _TextField = models.TextField


class FreeText(_TextField):
    """Text in which people may have written a name. Making a person anonymous goes through every such field."""


MAX_REASON = 500

# Parts of shapes. They are strict, since such values are used as stored, and "2" would pass for a number.
Count = Annotated[StrictInt, Field(ge=0)]
Ordinal = Annotated[StrictInt, Field(ge=1)]
SeatNumber = Annotated[StrictInt, Field(ge=1, le=5)]
Empty = Annotated[dict[str, Any], Field(max_length=0)]


class ShapedJSON(models.JSONField):
    """JSON with a pydantic type as its shape. Whatever comes from a file is held against it."""

    def __init__(self, shape: Any, **options: Any) -> None:
        super().__init__(**options)
        self.shape = shape

    def deconstruct(self) -> tuple[str, str, Sequence[Any], dict[str, Any]]:
        """To migrations it is plain JSON, so that a shape can change without one."""
        name, _path, arguments, options = super().deconstruct()
        return name, "django.db.models.JSONField", arguments, options

    def clone(self) -> Any:
        return models.JSONField(**self.deconstruct()[3])

    def check_shape(self, value: object) -> None:
        """Raises ValueError."""
        try:
            _render_phrases(self._adapter.validate_python(value))
        except (KeyError, TypeError) as error:
            raise ValueError(self.name) from error

    @cached_property
    def _adapter(self) -> TypeAdapter[Any]:
        return TypeAdapter(self.shape)


def _render_phrases(value: object) -> None:
    """A sentence whose gaps do not fit its values would fail on each page that shows it."""
    if isinstance(value, Phrase):
        value.render()
    elif isinstance(value, BaseModel):
        _render_phrases(list(vars(value).values()))
    elif isinstance(value, list | tuple):
        for each in value:
            _render_phrases(each)
