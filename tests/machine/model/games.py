"""A few games, with their values from the rule book."""

from typing import NamedTuple


class Outcome(NamedTuple):
    declarer: int | None
    score: int


class Contract(NamedTuple):
    facts: dict
    code: str
    cells: str  # "Spiel,Spitzen,Hand,Schneider"


PASSED = Outcome(None, 0)
CONTRACTS = {
    2 * 10: Contract({"game": "hearts", "matadors": 1}, "h1", "Herz,mit 1,,"),
    23: Contract({"game": "null"}, "n", "Null,,,"),
    3 * 11: Contract({"game": "spades", "matadors": 1, "hand": True}, "p1h", "Pik,mit 1,x,"),
    3 * 12: Contract({"game": "clubs", "matadors": -2}, "kr-2", "Kreuz,ohne 2,,"),
    5 * 9: Contract({"game": "diamonds", "matadors": 3, "schneider": True}, "ka3s", "Karo,mit 3,,x"),
    3 * 24: Contract({"game": "grand", "matadors": 2}, "g2", "Grand,mit 2,,"),
    5 * 24: Contract({"game": "grand", "matadors": -4}, "g-4", "Grand,ohne 4,,"),
}
HEADINGS = "Nr,Platz,Spiel,Spitzen,Hand,Schneider,Ergebnis"


def some_game(dice, seats):
    if not seats or dice.random() < 0.1:
        return PASSED
    value = dice.choice(list(CONTRACTS))
    return Outcome(dice.choice(sorted(seats)), value if dice.random() < 0.6 else -2 * value)


def _contract(game):
    return CONTRACTS[game.score if game.score > 0 else -game.score // 2]


def as_facts(game):
    return {"ending": "passed"} if game == PASSED else _contract(game).facts | {"won": game.score > 0}


def as_code(game):
    return "0" if game == PASSED else f"{game.declarer}{_contract(game).code}{'v' * (game.score < 0)}"


def as_row(number, game):
    if game == PASSED:
        return f"{number},,eingepasst,,,,"
    return f"{number},{game.declarer},{_contract(game).cells},{'gewonnen' if game.score > 0 else 'verloren'}"
