"""The page on which a referee, the panel or the director enters a decision."""

from typing import Any

from django.contrib import messages
from django.http import Http404, HttpResponse
from django.utils.translation import gettext as _

from rulings.cases import in_round, line_of
from rulings.decisions import decide
from rulings.effects import is_on_paper
from rulings.impartiality import conflict_of_interest
from rulings.models import Action, Case, Finding, Level
from rulings.previews import foreseen
from rulings.proposals import Order, Proposal, proposal_for
from rulings.views.cases import case_context, case_page
from rulings.views.forms import DecisionForm, hands_at
from skat.rules.clauses import as_numbered_in, cited_by
from skat.rules.disputes.advice import NO_REDEAL
from skat.rules.disputes.dealing import WRONG_COUNT
from skat.rules.facts import Book, Ending, Facts
from skat.rules.verdict import Cited, Verdict
from tournaments.lists.views.games.forms import GameForm
from tournaments.web.access import Request, for_officials
from tournaments.web.pages import bound, form_page, seen_field

PROPER_DEAL = Cited(Book(NO_REDEAL.book), NO_REDEAL.clause)
# What an order rests on when the adviser was not asked, or not followed.
USUAL_CLAUSES = {Action.PASS: PROPER_DEAL, Action.REDEAL: WRONG_COUNT, Action.REDEALT: PROPER_DEAL}
CONTRACT = {"game", "matadors", "hand", "schneider_announced", "schwarz_announced", "ouvert", "bid", "charged_as"}
KONTRA = {"kontra", "re"}


@for_officials(Case, decide)
def decision_page(request: Request, case: Case, level: str, action: str) -> HttpResponse:
    if level not in Level.values or action not in Action.values:
        raise Http404
    chosen, finding = Action(action), case.findings.last()
    proposal = proposal_for(case, finding) if finding else Proposal(())
    initial = {"barred": proposal.barred, "clauses": _clauses(case, chosen, finding)}
    form = bound(DecisionForm, request, case=case, action=chosen, initial=initial)
    form.fields["seen"], amends = seen_field(case.decisions.count()), "amends" in request.GET
    game_form = _game_form(request, case, finding, proposal) if chosen is Action.SCORE else None
    for cause in game_form.non_field_errors() if game_form is not None else ():
        form.add_error(None, str(cause))

    def act(data: dict[str, Any]) -> str:
        game = {name: game_form.cleaned_data[name] for name in ("declarer", "facts")} if game_form is not None else {}
        if not decide(case, Level(level), Order(chosen, amends=amends, **data, **game), request.official):
            messages.warning(
                request, _("Ein anderer Schiedsrichter sieht es anders. Jetzt entscheidet das Schiedsgericht.")
            )
        return case_page(case)

    context = {"level": Level(level), "chosen": chosen, "game": game_form, "finding": finding, "proposal": proposal}
    notices: dict[str, Any] = {"conflict": conflict_of_interest(case, request.official), "on_paper": is_on_paper(case)}
    order = Order(chosen, barred=proposal.barred, amends=amends)
    notices["effect"] = foreseen(case, Level(level), order, request.official)
    return form_page(request, form, act, "rulings/decide.html", **notices, **context, **case_context(case))


def _clauses(case: Case, action: Action, finding: Finding | None) -> list[Cited]:
    if action is Action.STANDS and (earlier := case.decisions.last()):
        return [as_numbered_in(case.book, each) for each in earlier.cited]  # the same rules, applied differently
    if finding and action is not Action.UPHOLD:
        return cited_by(case.book, finding.advice.reasons)
    return [as_numbered_in(case.book, USUAL_CLAUSES[action])] if action in USUAL_CLAUSES else []


def _game_form(request: Request, case: Case, finding: Finding | None, proposal: Proposal) -> GameForm:
    line = line_of(case)
    facts, declarer = _facts(line.facts, finding, proposal), proposal.declarer or line.declarer
    facts = facts.model_copy(update={name: proposal.facts.get(name, value) for name, value in in_round(case).items()})
    options = {"book": case.book, "house": case.event.house, "declarers": hands_at(case), "readings": True}
    return bound(GameForm, request, facts=facts, declarer=declarer, **options)


def _facts(entered: Facts, finding: Finding | None, proposal: Proposal) -> Facts:
    """A finding replaces the line. Only one that says nothing of the contract, like a misdeal, takes the line's."""
    if not (finding and proposal.facts):
        return entered
    if proposal.facts == {"ending": Ending.RAMSCH}:
        return entered if entered.ending is Ending.RAMSCH else Facts()
    if isinstance(finding.advice, Verdict) or proposal.facts.get("game", entered.game) != entered.game:
        return Facts.model_validate(proposal.facts)
    return Facts.model_validate(entered.model_dump(include=CONTRACT | KONTRA) | proposal.facts)
