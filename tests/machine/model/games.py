"""A few games, with their values from the rule book and from a house's own rules.

A game is named by its score under the plainest house that allows it. No two score the same under any house.
"""

from typing import NamedTuple


class Outcome(NamedTuple):
    declarer: int | None
    score: int
    ramsch: tuple[int, ...] = ()

    @property
    def seats(self):
        return {self.declarer} - {None} | set(self.ramsch)


class Contract(NamedTuple):
    facts: dict
    code: str
    cells: str  # "Spiel,Spitzen,Hand,Schneider"
    needs: str | None = None  # of the house


PASSED = Outcome(None, 0)
CONTRACTS = {
    2 * 10: Contract({"game": "hearts", "matadors": 1}, "h1", "Herz,mit 1,,"),
    23: Contract({"game": "null"}, "n", "Null,,,"),
    3 * 11: Contract({"game": "spades", "matadors": 1, "hand": True}, "p1h", "Pik,mit 1,x,"),
    3 * 12: Contract({"game": "clubs", "matadors": -2}, "kr-2", "Kreuz,ohne 2,,"),
    5 * 9: Contract({"game": "diamonds", "matadors": 3, "schneider": True}, "ka3s", "Karo,mit 3,,x"),
    3 * 24: Contract({"game": "grand", "matadors": 2}, "g2", "Grand,mit 2,,"),
    5 * 24: Contract({"game": "grand", "matadors": -4}, "g-4", "Grand,ohne 4,,"),
    2 * 11 * 4: Contract(
        {"game": "spades", "matadors": -1, "kontra": True, "re": True}, "p-1kk", "Pik,ohne 1,,", "kontra"
    ),
    7 * 9 * 2: Contract({"game": "diamonds", "matadors": 6, "bock": True}, "ka6b", "Karo,mit 6,,", "bock"),
}
RAMSCH = {-47: {"loser_points": 47}, -2 * 58: {"loser_points": 58, "pushes": 1}}
HEADINGS = "Nr,Platz,Spiel,Spitzen,Hand,Schneider,Ergebnis,Kontra,Re,Bock,Ramsch-Augen,Geschoben,Gleichstand"
HOUSE_RULES = {
    "kontra": True,
    "bock": True,
    "ramsch": True,
    "ramsch_floor": 100,
    "lost_hand_single": True,
    "grand_base": 20,
    "jacks_only": True,
    "game_bonus": 20,
    "loss_bonus": {"3": 50, "4": 40, "5": 10},
    "dealer_shares": False,
    "dealer_credit": 7,
}


def some_game(dice, seats, house):
    if not seats or dice.random() < 0.1:
        return PASSED
    if house.get("ramsch") and dice.random() < 0.15:
        losers = dice.sample(sorted(seats), min(dice.choice([1, 2]), len(seats)))
        return Outcome(None, dice.choice(list(RAMSCH)), tuple(sorted(losers)))
    value = dice.choice([value for value, each in CONTRACTS.items() if each.needs in (None, *house)])
    return Outcome(dice.choice(sorted(seats)), value if dice.random() < 0.6 else -2 * value)


def _value(game):
    return game.score if game.score > 0 else -game.score // 2


def counted(game, house):
    """With the score that this house gives it."""
    if not game or game == PASSED:
        return game
    if game.ramsch:
        return game._replace(score=max(game.score, -house.get("ramsch_floor", 9999)))
    value = _value(game)
    facts = CONTRACTS[value].facts
    if facts["game"] == "grand":
        value = value // 24 * house.get("grand_base", 24)
    if facts.get("matadors") == 6 and house.get("jacks_only"):
        value = 5 * 9 * 2
    times = 1 if game.score > 0 else -1 if facts.get("hand") and house.get("lost_hand_single") else -2
    return game._replace(score=times * value)


def meant_by(outcome, house):
    """The game that has this score under the house."""
    scores = RAMSCH if outcome.ramsch else [0, *CONTRACTS, *(-2 * value for value in CONTRACTS)]
    games = (Outcome(outcome.declarer, score, outcome.ramsch) for score in scores if score or not outcome.declarer)
    return next(game for game in games if counted(game, house) == outcome)


def seat_of(game):
    return game.ramsch[0] if game.ramsch else game.declarer


def as_facts(game):
    if game.ramsch:
        return {"ending": "ramsch", "bock": False, "tied_with": list(game.ramsch[1:])} | RAMSCH[game.score]
    if game == PASSED:
        return {"ending": "passed", "bock": False}
    return {"bock": False, "won": game.score > 0} | CONTRACTS[_value(game)].facts


def as_code(game):
    if game.ramsch:
        facts = RAMSCH[game.score]
        return f"0{''.join(map(str, game.ramsch))}-{facts['loser_points']}{'s' * facts.get('pushes', 0)}"
    return "0" if game == PASSED else f"{game.declarer}{CONTRACTS[_value(game)].code}{'v' * (game.score < 0)}"


def as_row(number, game):
    facts = as_facts(game)
    if game == PASSED:
        return f"{number},,eingepasst,,,,,,,,,,"
    if game.ramsch:
        tie = "".join(map(str, facts["tied_with"]))
        return f"{number},{seat_of(game)},Ramsch,,,,,,,,{facts['loser_points']},{facts.get('pushes', '')},{tie}"
    ticks = ",".join("x" * facts.get(name, False) for name in ("kontra", "re", "bock"))
    result = "gewonnen" if game.score > 0 else "verloren"
    return f"{number},{game.declarer},{CONTRACTS[_value(game)].cells},{result},{ticks},,,"
