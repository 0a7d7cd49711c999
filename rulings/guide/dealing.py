"""Wrong card counts, and the wrong dealer."""

from collections.abc import Mapping
from dataclasses import replace

from rulings.guide.house import in_ramsch, is_ramsch
from rulings.guide.scene import Place
from rulings.guide.scoring import GAME_LACKS, PLAYS_ON, scored
from rulings.guide.screens import Ruling, source_of
from rulings.guide.talk import Talk
from rulings.models import Action
from skat.rules.disputes.dealing import (
    FULL_HAND,
    Misdeal,
    MisdealOutcome,
    WrongDealer,
    advise_misdeal,
    advise_wrong_dealer,
)
from skat.rules.disputes.faults import STOPS, in_a_row
from skat.rules.facts import Ending
from skat.rules.lists import Rota
from skat.rules.phrases import Phrase, phrase

CARDS, TRICKS = range(21), range(11)


def misdeal(talk: Talk) -> Ruling:
    scene = talk.scene
    when = {"during_auction": phrase("Vor dem Ende des Reizens"), "after_auction": phrase("Erst danach")}
    noticed = talk.choose("noticed", phrase("Wann fiel die falsche Kartenzahl auf?"), when)
    tricks = 0
    if noticed == "after_auction":
        if is_ramsch(talk):
            return in_ramsch(talk)
        counts = {str(count): Phrase(text=str(count)) for count in TRICKS[:-1]}
        tricks = int(talk.choose("tricks", phrase("Wie viele Stiche sind fertig?"), counts))
    text = phrase("Wie viele Karten hat jeder jetzt? Die im offenen Stich zählen mit, der Skat nicht.")
    fields = [(scene.names[seat], FULL_HAND - tricks, CARDS) for seat in scene.deal.players]
    held = dict(zip(scene.deal.players, talk.numbers("held", text, fields), strict=True))

    def told(declarer: int, dealt_correctly: bool = False) -> Misdeal:
        defenders = [count for seat, count in held.items() if seat != declarer]
        counts = {"declarer_cards": held[declarer], "defender_cards": defenders, "tricks_played": tricks}
        return Misdeal.model_validate(
            counts | {"rules": scene.book, "noticed": noticed, "dealt_correctly": dealt_correctly}
        )

    declarer = scene.deal.players[0]
    if noticed == "after_auction":
        declarer = talk.declarer_if_it_matters(lambda seat: advise_misdeal(told(seat)).outcome)
    question = phrase("Wurde richtig gegeben, und ist die Karte erst danach in den Skat geraten?")
    may_correct = advise_misdeal(told(declarer, True)).outcome is MisdealOutcome.CORRECT
    facts = told(declarer, may_correct and talk.yes("dealt_correctly", question))
    return _after_misdeal(talk, facts, declarer, {seat: count + tricks - FULL_HAND for seat, count in held.items()})


def _after_misdeal(talk: Talk, facts: Misdeal, declarer: int, surplus: Mapping[int, int]) -> Ruling:
    advice, names = advise_misdeal(facts), talk.scene.names
    wrong = [_miscount(names[seat], cards) for seat, cards in surplus.items() if cards]
    happened = in_a_row(*(wrong or [phrase("Alle haben die richtige Zahl an Karten.")]))
    finding = facts.model_dump(mode="json")
    ruling = Ruling(happened, PLAYS_ON, talk.going_on, finding, advice.reasons, source_of(advice.reasons))
    match advice.outcome:
        case MisdealOutcome.NO_FAULT:
            return ruling
        case MisdealOutcome.CORRECT:
            who = names[min(surplus, key=surplus.__getitem__)]
            return replace(ruling, follows=phrase("%(who)s bekommt eine der drei Skatkarten und darf reizen.", who=who))
        case MisdealOutcome.REDEAL:
            return replace(ruling, action=Action.REDEAL, follows=advice.reasons[0].text)
    loses = advice.outcome is MisdealOutcome.DECLARER_LOSES
    follows = STOPS["declarer" if loses else "defenders"]
    if facts.in_skat == 3:
        follows = in_a_row(follows, phrase("Liegen drei Karten im Skat, zählen die Spitzen allein aus der Hand."))
    ruling = replace(ruling, follows=follows)
    talk.choose("score", GAME_LACKS, {"yes": phrase("Das Spiel werten")}, ruling)
    return scored(talk, ruling, declarer, Ending.DECLARER_FAULT if loses else Ending.DEFENDER_FAULT, play_on=False)


def _miscount(who: str, surplus: int) -> Phrase:
    if surplus == 1:
        return phrase("%(who)s hat eine Karte zu viel.", who=who)
    if surplus == -1:
        return phrase("%(who)s hat eine Karte zu wenig.", who=who)
    if surplus > 0:
        return phrase("%(who)s hat %(count)s Karten zu viel.", who=who, count=surplus)
    return phrase("%(who)s hat %(count)s Karten zu wenig.", who=who, count=-surplus)


def wrong_dealer(talk: Talk) -> Ruling:
    place = talk.scene.place or _any_place(talk)
    rota, last = place.rota, place.last_dealt

    def name(number: int) -> Phrase | str:
        seat = rota.deal(number).dealer
        return (
            talk.scene.names[seat]
            if talk.scene.place and seat in talk.scene.names
            else phrase("Platz %(seat)s", seat=seat)
        )

    this_round = range(rota.round_begins(last), last + 1)
    options = {
        str(number): phrase("Spiel %(number)s, das %(who)s geben sollte", number=number, who=name(number))
        for number in this_round[1:]
    }
    options["earlier"] = phrase("Spiel %(number)s, früher oder unklar", number=this_round[0])
    began = talk.choose("began", phrase("Ab welchem Spiel gab der Falsche?"), options) if this_round[1:] else "earlier"
    slip = WrongDealer.model_validate(
        {"rules": talk.scene.book, "seats": rota.size, "fourth_joins_at": rota.fourth_joins_at, "noticed_in": last}
        | {"leaver": rota.leaver, "leaves_at": rota.leaves_at}
        | ({} if began == "earlier" else {"began_in": int(began)})
    )
    advice = advise_wrong_dealer(slip)
    first = advice.replay[0]
    if first == last:
        follows = phrase("Spiel %(first)s wird neu gespielt, und %(who)s gibt.", first=first, who=name(first))
    else:
        follows = phrase(
            "Die Spiele %(first)s bis %(last)s werden neu gespielt. Zuerst gibt %(who)s.",
            first=first,
            last=last,
            who=name(first),
        )
    happened = phrase("Statt %(who)s hat in Spiel %(first)s jemand anderes gegeben.", who=name(first), first=first)
    if began == "earlier" and first > 1:
        happened = phrase(
            "Seit Spiel %(first)s oder länger gibt der Falsche. Beendete Runden bleiben gültig.", first=first
        )
    finding = slip.model_dump(mode="json")
    return Ruling(happened, follows, Action.REPLAY, finding, advice.reasons, source_of(advice.reasons))


def _any_place(talk: Talk) -> Place:
    sizes = {str(size): Phrase(text=str(size)) for size in (3, 4, 5)}
    size = int(talk.choose("seats", phrase("Wie viele sitzen am Tisch?"), sizes))
    (last,) = talk.numbers("last", phrase("In welchem Spiel fiel es auf?"), [(phrase("Spiel"), 1, range(1, 121))])
    return Place(Rota(size, rounds=0), last)
