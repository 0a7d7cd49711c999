"""Deciding a case. The decision and all that it does to the list are one transaction."""

import json
from dataclasses import replace

from django.utils.translation import gettext as _

from rulings.cases import changing_case, check_free_for, check_room_for, in_round, log
from rulings.effects import bar_of_other_cases, carry_out, is_still_on_list
from rulings.impartiality import why_involved
from rulings.models import Action, Case, Decision, Kind, Level, Opinion
from rulings.panel import give_opinion, is_contested, sits_on_panel, why_steps_aside
from rulings.proposals import Order, check_redeal, proposal_for
from skat.rules.clauses import CLAUSES, cited_by, in_order
from skat.rules.disputes.advice import NO_REDEAL
from skat.rules.facts import Ending
from skat.rules.phrases import phrase
from skat.rules.verdict import Cited, Reason
from tournaments.core.refusals import Conflict, Forbidden, Refused, check_seen
from tournaments.core.rights import REFEREE, done_by
from tournaments.lists.bars import Bar
from tournaments.lists.statements import judged
from tournaments.models import Official, Role

REPEATED_WHEN_UPHELD = ("action", "finding", "declarer", "stored_facts", "stored_verdict", "barred", "departs")
LOGGED = {
    Level.REFEREE: phrase("vom Schiedsrichter entschieden"),
    Level.PANEL: phrase("vom Schiedsgericht entschieden"),
    Level.COURT: phrase("Urteil des Skatgerichts eingetragen"),
}


def level_for(case: Case) -> Level:
    """Whose turn it is."""
    levels: dict[str, Level] = {Case.State.PANEL: Level.PANEL, Case.State.DECIDED: Level.COURT}
    return levels.get(case.state, Level.REFEREE)


def amendable_level(case: Case, by: Official) -> Level | None:
    """The director can change a decision that stands, in the name of the instance that gave it."""
    standing = case.decisions.last() if by.is_director and case.state == Case.State.DECIDED else None
    return Level(standing.level) if standing and standing.level != Level.COURT else None


def check_may_decide(case: Case, level: Level, by: Official, *, amends: bool = False) -> None:
    if amends:
        if not by.is_director:
            raise Forbidden(_("Ein Urteil ändert nur die Spielleitung."))
        if amendable_level(case, by) is not level:
            raise Conflict(_("Dieses Urteil lässt sich jetzt nicht ändern. Bitte sehen Sie sich den Fall an."))
    elif level is Level.REFEREE:
        if not by.acts_as(Role.REFEREE):
            raise Forbidden(_("Das entscheidet ein Schiedsrichter."))
        check_free_for(case, by)
    elif level is Level.PANEL:
        if not sits_on_panel(case, by):
            raise Forbidden(_("Das entscheidet das Schiedsgericht."))
        if case.state != Case.State.PANEL:
            raise Conflict(_("Dieser Fall liegt nicht beim Schiedsgericht."))
    elif not by.is_director:
        raise Forbidden(_("Ein Urteil des Skatgerichts trägt die Spielleitung ein."))
    elif case.state != Case.State.DECIDED:
        raise Conflict(_("Das Skatgericht urteilt erst über einen entschiedenen Fall."))
    if level is Level.PANEL and (cause := why_steps_aside(case, by)):
        raise Forbidden(cause)


def may_decide(case: Case, level: Level, by: Official, *, amends: bool = False) -> bool:
    try:
        check_may_decide(case, level, by, amends=amends)
    except Refused:
        return False
    return True


def actions_for(case: Case) -> list[Action]:
    """What is worth offering. A redeal always is, so that its refusal can be explained."""
    first = not case.decisions.exists()
    offered = {Action.UPHOLD: not first, Action.REDEALT: first, Action.REPLAY: case.kind == Kind.WRONG_DEALER}
    return [action for action in Action if offered.get(action, True)]


@done_by(REFEREE)
def decide(case: Case, level: Level, order: Order, by: Official) -> Decision | None:
    """None if another referee thinks otherwise: this then counts as an opinion, and the panel decides."""
    with changing_case(case):
        check_may_decide(case, level, by, amends=order.amends)
        message = _("In diesem Fall wurde inzwischen entschieden. Bitte sehen Sie ihn sich an, bevor Sie senden.")
        check_seen(order.seen, case.decisions.count(), message)
        check_room_for(case.decisions.all())
        earlier = case.decisions.last()
        decision = Decision(case=case, level=level, action=order.action, text=order.text, amends=order.amends, by=by)
        decision.own_cause = level is Level.PANEL and bool(why_involved(case, by))
        if order.action is Action.UPHOLD:
            _uphold(decision, earlier, order)
        else:
            _draft(decision, order)
            if level is Level.REFEREE and not order.amends and _went_to_panel(decision):
                return None
        if order.amends and earlier and _repeats(decision, earlier):
            raise Conflict(_("Genau so lautet das Urteil schon. Es wurde nicht noch einmal festgehalten."))
        decision.save()
        carry_out(decision, earlier, overrules=order.overrules)
        _close(case, decision)
        return decision


def _repeats(decision: Decision, earlier: Decision) -> bool:
    """A page that was loaded anew has seen the earlier decision, so only the content shows that it comes twice."""
    same = all(getattr(decision, name) == getattr(earlier, name) for name in (*REPEATED_WHEN_UPHELD, "cited"))
    return same and decision.text in ("", earlier.text) and is_still_on_list(earlier)


def _uphold(decision: Decision, earlier: Decision | None, order: Order) -> None:
    if earlier is None:
        raise Refused(_("Es gibt noch keine Entscheidung, die sich bestätigen ließe."), "action")
    for name in REPEATED_WHEN_UPHELD:
        setattr(decision, name, getattr(earlier, name))
    decision.upholds, decision.clauses = True, _known([*earlier.cited, *order.clauses])


def _draft(decision: Decision, order: Order) -> None:
    case = decision.case
    decision.finding = finding = case.findings.last()
    reasons: tuple[Reason, ...] = ()
    match order.action:
        case Action.REDEAL:
            check_redeal(finding, order.improper_deal)
        case Action.REDEALT:
            reasons = (NO_REDEAL,)
        case Action.REPLAY if not finding or finding.kind != Kind.WRONG_DEALER:
            raise Refused(_("Halten Sie zuerst mit dem Regelberater fest, wer falsch gegeben hat."), "action")
        case Action.PLAY_ON:
            decision.barred = _barred(case, order)
        case Action.SCORE:
            order = replace(order, facts=order.facts and order.facts.unless_said(**in_round(case)))
            reasons = _score(decision, order)
    decision.clauses = _known([*order.clauses, *cited_by(case.book, reasons)])
    decision.departs = bool(finding and not proposal_for(case, finding).followed_by(order))
    # The reasons for a Ramsch's score are all the house's, and so have no clause.
    if not (decision.clauses or reasons or decision.follows_a_suggestion):
        _check_without_clause(case, order)
    if decision.departs and not order.text:
        raise Refused(_("Sie weichen vom Regelberater ab. Bitte nennen Sie den Grund."), "text")


def _check_without_clause(case: Case, order: Order) -> None:
    if not case.event.house.changes_play:
        raise Refused(_("Bitte nennen Sie mindestens eine Regel, auf der die Entscheidung beruht."), "clauses")
    if not order.text:
        message = _("Bitte nennen Sie eine Regel. Geht es um eine Hausregel, genügt stattdessen eine Begründung.")
        raise Refused(message, "clauses")


def _barred(case: Case, order: Order) -> list[int]:
    if not set(order.barred) <= set(case.deal.players):
        raise Refused(_("Vom Reizen ausschließen lässt sich nur, wer dieses Spiel mitspielt."), "barred")
    return sorted(set(order.barred))


def _score(decision: Decision, order: Order) -> tuple[Reason, ...]:
    """Returns the verdict's reasons."""
    if order.facts is None:
        raise Refused(_("Zum Werten fehlen die Angaben zum Spiel."), "facts")
    case = decision.case
    bar = Bar(case.number, bar_of_other_cases(decision))
    said = judged(case.game_list, case.deal, order.declarer, order.facts, bar)
    decision.declarer = said.declarer
    decision.stored_facts, decision.stored_verdict = (
        json.loads(said.facts_json or ""),
        json.loads(said.verdict_json or ""),
    )
    if order.facts.ending is Ending.PASSED:
        decision.action = Action.PASS
    elif order.facts.ending is not Ending.PLAYED and decision.finding is None:
        decision.case.kind = Kind.ENDING
    return said.verdict.reasons if said.verdict else ()


def _known(clauses: list[Cited]) -> list[Cited]:
    if unknown := [cited for cited in clauses if cited not in CLAUSES]:
        raise Refused(_("Die Regel %(clause)s kennt Vorhand nicht.") % {"clause": unknown[0].citation}, "clauses")
    return in_order(clauses)


def _went_to_panel(decision: Decision) -> bool:
    outcome = decision.action
    if decision.action == Action.SCORE and (verdict := decision.verdict):
        outcome = Opinion.Outcome.WINS if verdict.won else Opinion.Outcome.LOSES
    # A redeal that has happened is a fact to record, whatever anyone thinks of it.
    if decision.action == Action.REDEALT or not is_contested(decision.case, outcome, decision.by):
        return False
    give_opinion(decision.case, outcome, decision.text, decision.by, improper_deal=True)
    return True


def _close(case: Case, decision: Decision) -> None:
    case.state = Case.State.DECIDED
    if decision.level == Level.REFEREE and not decision.amends:
        case.referee = decision.by
    what = phrase("Urteil von der Spielleitung geändert") if decision.amends else LOGGED[Level(decision.level)]
    log(case, decision.by, what)
