"""Deciding a case. The decision and all that it does to the list are one transaction."""

from django.utils.translation import gettext as _

from rulings.book import clause_index, clauses_for
from rulings.cases import changing_case, check_free_for, check_room_for, log
from rulings.effects import carry_out, reverse, ruled_on_since, tell_desk
from rulings.models import Action, Case, Decision, Kind, Level, Opinion
from rulings.panel import give_opinion, is_contested, sits_on_panel
from rulings.proposals import Order, check_redeal, proposal_for
from skat.rules.facts import Ending
from skat.rules.phrases import phrase
from tournaments.core.refusals import Conflict, Forbidden, Refused
from tournaments.lists.games import line_fields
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


def check_may_decide(case: Case, level: Level, by: Official) -> None:
    if level is Level.REFEREE:
        if not by.acts_as(Role.REFEREE):
            raise Forbidden(_("Das entscheidet ein Schiedsrichter."))
        check_free_for(case, by)
    elif level is Level.PANEL:
        if not sits_on_panel(case.event, by):
            raise Forbidden(_("Das entscheidet das Schiedsgericht."))
        if case.state != Case.State.PANEL:
            raise Conflict(_("Dieser Fall liegt nicht beim Schiedsgericht."))
    elif not by.is_director:
        raise Forbidden(_("Ein Urteil des Skatgerichts trägt die Spielleitung ein."))
    elif case.state != Case.State.DECIDED:
        raise Conflict(_("Das Skatgericht urteilt erst über einen entschiedenen Fall."))


def may_decide(case: Case, level: Level, by: Official) -> bool:
    try:
        check_may_decide(case, level, by)
    except Refused:
        return False
    return True


def actions_for(case: Case) -> list[Action]:
    """What is worth offering. A redeal always is, so that its refusal can be explained."""
    first = not case.decisions.exists()
    offered = {Action.UPHOLD: not first, Action.REDEALT: first, Action.REPLAY: case.kind == Kind.WRONG_DEALER}
    return [action for action in Action if offered.get(action, True)]


def decide(case: Case, level: Level, order: Order, by: Official) -> Decision | None:
    """None if another referee thinks otherwise: this then counts as an opinion, and the panel decides."""
    with changing_case(case):
        check_may_decide(case, level, by)
        check_room_for(case.decisions.all())
        earlier = case.decisions.last()
        decision = Decision(case=case, level=level, action=order.action, text=order.text, by=by)
        if order.action is Action.UPHOLD:
            _uphold(decision, earlier, order)
        else:
            _draft(decision, order)
            if level is Level.REFEREE and _went_to_panel(decision):
                return None
            _replace(decision, earlier, order.overrules)
        _close(case, decision)
        return decision


def _uphold(decision: Decision, earlier: Decision | None, order: Order) -> None:
    if earlier is None:
        raise Refused(_("Es gibt noch keine Entscheidung, die sich bestätigen ließe."), "action")
    for name in REPEATED_WHEN_UPHELD:
        setattr(decision, name, getattr(earlier, name))
    decision.upholds, decision.clauses = True, _clauses(decision, [*earlier.clauses, *order.clauses])
    decision.save()
    decision.revisions.set(earlier.revisions.all())


def _draft(decision: Decision, order: Order) -> None:
    case = decision.case
    decision.finding = finding = case.findings.last()
    cited = list(order.clauses)
    match order.action:
        case Action.REDEAL:
            check_redeal(finding, order.improper_deal)
        case Action.REDEALT:
            cited.append("3.2.16")
        case Action.REPLAY if not finding or finding.kind != Kind.WRONG_DEALER:
            raise Refused(_("Halten Sie zuerst mit dem Regelberater fest, wer falsch gegeben hat."), "action")
        case Action.PLAY_ON:
            decision.barred = _barred(case, order)
        case Action.SCORE:
            cited += _score(decision, order)
    decision.clauses = _clauses(decision, cited)
    decision.departs = bool(finding and not proposal_for(case, finding).followed_by(order))
    if decision.departs and not order.text:
        raise Refused(_("Sie weichen vom Regelberater ab. Bitte nennen Sie den Grund."), "text")


def _barred(case: Case, order: Order) -> list[int]:
    if not set(order.barred) <= set(case.deal.players):
        raise Refused(_("Vom Reizen ausschließen lässt sich nur, wer dieses Spiel mitspielt."), "barred")
    return sorted(set(order.barred))


def _score(decision: Decision, order: Order) -> list[str]:
    """Judged here too, as a game on paper has no line to be judged on. Returns the verdict's clauses."""
    if order.facts is None:
        raise Refused(_("Zum Werten fehlen die Angaben zum Spiel."), "facts")
    fields = line_fields(decision.case.game_list, decision.case.deal, order.declarer, order.facts)
    for name in ("declarer", "stored_facts", "stored_verdict"):
        setattr(decision, name, fields[name])
    if order.facts.ending is Ending.PASSED:
        decision.action = Action.PASS
    elif order.facts.ending is not Ending.PLAYED and decision.finding is None:
        decision.case.kind = Kind.ENDING
    return [reason["clause"] for reason in fields["stored_verdict"].get("reasons", ())]


def _clauses(decision: Decision, cited: list[str]) -> list[str]:
    known = clauses_for(decision.case.book)
    if unknown := [clause for clause in cited if clause not in known]:
        raise Refused(_("Die Regel %(clause)s kennt Vorhand nicht.") % {"clause": unknown[0]}, "clauses")
    if not cited:
        raise Refused(_("Bitte nennen Sie mindestens eine Regel, auf der die Entscheidung beruht."), "clauses")
    return [clause for clause in known if clause in cited]


def _went_to_panel(decision: Decision) -> bool:
    outcome = decision.action
    if decision.action == Action.SCORE and (verdict := decision.verdict):
        outcome = Opinion.Outcome.WINS if verdict.won else Opinion.Outcome.LOSES
    # A redeal that has happened is a fact to record, whatever anyone thinks of it.
    if decision.action == Action.REDEALT or not is_contested(decision.case, outcome, decision.by):
        return False
    give_opinion(decision.case, outcome, decision.text, decision.by, improper_deal=True)
    return True


def _replace(decision: Decision, earlier: Decision | None, overrules: bool) -> None:
    taken = set() if overrules else ruled_on_since(decision.case)
    if earlier:
        reverse(earlier, decision.by)
    decision.save()
    revisions = carry_out(decision)
    if taken & {each.game_id for each in revisions}:
        message = _("Über dieses Spiel hat inzwischen ein anderer Fall entschieden. Soll auch das ersetzt werden?")
        raise Refused(message, "overrules")
    decision.revisions.set(revisions)
    tell_desk(decision, earlier)


def _close(case: Case, decision: Decision) -> None:
    case.state, case.clause_index = Case.State.DECIDED, clause_index(decision.clauses)
    if decision.level == Level.REFEREE:
        case.referee = decision.by
    log(case, decision.by, LOGGED[Level(decision.level)])
