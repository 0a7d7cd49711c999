"""What players call the games, the endings and the rule books."""

from skat.rules.cards import GameType
from skat.rules.facts import BLAMELESS, NOTHING_ANNOUNCED, Book, Ending, Facts
from skat.rules.phrases import Phrase, phrase

GAME_NAMES = {
    GameType.DIAMONDS: phrase("Karo"),
    GameType.HEARTS: phrase("Herz"),
    GameType.SPADES: phrase("Pik"),
    GameType.CLUBS: phrase("Kreuz"),
    GameType.GRAND: phrase("Grand"),
    GameType.NULL: phrase("Null"),
}

ENDING_NAMES = {
    Ending.PLAYED: phrase("Zu Ende gespielt"),
    Ending.PASSED: phrase("Eingepasst"),
    Ending.RAMSCH: phrase("Ramsch"),
    Ending.DECLARER_RESIGNED: phrase("Alleinspieler gibt auf"),
    Ending.DECLARER_THREW: phrase("Alleinspieler wirft die Karten hin"),
    Ending.DEFENDERS_RESIGNED: phrase("Gegenpartei gibt auf"),
    Ending.DEFENDER_THREW: phrase("Gegenspieler wirft die Karten hin"),
    Ending.DECLARER_SHOWED: phrase("Alleinspieler zeigt seine Karten"),
    Ending.DEFENDER_SHOWED: phrase("Gegenspieler spielt offen"),
    Ending.DECLARER_FAULT: phrase("Regelverstoß des Alleinspielers"),
    Ending.DEFENDER_FAULT: phrase("Regelverstoß der Gegenpartei"),
    Ending.DECLARER_LEFT: phrase("Alleinspieler weg oder ohne Verbindung"),
    Ending.DEFENDER_LEFT: phrase("Gegenspieler weg oder ohne Verbindung"),
    Ending.LEFT_DURING_BIDDING: phrase("Vor der Ansage weg oder ohne Verbindung"),
    Ending.LEFT_BEFORE_BIDDING: phrase("Vor dem Reizen weg oder ohne Verbindung"),
}

BROKEN_OFF = phrase("Vorzeitig beendet")

BOOK_NAMES = {
    Book.ISKO_2018: phrase("Internationale Skatordnung 2018"),
    Book.ISKO_1999: phrase("Internationale Skatordnung 1999"),
    Book.OSKO_2005: phrase("Online-Skatordnung 2005"),
}

BOOK_ABBREVIATIONS = {Book.ISKO_2018: "ISkO 2018", Book.ISKO_1999: "ISkO 1999", Book.OSKO_2005: "OSkO 2005"}

FIELD_NAMES = {
    "rules": phrase("Regelwerk"),
    "ending": phrase("Spielende"),
    "game": phrase("Spiel"),
    "matadors": phrase("Spitzen"),
    "hand": phrase("Hand"),
    "schneider_announced": phrase("Schneider angesagt"),
    "schwarz_announced": phrase("Schwarz angesagt"),
    "ouvert": phrase("Ouvert"),
    "bid": phrase("Reizwert"),
    "charged_as": phrase("Abgerechnet als"),
    "won": phrase("Gewonnen"),
    "schneider": phrase("Schneider"),
    "schwarz": phrase("Schwarz"),
    "declarer_points": phrase("Augen des Alleinspielers, mit Skat"),
    "declarer_tricks": phrase("Stiche des Alleinspielers"),
    "defender_points": phrase("Augen der Gegenpartei"),
    "defender_tricks": phrase("Stiche der Gegenpartei"),
    "cards_held": phrase("Handkarten des Alleinspielers"),
    "agreeing": phrase("Gegenspieler, die zustimmen oder aufgeben"),
    "play_on": phrase("Weiterspielen verlangt"),
    "with_reservation": phrase("Mit Einschränkung gezeigt"),
    "schwarz_possible": phrase("Schwarz war möglich"),
    "claim_holds": phrase("Behauptung trifft zu"),
    "secures_sixty": phrase("Eigene Karten sichern den Sieg"),
    "claimed": phrase("Verlangte Stufe"),
    "other_reading": phrase("Andere Lesart"),
    "house": phrase("Hausregeln"),
    "kontra": phrase("Kontra"),
    "re": phrase("Re"),
    "bock": phrase("Bock"),
    "rounds_called": phrase("Von Hand begonnene Runden"),
    "loser_points": phrase("Augen des Verlierers"),
    "pushes": phrase("Geschoben"),
    "jungfrau": phrase("Jungfrau"),
    "durchmarsch": phrase("Durchmarsch"),
    "tied_with": phrase("Gleichstand mit"),
}


def with_matadors(game: GameType, matadors: int | None) -> Phrase:
    if not matadors:
        return GAME_NAMES[game]
    if matadors > 0:
        return phrase("%(game)s mit %(count)s", game=GAME_NAMES[game], count=matadors)
    return phrase("%(game)s ohne %(count)s", game=GAME_NAMES[game], count=-matadors)


def describe(facts: Facts, public: bool = False) -> Phrase:
    """The game as it was announced: "Herz mit 2 Hand". The public is not told of an offence that ended it."""
    name = as_announced(facts, public)
    if facts.pushes:
        name = phrase("%(game)s, %(count)s× geschoben", game=name, count=facts.pushes)
    for field in ("jungfrau", "kontra", "re", "bock"):
        if getattr(facts, field) and facts.ending is not Ending.PASSED:
            name = phrase("%(game)s, %(extra)s", game=name, extra=FIELD_NAMES[field])
    return name


def as_announced(facts: Facts, public: bool = False) -> Phrase:
    if facts.durchmarsch:
        return FIELD_NAMES["durchmarsch"]
    if facts.game is None or facts.ending in NOTHING_ANNOUNCED:
        return BROKEN_OFF if public and facts.ending not in BLAMELESS else ENDING_NAMES[facts.ending]
    game = with_matadors(facts.game, facts.matadors)
    if facts.ouvert and facts.hand and facts.game is GameType.NULL:
        return phrase("%(game)s ouvert Hand", game=game)
    if facts.ouvert:
        return phrase("%(game)s ouvert", game=game)
    if facts.schwarz_announced:
        return phrase("%(game)s Hand, Schwarz angesagt", game=game)
    if facts.schneider_announced:
        return phrase("%(game)s Hand, Schneider angesagt", game=game)
    return phrase("%(game)s Hand", game=game) if facts.hand else game
