"""A player's total for a whole series, written down without the games that make it up."""

from typing import NamedTuple

from skat.rules.house import House

BONUSES = ("game_bonus", "loss_bonus", "dealer_shares", "dealer_credit")


class Written(NamedTuple):
    total: int
    won: int | None = None  # unknown unless given
    lost: int | None = None
    under: House | None = None  # none for the results of past years, whose scoring nobody knows

    def fits(self, house: House) -> bool:
        """Whether this house would give the same total, whatever the games were."""
        if self.under is None:
            return True
        same_bonuses = all(getattr(house, name) == getattr(self.under, name) for name in BONUSES)
        return same_bonuses and house.keeps_scores_of(self.under)
