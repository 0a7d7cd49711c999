"""What the guide knows before it asks."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from skat.rules.disputes.advice import HANDS, PLAYER_NAMES, Player
from skat.rules.disputes.bidding import Event
from skat.rules.facts import Book, Facts
from skat.rules.house import BY_THE_BOOK, House
from skat.rules.lists import Deal, Rota
from skat.rules.phrases import Translate

Answers = dict[str, str]


@dataclass(frozen=True)
class Place:
    """Where on its list the game stands."""

    rota: Rota
    last_dealt: int


@dataclass(frozen=True)
class Scene:
    book: Book
    deal: Deal
    names: Mapping[int, str]  # by seat
    decides: bool = True  # a table does not: what takes judgement, it leaves to a referee
    place: Place | None = None
    entered: Facts | None = None  # the game as the list has it, once it has a result
    barred: tuple[int, ...] = ()
    known: Answers = field(default_factory=dict)  # what the list says about declarer, contract and Kontra
    auction_so_far: tuple[Event, ...] = ()  # as an earlier case about this game found it
    house: House = BY_THE_BOOK
    in_round: Mapping[str, Any] = field(default_factory=dict)  # the deal's `bock` and `rounds_called`
    ramsch_for: int | None = None  # the seat that the list names for a Ramsch

    @property
    def is_entered(self) -> bool:
        return self.entered is not None

    @property
    def everyone(self) -> tuple[int, ...]:
        return self.deal.players + tuple(seat for seat in self.names if seat not in self.deal.players)

    def hand_of(self, seat: int) -> Player:
        return dict(zip(self.deal.players, HANDS, strict=True)).get(seat, Player.DEALER)

    def seat_of(self, hand: Player) -> int:
        return dict(zip(HANDS, self.deal.players, strict=True)).get(hand, self.deal.dealer)

    def name_of(self, hand: Player) -> str:
        return self.names[self.seat_of(hand)]

    def with_names(self, translate: Translate) -> Translate:
        """The rules speak of forehand and rearhand. At a table they have names."""
        names = {role.text: self.name_of(hand).replace("%", "%%") for hand, role in PLAYER_NAMES.items()}
        return lambda text: names.get(text) or translate(text)


def any_table(book: Book, translate: Translate) -> Scene:
    names = {seat: role.render(translate) for seat, role in enumerate(PLAYER_NAMES.values(), 1)}
    return Scene(book, Deal(dealer=4, size=4), names)
