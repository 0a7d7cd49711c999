"""From what a table says to the game that was announced, refusing what cannot be announced."""

from skat.rules.cards import GameType
from skat.rules.clauses import cite
from skat.rules.facts import Facts
from skat.rules.names import GAME_NAMES
from skat.rules.phrases import phrase
from skat.rules.value import BIDS, MOST_MATADORS, Contract, Level, bids_under
from skat.rules.verdict import Impossible

ANNOUNCEMENTS = ("ouvert", "schwarz_announced", "schneider_announced")
NOT_IN_NULL = ("schneider_announced", "schwarz_announced", "schneider", "schwarz", "claimed")


def check_bid(facts: Facts) -> None:
    if facts.bid not in BIDS and facts.bid not in bids_under(facts.house):
        raise Impossible("bid", phrase("%(bid)s ist kein Reizwert: Kein Spiel hat diesen Wert.", bid=facts.bid))


def contract_of(facts: Facts) -> Contract:
    if facts.game is None:
        raise Impossible("game", phrase("Bitte geben Sie an, was gespielt wurde."))
    if facts.game is GameType.NULL:
        return _null(facts)
    matadors = _matadors("matadors", facts.game, facts.matadors)
    return Contract(facts.game, matadors, facts.hand, _announced(facts), facts.ouvert, facts.bid, facts.house)


def charged_contract(facts: Facts) -> Contract:
    """The suit or grand game that an overbid null is lost as."""
    charged = facts.charged_as
    if charged is None or charged.game is GameType.NULL:
        text = phrase(
            "Das Nullspiel erreicht den Reizwert %(bid)s nicht. Bitte geben Sie an, als welches Farbspiel oder "
            "welchen Grand der Alleinspieler es verliert, und mit wie vielen Spitzen.",
            bid=facts.bid,
        )
        raise Impossible("charged_as", text)
    matadors = _matadors("charged_as", charged.game, charged.matadors)
    return Contract(charged.game, matadors, facts.hand, bid=facts.bid, house=facts.house)


def can_be_schwarz(facts: Facts, *, defenders: bool) -> bool:
    """The club jack always takes a trick, and the matadors tell which side it counts for."""
    if facts.schwarz_possible is not None:
        return facts.schwarz_possible
    return defenders == ((facts.matadors or 0) > 0)


def _null(facts: Facts) -> Contract:
    if facts.matadors:
        text = phrase("Im Nullspiel gibt es keine Spitzen.")
        raise Impossible("matadors", text, cite(facts.rules, "2.4", text))
    for field in NOT_IN_NULL:
        if getattr(facts, field):
            raise Impossible(field, phrase("Im Nullspiel gibt es weder Schneider noch Schwarz."))
    return Contract(GameType.NULL, hand=facts.hand, ouvert=facts.ouvert, bid=facts.bid, house=facts.house)


def _matadors(field: str, game: GameType, matadors: int | None) -> int:
    if not matadors:
        raise Impossible(field, phrase("Bitte geben Sie die Spitzen an: mindestens „mit 1“ oder „ohne 1“."))
    if abs(matadors) > MOST_MATADORS[game]:
        text = phrase("%(game)s hat höchstens %(most)s Spitzen.", game=GAME_NAMES[game], most=MOST_MATADORS[game])
        raise Impossible(field, text)
    return matadors


def _announced(facts: Facts) -> Level:
    for field in ANNOUNCEMENTS:
        if getattr(facts, field) and not facts.hand:
            text = phrase(
                "Schneider, Schwarz und ouvert lassen sich nur im Handspiel ansagen. "
                "Wurde der Skat aufgenommen, entfällt die Ansage ohne Strafe."
            )
            raise Impossible(field, text, cite(facts.rules, "3.4.4", text))
    return Level.SCHWARZ if facts.ouvert or facts.schwarz_announced else Level(facts.schneider_announced)
