"""Games that somebody ends early, and games whose value is in dispute."""

from typing import Any

from rulings.guide.scoring import PLAYS_ON, entered_anew, scored
from rulings.guide.screens import Ruling
from rulings.guide.talk import Talk
from skat.rules.books import BOOKS, Treatment
from skat.rules.disputes.faults import about
from skat.rules.facts import NOTHING_ANNOUNCED, Book, Ending
from skat.rules.phrases import Phrase, phrase


def ended(talk: Talk, happened: Phrase, declarer: int, ending: Ending, **known: Any) -> Ruling:
    rule = BOOKS[talk.scene.book][ending][0]
    if rule.treatment is Treatment.REFUSED:
        return Ruling(happened, rule.text)
    return scored(talk, Ruling(happened, PLAYS_ON), declarer, ending, **known)


def _by_either_side(talk: Talk, question: Phrase, happened: Phrase, declarer: Ending, defender: Ending) -> Ruling:
    seat = talk.who("who", question, talk.scene.deal.players)
    ending = declarer if talk.declarer() == seat else defender
    return ended(talk, about(talk.scene.names[seat], happened), talk.declarer(), ending)


def threw(talk: Talk) -> Ruling:
    question, happened = phrase("Wer hat die Karten hingeworfen?"), phrase("%(who)s hat die Karten offen hingeworfen.")
    return _by_either_side(talk, question, happened, Ending.DECLARER_THREW, Ending.DEFENDER_THREW)


def resigned(talk: Talk) -> Ruling:
    question, happened = phrase("Wer will aufgeben?"), phrase("%(who)s gibt auf.")
    return _by_either_side(talk, question, happened, Ending.DECLARER_RESIGNED, Ending.DEFENDERS_RESIGNED)


def left(talk: Talk) -> Ruling:
    seat = talk.who("who", phrase("Wer ist gegangen?"), talk.scene.deal.players)
    happened = phrase("%(who)s hat den Tisch verlassen.", who=talk.scene.names[seat])
    if talk.scene.book is not Book.OSKO_2005:
        return ended(talk, happened, seat, Ending.DECLARER_LEFT)
    moments = {
        Ending.LEFT_BEFORE_BIDDING.value: phrase("Vor dem Reizen"),
        Ending.LEFT_DURING_BIDDING.value: phrase("Beim Reizen oder vor der Ansage"),
        Ending.PLAYED.value: phrase("Nach der Ansage"),
    }
    moment = Ending(talk.choose("when", phrase("Wann war das?"), moments))
    if moment in NOTHING_ANNOUNCED:
        return ended(talk, happened, seat, moment)
    return ended(
        talk, happened, talk.declarer(), Ending.DECLARER_LEFT if talk.declarer() == seat else Ending.DEFENDER_LEFT
    )


def value_in_dispute(talk: Talk) -> Ruling:
    return entered_anew(talk, Ruling(phrase("Das Spiel wurde nach den Regeln nachgerechnet."), PLAYS_ON))
