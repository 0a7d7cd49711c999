"""The everyday faults: who it was, the questions of its row, and the score if the game ends."""

from dataclasses import replace

from rulings.guide.scoring import GAME_LACKS, PLAYS_ON, entered_anew, scored
from rulings.guide.screens import Ruling
from rulings.guide.talk import DECLARER, Talk
from rulings.models import Action
from skat.rules.clauses import cite
from skat.rules.disputes.fault_steps import Ask, By, End, Outcome
from skat.rules.disputes.fault_table import FAULTS, What
from skat.rules.disputes.faults import STOPS, Fault, about, advise_fault, in_a_row, step_reached, what_follows
from skat.rules.facts import Ending
from skat.rules.phrases import Phrase, phrase
from skat.rules.questions import YES
from skat.rules.verdict import Impossible

NEED_NO_CARDS = (
    What.REMARK,
    What.STOPPING_PARTNER,
    What.COUNTING_ALOUD,
    What.OLD_TRICKS,
    What.SKAT_SEEN_IN_PLAY,
    What.LIST_ERROR,
)


def fault(talk: Talk, what: What, who_text: Phrase | None) -> Ruling:
    """Without a question, it can only have been the declarer or the dealer."""
    scene = talk.scene
    if who_text:
        seats = scene.everyone if what in NEED_NO_CARDS else scene.deal.players
        if not FAULTS[what].declarer:
            seats = tuple(seat for seat in seats if str(seat) != talk.answers.get(DECLARER))
        return fault_of(talk, what, talk.who("who", who_text, seats))
    return fault_of(talk, what, talk.declarer() if FAULTS[what].declarer else scene.deal.dealer)


def fault_of(talk: Talk, what: What, seat: int) -> Ruling:
    told, end = _interview(talk, what, seat)
    who = talk.scene.names[seat]
    ruling = Ruling(
        about(who, end.happened),
        in_a_row(*what_follows(end, _stop(told.by, who))),
        finding=told.model_dump(mode="json"),
        reasons=advise_fault(told).reasons,
        source=end.basis.source,
    )
    if what is What.LIST_ERROR:
        return _corrected(talk, ruling)
    if end.outcome is Outcome.STOP:
        return _stopped(talk, ruling, told, seat)
    if end.outcome is Outcome.REFEREE:
        return _weighed(talk, ruling, told, seat) if talk.scene.decides else ruling
    return replace(ruling, action=Action.REDEAL if end.outcome is Outcome.REDEAL else talk.going_on)


def _interview(talk: Talk, what: What, seat: int) -> tuple[Fault, End]:
    """Who declares is asked only once the two sides are treated differently."""
    scene, row = talk.scene, FAULTS[what]
    if seat not in scene.deal.players or not (row.declarer or row.defender):
        by = By.DEALER
    elif not row.declarer:
        by = By.DEFENDER
    else:
        by = By.PLAYER
    told = Fault(rules=scene.book, what=what, by=by)
    while True:
        try:
            step = step_reached(told)
        except Impossible:
            told = told.model_copy(update={"by": _side(talk, seat)})
            step = step_reached(told)
        if not isinstance(step, Ask):
            is_known = told.by is By.PLAYER and DECLARER in talk.answers
            return told.model_copy(update={"by": _side(talk, seat)}) if is_known else told, step
        if step.name == "had_lead":
            answer = seat == scene.deal.players[0]
        else:
            answer = talk.yes(step.name, about(scene.names[seat], step.text))
        told = told.model_copy(update={"answers": told.answers | {step.name: answer}})


def _side(talk: Talk, seat: int) -> By:
    return By.DECLARER if talk.declarer() == seat else By.DEFENDER


def _stop(by: By, who: str) -> Phrase:
    if by is By.DECLARER:
        return phrase("Das Spiel endet: %(who)s verliert, wenn es nicht schon gewonnen war.", who=who)
    if by is By.PLAYER:
        return phrase("Das Spiel endet: Die Partei von %(who)s verliert, wenn sie nicht schon gewonnen hatte.", who=who)
    return STOPS["defenders"]


def _stopped(talk: Talk, ruling: Ruling, told: Fault, seat: int) -> Ruling:
    options = {"no": phrase("Nein, das Spiel werten"), "yes": phrase("Ja, weiterspielen")}
    question = phrase("Will die andere Partei trotzdem weiterspielen?")
    if talk.scene.is_entered:
        question, options["yes"] = phrase("Wollte die andere Partei trotzdem weiterspielen?"), YES
    if talk.choose("play_on", question, options, ruling) == "yes":
        follows = phrase("Die andere Partei will weiterspielen. Damit ist der Fehler erledigt.")
        insists = cite(talk.scene.book, "4.1.6", follows)
        return replace(ruling, action=talk.going_on, follows=follows, reasons=(*ruling.reasons, insists))
    declarer = talk.declarer(but=seat if told.by is By.DEFENDER else None)
    if told.by is By.PLAYER:
        ruling = replace(ruling, finding={**ruling.finding, "by": _side(talk, seat).value})
    is_declarer = declarer == seat and told.by is not By.DEALER
    return scored(
        talk, ruling, declarer, Ending.DECLARER_FAULT if is_declarer else Ending.DEFENDER_FAULT, play_on=False
    )


def _weighed(talk: Talk, ruling: Ruling, told: Fault, seat: int) -> Ruling:
    if told.what is What.BID_MISHEARD:
        return replace(ruling, action=talk.going_on)
    options = {"harmless": phrase("Harmlos: weiterspielen"), "fault": phrase("Ein Fehler: Das Spiel endet")}
    if talk.choose("weighed", phrase("Wie werten Sie das?"), options, ruling) == "harmless":
        follows = in_a_row(phrase("Der Schiedsrichter hält das für harmlos."), PLAYS_ON)
        return replace(ruling, action=talk.going_on, follows=follows)
    happened = in_a_row(ruling.happened, phrase("Der Schiedsrichter wertet das als Fehler."))
    follows = _stop(told.by, talk.scene.names[seat])
    return _stopped(talk, replace(ruling, happened=happened, follows=follows), told, seat)


def _corrected(talk: Talk, ruling: Ruling) -> Ruling:
    """A table corrects its own list, and needs no ruling for it."""
    if not talk.scene.decides:
        return replace(ruling, action=Action.STANDS if ruling.finding["answers"]["all_agree"] else None)
    talk.choose("correct", GAME_LACKS, {"yes": phrase("Das Spiel richtig eintragen")}, ruling)
    return entered_anew(talk, ruling)
