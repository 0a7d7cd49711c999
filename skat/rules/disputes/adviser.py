"""The one way from the facts of a dispute to advice."""

from pydantic import ValidationError

from skat.rules.disputes.advice import Advice
from skat.rules.disputes.auction import Auction, advise_auction
from skat.rules.disputes.claim import advise_claim
from skat.rules.disputes.dealing import Misdeal, WrongDealer, advise_misdeal, advise_wrong_dealer
from skat.rules.disputes.faults import Fault, advise_fault
from skat.rules.disputes.position import Claim
from skat.rules.phrases import phrase
from skat.rules.problems import refusal
from skat.rules.verdict import Impossible, Verdict


def advise(data: object) -> Advice | Verdict:
    """Takes parsed JSON, in which a null counts as left out. Facts that cannot be get an invalid verdict."""
    if not isinstance(data, dict):
        return Impossible("", phrase("Erwartet wird ein JSON-Objekt mit benannten Feldern.")).verdict
    try:
        return _by_kind({name: value for name, value in data.items() if value is not None})
    except ValidationError as error:
        return refusal(error)
    except Impossible as impossible:
        return impossible.verdict


def _by_kind(facts: dict[str, object]) -> Advice:
    match facts.get("kind"):
        case "auction":
            return advise_auction(Auction.model_validate(facts))
        case "misdeal":
            return advise_misdeal(Misdeal.model_validate(facts))
        case "wrong_dealer":
            return advise_wrong_dealer(WrongDealer.model_validate(facts))
        case "claim":
            return advise_claim(Claim.model_validate(facts))
        case "fault":
            return advise_fault(Fault.model_validate(facts))
    raise Impossible("kind", phrase("Die Art des Streitfalls ist fault, auction, misdeal, wrong_dealer oder claim."))
