"""Grades a claim of all the remaining tricks, or in null of none."""

from collections.abc import Iterator
from enum import StrEnum
from itertools import groupby, product

from pydantic import BaseModel

from skat.rules.cards import SUITS, TRUMP, Card, GameType, strength, suit_in
from skat.rules.disputes.advice import Advice, Player, cite
from skat.rules.disputes.position import Claim, Hands, check_position, clockwise_from
from skat.rules.disputes.search import OWNERS, WORK_LIMIT, Lie, Search, TooHard, Trick, winner
from skat.rules.facts import Book
from skat.rules.phrases import phrase
from skat.rules.verdict import Reason


class Grade(StrEnum):
    ANY_PLAY = "any_play"
    BEST_PLAY = "best_play"
    FAILS = "fails"
    UNKNOWN = "unknown"  # the search ran out of work


class PlayedTrick(BaseModel, frozen=True):
    cards: tuple[Card, ...]
    lead: Player
    taker: Player


class ClaimAdvice(Advice, frozen=True):
    grade: Grade
    # The cards still to be played, up to the trick that breaks the claim. For `best_play`, how he could go wrong.
    refutation: tuple[Card, ...]
    tricks: tuple[PlayedTrick, ...]  # the same line, the cards on the table included
    any_lie: bool | None
    refuting_lie: Hands | None


class Layout:
    """Translates between cards and the strings of owners that the search reads."""

    def __init__(self, claim: Claim) -> None:
        self.claim = claim
        self.players = clockwise_from(claim.claimant)
        self.leader = self.players.index(claim.lead)
        cards = sorted(sum(claim.hands.values(), claim.trick), key=lambda card: -strength(claim.game, card))
        self.suits = [[card for card in cards if suit_in(claim.game, card) == suit] for suit in (TRUMP, *SUITS)]
        moves = {card: (number, place) for number, suit in enumerate(self.suits) for place, card in enumerate(suit)}
        self.trick: Trick = tuple(moves[card] for card in claim.trick)

    def lie(self, hands: Hands) -> Lie:
        holders = {card: player for player, hand in hands.items() for card in hand}
        holders |= {card: player for player, card in self.claim.on_table.items()}
        return tuple("".join(OWNERS[self.players.index(holders[card])] for card in suit) for suit in self.suits)

    def holds(self, search: Search, hands: Hands) -> bool:
        return search.holds(self.lie(hands), self.leader, self.trick)

    def refutation(self, search: Search) -> Iterator[PlayedTrick]:
        suits, leader = self.suits, self.leader
        for trick in search.refutation(self.lie(self.claim.hands), leader, self.trick):
            cards = [suits[suit][place] for suit, place in trick]
            lead, leader = self.players[leader], winner(leader, trick)
            yield PlayedTrick(cards=tuple(cards), lead=lead, taker=self.players[leader])
            suits = [[card for card in suit if card not in cards] for suit in suits]

    def splits(self) -> Iterator[Hands]:
        """Every split of the other two hands that differs for the claimant: of neighbouring cards, only how many."""
        claimant, left, right = self.players
        hidden = {*self.claim.held(left), *self.claim.held(right)}
        runs = [list(run) for suit in self.suits for is_hidden, run in groupby(suit, hidden.__contains__) if is_hidden]
        for counts in product(*(range(len(run) + 1) for run in runs)):
            if sum(counts) == len(self.claim.held(left)):
                yield {
                    claimant: self.claim.held(claimant),
                    left: tuple(card for run, count in zip(runs, counts, strict=True) for card in run[:count]),
                    right: tuple(card for run, count in zip(runs, counts, strict=True) for card in run[count:]),
                }


def advise_claim(claim: Claim, work_limit: int = WORK_LIMIT) -> ClaimAdvice:
    check_position(claim)
    layout = Layout(claim)
    try:
        grade, tricks = _grade(layout, work_limit)
    except TooHard:
        grade, tricks = Grade.UNKNOWN, ()
    defends = claim.claimant is not claim.declarer
    refuting_lie = _refuting_lie(layout) if defends and grade is Grade.ANY_PLAY else None
    any_lie = grade is Grade.ANY_PLAY and refuting_lie is None if defends else None
    return ClaimAdvice(
        grade=grade,
        refutation=tuple(card for trick in tricks for card in trick.cards)[len(claim.trick) :],
        tricks=tricks,
        any_lie=any_lie,
        refuting_lie=refuting_lie,
        reasons=tuple(_reasons(claim, grade, any_lie)),
    )


def _grade(layout: Layout, work_limit: int) -> tuple[Grade, tuple[PlayedTrick, ...]]:
    null = layout.claim.game is GameType.NULL
    careless, careful = (Search(null=null, careful=careful, work_limit=work_limit) for careful in (False, True))
    if layout.holds(careless, layout.claim.hands):
        return Grade.ANY_PLAY, ()
    if layout.holds(careful, layout.claim.hands):
        return Grade.BEST_PLAY, tuple(layout.refutation(careless))
    return Grade.FAILS, tuple(layout.refutation(careful))


def _refuting_lie(layout: Layout) -> Hands | None:
    # Each search ends with the first trick: after it, `any_play` can be read off the cards.
    return next(
        (hands for hands in layout.splits() if not layout.holds(Search(null=False, careful=False), hands)), None
    )


FINDINGS = {
    Grade.ANY_PLAY: phrase("Wie die Karten liegen, geht der Anspruch auf, was auch immer gespielt wird."),
    Grade.BEST_PLAY: phrase("Der Anspruch geht gegen jedes Gegenspiel auf, aber nur bei richtiger Spielweise."),
    Grade.FAILS: phrase("Der Anspruch lässt sich widerlegen, auch bei bester Spielweise."),
    Grade.UNKNOWN: phrase("Diese Verteilung ließ sich in der Zeit nicht durchrechnen. Bitte prüfen Sie sie selbst."),
}


def _reasons(claim: Claim, grade: Grade, any_lie: bool | None) -> Iterator[Reason]:
    if claim.claimant is claim.declarer:
        yield cite("4.3.4", FINDINGS[grade])
        yield from _on_declarer(claim.rules, grade)
    else:
        yield cite("4.3.5", FINDINGS[grade])
        yield _on_defender(claim.rules, bool(any_lie))


def _on_declarer(book: Book, grade: Grade) -> Iterator[Reason]:
    if grade is Grade.BEST_PLAY:
        text = phrase("Dem Alleinspieler wird nicht die schlechteste Spielweise unterstellt. Wägen Sie ab.")
        yield cite("4.5.2", text)
    if book is Book.ISKO_2018:
        text = phrase("Nach der Fassung von 2018 ist das Zeigen nur ein Angebot, dem beide Gegner zustimmen müssen.")
        yield Reason(book=book, clause="4.4.4", text=text)
    elif book is Book.OSKO_2005:
        yield Reason(book=book, clause="4.3.4", text=phrase("Online wird mit offenen Karten weitergespielt."))


def _on_defender(book: Book, any_lie: bool) -> Reason:
    if book is Book.OSKO_2005:
        text = phrase("Online kann ein Gegenspieler nicht offen spielen.")
    elif any_lie:
        text = phrase("Der Gegenspieler macht den Rest bei jeder Verteilung und Spielweise. Er durfte offen spielen.")
    else:
        text = phrase("Ein Gegenspieler muss den Rest bei jeder Verteilung und Spielweise machen. Das trifft nicht zu.")
    return Reason(book=book, clause="4.4.5" if book is Book.ISKO_2018 else "4.3.5", text=text)
