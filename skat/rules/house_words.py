"""A house in short sentences, for the log, the pages and the printouts."""

from functools import reduce

from skat.rules.house import BEFORE_1999, BY_THE_BOOK, PUB_RULES, House, Trigger
from skat.rules.phrases import Phrase, phrase

# The pages find it in the log by its key.
CHANGED_IN_PLAY = phrase("Wertung nach Spielbeginn geändert: %(rules)s Geänderte Serienergebnisse: %(count)s.")
PRESET_NAMES = {
    BY_THE_BOOK: phrase("Nach der Skatordnung"),
    PUB_RULES: phrase("Kneipenregeln"),
    BEFORE_1999: phrase("Wie vor 1999"),
}
TRIGGERS = {
    Trigger.GRAND_HAND: phrase("Grand Hand"),
    Trigger.LOST_ON_SIXTY: phrase("mit 60 Augen verloren"),
    Trigger.LOST_KONTRA: phrase("mit Kontra verloren"),
    Trigger.FAILED_KONTRA: phrase("trotz Kontra gewonnen"),
    Trigger.RE: phrase("Re"),
}


def in_words(house: House, against: House = BY_THE_BOOK) -> list[Phrase]:
    """What holds in this house and not in the other. Nothing, if the two play and score alike."""
    other = _sentences(against.in_effect)
    return [each for each in _sentences(house.in_effect) if each not in other]


def of_the_list(house: House) -> list[Phrase]:
    """The bonuses, also where they are the book's."""
    return [_game_bonus(house), _loss_bonus(house)]


def in_one(sentences: list[Phrase]) -> Phrase:
    return reduce(lambda first, then: phrase("%(first)s %(then)s", first=first, then=then), sentences)


def _sentences(house: House) -> list[Phrase]:
    """One for each subject, whether or not the house departs from the book there."""
    return [
        phrase("Kontra verdoppelt das Spiel, Re noch einmal.") if house.kontra else phrase("Kontra gibt es nicht."),
        phrase("In einer Bockrunde zählt jedes Spiel doppelt.") if house.bock else phrase("Bock gibt es nicht."),
        _rounds(house),
        _ramsch(house),
        *_values(house),
        *of_the_list(house),
        phrase("Auch wer aussetzt, bekommt Punkte für verlorene Spiele.")
        if house.dealer_shares
        else phrase("Wer aussetzt, bekommt für ein verlorenes Spiel nichts."),
        phrase("Für ein eingepasstes Spiel bekommt der Geber %(points)s Punkte.", points=house.dealer_credit),
    ]


def _rounds(house: House) -> Phrase:
    if not house.has_rounds:
        return phrase("Es folgt keine besondere Runde.")
    kind = phrase("Eine Ramschrunde") if house.plays_ramsch_rounds else phrase("Eine Bockrunde")
    if house.bock_after:
        triggers = (TRIGGERS[each] for each in house.bock_after)
        listed = reduce(lambda first, then: phrase("%(first)s, %(then)s", first=first, then=then), triggers)
        return phrase("%(round)s folgt auf: %(triggers)s.", round=kind, triggers=listed)
    return phrase("%(round)s beginnt der Tisch selbst.", round=kind)


def _ramsch(house: House) -> Phrase:
    if not house.ramsch:
        return phrase("Ramsch gibt es nicht.")
    if house.ramsch_reward:
        return phrase(
            "Passen alle, wird geramscht: Wer die wenigsten Augen hat, bekommt %(points)s Punkte.",
            points=house.ramsch_reward,
        )
    loss = phrase(
        "Passen alle, wird geramscht: Wer die meisten Augen hat, verliert so viele Punkte. "
        "Schieben und Jungfrau verdoppeln, ein Durchmarsch gewinnt 120."
    )
    if house.ramsch_floor:
        return in_one([loss, phrase("Ein Ramsch kostet höchstens %(most)s.", most=house.ramsch_floor)])
    return loss


def _values(house: House) -> list[Phrase]:
    return [
        phrase("Verlorene Handspiele zählen einfach.")
        if house.lost_hand_single
        else phrase("Verlorene Handspiele zählen doppelt."),
        phrase("Grand hat den Grundwert %(base)s.", base=house.grand_base),
        phrase("Grand ouvert hat den Grundwert 36.")
        if house.grand_ouvert_36
        else phrase("Grand ouvert hat keinen eigenen Grundwert."),
        phrase("Es zählen höchstens vier Spitzen.") if house.jacks_only else phrase("Es zählen alle Spitzen."),
    ]


def _game_bonus(house: House) -> Phrase:
    if not house.game_bonus:
        return phrase("Für eigene Spiele gibt es weder Zuschlag noch Abzug.")
    return phrase("Je gewonnenes Spiel +%(points)s, je verlorenes −%(points)s Punkte.", points=house.game_bonus)


def _loss_bonus(house: House) -> Phrase:
    bonus = dict(house.loss_bonus)
    if not any(bonus.values()):
        return phrase("Für verlorene Spiele der anderen gibt es nichts.")
    return phrase(
        "Je verlorenes Spiel eines anderen: %(three)s Punkte am Dreiertisch, %(four)s am Vierertisch, "
        "%(five)s am Fünfertisch.",
        **bonus,
    )
