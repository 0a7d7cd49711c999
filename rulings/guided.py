"""The guide within a case: what it knows of the table, the table's own answers, and deciding by it."""

from dataclasses import dataclass, replace
from typing import Self

from django.utils.translation import gettext as _

from rulings.cases import add_finding, changing_case, not_withdrawn
from rulings.decisions import amendable_level, decide, level_for
from rulings.effects import bar_of_other_cases
from rulings.guide.game import contract_in, kontra_in
from rulings.guide.scene import Answers, Place, Scene
from rulings.guide.screens import Ruling
from rulings.guide.talk import CONTRACT, DECLARER, KONTRA
from rulings.models import Action, Case, Decision, Finding, Kind, Level
from rulings.previews import Effect, effect_of
from rulings.proposals import Order
from skat.rules.bock import round_at
from skat.rules.disputes.auction import Auction
from skat.rules.facts import Book, Ending
from tournaments.core.ledger import Ledger, ledger_of
from tournaments.core.refusals import Conflict, Refused, check_seen
from tournaments.core.rights import ANY_OFFICIAL, REFEREE, done_by
from tournaments.lists.rows import names_at
from tournaments.models import Official


def scene_at(ledger: Ledger, number: int) -> Scene:
    """As the table sees it, for a game that may not have a line yet."""
    line, deal = ledger.line(number), ledger.rota.deal(number)
    names = {seat: name for seat, name in enumerate(names_at(ledger, number), 1) if seat in deal.seats}
    scene = Scene(
        Book(ledger.game_list.series.event.rule_book),
        deal,
        names,
        decides=False,
        place=Place(ledger.rota, max(number, ledger.next_number - 1)),
        house=ledger.house,
        in_round=round_at(ledger.house, ledger.lines, number, line),
    )
    if line is None:
        return scene
    scene = replace(scene, entered=line.facts if line.standing.outcome else None, barred=line.barred)
    if line.facts.ending is Ending.RAMSCH:
        return replace(scene, ramsch_for=line.declarer)
    known = {DECLARER: str(line.declarer), CONTRACT: contract_in(line.facts), KONTRA: kontra_in(line.facts)}
    return replace(scene, known=known if line.declarer else {})


def scene_of(case: Case) -> Scene:
    """A second call about one game goes on from the auction that the first established."""
    earlier = not_withdrawn(case.game.cases.filter(pk__lt=case.pk))
    followed = Decision.objects.filter(case__in=earlier).last()
    finding = followed.finding if followed and followed.action == Action.PLAY_ON else None
    events = Auction.model_validate(finding.facts).events if finding and finding.kind == Kind.AUCTION else ()
    scene = scene_at(ledger_of(case.game_list), case.number)
    return replace(scene, decides=True, barred=bar_of_other_cases(Decision(case=case)), auction_so_far=events)


@done_by(ANY_OFFICIAL, or_table=True)
def pass_on_answers(case: Case, answers: Answers, by: Official | None) -> None:
    """For the referee to confirm or change. Once he has decided, they would only mislead."""
    with changing_case(case):
        if not case.decisions.exists():
            case.answers = answers


@done_by(REFEREE)
def record_finding(case: Case, ruling: Ruling, answers: Answers, by: Official) -> Finding:
    if not ruling.finding:
        raise Refused(_("Dazu gibt es nichts festzuhalten."))
    return add_finding(case, dict(ruling.finding), by, answers=answers, advice=ruling.claim)


@dataclass(frozen=True)
class Authority:
    """In whose name an official would decide now."""

    level: Level
    amends: bool

    @classmethod
    def of(cls, case: Case, by: Official) -> Self:
        amendable = amendable_level(case, by)
        if case.state == Case.State.DECIDED and not amendable:
            raise Conflict(_("Dieser Fall ist schon entschieden."))
        return cls(amendable or level_for(case), bool(amendable))


@done_by(REFEREE)
def rule(case: Case, ruling: Ruling, answers: Answers, by: Official, seen: str | None = None) -> Effect:
    """Finding and decision together. `seen` is the key of the effect that the page announced."""
    if ruling.action is None:
        raise Refused(_("Das lässt sich so nicht entscheiden."))
    clauses = ruling.cited(case.book)
    order = Order(ruling.action, clauses, barred=ruling.barred, declarer=ruling.declarer, facts=ruling.game)
    if not ruling.finding:  # a matter of the house, where his words take the place of a clause
        order = replace(order, text=ruling.sentence.render(_))

    def act() -> bool:
        authority = Authority.of(case, by)
        if ruling.finding:
            record_finding(case, ruling, answers, by)
        # The page has shown each line that changes, also one that a later case ruled on.
        return bool(decide(case, authority.level, replace(order, amends=authority.amends, overrules=True), by))

    with effect_of(case, act) as effect:
        message = _(
            "Die Liste oder der Fall hat sich inzwischen geändert. Bitte sehen Sie sich die Folgen noch einmal an."
        )
        check_seen(seen, effect.key, message)
        return effect
