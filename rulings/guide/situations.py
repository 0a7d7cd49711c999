"""What can happen, in the players' words, and the branch that each leads to."""

from collections import defaultdict
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from rulings.guide import claims, dealing, endings, house
from rulings.guide.auction import auction
from rulings.guide.faults import fault
from rulings.guide.screens import Ruling
from rulings.guide.talk import Talk
from skat.rules.disputes.fault_table import What
from skat.rules.house import BY_THE_BOOK, House
from skat.rules.phrases import Phrase, Translate, phrase
from tournaments.core.names import name_key

MOST_FOUND = 6


class Situation(NamedTuple):
    words: Phrase
    also: Phrase  # what else people call it, for the search
    branch: Callable[[Talk], Ruling]
    needs: str = ""  # the house rule without which it cannot arise


def _fault(what: What, words: Phrase, also: Phrase, who: Phrase | None = None) -> dict[str, Situation]:
    return {what.value: Situation(words, also, partial(fault, what=what, who_text=who))}


WHO = phrase("Wer war es?")
_DEALING = {
    "misdeal": Situation(
        phrase("Falsche Kartenzahl"),
        phrase("vergeben, Karte fehlt, zu viel, zu wenig, neun, elf, drei im Skat"),
        dealing.misdeal,
    ),
    "wrong_dealer": Situation(
        phrase("Der Falsche hat gegeben"), phrase("falscher Geber, Reihenfolge, nicht dran"), dealing.wrong_dealer
    ),
    **_fault(What.BAD_CUT, phrase("Falsch abgehoben oder ausgeteilt"), phrase("abheben, mischen, geben, verteilt")),
    **_fault(
        What.CARD_TURNED_UP, phrase("Beim Geben Karte aufgedeckt"), phrase("umgedreht, aufgeworfen, offen gefallen")
    ),
}
_BIDDING = {
    "auction": Situation(
        phrase("Skat zu früh aufgenommen"),
        phrase("wandernder Skat, Stock, Blinde, angefasst, angehoben, vor dem Reizen"),
        auction,
    ),
    "peek": Situation(
        phrase("Beim Reizen Skat oder Karten angesehen"),
        phrase("gekiebitzt, geguckt, geschaut, fremde Karten"),
        auction,
    ),
    "bidding": Situation(phrase("Wer ist Alleinspieler?"), phrase("gereizt, gepasst, gehalten, eingepasst"), auction),
    **_fault(
        What.BID_MISHEARD,
        phrase("Beim Reizen verhört"),
        phrase("Reizwert, Gebot, versprochen, falsch verstanden, gepasst"),
        phrase("Um wessen Worte geht es?"),
    ),
}
_ANNOUNCING = {
    **_fault(
        What.WRONG_DISCARD, phrase("Falsch oder nicht gedrückt"), phrase("drücken vergessen, verdrückt, Skat gelegt")
    ),
    **_fault(
        What.DISCARD_CHANGED, phrase("Umgedrückt oder nachgesehen"), phrase("Skat getauscht, Gedrücktes, drücken")
    ),
    **_fault(
        What.BAD_ANNOUNCEMENT, phrase("Falsch angesagt"), phrase("Ansage ändern, versprochen, Hand, anderes Spiel")
    ),
    **_fault(
        What.LEAD_BEFORE_ANNOUNCEMENT,
        phrase("Vor der Ansage ausgespielt"),
        phrase("zu früh, Ansage vergessen, herausgekommen"),
        phrase("Wer hat ausgespielt?"),
    ),
}
_PLAYING = {
    **_fault(
        What.REVOKE,
        phrase("Nicht bedient"),
        phrase("falsch bedient, bedienen, Farbe nicht bekannt, bekennen, Renonce, verworfen, gestochen, Trumpf"),
        phrase("Wer hat nicht bedient?"),
    ),
    **_fault(
        What.LEAD_OUT_OF_TURN,
        phrase("Falsch ausgespielt"),
        phrase("Ausspiel, herausgekommen, nicht dran, nicht an der Reihe, unberechtigt"),
        phrase("Wer hat falsch ausgespielt?"),
    ),
    **_fault(What.PLAY_OUT_OF_TURN, phrase("Zu früh zugegeben"), phrase("vorgeworfen, vorwerfen, nicht dran"), WHO),
    **_fault(What.TWO_CARDS, phrase("Zwei Karten auf einmal"), phrase("geklebt, gleichzeitig, doppelt gespielt"), WHO),
    **_fault(What.CARD_EXPOSED, phrase("Karte gefallen oder gezeigt"), phrase("heruntergefallen, offen, gesehen"), WHO),
    **_fault(What.CARD_TAKEN_BACK, phrase("Karte zurückgenommen"), phrase("liegt, zurückgezogen, ausgetauscht"), WHO),
}
_TALKING = {
    **_fault(
        What.REMARK, phrase("Bemerkung oder Geste"), phrase("Kartenverrat, verraten, geredet, Zeichen, Hinweis"), WHO
    ),
    **_fault(What.STOPPING_PARTNER, phrase("Partner zurückgehalten"), phrase("gewarnt, gehindert, halt, stopp"), WHO),
    **_fault(What.COUNTING_ALOUD, phrase("Laut gezählt"), phrase("Augen zählen, Trümpfe, mitgezählt"), WHO),
    **_fault(What.SKAT_SEEN_IN_PLAY, phrase("Im Spiel den Skat angesehen"), phrase("Handspiel, geguckt, Geber"), WHO),
}
_TRICKS = {
    **_fault(What.OLD_TRICKS, phrase("Alte Stiche angesehen"), phrase("letzter Stich, nachgezählt, aufgefächert"), WHO),
    **_fault(What.TRICKS_NOT_GATHERED, phrase("Stiche liegen gelassen"), phrase("nicht eingezogen, umgedreht"), WHO),
    **_fault(What.INCOMPLETE_TRICK, phrase("Stich zu früh eingezogen"), phrase("unvollständig, nur zwei Karten"), WHO),
}
_ENDING = {
    "threw": Situation(
        phrase("Karten hingeworfen"), phrase("weggeworfen, geschmissen, zusammengeworfen"), endings.threw
    ),
    "resigned": Situation(
        phrase("Aufgegeben"), phrase("Aufgabe, geschenkt, schenken, gestreckt, strecken"), endings.resigned
    ),
    "showed": Situation(
        phrase("Rest beansprucht"),
        phrase("Karten gezeigt, aufgelegt, aufgedeckt, offen gespielt, Abkürzung"),
        claims.showed,
    ),
    "claim": Situation(
        phrase("Geht der Rest auf? Durchrechnen"),
        phrase("Anspruch prüfen, Reststiche, Karten eingeben"),
        partial(claims.showed, checks_cards=True),
    ),
    "left": Situation(phrase("Tisch verlassen"), phrase("gegangen, weg, Verbindung, Freiflug"), endings.left),
}
_WRITING = {
    "value": Situation(
        phrase("Wertung strittig"),
        phrase("Spielwert, überreizt, Schneider, Schwarz, Spitzen, Augen"),
        endings.value_in_dispute,
    ),
    **_fault(
        What.LIST_ERROR,
        phrase("Falsch aufgeschrieben"),
        phrase("Liste, Eintrag, verschrieben, verrechnet, Listenführer"),
        phrase("Wer hat es aufgeschrieben?"),
    ),
    "kontra": Situation(
        phrase("Streit um Kontra oder Re"), phrase("zu spät gesagt, Spritze"), house.kontra_in_dispute, "kontra"
    ),
    "ramsch": Situation(
        phrase("Streit im Ramsch"), phrase("schieben, geschoben, Jungfrau, Durchmarsch"), house.in_ramsch, "ramsch"
    ),
}

GROUPS = {
    "dealing": (phrase("Beim Geben"), _DEALING),
    "bidding": (phrase("Beim Reizen"), _BIDDING),
    "announcing": (phrase("Drücken und Ansage"), _ANNOUNCING),
    "playing": (phrase("Ausspielen und Zugeben"), _PLAYING),
    "talking": (phrase("Reden und Nachsehen"), _TALKING),
    "tricks": (phrase("Stiche"), _TRICKS),
    "ending": (phrase("Aufgeben und Abkürzen"), _ENDING),
    "writing": (phrase("Wertung und Liste"), _WRITING),
}
SITUATIONS = {name: situation for _, group in GROUPS.values() for name, situation in group.items()}
COMMONEST = ("revoke", "lead_out_of_turn", "auction", "threw", "misdeal", "showed")
IN_PLAY = {*_PLAYING, *_TALKING, *_TRICKS, *_ENDING}


def possible(rules: House) -> dict[str, Situation]:
    return {name: each for name, each in SITUATIONS.items() if not each.needs or getattr(rules, each.needs)}


def search(text: str, translate: Translate, rules: House = BY_THE_BOOK) -> list[str]:
    """The fewer situations a word fits, the more it counts. Its ending does not, so "bedienen" finds "bedient"."""
    stems = {word[: max(4, len(word) - 2)] for word in map(name_key, text.split()) if len(word) > 3}
    worded = {name: [name_key(part.render(translate)) for part in each[:2]] for name, each in possible(rules).items()}
    weights: dict[str, float] = defaultdict(float)
    for stem in stems:
        hits = {name: 2 * (stem in words) or stem in also for name, (words, also) in worded.items()}
        for name in (found := [name for name in hits if hits[name]]):
            weights[name] += hits[name] / len(found)
    return sorted(weights, key=lambda name: (-weights[name], name not in COMMONEST))[:MOST_FOUND]
