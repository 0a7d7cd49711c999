"""What a table says about one game."""

from enum import StrEnum
from typing import Annotated, Literal, Self

from pydantic import BaseModel, Field, StrictBool, StrictInt

from skat.rules.cards import GameType
from skat.rules.house import BY_THE_BOOK, House


class Book(StrEnum):
    ISKO_2018 = "isko-2018"
    ISKO_1999 = "isko-1999"
    OSKO_2005 = "osko-2005"


class Ending(StrEnum):
    PLAYED = "played"
    PASSED = "passed"
    RAMSCH = "ramsch"
    DECLARER_RESIGNED = "declarer_resigned"
    DECLARER_THREW = "declarer_threw"
    DEFENDERS_RESIGNED = "defenders_resigned"
    DEFENDER_THREW = "defender_threw"
    DECLARER_SHOWED = "declarer_showed"
    DEFENDER_SHOWED = "defender_showed"
    DECLARER_FAULT = "declarer_fault"
    DEFENDER_FAULT = "defender_fault"
    DECLARER_LEFT = "declarer_left"
    DEFENDER_LEFT = "defender_left"
    LEFT_DURING_BIDDING = "left_during_bidding"
    LEFT_BEFORE_BIDDING = "left_before_bidding"


NOTHING_ANNOUNCED = (Ending.PASSED, Ending.RAMSCH, Ending.LEFT_DURING_BIDDING, Ending.LEFT_BEFORE_BIDDING)
REGULAR = (Ending.PLAYED, Ending.PASSED, Ending.RAMSCH)
BLAMELESS = (*REGULAR, Ending.DECLARER_RESIGNED, Ending.DEFENDERS_RESIGNED, Ending.DECLARER_SHOWED)


class OpenPoint(StrEnum):
    """Where the books can be read two ways."""

    SECURED_GAME = "secured_game"
    CONSENT_ONLINE = "consent_online"
    LEFT_AT_ONCE = "left_at_once"
    OPEN_PLAY = "open_play"
    NO_TRICK = "no_trick"
    SECURES_SIXTY = "secures_sixty"


Points = Annotated[StrictInt, Field(ge=0, le=120)]
Tricks = Annotated[StrictInt, Field(ge=0, le=10)]


class ChargedAs(BaseModel, frozen=True, extra="forbid"):
    game: GameType
    matadors: StrictInt


class Facts(BaseModel, frozen=True, extra="forbid"):
    rules: Book = Book.ISKO_2018
    ending: Ending = Ending.PLAYED
    game: GameType | None = None
    matadors: StrictInt | None = None
    hand: StrictBool = False
    schneider_announced: StrictBool = False
    schwarz_announced: StrictBool = False
    ouvert: StrictBool = False
    bid: StrictInt = 18
    charged_as: ChargedAs | None = None
    won: StrictBool | None = None
    schneider: StrictBool | None = None
    schwarz: StrictBool | None = None
    declarer_points: Points | None = None
    declarer_tricks: Tricks | None = None
    defender_points: Points | None = None
    defender_tricks: Tricks | None = None
    cards_held: Tricks | None = None
    agreeing: Annotated[StrictInt, Field(ge=0, le=2)] | None = None
    play_on: StrictBool = False
    with_reservation: StrictBool = False
    schwarz_possible: StrictBool | None = None
    claim_holds: StrictBool | None = None
    secures_sixty: StrictBool = False
    claimed: Literal["schneider", "schwarz"] | None = None
    # A referee may choose the other reading: true for the verdict's first, or the point by name if it has several.
    other_reading: StrictBool | OpenPoint = False
    house: House = BY_THE_BOOK
    kontra: StrictBool = False
    re: StrictBool = False
    bock: StrictBool = False
    rounds_called: Annotated[StrictInt, Field(ge=0, le=9)] = 0  # by hand, before this deal
    loser_points: Points | None = None
    pushes: Annotated[StrictInt, Field(ge=0, le=3)] = 0
    jungfrau: StrictBool = False
    durchmarsch: StrictBool = False
    tied_with: Annotated[tuple[Annotated[StrictInt, Field(ge=1, le=5)], ...], Field(max_length=2)] = ()  # seats

    @property
    def broken_off(self) -> bool:
        return self.ending not in REGULAR

    def under(self, book: Book, house: House) -> Self:
        return self.model_copy(update={"rules": book, "house": house.of_a_game})

    def unless_said(self, **facts: object) -> Self:
        return self.model_copy(update={name: facts[name] for name in facts.keys() - self.model_fields_set})
