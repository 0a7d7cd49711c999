"""What a script may send, and how much it gets at once."""

from typing import Annotated, Any

from ninja import Schema
from ninja.pagination import LimitOffsetPagination
from pydantic import BaseModel, Field, StrictInt, StringConstraints

from tournaments.models.base import MAX_REASON
from tournaments.models.event import MINUTES, ROUNDS

MAX_ID = 2**63 - 1


def text(longest: int, shortest: int = 0) -> StringConstraints:
    # Databases take no NUL.
    return StringConstraints(strip_whitespace=True, min_length=shortest, max_length=longest, pattern=r"^[^\x00]*$")


def between(least: int, most: int) -> Any:
    return Field(ge=least, le=most)


def as_in_model(validators: list[Any]) -> Any:
    return between(*(each.limit_value for each in validators))


Id = Annotated[StrictInt, between(1, MAX_ID)]
Name = Annotated[str, text(100, 1)]
Reason = Annotated[str, text(MAX_REASON)]
Rounds = Annotated[StrictInt, as_in_model(ROUNDS)]
Minutes = Annotated[StrictInt, as_in_model(MINUTES)]


class Sent(BaseModel, extra="forbid"):
    """A misspelt field is refused, not ignored."""

    def given(self) -> dict[str, Any]:
        return self.model_dump(exclude_unset=True)


class Pages(LimitOffsetPagination):
    class Input(Schema):
        limit: int = Field(1000, ge=1, le=5000)
        offset: int = Field(0, ge=0, le=1_000_000)


def pick(row: object, *names: str) -> dict[str, Any]:
    return {name: getattr(row, name) for name in names}
