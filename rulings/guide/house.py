"""What the guide asks only where an event has house rules. No clause covers them, so it cites none."""

from rulings.guide.game import contract_of
from rulings.guide.scoring import PLAYS_ON, entered_anew
from rulings.guide.screens import Ruling
from rulings.guide.talk import DECLARER, Talk
from skat.rules.phrases import Phrase, phrase

SCORE_IT = "score"


def is_ramsch(talk: Talk) -> bool:
    """The book's rules of play need a declarer, so they must not be read out in a Ramsch."""
    scene = talk.scene
    if not scene.house.ramsch:
        return False
    is_known = scene.ramsch_for or talk.answers.get(DECLARER) or contract_of(talk).get("game")
    if is_known and "ramsch" not in talk.answers:
        return bool(scene.ramsch_for)
    options = {"no": phrase("Ein Spiel mit Alleinspieler"), "yes": phrase("Ein Ramsch")}
    return talk.choose("ramsch", phrase("Was wird gerade gespielt?"), options) == "yes"


def in_ramsch(talk: Talk) -> Ruling:
    happened = phrase("Der Ramsch ist eine Hausregel. Die Skatordnung sagt zu ihm nichts.")
    return _left_to_the_referee(talk, happened, {"play_on": (phrase("Weiterspielen"), PLAYS_ON)})


def kontra_in_dispute(talk: Talk) -> Ruling:
    happened = phrase("Kontra und Re sind Hausregeln. Die Skatordnung sagt zu ihnen nichts.")
    ways_on = {
        "counts": (phrase("Es gilt: weiterspielen"), phrase("Die strittige Ansage gilt. Es wird weitergespielt.")),
        "void": (
            phrase("Es gilt nicht: weiterspielen"),
            phrase("Die strittige Ansage gilt nicht. Es wird weitergespielt."),
        ),
    }
    return _left_to_the_referee(talk, happened, ways_on)


def _left_to_the_referee(talk: Talk, happened: Phrase, ways_on: dict[str, tuple[Phrase, Phrase]]) -> Ruling:
    """Each way on has its key's words and the sentence that follows."""
    if talk.scene.is_entered:
        ways_on = {"stands": (phrase("Es bleibt, wie es auf der Liste steht"), PLAYS_ON)}
    options = {name: words for name, (words, _) in ways_on.items()} | {SCORE_IT: phrase("Das Ergebnis eintragen")}
    so_far = Ruling(happened, phrase("Wird der Tisch nicht einig, entscheidet der Schiedsrichter."))
    chosen = talk.choose("goes_on", phrase("Wie geht es weiter?"), options, so_far)
    if chosen == SCORE_IT:
        return entered_anew(talk, so_far)
    return Ruling(happened, ways_on[chosen][1], talk.going_on)
