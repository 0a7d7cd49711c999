"""The case book: a club's decided cases."""

from collections.abc import Iterable

from django.db.models import Max, QuerySet

from rulings.cases import loaded
from rulings.models import Case, Decision, Kind
from skat.rules.clauses import CLAUSES, same_rule
from skat.rules.phrases import phrase
from skat.rules.verdict import Cited, Reason, house_rule

MOST_SIMILAR = 3


def citations(decision: Decision) -> list[Reason]:
    return [cited.because(CLAUSES[cited].title) for cited in decision.cited]


def house_rules(decision: Decision) -> list[Reason]:
    """The part of it that is the house's, and so has no clause."""
    verdict = decision.verdict
    reasons = [reason for reason in verdict.reasons if not reason.cited] if verdict else []
    if reasons or decision.clauses or decision.follows_a_suggestion:
        return reasons
    return [house_rule(phrase("Nach Ermessen entschieden, ohne eine Regel der Skatordnung."))]


def grounds(decision: Decision) -> list[Reason]:
    return citations(decision) + house_rules(decision)


def decided(club_id: int) -> QuerySet[Case]:
    return Case.objects.filter(
        Case.outside_bin(), game_list__series__event__club=club_id, state=Case.State.DECIDED
    ).order_by("-pk")


def with_decisions(cases: QuerySet[Case]) -> QuerySet[Case]:
    return loaded(cases).prefetch_related("decisions__finding")


def standing_in(cases: QuerySet[Case]) -> QuerySet[Decision]:
    return Decision.objects.filter(pk__in=cases.order_by().annotate(latest=Max("decisions")).values("latest"))


def rules_cited_in(cases: QuerySet[Case]) -> dict[int, set[Cited]]:
    """By the case's id: the standing decision's clauses, under their numbers in every edition."""
    return {
        case: {each for cited in clauses for each in same_rule(Cited(*cited))}
        for case, clauses in standing_in(cases).values_list("case", "clauses")
    }


def similar(case: Case, reasons: Iterable[Reason]) -> list[Case]:
    """Of the same kind, those that share most clauses first, and then the latest."""
    wanted = {same_rule(reason.cited)[0] for reason in reasons if reason.cited}
    candidates = decided(case.event.club_id).filter(kind=case.kind).exclude(pk=case.pk).exclude(kind=Kind.OTHER)
    cited = rules_cited_in(candidates)
    best = sorted(cited, key=lambda pk: (len(wanted & cited[pk]), pk), reverse=True)[:MOST_SIMILAR]
    return sorted(with_decisions(Case.objects.filter(pk__in=best)), key=lambda each: best.index(each.pk))
