"""What went wrong in an auction. Its steps are tapped first; what each offence was is asked afterwards."""

from collections.abc import Iterator
from dataclasses import replace

from rulings.guide.auction_steps import Course, Steps, course
from rulings.guide.faults import fault_of
from rulings.guide.house import in_ramsch
from rulings.guide.scene import Scene
from rulings.guide.screens import OtherReading, Question, Ruling, source_of
from rulings.guide.talk import Talk, Unanswered
from rulings.models import Action
from rulings.sentences import PLAYS_RAMSCH, listed
from skat.rules.disputes.advice import HANDS
from skat.rules.disputes.auction import Auction, AuctionAdvice, Outcome, advise_auction
from skat.rules.disputes.bidding import SPEECH, Act, Bidding, Event
from skat.rules.disputes.fault_table import What
from skat.rules.disputes.faults import about, in_a_row
from skat.rules.facts import Ending
from skat.rules.phrases import Phrase, phrase
from skat.rules.verdict import house_rule

OFFENCES = {
    "takes": (Act.TAKE_SKAT, True, phrase("Skat aufgenommen, beide Karten sind noch zu erkennen")),
    "mixes": (Act.TAKE_SKAT, False, phrase("Skat aufgenommen und eingesteckt")),
    "looks": (Act.LOOK_AT_SKAT, True, phrase("Skat nur angesehen")),
    "peeks": (Act.LOOK_AT_CARDS, True, phrase("In fremde Karten gesehen")),
}
# By one, and by several.
DEEDS = {
    Act.TAKE_SKAT: (
        phrase("%(who)s hat den Skat zu früh aufgenommen."),
        phrase("%(who)s haben den Skat zu früh aufgenommen."),
    ),
    Act.LOOK_AT_SKAT: (
        phrase("%(who)s hat beim Reizen den Skat angesehen."),
        phrase("%(who)s haben beim Reizen den Skat angesehen."),
    ),
    Act.LOOK_AT_CARDS: (
        phrase("%(who)s hat beim Reizen in fremde Karten gesehen."),
        phrase("%(who)s haben beim Reizen in fremde Karten gesehen."),
    ),
}
RAMSCH_INSTEAD = phrase("Ein eingepasstes Spiel wird hier als Ramsch gespielt.")
IN_ORDER = phrase("Was geschah beim Reizen?")


def auction(talk: Talk) -> Ruling:
    scene = talk.scene
    steps = Steps(scene, talk.take("steps"))
    question = Question("told", IN_ORDER, form="auction", parts={"steps": steps}, problem=steps.refusal)
    if not (steps.tapped and talk.answers.get("told")):
        raise Unanswered(question)
    talk.note(question, in_a_row(*steps.story))
    told = [_in_full(talk, number, *step) for number, step in enumerate(steps.tapped, len(scene.auction_so_far) + 1)]
    events, bidding, _ = _as_noticed(talk, told)
    if bidding.faults and not bidding.offences and bidding.faults[0].does is not Act.LOOK_AT_CARDS:
        if scene.house.ramsch and not bidding.declarer:
            return in_ramsch(talk)
        talk.declarer_seat = scene.seat_of(bidding.declarer) if bidding.declarer else None
        return fault_of(talk, What.SKAT_SEEN_IN_PLAY, steps.seat_of(bidding.faults[0]))
    return _ruling(talk, Auction(rules=scene.book, events=events), bidding, steps)


def _in_full(talk: Talk, number: int, seat: int, event: Event) -> Event:
    if event.does in SPEECH:
        return event
    options = {name: text for name, (_, _, text) in OFFENCES.items()}
    text = phrase("Schritt %(step)s: Was hat %(who)s getan?", step=number, who=talk.scene.names[seat])
    does, identifiable, _ = OFFENCES[talk.choose(f"did{number}", text, options)]
    return event.model_copy(update={"does": does, "identifiable": identifiable})


def _as_noticed(talk: Talk, told: list[Event]) -> Course:
    """Asked only if the steps fit both, and the answer matters."""
    at_once, late = course(talk.scene, told, late=False), course(talk.scene, told, late=True)
    if at_once.objection:
        return late
    if late.objection or not (late.bidding.declarer and late.bidding.choice_open):
        return at_once
    options = {
        "at_once": phrase("Sofort, als es geschah"),
        "late": phrase("Erst nach dem Reizen, obwohl es vorher geschah"),
    }
    return late if talk.choose("noticed", phrase("Wann fiel der Verstoß auf?"), options) == "late" else at_once


def _ruling(talk: Talk, told: Auction, bidding: Bidding, steps: Steps) -> Ruling:
    scene, advice = talk.scene, advise_auction(told)
    readings: tuple[OtherReading, ...] = ()
    if other := advice.other_reading:
        silent = phrase("Draußen bleibt auch, wer gepasst hat, ohne je selbst geboten oder gehalten zu haben.")
        readings = (OtherReading(in_a_row(*_who_plays(scene, other)), silent, "silent"),)
        if scene.decides and talk.answers.get("reading") == "silent":
            talk.take("reading")
            readings = (OtherReading(in_a_row(*_who_plays(scene, advice)), silent, ""),)
            told = told.model_copy(update={"other_reading": True})
            advice = advise_auction(told)
    doers: dict[Act, dict[str, None]] = {}
    for offence in bidding.offences:
        doers.setdefault(offence.does, {})[scene.names[steps.seat_of(offence)]] = None
    happened = [about(listed([*names]), DEEDS[does][len(names) > 1]) for does, names in doers.items()]
    happened += [
        phrase("%(who)s hat nach dem Reizen Karten angesehen. Das bleibt eigens zu werten.", who=scene.names[seat])
        for seat in map(steps.seat_of, bidding.faults)
    ]
    out = [scene.seat_of(hand) for hand in HANDS if hand in advice.barred + advice.stay_out]
    ruling = Ruling(
        in_a_row(*(happened or [phrase("Beim Reizen hat niemand gegen die Regeln verstoßen.")])),
        in_a_row(*_follows(scene, advice, bidding)),
        Action.PLAY_ON if bidding.offences or advice.outcome is Outcome.OPEN else talk.going_on,
        finding=told.model_dump(mode="json"),
        reasons=advice.reasons,
        source=source_of(advice.reasons),
        barred=tuple(sorted(out)),
        readings=readings,
    )
    if advice.outcome is not Outcome.PASSED_IN:
        return ruling
    if not scene.house.ramsch:
        return replace(ruling, action=Action.PASS, barred=())
    # The bar stays, so that nobody who is out can be entered as declarer instead.
    has_no_declarer = scene.entered and scene.entered.ending in (Ending.RAMSCH, Ending.PASSED)
    ruling = replace(ruling, action=Action.PLAY_ON, reasons=(*ruling.reasons, house_rule(RAMSCH_INSTEAD)))
    return replace(ruling, action=Action.STANDS, barred=()) if has_no_declarer else ruling


def _follows(scene: Scene, advice: AuctionAdvice, bidding: Bidding) -> Iterator[Phrase]:
    if advice.outcome is Outcome.DECLARER_CHOOSES:
        yield phrase("Das fiel erst nach dem Reizen auf.")
    barred = [scene.name_of(hand) for hand in HANDS if hand in advice.barred]
    if len(barred) > 1:
        yield phrase("%(players)s sind vom Reizen ausgeschlossen.", players=listed(barred))
    elif barred:
        yield phrase("%(who)s ist vom Reizen ausgeschlossen.", who=barred[0])
    for hand in advice.stay_out:
        yield phrase("%(who)s hatte gepasst und bleibt draußen.", who=scene.name_of(hand))
    if bidding.barred and advice.outcome is Outcome.OPEN and not advice.bid and len(advice.may_bid) > 1:
        yield phrase("Das Reizen beginnt neu bei 18.")
    yield from _who_plays(scene, advice)
    if scene.house.ramsch and advice.outcome is Outcome.PASSED_IN and barred:
        yield phrase("Den Ramsch spielen alle drei mit.")
    elif scene.house.ramsch and advice.outcome in (Outcome.OPEN, Outcome.DECLARER_CHOOSES) and barred:
        yield phrase("Spielt niemand, spielen alle drei einen Ramsch.")
    if advice.outcome is not Outcome.PASSED_IN or scene.house.ramsch:
        if advice.skat == "redrawn":
            yield phrase("Der Geber zieht aus den zwölf gemischten Karten einen neuen Skat.")
        elif any(each.does is Act.TAKE_SKAT for each in bidding.offences):
            yield phrase("Die beiden Karten bleiben der Skat.")
    if bidding.offences:
        yield phrase("Neu gegeben wird nicht.")


def _who_plays(scene: Scene, advice: AuctionAdvice) -> Iterator[Phrase]:
    bidders = [scene.name_of(hand) for hand in advice.may_bid]
    if advice.declarer and advice.outcome is Outcome.DECLARER:
        yield phrase(
            "%(who)s spielt und ist an %(bid)s gebunden.", who=scene.name_of(advice.declarer), bid=advice.bid or 0
        )
    elif advice.declarer:
        yield phrase("%(who)s wählt vor der Skataufnahme: spielen oder einpassen.", who=scene.name_of(advice.declarer))
    elif len(bidders) == 1:
        yield phrase("%(who)s entscheidet allein: 18 sagen und spielen, oder einpassen.", who=bidders[0])
    elif bidders:
        yield phrase("Im Reizen sind %(players)s.", players=listed(bidders))
    elif scene.house.ramsch:
        yield PLAYS_RAMSCH
    else:
        yield phrase("Niemand ist mehr im Reizen. Das Spiel ist eingepasst.")
