"""What the adviser's answer means for the list, and when a referee departs from it."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from django.utils.translation import gettext as _

from rulings.models import Action, Case, Finding
from skat.rules.disputes.advice import HANDS
from skat.rules.disputes.auction import AuctionAdvice, Outcome
from skat.rules.disputes.claim import ClaimAdvice, Grade
from skat.rules.disputes.dealing import MisdealAdvice, MisdealOutcome, WrongDealerAdvice
from skat.rules.disputes.fault_steps import Outcome as FaultOutcome
from skat.rules.disputes.fault_table import What
from skat.rules.disputes.faults import FaultAdvice
from skat.rules.facts import Book, Ending, Facts
from skat.rules.house import House
from skat.rules.verdict import Cited, Status, Verdict
from tournaments.core.refusals import Refused


@dataclass(frozen=True)
class Order:
    """A decision as it is asked for."""

    action: Action
    clauses: Sequence[Cited] = ()
    text: str = ""
    barred: Sequence[int] = ()
    declarer: int | None = None
    facts: Facts | None = None
    improper_deal: bool = False
    overrules: bool = False  # also what a later case has ruled on the same game
    amends: bool = False  # the director changes the decision that stands
    seen: int | None = None  # how many decisions the case had


@dataclass(frozen=True)
class Proposal:
    actions: tuple[Action, ...]  # the first is proposed; the others agree with the advice too
    barred: tuple[int, ...] = ()
    declarer: int | None = None
    facts: dict[str, Any] = field(default_factory=dict)  # what a score has to rest on

    def followed_by(self, order: Order) -> bool:
        if order.action not in self.actions:
            return False
        if order.action is Action.PLAY_ON:
            return set(order.barred) == set(self.barred)
        if order.action is Action.SCORE and order.facts:
            given = order.facts.model_dump(mode="json")
            same = all(given[name] == value for name, value in self.facts.items())
            return same and self.declarer in (None, order.declarer)
        return True


def proposal_for(case: Case, finding: Finding) -> Proposal:
    seats: dict[str, int] = dict(zip(HANDS, case.deal.players, strict=True))
    advice = finding.advice
    if isinstance(advice, AuctionAdvice):
        return _after_auction(advice, seats, case.event.house)
    if isinstance(advice, FaultAdvice):
        return _after_fault(advice, finding.facts)
    if isinstance(advice, MisdealAdvice):
        return AFTER_MISDEAL[advice.outcome]
    if isinstance(advice, ClaimAdvice):
        return _after_claim(advice, finding.facts, seats)
    if isinstance(advice, Verdict):
        return _after_ending(advice, finding.facts)
    return Proposal((Action.REPLAY,))


GOING_ON = (Action.PLAY_ON, Action.STANDS)  # the latter once the game is on the list
AFTER_MISDEAL = {
    MisdealOutcome.REDEAL: Proposal((Action.REDEAL,)),
    MisdealOutcome.NO_FAULT: Proposal(GOING_ON),
    MisdealOutcome.CORRECT: Proposal(GOING_ON),
    MisdealOutcome.DECLARER_WINS: Proposal((Action.SCORE,), facts={"ending": Ending.DEFENDER_FAULT}),
    MisdealOutcome.DECLARER_LOSES: Proposal((Action.SCORE,), facts={"ending": Ending.DECLARER_FAULT}),
}
STOPS = {"declarer": Ending.DECLARER_FAULT, "defenders": Ending.DEFENDER_FAULT}
AFTER_AUCTION = {
    Outcome.OPEN: (Action.PLAY_ON,),
    Outcome.DECLARER: (Action.PLAY_ON, Action.SCORE, Action.STANDS),
    Outcome.DECLARER_CHOOSES: (Action.PLAY_ON, Action.SCORE, Action.PASS),
    Outcome.PASSED_IN: (Action.PASS,),
}


def _after_fault(advice: FaultAdvice, fault: dict[str, Any]) -> Proposal:
    if fault["what"] == What.LIST_ERROR:
        return Proposal((Action.SCORE, Action.PASS, Action.STRIKE, Action.STANDS))
    if advice.outcome is FaultOutcome.REDEAL:
        return Proposal((Action.REDEAL,))
    if advice.outcome is FaultOutcome.REFEREE:
        return Proposal((*GOING_ON, Action.SCORE, Action.PASS))
    if advice.outcome is FaultOutcome.STOP:
        # The other side may insist on playing on.
        return Proposal((Action.SCORE, *GOING_ON), facts={"ending": STOPS[advice.against]} if advice.against else {})
    return Proposal(GOING_ON)


def _after_auction(advice: AuctionAdvice, seats: dict[str, int], house: House) -> Proposal:
    out = sorted(seats[player] for player in advice.barred + advice.stay_out if player in seats)
    if advice.outcome is Outcome.PASSED_IN and house.ramsch:
        return Proposal((*GOING_ON, Action.SCORE, Action.PASS), tuple(out), facts={"ending": Ending.RAMSCH})
    return Proposal(AFTER_AUCTION[advice.outcome], tuple(out), seats.get(advice.declarer or ""))


def _after_claim(advice: ClaimAdvice, claim: dict[str, Any], seats: dict[str, int]) -> Proposal:
    declarer, facts = seats[claim["declarer"]], {"game": claim["game"]}
    if claim["rules"] == Book.OSKO_2005:
        return Proposal(GOING_ON)
    if advice.any_lie is not None:
        facts |= {"ending": Ending.DEFENDER_SHOWED, "claim_holds": advice.any_lie}
        return Proposal((Action.SCORE, *GOING_ON), declarer=declarer, facts=facts)
    facts["ending"] = Ending.DECLARER_SHOWED
    if claim["rules"] == Book.ISKO_1999 and advice.grade in (Grade.ANY_PLAY, Grade.FAILS):
        facts["claim_holds"] = advice.grade is Grade.ANY_PLAY
    # Play goes on after an offer that is turned down, a true reservation, or if the other side insists.
    return Proposal((Action.SCORE, *GOING_ON), declarer=declarer, facts=facts)


def _after_ending(verdict: Verdict, facts: dict[str, Any]) -> Proposal:
    if verdict.status is Status.SCORED:
        return Proposal(
            (Action.SCORE,),
            facts={name: value for name, value in facts.items() if name not in ("kind", "rules", "house")},
        )
    return Proposal((Action.PASS,) if verdict.status is Status.PASSED else GOING_ON)


def check_redeal(finding: Finding | None, improper_deal: bool) -> None:
    """The one point on which a referee is not free. Without a finding, he must say that the deal was at fault."""
    advice = finding and finding.advice
    if isinstance(advice, MisdealAdvice):
        improper_deal = advice.outcome not in (MisdealOutcome.NO_FAULT, MisdealOutcome.CORRECT)
    elif isinstance(advice, FaultAdvice):
        improper_deal = advice.outcome is FaultOutcome.REDEAL
    elif advice:
        improper_deal = isinstance(advice, WrongDealerAdvice)
    if not improper_deal:
        raise Refused(_("Nach ordnungsgemäßem Geben wird nie neu gegeben (ISkO 1999, 3.2.16)."), "action")
