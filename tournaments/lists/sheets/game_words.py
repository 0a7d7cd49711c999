"""The headings and words of a game list. The first spelling of each is the one that is written."""

from skat.rules.cards import GameType
from skat.rules.facts import Book
from skat.rules.names import ENDING_NAMES

HEADINGS = {
    "number": "Nr, Nummer, Lfd. Nr., Spiel-Nr., Spielnummer, No, Number, Game no., Game number, #",
    "declarer": "Platz, Sitz, Sitzplatz, Seat, Declarer seat",
    "player": "Alleinspieler, Spieler, Declarer, Player",
    "game": "Spiel, Spielart, Farbe, Trumpf, Game, Game type, Contract, Suit",
    "base_value": "Grundwert, Base value",
    "matadors": "Spitzen, mit/ohne, Buben, Matadors, Matadors with/without, Jacks",
    "with": "mit, mit Buben, mit Spitzen, with",
    "without": "ohne, ohne Buben, ohne Spitzen, without",
    "hand": "Hand, Handspiel, Hand game",
    "schneider": "Schneider",
    "schneider_announced": "Schneider angesagt, Schneider ang., Schneider anges., Schneider announced",
    "schwarz": "Schwarz",
    "schwarz_announced": "Schwarz angesagt, Schwarz ang., Schwarz anges., Schwarz announced",
    "ouvert": "Offen, Ouvert, Open",
    "kontra": "Kontra, Contra, Doubled",
    "re": "Re, Rekontra, Recontra, Redoubled",
    "bock": "Bock, Bockrunde, Bock round",
    "rounds_called": "Runde begonnen, Bockrunde begonnen, Rounds called",
    "ramsch": "Ramsch",
    "loser_points": "Ramsch-Augen, Augen Ramsch, Ramschpunkte, Augen des Verlierers, Augen Verlierer, Loser points, "
    "Loser's points, Ramsch points",
    "pushes": "Geschoben, Schieben, Schübe, Pushes, Pushed",
    "jungfrau": "Jungfrau, Jungfer, Virgin, Maiden",
    "durchmarsch": "Durchmarsch, March",
    "tied_with": "Gleichstand mit, Gleichstand, Tied with, Tie, Tied",
    "result": "Ergebnis, Ausgang, gewonnen/verloren, Result, Outcome, won/lost",
    "won": "gewonnen, gew., Won",
    "lost": "verloren, verl., Lost",
    "passed": "eingepasst, Passed, Passed in",
    "score": "Wert, Spielwert, Punkte, Spielpunkte, Value, Game value, Score, Points",
    "plus": "+, Plus",
    "minus": "-, Minus",
    "bid": "Reizwert, gereizt, Reizung, Bid",
    "ending": "Ende, Spielende, Ending",
    "charged_game": "Abgerechnet als, Charged as",
    "charged_matadors": "Abgerechnete Spitzen, Charged matadors",
    "declarer_points": "Augen, Augen Alleinspieler, Card points, Declarer points",
    "declarer_tricks": "Stiche, Stiche Alleinspieler, Tricks, Declarer tricks",
    "defender_points": "Augen Gegenspieler, Defender points",
    "defender_tricks": "Stiche Gegenspieler, Defender tricks",
    "cards_held": "Handkarten, Cards held",
    "agreeing": "Zustimmende, Agreeing",
    "play_on": "Weiterspiel verlangt, Play on",
    "with_reservation": "Mit Einschränkung, With reservation, Mit Vorbehalt",
    "schwarz_possible": "Schwarz möglich, Schwarz possible",
    "claim_holds": "Anspruch berechtigt, Claim holds",
    "secures_sixty": "Sieg gesichert, Secures sixty",
    "claimed": "Beansprucht, Claimed",
    "other_reading": "Andere Lesart, Other reading",
    "rules": "Regelwerk, Rules",
}
PASSED = "eingepasst, eingepaßt, gepasst, passe, pass, eingemischt, passed, passed in, passed out"
GAMES = {
    GameType.DIAMONDS: "Karo, Caro, Schellen, Schell, Diamonds, Diamond, ♦, ♢",
    GameType.HEARTS: "Herz, Rot, Hearts, Heart, ♥, ♡",
    GameType.SPADES: "Pik, Grün, Blatt, Laub, Schippen, Spades, Spade, ♠",
    GameType.CLUBS: "Kreuz, Eichel, Eicheln, Treff, Clubs, Club, ♣",
    GameType.GRAND: "Grand",
    GameType.NULL: "Null",
}
RAMSCH = {"ramsch": "Ramsch, Schieberamsch, geramscht", "durchmarsch": HEADINGS["durchmarsch"]}
RESULTS = {
    "won": "gewonnen, gew., g, Sieg, won, win, w, +",
    "lost": "verloren, verl., v, überreizt, lost, loss, l, overbid, -",
    "passed": PASSED,
}
MATADOR_SIGNS = {1: "mit, m, with, +", -1: "ohne, o, without, w/o, against, -"}
CLAIMS = {"schneider": "Schneider", "schwarz": "Schwarz"}
BOOKS = {book: book.value for book in Book}
ENDINGS = {ending: f"{name.text}, {ending.value}" for ending, name in ENDING_NAMES.items()}
