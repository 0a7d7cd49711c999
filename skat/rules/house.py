"""A club's own scoring. It is data beside the rule book, and only `judge` and `tally` apply it."""

from enum import StrEnum
from functools import lru_cache
from typing import Annotated, Any

from pydantic import BaseModel, Field, StrictBool, StrictInt, field_validator

Bonus = Annotated[StrictInt, Field(ge=0, le=500)]


class Trigger(StrEnum):
    """What starts a Bock round."""

    GRAND_HAND = "grand_hand"
    LOST_ON_SIXTY = "lost_on_sixty"
    LOST_KONTRA = "lost_kontra"  # by the declarer
    FAILED_KONTRA = "failed_kontra"  # the defenders said it, and lost
    RE = "re"


NEED_KONTRA = (Trigger.LOST_KONTRA, Trigger.FAILED_KONTRA, Trigger.RE)


class LossBonus(BaseModel, frozen=True, extra="forbid", serialize_by_alias=True):
    """What another's lost game earns, by the table's size. The 24 at a table of five is a custom."""

    three: Bonus = Field(default=40, alias="3")
    four: Bonus = Field(default=30, alias="4")
    five: Bonus = Field(default=24, alias="5")

    def at(self, size: int) -> int:
        return (self.three, self.four, self.five)[size - 3]


VALUES = ("lost_hand_single", "grand_base", "grand_ouvert_36", "jacks_only")
# A game keeps these with its facts. The others bear only on the list, or on which deals lie in a Bock round.
OF_A_GAME = ("kontra", "bock", "ramsch", "ramsch_floor", "ramsch_reward", "ramsch_rounds", *VALUES)


class House(BaseModel, frozen=True, extra="forbid"):
    """The defaults are the book's."""

    kontra: StrictBool = False
    bock: StrictBool = False
    bock_after: tuple[Trigger, ...] = ()
    ramsch: StrictBool = False
    ramsch_floor: Annotated[StrictInt, Field(ge=1, le=4000)] | None = None
    ramsch_reward: Annotated[StrictInt, Field(ge=3, le=500)] | None = None  # three may share it
    ramsch_rounds: StrictBool = False  # a trigger starts a round of Ramsch instead of a Bock round
    lost_hand_single: StrictBool = False
    grand_base: Annotated[StrictInt, Field(ge=12, le=36)] = 24
    grand_ouvert_36: StrictBool = False
    jacks_only: StrictBool = False
    game_bonus: Bonus = 50
    loss_bonus: LossBonus = LossBonus()
    dealer_shares: StrictBool = True
    dealer_credit: Bonus = 0

    @field_validator("bock_after")
    @classmethod
    def _in_one_order(cls, triggers: tuple[Trigger, ...]) -> tuple[Trigger, ...]:
        return tuple(each for each in Trigger if each in triggers)

    @property
    def stored(self) -> dict[str, Any]:
        """Only what differs from the book."""
        return self.model_dump(mode="json", exclude_defaults=True)

    @property
    def by_the_book(self) -> bool:
        return self == BY_THE_BOOK

    @property
    def plays_ramsch_rounds(self) -> bool:
        return self.ramsch and self.ramsch_rounds

    @property
    def changes_play(self) -> bool:
        """Whether a table can fall out over something that no book has a clause for."""
        return self.kontra or self.bock or self.ramsch

    @property
    def doublings(self) -> list[str]:
        """The facts that may double a game here, in the order of a list's columns."""
        return ["kontra", "re"] * self.kontra + ["bock"] * self.bock

    @property
    def has_rounds(self) -> bool:
        """Of Bock, or of Ramsch instead."""
        return self.bock or self.plays_ramsch_rounds

    @property
    def in_effect(self) -> "House":
        """Without the options that depend on one that is off."""
        applies = {
            "bock_after": self.has_rounds,
            "ramsch_floor": self.ramsch and not self.ramsch_reward,
            "ramsch_reward": self.ramsch,
            "ramsch_rounds": self.ramsch,
        }
        triggers = tuple(each for each in self.bock_after if self.kontra or each not in NEED_KONTRA)
        options = dict(self) | {"bock_after": triggers}
        return House(**{name: value for name, value in options.items() if applies.get(name, True)})

    @property
    def of_a_game(self) -> "House":
        return _of_a_game(self)

    def keeps_scores_of(self, earlier: "House") -> bool:
        """Whether every game that could be played under `earlier` scores the same now."""
        values = (*VALUES, "ramsch_floor", "ramsch_reward") if earlier.ramsch else VALUES
        still_allowed = all(getattr(self, name) >= getattr(earlier, name) for name in ("kontra", "bock", "ramsch"))
        return still_allowed and all(getattr(self, name) == getattr(earlier, name) for name in values)


BY_THE_BOOK = House()
PUB_RULES = House(
    kontra=True,
    bock=True,
    ramsch=True,
    bock_after=(Trigger.GRAND_HAND, Trigger.LOST_ON_SIXTY, Trigger.LOST_KONTRA, Trigger.RE),
)
BEFORE_1999 = House(lost_hand_single=True, grand_ouvert_36=True)


@lru_cache(maxsize=256)
def house_from(text: str) -> House:
    return House.model_validate_json(text)


@lru_cache(maxsize=256)  # kept on the house itself, it would go along into a changed copy
def _of_a_game(house: House) -> House:
    return House(**{name: getattr(house, name) for name in OF_A_GAME})
