"""One seat's column on a list, with the Seeger-Fabian footer as the house has it."""

from dataclasses import dataclass, field

from skat.rules.house import BY_THE_BOOK, House
from skat.rules.lists import Deal
from skat.rules.statements import Outcome
from skat.rules.written import Written


@dataclass
class SeatTotal:
    points: int = 0
    won: int = 0
    lost: int = 0
    bonus: int = 0  # for the others' lost games
    passed: int = 0  # a Ramsch counts as passed
    others_lost: int = 0  # the games that earned him the bonus
    passed_dealt: int = 0  # the passed deals that he dealt, if the house pays for them
    house: House = field(default=BY_THE_BOOK, compare=False, repr=False)
    written: Written | None = None  # it is all that is known, and the other figures say nothing

    @property
    def own_bonus(self) -> int:
        return self.house.game_bonus * (self.won - self.lost)

    @property
    def credit(self) -> int:
        return self.house.dealer_credit * self.passed_dealt

    @property
    def total(self) -> int:
        return self.written.total if self.written else self.points + self.own_bonus + self.bonus + self.credit

    @property
    def known_won(self) -> int | None:
        return self.written.won if self.written else self.won

    @property
    def known_lost(self) -> int | None:
        return self.written.lost if self.written else self.lost

    @property
    def figures(self) -> tuple[int, int | None, int | None, int, int]:
        """All that a ranking sees."""
        return self.points, self.known_won, self.known_lost, self.bonus, self.credit

    def add(self, other: "SeatTotal") -> None:
        self.add_own(other.points, other.won, other.lost)
        self.bonus += other.bonus
        self.passed += other.passed
        self.others_lost += other.others_lost
        self.passed_dealt += other.passed_dealt

    def add_own(self, points: int, won: int, lost: int) -> None:
        self.points += points
        self.won += won
        self.lost += lost

    def add_others(self, lost: int, size: int) -> None:
        self.others_lost += lost
        self.bonus += lost * self.house.loss_bonus.at(size)

    def add_game(self, seat: int, outcome: Outcome, deal: Deal, times: int = 1) -> None:
        """Count one game for this seat, or with `times` at −1 take it off."""
        declarer, score, ramsch = outcome
        if declarer is None:
            self.passed += times
            self.passed_dealt += times * (seat == deal.dealer and self.house.dealer_credit > 0)
            self.points += times * score * (seat in ramsch)
        elif declarer == seat:
            self.add_own(times * score, times * (score > 0), times * (score < 0))
        elif score < 0 and (self.house.dealer_shares or seat in deal.players):
            self.add_others(times, deal.size)
