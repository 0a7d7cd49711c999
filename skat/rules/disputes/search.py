"""Searches the rest of a game: can the claimant be made to lose a trick, or in null to take one?

Only the order of the cards matters, so a suit is a string of owners from its highest card down: in "0120" the
claimant (0) holds the top and the bottom card. Positions that differ only in ranks thereby share one result.
"""

from collections.abc import Iterator
from functools import cache

Lie = tuple[str, ...]  # the trumps first, then the four suits
Move = tuple[int, int]  # a suit, and a place within it
Trick = tuple[Move, ...]

CLAIMANT = 0
TRUMPS = 0
OWNERS = "012"
# In cards tried, a few seconds' work.
WORK_LIMIT = 1_000_000


class TooHard(Exception):
    """The search gave up rather than keep a referee waiting."""


def winner(leader: int, trick: Trick) -> int:
    best = min(move for move in trick if move[0] in (TRUMPS, trick[0][0]))
    return (leader + trick.index(best)) % 3


def without(lie: Lie, trick: Trick) -> Lie:
    suits = list(lie)
    for suit, place in sorted(trick, reverse=True):
        suits[suit] = suits[suit][:place] + suits[suit][place + 1 :]
    return tuple(suits)


@cache
def _choices(suit: str, owner: str) -> tuple[int, ...]:
    """One place from each run of the owner's cards: neighbours in one hand are as good as each other."""
    return tuple(place for place, held in enumerate(suit) if held == owner and suit[place + 1 : place + 2] != owner)


def _all_top_cards(lie: Lie) -> bool:
    """On lead, he takes everything in any order: no card of his can be beaten, and no suit of his be trumped."""
    ruffers = [owner for owner in "12" if owner in lie[TRUMPS]]
    return all("0" not in suit.lstrip("0") for suit in lie) and all(
        suit.count(owner) >= suit.count("0") for owner in ruffers for suit in lie[1:]
    )


@cache
def _all_bottom_cards(suit: str) -> bool:
    return "0" not in suit.rstrip("0")


@cache
def _can_always_duck(suit: str) -> bool:
    """The null player's 7, 9, jack: for every round that can be led, a card that stays under it."""
    rounds = max(suit.count("1"), suit.count("2"))
    places = [place for place, owner in enumerate(reversed(suit)) if owner == "0"]
    return all(place <= 2 * number for number, place in enumerate(places[:rounds]))


class Search:
    """A `careful` claimant picks his best card; any other may play his worst. The other two always play against him."""

    def __init__(self, *, null: bool, careful: bool, work_limit: int = WORK_LIMIT) -> None:
        self.null = null
        self.careful = careful
        self.work_left = work_limit
        self.known: dict[tuple[int, Lie], bool] = {}

    def holds(self, lie: Lie, leader: int, trick: Trick) -> bool:
        if len(trick) == 3:
            taker = winner(leader, trick)
            return self._as_claimed(taker) and self._holds_from_lead(without(lie, trick), taker)
        self.work_left -= 1
        if self.work_left < 0:
            raise TooHard
        player = (leader + len(trick)) % 3
        chooses = self.careful and player == CLAIMANT
        for move in self._moves(lie, player, trick):
            if self.holds(lie, leader, (*trick, move)) == chooses:
                return chooses
        return not chooses

    def refutation(self, lie: Lie, leader: int, trick: Trick) -> Iterator[Trick]:
        """The tricks of a claim that does not hold, up to the one that breaks it."""
        while len(trick) < 3:
            tries = [(*trick, move) for move in self._moves(lie, (leader + len(trick)) % 3, trick)]
            trick = next(longer for longer in tries if not self.holds(lie, leader, longer))
        yield trick
        if self._as_claimed(taker := winner(leader, trick)):
            yield from self.refutation(without(lie, trick), taker, ())

    def _as_claimed(self, taker: int) -> bool:
        return (taker == CLAIMANT) != self.null

    def _holds_from_lead(self, lie: Lie, leader: int) -> bool:
        if self.null:
            if all(map(_can_always_duck if self.careful else _all_bottom_cards, lie)):
                return True
        elif (sure := _all_top_cards(lie)) or not self.careful:
            return sure
        key = (leader, (lie[TRUMPS], *sorted(lie[1:])))
        if key not in self.known:
            self.known[key] = self.holds(lie, leader, ())
        return self.known[key]

    def _moves(self, lie: Lie, player: int, trick: Trick) -> list[Move]:
        """The legal cards that differ, the likeliest first."""
        owner = OWNERS[player]
        suits = [trick[0][0]] if trick and owner in lie[trick[0][0]] else range(len(lie))
        moves = [(suit, place) for suit in suits for place in _choices(lie[suit], owner)]
        if len(moves) == 1:
            return moves
        if self.null:
            return self._null_order(lie, player, trick, moves)
        if trick and player == len(trick):
            return _answers_to_lead(trick, moves)
        return moves

    def _null_order(self, lie: Lie, player: int, trick: Trick, moves: list[Move]) -> list[Move]:
        if trick and moves[0][0] == trick[0][0]:
            return moves if player == CLAIMANT else moves[::-1]
        if trick:
            return sorted(moves, key=lambda move: (_can_always_duck(lie[move[0]]), move[1]))
        return sorted(moves, key=lambda move: (_can_always_duck(lie[move[0]]), -move[1]))


def _answers_to_lead(trick: Trick, moves: list[Move]) -> list[Move]:
    """Against a claim of all the rest, beat the claimant's lead if you can, and else keep your high cards."""
    lead = trick[0]
    beating = [move for move in moves if move[0] in (TRUMPS, lead[0]) and move < lead]
    return beating[-1:] or list(dict(moves).items())
