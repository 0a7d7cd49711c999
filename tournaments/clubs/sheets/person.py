"""A person as a file names him, with his row, so that a refusal can point to it."""

from dataclasses import dataclass
from datetime import date


@dataclass(frozen=True)
class Person:
    row: int
    first_name: str
    last_name: str
    club: str = ""
    birth_date: date | None = None
    sex: str = ""
    member_number: str = ""
    team: str = ""
    guest: bool | None = None

    @property
    def name(self) -> str:
        return f"{self.first_name} {self.last_name}".strip()
